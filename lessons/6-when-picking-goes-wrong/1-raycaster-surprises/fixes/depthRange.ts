import * as THREE from 'three';
import type { Caster } from '../surprise.ts';

// #region depth-range
/** Call it after each `setFromCamera`, because the angle depends on the pixel. */
export function fitDepthRange(
  raycaster: Caster,
  camera: THREE.PerspectiveCamera | THREE.OrthographicCamera,
): void {
  const forward = camera.getWorldDirection(new THREE.Vector3());
  const cos = raycaster.ray.direction.dot(forward);

  // An orthographic camera may draw behind itself. Start the ray there.
  const startDepth = Math.min(0, camera.near);
  raycaster.ray.recast(startDepth);

  raycaster.near = (camera.near - startDepth) / cos;
  raycaster.far = (camera.far - startDepth) / cos;
}
// #endregion
