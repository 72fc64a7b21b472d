import {
  add,
  invert,
  normalize,
  scale,
  transformDirection,
  transformPoint,
  transpose,
  vec3,
  type Mat4,
} from '#picker';
import { defineExercise, RAY, stagesOf, TIDY, withAnyLens } from '#kit/exercise';
import { HALF_INVERTED, movingRay, unchanged, type Moves } from '#shared/movingRay.ts';
import { rayToWorld } from './solution.ts';

const EYE = vec3(0, 0, 0);
const moving = movingRay(normalize);
const eitherLength = (moves: Moves): (typeof rayToWorld)[] => [
  moving(moves),
  moving({ ...moves, finish: unchanged }),
];
const transposedInverse = (matrix: Mat4): Mat4 => transpose(invert(matrix));

export default defineExercise({
  runtime: 'plain',
  minutes: 6,
  functionName: 'rayToWorld',
  parameters: ['viewRay', 'viewFromWorld'],
  matrices: ['viewFromWorld'],
  stage: 'rayToWorld',
  solution: rayToWorld,
  answer: RAY,

  given: null,
  cases: [TIDY, { ...TIDY, eye: vec3(5, 0, 0) }, { ...TIDY, orthographic: true }],
  randomCase: withAnyLens,
  argumentsFor(situation) {
    const { viewRay, viewFromWorld } = stagesOf(situation);
    return [viewRay, viewFromWorld];
  },
  show: (worldRay) => ({ worldRay }),

  mistakes: [
    { id: 'view-not-inverted', versions: eitherLength({ undo: (matrix) => matrix }) },
    { id: 'direction-as-point', versions: eitherLength({ moveDirection: transformPoint }) },
    {
      id: 'transposed',
      versions: [
        ...eitherLength({ undo: transpose }),
        ...eitherLength({ undo: transposedInverse }),
        ...eitherLength({ undo: transposedInverse, moveOrigin: transformDirection }),
      ],
    },
    { id: 'not-normalised', versions: [moving({ finish: unchanged })] },
    {
      id: 'always-from-the-eye',
      versions: [moving({ moveOrigin: (inverse) => transformPoint(inverse, EYE) })],
    },
    {
      id: 'origin-not-moved',
      versions: [
        ...eitherLength({ moveOrigin: transformDirection }),
        moving({ moveOrigin: (_, origin) => origin }),
      ],
    },
    {
      id: 'origin-not-turned',
      versions: [
        moving({ moveOrigin: (inverse, origin) => add(origin, transformPoint(inverse, EYE)) }),
      ],
    },
    {
      id: 'direction-not-turned',
      versions: eitherLength({ moveDirection: (_, direction) => direction }),
    },
    {
      id: 'half-inverted',
      versions: HALF_INVERTED.map(moving),
    },
    {
      id: 'origin-normalised',
      versions: [
        moving({ moveOrigin: (inverse, origin) => normalize(transformPoint(inverse, origin)) }),
      ],
    },
    {
      id: 'eye-read-from-view',
      versions: [1, -1].map((sign) =>
        moving({ moveOrigin: (_, __, view) => scale(transformPoint(view, EYE), sign) }),
      ),
    },
  ],
});
