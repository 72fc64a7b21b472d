import { composable, DIRECTION } from '#kit/exercise';
import { defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { viewDirection as solution } from './solution.ts';

const viewDirection = composable(solution);

export default defineRepair(patient, {
  functionName: 'viewDirection',
  parameters: ['ndc', 'size', 'fov'],
  solution: viewDirection,
  answer: DIRECTION,

  cases: [
    { ...TIDY_VIEW, size: { width: 600, height: 400 }, pixel: { x: 450, y: 100 } },
    TIDY_VIEW,
  ],
  randomCase: untidyView,

  cause: 'whole-aspect',
  halfRepairs: [
    {
      id: 'aspect-rounded',
      versions: [
        (ndc, { width, height }, fov) =>
          viewDirection(ndc, { width: Math.round(width / height), height: 1 }, fov),
        (ndc, { width, height }, fov) =>
          viewDirection(ndc, { width: Math.ceil(width / height), height: 1 }, fov),
      ],
    },
    {
      id: 'aspect-dropped',
      versions: [(ndc, _, fov) => viewDirection(ndc, { width: 1, height: 1 }, fov)],
    },
    {
      id: 'aspect-inverted',
      versions: [
        (ndc, { width, height }, fov) => viewDirection(ndc, { width: height, height: width }, fov),
      ],
    },
  ],
});
