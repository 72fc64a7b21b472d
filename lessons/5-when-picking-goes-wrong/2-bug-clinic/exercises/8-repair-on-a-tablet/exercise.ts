import { VEC2 } from '../../../../../src/exercise/index.ts';
import { anyCorner, defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { releaseNdc } from './solution.ts';

export default defineRepair(patient, {
  title: 'Taps pick nothing',
  task: "This handles both `mouseup` and `touchend`. It should return the NDC at which the button or the finger was released. `'touches' in event` tells the two apart. In the figure, your pointer stands for a finger.",
  hints: [
    'Log `spot.clientX` for a tap.',
    'One of the two lists holds the finger that was lifted. A mouse event has neither.',
  ],
  functionName: 'releaseNdc',
  parameters: ['event', 'rect'],
  solution: releaseNdc,
  answer: VEC2,

  cases: [
    { ...TIDY_VIEW, pixel: { x: 700, y: 50 } },
    { ...TIDY_VIEW, given: { ...patient.given, isTap: false } },
    { ...TIDY_VIEW, given: { ...patient.given, hasRestingFinger: true } },
  ],
  randomCase: (random) => ({
    ...untidyView(random),
    given: {
      ...anyCorner(random),
      isTap: random.oneOf(true, true, false),
      hasRestingFinger: random.oneOf(true, false),
    },
  }),

  cause: {
    id: 'no-client-x',
    name: 'A touch event is read like a mouse event',
    why: 'A touch event has no `clientX` of its own, and a sum with a missing number gives NaN. Read its list of touches, or listen for pointer events.',
  },
  halfRepairs: [
    {
      id: 'nan-hidden',
      name: 'The missing position is replaced by 0',
      why: 'That hides the NaN, but the finger was somewhere else. Its position is in the event.',
      symptom: 'Every tap picks at the top left.',
      versions: [
        (event, rect) => releaseNdc('touches' in event ? { clientX: 0, clientY: 0 } : event, rect),
      ],
    },
    {
      id: 'resting-finger',
      name: 'The wrong list is read',
      why: '`touches` holds the fingers that are still down. The one that was lifted has left it.',
      symptom: 'A tap picks nothing, or picks under another finger.',
      explainsError: (code, [event], error) =>
        /'client[XY]' of undefined|cannot convert to object/.test(error) &&
        'touches' in event &&
        event.touches.length === 0 &&
        /\.touches\[0\]/.test(code) &&
        !/\.changedTouches\b|\bchangedTouches\s*\??\.?\[\d/.test(code),
      versions: [
        (event, rect) =>
          releaseNdc(
            'touches' in event ? (event.touches[0] ?? { clientX: NaN, clientY: NaN }) : event,
            rect,
          ),
      ],
    },
  ],
});
