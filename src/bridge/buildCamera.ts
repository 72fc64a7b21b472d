import * as THREE from 'three';
import type { Size } from '../picker/screen.ts';
import { distance, type Vec3 } from '../picker/vector.ts';

/** A camera as plain data. Angles are in degrees. */
export interface CameraSetup {
  /** The size of its picture, in pixels. */
  readonly size: Size;
  readonly eye: Vec3;
  readonly target: Vec3;
  readonly fov: number;
  readonly near: number;
  readonly far: number;
  readonly orthographic: boolean;
  /** These slide the frustum right and up, in picture widths and heights. */
  readonly lensShift: number;
  readonly lensRise: number;
  /** Turns the camera about its line of sight. */
  readonly roll: number;
}

/** The three.js camera that a setup describes, with its matrices up to date. */
export function buildCamera(setup: CameraSetup): THREE.Camera {
  const { size, eye, target, fov, near, far, lensShift, lensRise } = setup;
  const { degToRad } = THREE.MathUtils;
  const aspect = size.width / size.height;

  // An orthographic camera shows things at the target as large as the perspective one did.
  const halfHeight = distance(eye, target) * Math.tan(degToRad(fov / 2));
  const halfWidth = halfHeight * aspect;
  const camera = setup.orthographic
    ? new THREE.OrthographicCamera(-halfWidth, halfWidth, halfHeight, -halfHeight, near, far)
    : new THREE.PerspectiveCamera(fov, aspect, near, far);

  camera.setViewOffset(aspect, 1, lensShift * aspect, -lensRise, aspect, 1);
  camera.position.copy(eye);
  camera.lookAt(target.x, target.y, target.z);
  camera.rotateZ(degToRad(setup.roll));
  camera.updateMatrixWorld();
  return camera;
}
