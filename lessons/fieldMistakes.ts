// For the doctor: mistakes of real three.js programs that no exercise's function can make.
import { unprojecting, type Click, type FieldMistake, type Step } from '#kit/exercise';
import {
  clientToCanvas,
  invert,
  multiply,
  ndcToViewRay,
  normalizeRay,
  subtract,
  transformPoint,
  vec3,
  viewToWorldRay,
  type Ray,
  type Vec2,
  type Vec3,
} from '#picker';

/** The values of NDC z that programs pass to `unproject`. */
const USUAL_Z = [0.5, 1, 0, -1];

const unproject = ({ worldFromView, projection }: Click, { x, y }: Vec2, z: number): Vec3 =>
  transformPoint(multiply(worldFromView, invert(projection)), vec3(x, y, z));

const fromFalseEye =
  (eye: 'localEye' | 'statedEye', z: number | null): Step<'worldRay'> =>
  (click, { ndc, viewRay }) => {
    const right = viewToWorldRay(viewRay, click.worldFromView);
    const origin = click[eye];
    if (!origin) return right;
    const direction = z === null ? right.direction : subtract(unproject(click, ndc, z), origin);
    return normalizeRay({ origin, direction });
  };

/** Each takes the ray that `camera.matrix` gives and the right one, and makes a ray of their parts. */
const LOCAL_MATRIX_USES: readonly ((local: Ray, right: Ray) => Ray)[] = [
  (local) => local,
  (local, right) => ({ origin: right.origin, direction: local.direction }),
];

export default [
  {
    exerciseId: 'client-to-canvas',
    id: 'window-size',
    stage: 'pixel',
    steps: [
      ({ client, layout }): Vec2 => {
        const { x, y } = clientToCanvas(client, layout);
        const { left, top, size, windowSize } = layout;
        // In the window's corner, this is the exercise's own mistake.
        if (left === 0 && top === 0) return { x, y };
        return { x: (x / windowSize.width) * size.width, y: (y / windowSize.height) * size.height };
      },
    ],
  },
  {
    exerciseId: 'repair-drawn-inwards',
    id: 'eye-not-subtracted',
    stage: 'viewRay',
    // The exercise's own mistake has z = 1.
    steps: USUAL_Z.filter((z) => z !== 1).map(
      (z): Step =>
        (click, { ndc }): Ray =>
          unprojecting(click, (_, origin) => ({ origin, direction: unproject(click, ndc, z) })),
    ),
  },
  {
    exerciseId: 'any-camera',
    id: 'stale-inverse',
    stage: 'viewRay',
    steps: [
      ({ staleProjection, projection }, { ndc }): Ray =>
        ndcToViewRay(ndc, staleProjection ?? projection),
    ],
  },
  {
    exerciseId: 'ndc-to-view',
    id: 'projection-not-rebuilt',
    stage: 'viewRay',
    steps: [
      ({ rebuiltProjection, projection }, { ndc }): Ray =>
        ndcToViewRay(ndc, rebuiltProjection ?? projection),
    ],
  },
  {
    exerciseId: 'view-to-world',
    id: 'local-eye',
    stage: 'worldRay',
    steps: [null, ...USUAL_Z].map((z) => fromFalseEye('localEye', z)),
  },
  {
    exerciseId: 'any-camera',
    id: 'view-in-projection',
    stage: 'worldRay',
    steps: [null, ...USUAL_Z].map((z) => fromFalseEye('statedEye', z)),
  },
  {
    exerciseId: 'view-to-world',
    id: 'local-matrix',
    stage: 'worldRay',
    steps: LOCAL_MATRIX_USES.map(
      (use): Step =>
        ({ worldFromView, parentFromView }, { viewRay }): Ray =>
          use(
            viewToWorldRay(viewRay, parentFromView ?? worldFromView),
            viewToWorldRay(viewRay, worldFromView),
          ),
    ),
  },
  {
    exerciseId: 'visible-hits',
    id: 'camera-scaled',
    stage: 'worldRay',
    steps: [
      ({ worldFromView, cameraScale: by }, { viewRay: { origin, direction } }): Ray => {
        const scaled = ({ x, y, z }: Vec3): Vec3 => vec3(by.x * x, by.y * y, by.z * z);
        return viewToWorldRay(
          { origin: scaled(origin), direction: scaled(direction) },
          worldFromView,
        );
      },
    ],
  },
] satisfies FieldMistake[];
