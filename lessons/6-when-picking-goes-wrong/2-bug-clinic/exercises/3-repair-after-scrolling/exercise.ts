import type { Vec2 } from '#picker';
import { composable, VEC2, type Random } from '#kit/exercise';
import { anyCorner, defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pointerNdc as solution } from './solution.ts';

const pointerNdc = composable(solution);

const anyScroll = (random: Random): Vec2 => ({
  x: random.between(0, 90, 1),
  y: random.between(0, 400, 1),
});

export default defineRepair(patient, {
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

  cause: 'stale-rectangle',
  halfRepairs: [
    {
      id: 'scroll-backwards',
      versions: [
        (client, saved, scroll) => pointerNdc(client, { ...saved, scroll }, saved.scroll),
        (client, saved, scroll) => pointerNdc(client, { ...saved, scroll }, { x: 0, y: 0 }),
      ],
    },
    {
      id: 'whole-scroll',
      versions: [
        (client, saved, scroll) => pointerNdc(client, { ...saved, scroll: { x: 0, y: 0 } }, scroll),
        (client, saved, scroll) =>
          pointerNdc(client, { ...saved, scroll: { x: scroll.x, y: 0 } }, scroll),
      ],
    },
    {
      id: 'only-downwards',
      versions: [
        (client, saved, scroll) => pointerNdc(client, saved, { ...scroll, x: saved.scroll.x }),
      ],
    },
  ],
});
