import * as THREE from 'three';
import { screenToNdc, type Size } from '#picker';

/** A mouse event or a touch event, on a canvas at the window's top left. */
export interface Press {
  readonly clientX?: number;
  readonly clientY?: number;
  readonly changedTouches?: ArrayLike<Press>;
}

/** It knows only the mouse. */
export function mouseToNdc({ clientX, clientY }: Press, size: Size): THREE.Vector2 {
  return new THREE.Vector2().copy(screenToNdc({ x: Number(clientX), y: Number(clientY) }, size));
}

// #region sound-ray
/** Null means "do not pick". */
export function pressToNdc(event: Press, size: Size): THREE.Vector2 | null {
  const ndc = mouseToNdc(event.changedTouches?.[0] ?? event, size);
  return Number.isFinite(ndc.x) && Number.isFinite(ndc.y) ? ndc : null;
}

/** The camera as the renderer uses it: in the same place, facing the same way, with no scale. */
export function withoutScale(camera: THREE.Camera): THREE.Camera {
  const copy = camera.clone();
  camera.matrixWorld.decompose(copy.position, copy.quaternion, copy.scale);
  copy.scale.setScalar(1);
  copy.updateMatrixWorld();
  return copy;
}
// #endregion
