import {
  entry,
  invert,
  transformDirection,
  transformPoint,
  transformRay,
  vec3,
  type Mat4,
  type Vec2,
} from '#picker';
import { composable, defineExercise, DIRECTION, stagesOf, TIDY, untidy } from '#kit/exercise';
import { ndcToViewDirection as solution } from './solution.ts';

const ndcToViewDirection = composable(solution);

const focalX = (projection: Mat4): number => entry(projection, 0, 0);
const focalY = (projection: Mat4): number => entry(projection, 1, 1);

export default defineExercise({
  runtime: 'plain',
  minutes: 5,
  functionName: 'ndcToViewDirection',
  parameters: ['ndc', 'projection'],
  matrices: ['projection'],
  stage: null,
  solution: ndcToViewDirection,
  answer: DIRECTION,

  given: null,
  cases: [
    TIDY,
    { ...TIDY, pixel: { x: 400, y: 200 } },
    { ...TIDY, fov: 60, pixel: { x: 0, y: 400 } },
  ],
  randomCase: untidy,
  argumentsFor(situation) {
    const { ndc, projection } = stagesOf(situation);
    return [ndc, projection];
  },
  show: (direction, situation) => ({
    worldRay: transformRay(stagesOf(situation).worldFromView, { origin: vec3(0, 0, 0), direction }),
  }),

  mistakes: [
    {
      id: 'forward-is-plus-z',
      versions: [(ndc, projection) => ({ ...ndcToViewDirection(ndc, projection), z: 1 })],
    },
    {
      id: 'multiplied',
      versions: [
        ({ x, y }, projection) => vec3(x * focalX(projection), y * focalY(projection), -1),
        ({ x, y }, projection) => vec3(x * focalX(projection), y * focalY(projection), 1),
      ],
    },
    {
      id: 'aspect-ignored',
      versions: [focalX, focalY].map(
        (focal) =>
          ({ x, y }: Vec2, projection: Mat4) =>
            vec3(x / focal(projection), y / focal(projection), -1),
      ),
    },
    { id: 'lens-ignored', versions: [({ x, y }) => vec3(x, y, -1), ({ x, y }) => vec3(x, y, 1)] },
    {
      id: 'focal-terms-swapped',
      versions: [
        ({ x, y }, projection) => vec3(x / focalY(projection), y / focalX(projection), -1),
      ],
    },
    {
      id: 'flipped-twice',
      versions: [({ x, y }, projection) => ndcToViewDirection({ x, y: -y }, projection)],
    },
    {
      id: 'counted-from-one',
      versions: [
        ({ x, y }, projection) =>
          vec3(x / entry(projection, 1, 1), y / entry(projection, 2, 2), -1),
      ],
    },
    {
      id: 'off-the-diagonal',
      versions: [
        ({ x, y }, projection) => vec3(x / focalX(projection), y / entry(projection, 1, 0), -1),
      ],
    },
    {
      id: 'no-depth',
      versions: [(ndc, projection) => transformDirection(invert(projection), { ...ndc, z: -1 })],
    },
    {
      id: 'divided-backwards',
      versions: [
        ({ x, y }, projection) => vec3(focalX(projection) / x, focalY(projection) / y, -1),
      ],
    },
    {
      id: 'all-negated',
      versions: [({ x, y }, projection) => ndcToViewDirection({ x: -x, y: -y }, projection)],
    },
    {
      id: 'wrong-depth',
      versions: [1, 2].map((index): typeof ndcToViewDirection => (ndc, projection) => ({
        ...ndcToViewDirection(ndc, projection),
        z: -Math.abs(entry(projection, index, index)),
      })),
    },
    {
      id: 'not-inverted',
      versions: [transformPoint, transformDirection].map(
        (move): typeof ndcToViewDirection =>
          (ndc, projection) =>
            move(projection, { ...ndc, z: -1 }),
      ),
    },
  ],
});
