import {
  invert,
  normalizeRay,
  pointAt,
  transformDirection,
  transformPoint,
  transformRay,
  transpose,
  vec3,
} from '#picker';
import { defineExercise, placed, RAY, stagesOf, TIDY, untidy } from '#kit/exercise';
import { eitherLength } from '#shared/eitherLength.ts';
import { worldToObjectRay } from './solution.ts';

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
    {
      id: 'renormalised',
      versions: [
        (worldRay, worldFromObject) => normalizeRay(worldToObjectRay(worldRay, worldFromObject)),
      ],
    },
    {
      id: 'not-inverted',
      versions: eitherLength((worldRay, worldFromObject) =>
        transformRay(worldFromObject, worldRay),
      ),
    },
    {
      id: 'direction-as-point',
      versions: eitherLength(({ origin, direction }, worldFromObject) => ({
        origin: transformPoint(invert(worldFromObject), origin),
        direction: transformPoint(invert(worldFromObject), direction),
      })),
    },
    {
      id: 'origin-only',
      versions: [
        (worldRay, worldFromObject) => ({
          ...worldToObjectRay(worldRay, worldFromObject),
          direction: worldRay.direction,
        }),
      ],
    },
    {
      id: 'origin-as-direction',
      versions: [
        (worldRay, worldFromObject) => ({
          ...worldToObjectRay(worldRay, worldFromObject),
          origin: transformDirection(invert(worldFromObject), worldRay.origin),
        }),
      ],
    },
    {
      id: 'direction-as-normal',
      versions: [
        (worldRay, worldFromObject) => ({
          ...worldToObjectRay(worldRay, worldFromObject),
          direction: transformDirection(transpose(invert(worldFromObject)), worldRay.direction),
        }),
      ],
    },
    {
      id: 'transposed',
      versions: [
        (worldRay, worldFromObject) => transformRay(transpose(worldFromObject), worldRay),
        (worldRay, worldFromObject) => transformRay(transpose(invert(worldFromObject)), worldRay),
      ],
    },
    {
      id: 'half-inverted',
      versions: [
        (worldRay, worldFromObject) => ({
          ...worldToObjectRay(worldRay, worldFromObject),
          origin: transformPoint(worldFromObject, worldRay.origin),
        }),
        (worldRay, worldFromObject) => ({
          ...worldToObjectRay(worldRay, worldFromObject),
          direction: transformDirection(worldFromObject, worldRay.direction),
        }),
      ],
    },
    {
      id: 'direction-only',
      versions: [
        (worldRay, worldFromObject) => ({
          ...worldToObjectRay(worldRay, worldFromObject),
          origin: worldRay.origin,
        }),
      ],
    },
  ],
});
