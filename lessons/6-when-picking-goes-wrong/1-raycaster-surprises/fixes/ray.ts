import * as THREE from 'three';
import { invert, isFiniteRay, screenToNdc, type Size } from '#picker';
import type { Caster } from '../surprise.ts';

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

/** A finite pointer is not enough: a camera with `near = 0` or `far = Infinity` also gives NaN. */
export function soundHits(raycaster: Caster, objects: THREE.Object3D[]): THREE.Intersection[] {
  return isFiniteRay(raycaster.ray) ? raycaster.intersectObjects(objects) : [];
}
// #endregion

// #region without-scale
/** The camera as the renderer uses it. Its view matrix has no scale, so we invert that. */
export function withoutScale(camera: THREE.Camera): THREE.Camera {
  const copy = camera.clone();
  copy.matrixWorld.fromArray(invert(camera.matrixWorldInverse.elements));
  copy.matrixWorldAutoUpdate = false;
  return copy;
}
// #endregion
