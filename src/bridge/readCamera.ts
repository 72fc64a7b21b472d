import type * as THREE from 'three';
import type { Camera } from '../picker/trace.ts';

/** A copy of the camera's matrices as they stand. Like Raycaster, it updates neither. */
export function readCamera(camera: THREE.Camera): Camera {
  return {
    projection: [...camera.projectionMatrix.elements],
    worldFromView: [...camera.matrixWorld.elements],
  };
}
