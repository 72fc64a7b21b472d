import {
  invert,
  divideByW,
  transform,
  transformPoint,
  multiply,
  pointAt,
  type Mat4,
  type Vec2,
  type Vec3,
  type Vec4,
} from '../../../../../src/exercise/helpers.ts';
import {
  defineExercise,
  JUST,
  orNull,
  stagesOf,
  TIDY,
  untidy,
  VEC2,
} from '../../../../../src/exercise/index.ts';
import { IDENTITY } from '../../../../../src/picker/matrix.ts';
import { ndcToScreen } from '../../../../../src/picker/screen.ts';
import { projectPoint } from './solution.ts';

const clipOf = (point: Vec3, ...leftToRight: Mat4[]): Vec4 =>
  transform(leftToRight.reduce(multiply), { ...point, w: 1 });
const inFront = (clip: Vec4, pixel: Vec2): Vec2 | null => (clip.w > 0 ? pixel : null);

/** Right, but for how one axis of NDC becomes pixels. y is flipped first. */
const stretching =
  (toPixels: (ndc: number, length: number) => number): typeof projectPoint =>
  (point, M, V, P, size) => {
    const clip = clipOf(point, P, V, M);
    const { x, y } = divideByW(clip);
    return inFront(clip, { x: toPixels(x, size.width), y: toPixels(-y, size.height) });
  };

