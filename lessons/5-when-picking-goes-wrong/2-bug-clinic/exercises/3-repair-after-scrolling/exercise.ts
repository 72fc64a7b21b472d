import type { Vec2 } from '../../../../../src/exercise/helpers.ts';
import { VEC2 } from '../../../../../src/exercise/index.ts';
import type { Random } from '../../../../../src/exercise/random.ts';
import { anyCorner, defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pointerNdc } from './solution.ts';

const anyScroll = (random: Random): Vec2 => ({
  x: random.between(0, 90, 1),
  y: random.between(0, 400, 1),
});

export default defineRepair(patient, {
  title: 'It drifts after scrolling',
  task: "This should return the pointer's NDC. `scroll` is how far the page is scrolled now. There is no page here to measure again, so work out where the canvas has gone.",
  hints: [
    'When the page scrolls down, the canvas moves up the window.',
    'Only the scrolling since `saved` was noted counts. A page can scroll sideways too.',
  ],
  functionName: 'pointerNdc',
  parameters: ['client', 'saved', 'scroll'],
  solution: pointerNdc,
  answer: VEC2,

  cases: [
    {
      ...TIDY_VIEW,
      given: { ...patient.given, savedScroll: { x: 0, y: 0 }, scroll: { x: 0, y: 300 } },
    },
  ],
  randomCase: (random) => ({
    ...untidyView(random),
    given: { ...anyCorner(random), savedScroll: anyScroll(random), scroll: anyScroll(random) },
  }),

  cause: {
    id: 'stale-rectangle',
    name: "The canvas's rectangle is out of date",
    why: 'The rectangle is measured from the window, so scrolling changes it. One that was saved earlier is off by all the scrolling since. Measure it at every event.',
  },
  halfRepairs: [
    {
      id: 'scroll-backwards',
      name: 'The scroll is applied backwards',
      why: 'Scrolling down moves the canvas up, so its top gets smaller.',
      symptom: 'The drift is twice as large as before.',
      versions: [
        (client, saved, scroll) => pointerNdc(client, { ...saved, scroll }, saved.scroll),
        (client, saved, scroll) => pointerNdc(client, { ...saved, scroll }, { x: 0, y: 0 }),
      ],
    },
    {
      id: 'whole-scroll',
      name: 'All of the scroll is counted',
      why: 'The page may already have been scrolled when the rectangle was saved. That part is in the rectangle.',
      symptom: 'Picking breaks if the window is resized part of the way down the page.',
      versions: [
        (client, saved, scroll) => pointerNdc(client, { ...saved, scroll: { x: 0, y: 0 } }, scroll),
        (client, saved, scroll) =>
          pointerNdc(client, { ...saved, scroll: { x: scroll.x, y: 0 } }, scroll),
      ],
    },
    {
      id: 'only-downwards',
      name: 'Sideways scrolling is left out',
      why: 'The top is now right. The left edge goes out of date in the same way.',
      symptom: 'Picks drift sideways in a narrow window.',
      versions: [
        (client, saved, scroll) => pointerNdc(client, saved, { ...scroll, x: saved.scroll.x }),
      ],
    },
  ],
});
