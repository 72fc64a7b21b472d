import {
  invert,
  normalize,
  pointAt,
  transformDirection,
  transformPoint,
  transformRay,
  transpose,
  vec3,
} from '#picker';
import { defineExercise, placed, RAY, stagesOf, TIDY, untidy } from '#kit/exercise';
import { HALF_INVERTED, movingRay, unchanged, type Moves } from '#shared/movingRay.ts';
import { worldToObjectRay } from './solution.ts';

const moving = movingRay(unchanged);
const eitherLength = (moves: Moves): (typeof worldToObjectRay)[] => [
  moving(moves),
  moving({ ...moves, finish: normalize }),
];

const NONE = vec3(0, 0, 0);

export default defineExercise({
  runtime: 'plain',
  minutes: 5,
  functionName: 'worldToObjectRay',
  parameters: ['worldRay', 'worldFromObject'],
  matrices: ['worldFromObject'],
  stage: 'worldToObjectRay',
  solution: worldToObjectRay,
  answer: RAY,

  given: null,
  cases: [
    {
      ...TIDY,
      pixel: { x: 400, y: 200 },
      worldFromObject: placed(vec3(0, 0, 1), NONE, vec3(0.5, 0.5, 0.5)),
    },
    { ...TIDY, worldFromObject: placed(vec3(1, 0, 0), vec3(0, Math.PI / 2, 0), vec3(1, 1, 1)) },
    { ...TIDY, worldFromObject: placed(NONE, NONE, vec3(-1, 0.5, 1)) },
  ],
  randomCase: untidy,
  argumentsFor: (situation) => [stagesOf(situation).worldRay, situation.worldFromObject],
  show(objectRay, { worldFromObject }, { hit }) {
    const worldRay = transformRay(worldFromObject, objectRay);
    return { worldRay, hit: hit && { worldPoint: pointAt(worldRay, hit.t) } };
  },

  mistakes: [
    { id: 'renormalised', versions: [moving({ finish: normalize })] },
    { id: 'not-inverted', versions: eitherLength({ undo: (matrix) => matrix }) },
    { id: 'direction-as-point', versions: eitherLength({ moveDirection: transformPoint }) },
    { id: 'origin-only', versions: [moving({ moveDirection: (_, direction) => direction })] },
    { id: 'origin-as-direction', versions: [moving({ moveOrigin: transformDirection })] },
    {
      id: 'direction-as-normal',
      versions: [
        moving({
          moveDirection: (inverse, direction) => transformDirection(transpose(inverse), direction),
        }),
      ],
    },
    {
      id: 'transposed',
      versions: [
        moving({ undo: transpose }),
        moving({ undo: (matrix) => transpose(invert(matrix)) }),
      ],
    },
    { id: 'half-inverted', versions: HALF_INVERTED.map(moving) },
    { id: 'direction-only', versions: [moving({ moveOrigin: (_, origin) => origin })] },
  ],
});