export default defineExercise({
  title: 'Project a point',
  minutes: 8,
  task: 'Return the pixel at which `point` is drawn. The point is in object space. `M`, `V` and `P` are the world, view and projection matrices. Return `null` for a point behind the eye. Otherwise return the exact position, unrounded, even if it is off the canvas. The list under the editor has helpers, such as `transform`.',
  hints: [
    '`transform(matrix, v)` needs four numbers. Give the point `w: 1`.',
    'Apply `M`, then `V`, then `P`. Look at `w` before you divide by it.',
    'NDC runs from −1 to 1. Step 6 has the two formulas that turn it into pixels.',
  ],
  functionName: 'projectPoint',
  parameters: ['point', 'M', 'V', 'P', 'size'],
  stage: null,
  solution: projectPoint,
  answer: orNull(VEC2),

  /** The point lies on the pointer's ray, this far along. */
  given: { along: 4 },
  cases: [
    { ...TIDY, given: { along: 7.5 } },
    { ...TIDY, given: { along: -3 } },
    { ...TIDY, given: { along: 0.75 } },
    { ...TIDY, given: { along: 300 } },
    { ...TIDY, pixel: { x: -100, y: 300 }, given: { along: 5 } },
    { ...TIDY, pixel: { x: 900, y: -50 }, given: { along: 5 } },
    // Just behind the eye, and just in front of it. This ray's depth is 2/3 of its t.
    { ...TIDY, given: { along: -1.5 * JUST } },
    { ...TIDY, given: { along: 1.5 * JUST } },
  ],
  randomCase: (random) => ({
    ...untidy(random),
    given: { along: random.oneOf(1, 1, 1, -1) * random.between(2, 9, 0.1) },
  }),
  argumentsFor(situation, { along }) {
    const { worldRay, viewFromWorld, projection } = stagesOf(situation);
    const point = transformPoint(invert(situation.worldFromObject), pointAt(worldRay, along));
    return [point, situation.worldFromObject, viewFromWorld, projection, situation.size];
  },
  show: (pixel) => (pixel ? { pixel } : {}),

  mistakes: [
    {
      id: 'matrix-order',
      name: 'The matrices act in the wrong order',
      why: 'The point must reach the world first, then the view, then clip space. In a product, the matrix nearest the point acts first.',
      symptom: 'Points land far from their models, and more so as the camera moves.',
      versions: [
        (point, M, V, P, size) => projectPoint(point, P, V, M, size),
        (point, M, V, P, size) => projectPoint(point, V, M, P, size),
        (point, M, V, P, size) => projectPoint(point, M, P, V, size),
      ],
    },
    {
      id: 'no-divide',
      name: 'There is no divide by w',
      why: 'Your pixel comes straight from clip space. There the edges of the picture are at ±w, not at ±1.',
      symptom: 'Points are right at the centre, and fly outwards the farther away they are.',
      versions: [
        (point, M, V, P, size) =>
          inFront(clipOf(point, P, V, M), ndcToScreen(clipOf(point, P, V, M), size)),
        (point, M, V, P, size) => ndcToScreen(clipOf(point, P, V, M), size),
      ],
    },
    {
      id: 'behind-the-eye',
      name: 'A point behind the eye gets a pixel',
      why: 'Everything in front is right. Behind the eye, x and w both change sign, so the divide still gives a pixel. Check before you divide. `transformPoint` has already divided, and returns no w.',
      symptom: 'Labels of things behind the camera appear in the picture.',
      versions: [(point, M, V, P, size) => ndcToScreen(divideByW(clipOf(point, P, V, M)), size)],
    },
    {
      id: 'no-flip',
      name: 'y is upside down',
      why: 'NDC counts up from the centre, and pixels count down from the top.',
      symptom: 'Points are mirrored about the middle row.',
      versions: [
        (point, M, V, P, size) => {
          const pixel = projectPoint(point, M, V, P, size);
          return pixel && { x: pixel.x, y: size.height - pixel.y };
        },
        (point, M, V, P, size) => {
          const pixel = ndcToScreen(divideByW(clipOf(point, P, V, M)), size);
          return { x: pixel.x, y: size.height - pixel.y };
        },
      ],
    },
    {
      id: 'left-in-ndc',
      name: 'The result is still in NDC',
      why: 'Your numbers run from −1 to 1. One stage is left: stretch them over the canvas.',
      symptom: 'Everything lands in the top left corner.',
      versions: [
        (point, M, V, P) => inFront(clipOf(point, P, V, M), divideByW(clipOf(point, P, V, M))),
      ],
    },
    {
      id: 'clipped',
      name: 'Points out of sight get no pixel',
      why: 'You reject more than was asked. A point beside the canvas, or past the near or far plane, still has a pixel. Only w tells what is behind the eye.',
      symptom: 'Labels vanish early at the edges, or in the distance.',
      versions: [
        ...[
          ({ x, y, w }: Vec4) => Math.max(Math.abs(x), Math.abs(y)) > w,
          ({ x, y, z, w }: Vec4) => Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > w,
          ({ z, w }: Vec4) => z / w > 1,
          ({ z }: Vec4) => z < 0,
          ({ z, w }: Vec4) => z < -w,
          ({ z, w }: Vec4) => Math.abs(z) > w,
        ].map(
          (isOut): typeof projectPoint =>
            (point, M, V, P, size) =>
              isOut(clipOf(point, P, V, M)) ? null : projectPoint(point, M, V, P, size),
        ),
      ],
    },
    {
      id: 'world-matrix-left-out',
      name: 'The world matrix is left out',
      why: 'The point is in object space. It needs M before the other two. `multiply` takes two matrices at a time.',
      symptom: 'Points are right only for a model that has not been moved.',
      versions: [(point, _, V, P, size) => projectPoint(point, IDENTITY, V, P, size)],
    },
    {
      id: 'divided-by-z',
      name: 'It divides by z',
      why: 'In clip space, the depth is in w. z has been changed to run from −w to w.',
      symptom: 'Points are nearly right in the distance, and far off close by.',
      versions: [
        (point, M, V, P, size) => {
          const clip = clipOf(point, P, V, M);
          return inFront(clip, ndcToScreen({ x: clip.x / clip.z, y: clip.y / clip.z }, size));
        },
      ],
    },
    {
      id: 'front-for-behind',
      name: 'In front and behind are swapped',
      why: "You give a pixel only to points behind the eye. In front, view space's z is negative, and so w is positive.",
      symptom: 'Only things behind the camera get labels.',
      versions: [
        (point, M, V, P, size) => {
          const clip = clipOf(point, P, V, M);
          return clip.w > 0 ? null : ndcToScreen(divideByW(clip), size);
        },
      ],
    },
    {
      id: 'not-halved',
      name: 'The pixel is twice as far from the corner as it should be',
      why: 'NDC is 2 wide, so 1 + x runs from 0 to 2. The fraction of the way across runs from 0 to 1.',
      symptom: 'Only the top left quarter of the scene lands on the canvas.',
      versions: [
        (point, M, V, P, { width, height }) =>
          projectPoint(point, M, V, P, { width: 2 * width, height: 2 * height }),
      ],
    },
    {
      id: 'rounded',
      name: 'The position is rounded',
      why: 'A point can land anywhere inside a pixel. Keep the fraction.',
      symptom: 'Labels move in jerks as the camera turns slowly.',
      versions: [Math.round, Math.floor].map((round): typeof projectPoint => (...args) => {
        const pixel = projectPoint(...args);
        return pixel && { x: round(pixel.x), y: round(pixel.y) };
      }),
    },
    {
      id: 'point-as-direction',
      name: 'The point is moved as a direction',
      why: 'With w = 0, the last column of each matrix has no effect. So neither the model nor the camera is in its place.',
      symptom: 'Points ignore where their model and the camera stand.',
      versions: [
        (point, M, V, P, size) => {
          const clip = transform([P, V, M].reduce(multiply), { ...point, w: 0 });
          return inFront(clip, ndcToScreen(divideByW(clip), size));
        },
      ],
    },
    {
      id: 'view-matrix-left-out',
      name: 'The view matrix is left out',
      why: "The projection expects a point that is measured from the camera. Yours is still measured from the world's origin.",
      symptom: 'Points stay where they are when the camera moves.',
      versions: [(point, M, _, P, size) => projectPoint(point, M, IDENTITY, P, size)],
    },
    {
      id: 'view-inverted',
      name: 'The view matrix is inverted',
      why: 'V already takes the world to the camera. Drawing goes forwards through every stage, so nothing is undone.',
      symptom: 'Points move with the camera, when they should move against it.',
      versions: [(point, M, V, P, size) => projectPoint(point, M, invert(V), P, size)],
    },
    {
      id: 'stretched-wrongly',
      name: 'NDC is stretched wrongly',
      why: 'Your NDC is right. Check that an x of −1 gives pixel 0, and that 1 gives the width.',
      symptom: 'Points move the right way, but land far from their models.',
      versions: [
        stretching((ndc, length) => ndc * length),
        stretching((ndc, length) => (ndc / 2) * length),
        stretching((ndc, length) => (0.5 + ndc) * length),
        stretching((ndc, length) => (1 + ndc / 2) * length),
        stretching((ndc, length) => ((1 + ndc) / 2) * (length - 1)),
        stretching((ndc) => (1 + ndc) / 2),
      ],
    },
    {
      id: 'sizes-swapped',
      name: 'Width and height are mixed up',
      why: 'x is stretched over how wide the canvas is, and y over how high.',
      symptom: 'Points are right on a square canvas only.',
      versions: [
        (point, M, V, P, { width }) => projectPoint(point, M, V, P, { width, height: width }),
        (point, M, V, P, { width, height }) =>
          projectPoint(point, M, V, P, { width: height, height: width }),
      ],
    },
    {
      id: 'behind-by-z',
      name: 'The wrong number decides what is behind',
      why: 'Your pixels are right, but you test the sign of a z that does not change at the eye. In clip space, the depth in front of the eye is w.',
      symptom: 'Labels of things in plain sight vanish.',
      versions: [
        (point: Vec3, M: Mat4) => clipOf(point, M).z > 0,
        (point: Vec3, M: Mat4) => clipOf(point, M).z < 0,
        (point: Vec3, M: Mat4, V: Mat4, P: Mat4) => clipOf(point, P, V, M).z > 0,
        (point: Vec3, M: Mat4, V: Mat4, P: Mat4) => divideByW(clipOf(point, P, V, M)).z < 0,
      ].map(
        (isBehind): typeof projectPoint =>
          (point, M, V, P, size) =>
            isBehind(point, M, V, P) ? null : ndcToScreen(divideByW(clipOf(point, P, V, M)), size),
      ),
    },
  ],
});
