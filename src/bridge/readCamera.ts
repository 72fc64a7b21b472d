import * as THREE from 'three';
import type { Camera } from '../picker/trace.ts';

/** A copy of the camera's matrices as they stand. Like Raycaster, it updates neither. */
export function readCamera({ projectionMatrix, matrixWorld }: THREE.Camera): Camera {
  // three.js draws as if a camera had no scale, whatever its rig's.
  const [position, rotation, scale] = [
    new THREE.Vector3(),
    new THREE.Quaternion(),
    new THREE.Vector3(),
  ];
  matrixWorld.decompose(position, rotation, scale);
  const isScaled = Math.abs(scale.x - 1) + Math.abs(scale.y - 1) + Math.abs(scale.z - 1) > 1e-12;
  const worldFromView = isScaled
    ? new THREE.Matrix4().compose(position, rotation, scale.setScalar(1))
    : matrixWorld;
  return { projection: [...projectionMatrix.elements], worldFromView: [...worldFromView.elements] };
}
