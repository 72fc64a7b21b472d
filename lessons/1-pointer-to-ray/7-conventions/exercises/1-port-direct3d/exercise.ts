import {
  invert,
  multiply,
  transformPoint,
  transpose,
  vec3,
  type Mat4,
  type Ray,
  type Size,
  type Vec2,
} from '../../../../../src/exercise/helpers.ts';
import {
  defineExercise,
  placed,
  RAY_OF_ANY_LENGTH,
  stagesOf,
  TIDY,
  untidy,
} from '../../../../../src/exercise/index.ts';
import { ndcToViewDirection } from '../../../../../src/picker/ndcToView.ts';
import { transformRay } from '../../../../../src/picker/ray.ts';
import { screenToNdc } from '../../../../../src/picker/screen.ts';
import { pickRay } from './solution.ts';

function rayWith(pixel: Vec2, size: Size, projection: Mat4, z: number, objectFromView: Mat4): Ray {
  const direction = { ...ndcToViewDirection(screenToNdc(pixel, size), projection), z };
  return transformRay(objectFromView, { origin: vec3(0, 0, 0), direction });
}

export default defineExercise({
  title: 'Port the recipe',
  minutes: 6,
  task: "This code still has Direct3D's habits. It is now given three.js's matrices, for a centred perspective camera. Make it return the ray from the eye, in object space. The direction may have any length.",
  hints: [
    'Run it first, and look at the figure.',
    'Go down the table in step 7. Which rows does this code depend on?',
    'Two lines change.',
  ],
  functionName: 'pickRay',
  parameters: ['pixel', 'size', 'world', 'view', 'projection'],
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
      name: "It still has two of Direct3D's habits",
      why: 'One is about which way the camera looks. The other is about which side of a matrix the vector stands on.',
      symptom: 'Code from a Direct3D book hits nothing.',
      versions: [
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, 1, invert(multiply(world, view))),
      ],
    },
    {
      id: 'forward-is-plus-z',
      name: 'The ray leaves through the back of the camera',
      why: 'The matrices are now right. But the direction is still left-handed.',
      symptom: 'Nothing is ever hit, or only things behind the camera.',
      versions: [
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, 1, invert(multiply(view, world))),
      ],
    },
    {
      id: 'row-vector-order',
      name: 'The product is still in row-vector order',
      why: 'The direction is now right. But with column vectors, the matrix that acts first stands on the right.',
      symptom: 'Picking works until a model is turned or scaled.',
      versions: [
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, -1, invert(multiply(world, view))),
      ],
    },
    {
      id: 'transposed',
      name: 'A matrix is transposed',
      why: 'These matrices come from three.js, and the helpers use column vectors too. There is nothing to transpose.',
      symptom: "Rays leave from the model's origin, wherever the camera is.",
      versions: [
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, -1, transpose(invert(multiply(view, world)))),
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, -1, transpose(invert(multiply(world, view)))),
      ],
    },
    {
      id: 'left-in-the-world',
      name: 'The ray stops in world space',
      why: 'It is the right world ray. The recipe goes one space further, into the model.',
      symptom: 'A model can be picked only where it was modelled, not where it stands.',
      versions: [
        (pixel, size, _, view, projection) => rayWith(pixel, size, projection, -1, invert(view)),
      ],
    },
    {
      id: 'flipped-too-late',
      name: 'z is flipped too late',
      why: 'Forward is −z in view space. Once the direction has been turned into object space, its z is another axis.',
      symptom: 'Picking works only while neither the camera nor the model is turned.',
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
      name: 'More than z is flipped',
      why: 'Both APIs have x to the right and y up, in NDC and in view space. Only z changes sign.',
      symptom: 'The pick is mirrored, and right at the centre.',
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
      name: 'y is flipped in place of z',
      why: 'Both APIs have y up, in NDC and in view space. They differ in which way the camera looks.',
      symptom: 'Nothing is ever hit, or only things behind the camera.',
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
      name: 'The product is no longer inverted',
      why: 'In both APIs, these matrices lead from the model to the camera. The ray goes the other way.',
      symptom: 'The ray starts on the far side of the scene, and turns against the camera.',
      versions: [
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, -1, multiply(view, world)),
        (pixel, size, world, view, projection) =>
          rayWith(pixel, size, projection, -1, multiply(world, view)),
      ],
    },
    {
      id: 'direction-as-point',
      name: 'The direction is moved as a point',
      why: "With w = 1, the eye's position is added to it. That part of the recipe needed no porting.",
      symptom: "Picking works only while the camera is at the model's origin.",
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
