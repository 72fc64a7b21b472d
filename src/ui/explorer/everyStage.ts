import * as kit from '#kit/figure';
import { pointAt } from '../../picker/ray.ts';
import type { Vec2, Vec3 } from '../../picker/vector.ts';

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
    mesh.positions.length > 0 && kit.boundingBox(mesh, { ...style, size: 1.25, opacity: 0.7 }),
    kit.measure(from, pointAt(worldRay, hit.t - 0.05), 'object ray', {
      ...style,
      size: 3.5,
      side: 's',
    }),
  ];
}

/** A shape for each of the stage cards. `onPicture` is drawn in the camera's view too. */
export function everyStage(frame: kit.Frame, onPicture: kit.Marks<Vec2>): kit.Drawing {
  return {
    camera: [onPicture, kit.pixelLabel(frame), kit.ndcLabel(frame, 'se')],
    observer: [
      kit.frustum(frame),
      kit.worldRay(frame, 'world ray'),
      viewRay(frame),
      objectRay(frame),
      kit.dot(kit.pointerOnPicture(frame), { tone: 'screen', shape: 'pixel ndc' }),
      kit.hitPoint(frame),
      kit.eyeHandle(frame, 'drag the camera'),
    ],
  };
}
