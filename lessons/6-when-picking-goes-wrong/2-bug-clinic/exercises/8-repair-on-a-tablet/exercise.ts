import { composable, VEC2 } from '#kit/exercise';
import { anyCorner, defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { releaseNdc as solution } from './solution.ts';

const releaseNdc = composable(solution);

export default defineRepair(patient, {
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

  cause: 'no-client-x',
  halfRepairs: [
    {
      id: 'nan-hidden',
      versions: [
        (event, rect) => releaseNdc('touches' in event ? { clientX: 0, clientY: 0 } : event, rect),
      ],
    },
    {
      id: 'resting-finger',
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
