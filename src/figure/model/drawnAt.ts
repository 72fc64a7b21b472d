import { buildCamera, type CameraSetup } from '../../bridge/buildCamera.ts';
import { readCamera } from '../../bridge/readCamera.ts';
import { invert } from '../../picker/invert.ts';
import { multiply, transformPoint } from '../../picker/matrix.ts';
import { ndcToScreen } from '../../picker/screen.ts';
import type { Vec2, Vec3 } from '../../picker/vector.ts';

/** Where on the canvas that camera draws a world point, or its mirror image if it is behind. */
export function drawnAt(setup: CameraSetup, worldPoint: Vec3): Vec2 {
  const { projection, worldFromView } = readCamera(buildCamera(setup));
  const ndc = transformPoint(multiply(projection, invert(worldFromView)), worldPoint);
  return ndcToScreen(ndc, setup.size);
}
