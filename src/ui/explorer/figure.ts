import * as kit from '../../figure/index.ts';
import { transformPoint } from '../../picker/matrix.ts';
import { pointAt } from '../../picker/ray.ts';
import { vec3, type Vec2, type Vec3 } from '../../picker/vector.ts';

function ndcCross({ state: { size }, trace: { pixel } }: kit.Frame): kit.Marks<Vec2> {
  const centre = kit.vec2(size.width / 2, size.height / 2);
  const style = { tone: 'ndc', shape: 'ndc', size: 1.25, opacity: 0.45 } as const;
  const tick = { tone: 'ndc', shape: 'ndc', tick: true } as const;
  return [
    kit.line([kit.vec2(0, centre.y), kit.vec2(size.width, centre.y)], style),
    kit.line([kit.vec2(centre.x, 0), kit.vec2(centre.x, size.height)], style),
    kit.line([kit.vec2(centre.x, pixel.y), pixel, kit.vec2(pixel.x, centre.y)], {
      ...style,
      opacity: 1,
      dashed: true,
    }),
    kit.label(kit.vec2(0, centre.y), '−1', { ...tick, side: 'ne' }),
    kit.label(kit.vec2(size.width, centre.y), '+1', { ...tick, side: 'nw' }),
    kit.label(kit.vec2(centre.x, 0), '+1', { ...tick, side: 'se' }),
    kit.label(kit.vec2(centre.x, size.height), '−1', { ...tick, side: 'ne' }),
  ];
}

function viewRay({ trace, camera }: kit.Frame): kit.Marks<Vec3> {
  const at = (t: number): Vec3 => transformPoint(camera.worldFromView, pointAt(trace.viewRay, t));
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
    height: {
      kind: 'slider',
      label: 'Camera height',
      min: 0.4,
      max: 4,
      step: 0.1,
      read: ({ eye }) => eye.y,
      write: (height, { eye }) => ({ eye: vec3(eye.x, Number(height), eye.z) }),
    },
    orthographic: kit.ORTHOGRAPHIC,
  },
  steps: {
    explore: {
      draw: (frame) => ({
        camera: [
          ndcCross(frame),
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
