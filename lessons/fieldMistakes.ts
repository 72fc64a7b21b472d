// For the doctor: mistakes of real three.js programs that no exercise's function can make.
import type { FieldMistake } from '../src/doctor/replay.ts';
import { unprojecting, type Click, type Step } from '../src/doctor/work.ts';
import { invert } from '../src/picker/invert.ts';
import { multiply, transformPoint } from '../src/picker/matrix.ts';
import { ndcToViewRay } from '../src/picker/ndcToView.ts';
import { clientToCanvas } from '../src/picker/pointer.ts';
import { normalizeRay, type Ray } from '../src/picker/ray.ts';
import { subtract, vec3, type Vec2, type Vec3 } from '../src/picker/vector.ts';
import { viewToWorldRay } from '../src/picker/viewToWorld.ts';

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
    mistake: {
      id: 'window-size',
      name: "It divides by the window's size",
      why: "The position counts from the canvas's corner, which is right. So divide it by the canvas's CSS size, not by `innerWidth` and `innerHeight`.",
      symptom: 'Picking is right only at the top left, unless the canvas fills the window.',
    },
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
    mistake: {
      id: 'eye-not-subtracted',
      name: 'An unprojected point is used as the direction',
      why: "`unproject` gives a point in the world. Subtract the eye's position from it to get a direction.",
      symptom: "Picking works only while the camera is at the world's origin.",
    },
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
    mistake: {
      id: 'stale-inverse',
      name: "The projection's inverse is out of date",
      why: 'The picture is drawn with `projectionMatrix`, but the ray comes from `projectionMatrixInverse`. After you change the matrix yourself, call `camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert()`.',
      symptom: 'Picking goes wrong once the projection matrix is set, copied or edited.',
    },
    stage: 'viewRay',
    steps: [
      ({ staleProjection, projection }, { ndc }): Ray =>
        ndcToViewRay(ndc, staleProjection ?? projection),
    ],
  },
  {
    exerciseId: 'ndc-to-view',
    mistake: {
      id: 'projection-not-rebuilt',
      name: 'The projection matrix was not rebuilt',
      why: "The ray follows the camera's new `fov`, `aspect` or `zoom`, but the picture is still drawn with the old matrix. Call `camera.updateProjectionMatrix()` after you change any of them.",
      symptom: 'After a zoom or a resize, the pick is right only at the centre.',
    },
    stage: 'viewRay',
    steps: [
      ({ rebuiltProjection, projection }, { ndc }): Ray =>
        ndcToViewRay(ndc, rebuiltProjection ?? projection),
    ],
  },
  {
    exerciseId: 'view-to-world',
    mistake: {
      id: 'local-eye',
      name: "The camera's position is not in world space",
      why: 'This camera has a parent, and `camera.position` is measured from that. Use `camera.getWorldPosition()`.',
      symptom: 'Picking breaks once the camera is put in a group that moves.',
    },
    stage: 'worldRay',
    steps: [null, ...USUAL_Z].map((z) => fromFalseEye('localEye', z)),
  },
  {
    exerciseId: 'any-camera',
    mistake: {
      id: 'view-in-projection',
      name: 'The eye is not where the camera says',
      why: "This `projectionMatrix` holds the view too, as in a map's custom layer, so the camera's position is not the eye. Unproject the pointer at two depths, and join the two points.",
      symptom: "Models that are drawn in a map's layer cannot be clicked.",
    },
    stage: 'worldRay',
    steps: [null, ...USUAL_Z].map((z) => fromFalseEye('statedEye', z)),
  },
  {
    exerciseId: 'view-to-world',
    mistake: {
      id: 'local-matrix',
      name: "The camera's parent is left out",
      why: "This camera has a parent. `camera.matrix`, `quaternion` and `rotation` lead only as far as that parent's space. Use `camera.matrixWorld`, which includes every parent.",
      symptom: 'Picking breaks once the camera is put in a group that moves or turns.',
    },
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
    mistake: {
      id: 'camera-scaled',
      name: 'The camera is scaled',
      why: "The renderer ignores a camera's scale, and that of its parents. Raycaster applies it. Cast from a copy that has no scale.",
      symptom: 'The pick is right at the centre, and off towards the edges.',
    },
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
