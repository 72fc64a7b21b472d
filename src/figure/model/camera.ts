import * as THREE from 'three';
import { distance } from '../../picker/vector.ts';
import type { PickState } from './figure.ts';

/** The three.js camera that a state describes, with its matrices up to date. */
export function buildCamera(state: PickState): THREE.Camera {
  const { size, fov, near, far } = state;
  const aspect = size.width / size.height;

  // An orthographic camera shows things at the target as large as the perspective one did.
  const halfHeight =
    distance(state.eye, state.target) * Math.tan(THREE.MathUtils.degToRad(fov / 2));
  const halfWidth = halfHeight * aspect;
  const camera = state.orthographic
    ? new THREE.OrthographicCamera(-halfWidth, halfWidth, halfHeight, -halfHeight, near, far)
    : new THREE.PerspectiveCamera(fov, aspect, near, far);

  if (state.lensShift !== 0)
    camera.setViewOffset(aspect, 1, state.lensShift * aspect, 0, aspect, 1);
  camera.position.copy(state.eye);
  camera.lookAt(state.target.x, state.target.y, state.target.z);
  camera.updateMatrixWorld();
  return camera;
}
