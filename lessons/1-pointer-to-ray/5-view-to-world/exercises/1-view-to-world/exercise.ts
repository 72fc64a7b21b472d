import {
  add,
  invert,
  normalize,
  scale,
  transformDirection,
  transformPoint,
  transformRay,
  transpose,
  vec3,
  type Mat4,
  type Ray,
} from '#picker';
import { defineExercise, RAY, stagesOf, TIDY, withAnyLens } from '#kit/exercise';
import { eitherLength } from '#shared/eitherLength.ts';
import { rayToWorld } from './solution.ts';

const turnedOnly = (matrix: Mat4, { origin, direction }: Ray): Ray => ({
  origin: transformDirection(matrix, origin),
  direction: transformDirection(matrix, direction),
});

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
    {
      id: 'view-not-inverted',
      versions: eitherLength((viewRay, viewFromWorld) => transformRay(viewFromWorld, viewRay)),
    },
    {
      id: 'direction-as-point',
      versions: eitherLength(({ origin, direction }, viewFromWorld) => ({
        origin: transformPoint(invert(viewFromWorld), origin),
        direction: transformPoint(invert(viewFromWorld), direction),
      })),
    },
    {
      id: 'transposed',
      versions: [
        ...eitherLength((viewRay, viewFromWorld) =>
          transformRay(transpose(viewFromWorld), viewRay),
        ),
        ...eitherLength((viewRay, viewFromWorld) =>
          transformRay(transpose(invert(viewFromWorld)), viewRay),
        ),
        ...eitherLength((viewRay, viewFromWorld) =>
          turnedOnly(transpose(invert(viewFromWorld)), viewRay),
        ),
      ],
    },
    {
      id: 'not-normalised',
      versions: [(viewRay, viewFromWorld) => transformRay(invert(viewFromWorld), viewRay)],
    },
    {
      id: 'always-from-the-eye',
      versions: [
        (viewRay, viewFromWorld) =>
          rayToWorld({ ...viewRay, origin: vec3(0, 0, 0) }, viewFromWorld),
      ],
    },
    {
      id: 'origin-not-moved',
      versions: [
        ...eitherLength((viewRay, viewFromWorld) => turnedOnly(invert(viewFromWorld), viewRay)),
        (viewRay, viewFromWorld) => ({
          ...rayToWorld(viewRay, viewFromWorld),
          origin: viewRay.origin,
        }),
      ],
    },
    {
      id: 'origin-not-turned',
      versions: [
        (viewRay, viewFromWorld) => ({
          ...rayToWorld(viewRay, viewFromWorld),
          origin: add(viewRay.origin, transformPoint(invert(viewFromWorld), vec3(0, 0, 0))),
        }),
      ],
    },
    {
      id: 'direction-not-turned',
      versions: eitherLength(({ origin, direction }, viewFromWorld) => ({
        origin: transformPoint(invert(viewFromWorld), origin),
        direction,
      })),
    },
    {
      id: 'half-inverted',
      versions: [
        (viewRay, viewFromWorld) => ({
          ...rayToWorld(viewRay, viewFromWorld),
          origin: transformPoint(viewFromWorld, viewRay.origin),
        }),
        (viewRay, viewFromWorld) => ({
          ...rayToWorld(viewRay, viewFromWorld),
          direction: normalize(transformDirection(viewFromWorld, viewRay.direction)),
        }),
      ],
    },
    {
      id: 'origin-normalised',
      versions: [
        (viewRay, viewFromWorld) => {
          const { origin, direction } = rayToWorld(viewRay, viewFromWorld);
          return { origin: normalize(origin), direction };
        },
      ],
    },
    {
      id: 'eye-read-from-view',
      versions: [1, -1].map((sign): typeof rayToWorld => (viewRay, viewFromWorld) => ({
        ...rayToWorld(viewRay, viewFromWorld),
        origin: scale(transformPoint(viewFromWorld, vec3(0, 0, 0)), sign),
      })),
    },
  ],
});
