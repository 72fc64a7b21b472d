import {
  invert,
  multiply,
  ndcToViewDirection,
  screenToNdc,
  transformPoint,
  transformRay,
  transpose,
  vec3,
  type Mat4,
  type Ray,
  type Size,
  type Vec2,
} from '#picker';
import { defineExercise, placed, RAY_OF_ANY_LENGTH, stagesOf, TIDY, untidy } from '#kit/exercise';
import { pickRay } from './solution.ts';

function rayWith(pixel: Vec2, size: Size, projection: Mat4, z: number, objectFromView: Mat4): Ray {
  const direction = { ...ndcToViewDirection(screenToNdc(pixel, size), projection), z };
  return transformRay(objectFromView, { origin: vec3(0, 0, 0), direction });
}

export default defineExercise({
  runtime: 'plain',
  minutes: 6,
  functionName: 'pickRay',
  parameters: ['pixel', 'size', 'world', 'view', 'projection'],
  matrices: ['world', 'view', 'projection'],
  stage: null,
  solution: pickRay,
  answer: RAY_OF_ANY_LENGTH,

  given: null,
  cases: [
    { ...TIDY, size: { width: 800, height: 600 }, pixel: { x: 600, y: 150 } },
    { ...TIDY, worldFromObject: placed(vec3(1, 0, 0), vec3(0, Math.PI / 2, 0), vec3(1, 1, 1)) },
  ],
  randomCase: untidy,
  argumentsFor(situation) {
    const { viewFromWorld, projection } = stagesOf(situation);
    return [situation.pixel, situation.size, situation.worldFromObject, viewFromWorld, projection];
  },
  show: (objectRay, { worldFromObject }) => ({
    worldRay: transformRay(worldFromObject, objectRay),
  }),

  mistakes: [
    {
      id: 'not-ported',
      versions: [
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, 1, invert(multiply(world, view))),
      ],
    },
    {
      id: 'forward-is-plus-z',
      versions: [
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, 1, invert(multiply(view, world))),
      ],
    },
    {
      id: 'row-vector-order',
      versions: [
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, -1, invert(multiply(world, view))),
      ],
    },
    {
      id: 'transposed',
      versions: [
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, -1, transpose(invert(multiply(view, world)))),
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, -1, transpose(invert(multiply(world, view)))),
      ],
    },
    {
      id: 'left-in-the-world',
      versions: [
        (pixel, size, _, view, projection) => rayWith(pixel, size, projection, -1, invert(view)),
      ],
    },
    {
      id: 'flipped-too-late',
      versions: [
        (pixel, size, world, view, projection) => {
          const { origin, direction } = rayWith(
            pixel,
            size,
            projection,
            1,
            invert(multiply(view, world)),
          );
          return { origin, direction: { ...direction, z: -direction.z } };
        },
      ],
    },
    {
      id: 'more-than-z-flipped',
      versions: [
        ...[1, -1].map((signOfX): typeof pickRay => (pixel, size, world, view, projection) => {
          const x = signOfX > 0 ? pixel.x : size.width - pixel.x;
          return pickRay({ x, y: size.height - pixel.y }, size, world, view, projection);
        }),
        (pixel, size, ...matrices) =>
          pickRay({ ...pixel, x: size.width - pixel.x }, size, ...matrices),
      ],
    },
    {
      id: 'y-flipped-for-z',
      versions: [
        (pixel, size, world, view, projection) =>
          rayWith(
            { ...pixel, y: size.height - pixel.y },
            size,
            projection,
            1,
            invert(multiply(view, world)),
          ),
      ],
    },
    {
      id: 'not-inverted',
      versions: [
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, -1, multiply(view, world)),
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, -1, multiply(world, view)),
      ],
    },
    {
      id: 'direction-as-point',
      versions: [
        (pixel, size, world, view, projection) => {
          const undo = invert(multiply(view, world));
          const ahead = ndcToViewDirection(screenToNdc(pixel, size), projection);
          return {
            origin: transformPoint(undo, vec3(0, 0, 0)),
            direction: transformPoint(undo, ahead),
          };
        },
      ],
    },
  ],
});
