import { VEC2 } from '#kit/exercise';
import { AT_WINDOW_CORNER } from '../../clinic/inputs.ts';
import { anyCorner, defineRepair, ndcIn, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { aimNdc } from './solution.ts';

export default defineRepair(patient, {
  functionName: 'aimNdc',
  parameters: ['client', 'rect', 'crosshair'],
  solution: aimNdc,
  answer: VEC2,

  cases: [
    {
      ...TIDY_VIEW,
      pixel: { x: 400, y: 200 },
      given: { ...AT_WINDOW_CORNER, lockedAt: { x: 600, y: 100 } },
    },
    { ...TIDY_VIEW, given: { left: 100, top: 50, lockedAt: null } },
  ],
  randomCase: (random) => ({
    ...untidyView(random),
    given: {
      ...anyCorner(random),
      lockedAt: random.oneOf(null, { x: random.between(0, 500, 1), y: random.between(0, 300, 1) }),
    },
  }),

  cause: 'frozen-position',
  halfRepairs: [
    {
      id: 'always-the-centre',
      versions: [(client, rect, crosshair) => (crosshair ? { x: 0, y: 0 } : ndcIn(client, rect))],
    },
    {
      id: 'corner-subtracted',
      versions: [(client, rect, crosshair) => ndcIn(crosshair ?? client, rect)],
    },
  ],
});
