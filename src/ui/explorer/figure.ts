import * as kit from '../../figure/index.ts';
import { pointAt } from '../../picker/ray.ts';
import type { Vec3 } from '../../picker/vector.ts';

function viewRay(frame: kit.Frame): kit.Marks<Vec3> {
  const at = (t: number): Vec3 => kit.fromView(frame, pointAt(frame.trace.viewRay, t));
  return kit.measure(at(0), at(1), 'view ray', {
    tone: 'view',
    shape: 'view-ray',
    size: 3.5,
    side: 's',
  });
}

/** The hit model's own box, and the last stretch of the ray as that model knows it. */
function objectRay({ trace: { hit, worldRay }, meshes }: kit.Frame): kit.Marks<Vec3> {
  const mesh = hit && meshes[hit.meshIndex];
  if (!mesh) return null;
  const style = { tone: 'object', shape: 'object-ray' } as const;
  const from = pointAt(worldRay, Math.max(0, hit.t - 0.85));
  return [
    kit.boundingBox(mesh, { ...style, size: 1.25, opacity: 0.7 }),
    kit.measure(from, pointAt(worldRay, hit.t - 0.05), 'object ray', {
      ...style,
      size: 3.5,
      side: 's',
    }),
  ];
}

export default kit.defineFigure({
  description:
    'A camera looks at a teapot and four other models on a table. ' +
    'A ray leaves the camera through the pointer and stops at the first model it meets.',
  scene: kit.STILL_LIFE,
  state: {
    ...kit.AT_THE_TABLE,
    size: { width: 800, height: 500 },
    pixel: { x: 520, y: 205 },
    fov: 42,
  },
  usesPageSize: true,
  controls: {
    fov: kit.FIELD_OF_VIEW,
    height: kit.CAMERA_HEIGHT,
    orthographic: kit.ORTHOGRAPHIC,
  },
  steps: {
    explore: {
      draw: (frame) => ({
        camera: [
          kit.ndcAxes(frame),
          kit.hitTriangleOnScreen(frame),
          kit.pixelLabel(frame),
          kit.ndcLabel(frame, 'se'),
        ],
        observer: [
          kit.frustum(frame),
          kit.worldRay(frame, 'world ray'),
          viewRay(frame),
          objectRay(frame),
          kit.dot(kit.pointerOnPicture(frame), { tone: 'screen', shape: 'pixel ndc' }),
          kit.hitPoint(frame),
          kit.eyeHandle(frame, 'drag the camera'),
        ],
      }),
    },
  },
});
