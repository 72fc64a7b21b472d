import {
  divideByW,
  IDENTITY,
  invert,
  multiply,
  ndcToScreen,
  pointAt,
  transform,
  transformPoint,
  type Mat4,
  type Vec2,
  type Vec3,
  type Vec4,
} from '#picker';
import {
  composable,
  defineExercise,
  JUST,
  orNull,
  stagesOf,
  TIDY,
  untidy,
  VEC2,
} from '#kit/exercise';
import { projectPoint as solution } from './solution.ts';

const projectPoint = composable(solution);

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
  runtime: 'plain',
  minutes: 8,
  functionName: 'projectPoint',
  parameters: ['point', 'M', 'V', 'P', 'size'],
  matrices: ['M', 'V', 'P'],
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
      versions: [
        (point, M, V, P, size) => projectPoint(point, P, V, M, size),
        (point, M, V, P, size) => projectPoint(point, V, M, P, size),
        (point, M, V, P, size) => projectPoint(point, M, P, V, size),
      ],
    },
    {
      id: 'no-divide',
      versions: [
        (point, M, V, P, size) =>
          inFront(clipOf(point, P, V, M), ndcToScreen(clipOf(point, P, V, M), size)),
        (point, M, V, P, size) => ndcToScreen(clipOf(point, P, V, M), size),
      ],
    },
    {
      id: 'behind-the-eye',
      versions: [(point, M, V, P, size) => ndcToScreen(divideByW(clipOf(point, P, V, M)), size)],
    },
    {
      id: 'no-flip',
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
      versions: [
        (point, M, V, P) => inFront(clipOf(point, P, V, M), divideByW(clipOf(point, P, V, M))),
      ],
    },
    {
      id: 'clipped',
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
      versions: [(point, _, V, P, size) => projectPoint(point, IDENTITY, V, P, size)],
    },
    {
      id: 'divided-by-z',
      versions: [
        (point, M, V, P, size) => {
          const clip = clipOf(point, P, V, M);
          return inFront(clip, ndcToScreen({ x: clip.x / clip.z, y: clip.y / clip.z }, size));
        },
      ],
    },
    {
      id: 'front-for-behind',
      versions: [
        (point, M, V, P, size) => {
          const clip = clipOf(point, P, V, M);
          return clip.w > 0 ? null : ndcToScreen(divideByW(clip), size);
        },
      ],
    },
    {
      id: 'not-halved',
      versions: [
        (point, M, V, P, { width, height }) =>
          projectPoint(point, M, V, P, { width: 2 * width, height: 2 * height }),
      ],
    },
    {
      id: 'rounded',
      versions: [Math.round, Math.floor].map((round): typeof projectPoint => (...args) => {
        const pixel = projectPoint(...args);
        return pixel && { x: round(pixel.x), y: round(pixel.y) };
      }),
    },
    {
      id: 'point-as-direction',
      versions: [
        (point, M, V, P, size) => {
          const clip = transform([P, V, M].reduce(multiply), { ...point, w: 0 });
          return inFront(clip, ndcToScreen(divideByW(clip), size));
        },
      ],
    },
    {
      id: 'view-matrix-left-out',
      versions: [(point, M, _, P, size) => projectPoint(point, M, IDENTITY, P, size)],
    },
    {
      id: 'view-inverted',
      versions: [(point, M, V, P, size) => projectPoint(point, M, invert(V), P, size)],
    },
    {
      id: 'stretched-wrongly',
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
      versions: [
        (point, M, V, P, { width }) => projectPoint(point, M, V, P, { width, height: width }),
        (point, M, V, P, { width, height }) =>
          projectPoint(point, M, V, P, { width: height, height: width }),
      ],
    },
    {
      id: 'behind-by-z',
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
