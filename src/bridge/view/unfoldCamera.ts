// A map's layer hands three.js one matrix for both the view and the projection, and leaves the camera at the origin.
// Picking needs the two apart, to know where the eye is and which way it looks.
import * as THREE from 'three';
import { foldedFromView, rowOf, viewpointOf, type Viewpoint } from '../../picker/foldedView.ts';
import { invert } from '../../picker/invert.ts';
import { entry, multiply, transformPoint, type Mat4 } from '../../picker/matrix.ts';
import type { Camera } from '../../picker/trace.ts';
import { cross, dot, length, normalize, scale, vec3 } from '../../picker/vector.ts';
import { readCamera } from '../readCamera.ts';

/** The NDC z of the near plane and of the far plane. */
export function depthEnds(camera: THREE.Camera): [near: number, far: number] {
  if (camera.reversedDepth) return [1, 0];
  return [camera.coordinateSystem === THREE.WebGPUCoordinateSystem ? 0 : -1, 1];
}

/** Where the eye is in the space that the projection starts from. Null if it is at the origin, looking along −z. */
function hiddenEye(projection: Mat4, camera: THREE.Camera): Viewpoint | null {
  const growthOfW = rowOf(projection, 3);
  if (length(growthOfW) > 0) {
    const isUsual =
      growthOfW.x === 0 && growthOfW.y === 0 && growthOfW.z < 0 && entry(projection, 3, 3) === 0;
    return isUsual ? null : viewpointOf(projection);
  }

  // With parallel rays there is no eye, so they start on the near plane.
  const along = normalize(cross(rowOf(projection, 0), rowOf(projection, 1)));
  const growthOfZ = rowOf(projection, 2);
  const isTurned = (along.x !== 0 || along.y !== 0) && (growthOfZ.x !== 0 || growthOfZ.y !== 0);
  if (!isTurned && 'isOrthographicCamera' in camera) return null;
  const [near, far] = depthEnds(camera);
  return {
    eye: transformPoint(invert(projection), vec3(0, 0, near)),
    forward: scale(along, Math.sign(dot(along, growthOfZ) * (far - near))),
  };
}

/** The same picture, from a camera whose view space has the eye at its origin. Most are that already. */
export function unfoldCamera(camera: THREE.Camera): Camera {
  const { projection, worldFromView } = readCamera(camera);
  const hidden = hiddenEye(projection, camera);
  if (!hidden) return { projection, worldFromView };

  const placement = foldedFromView(projection, hidden);
  return {
    projection: multiply(projection, placement),
    worldFromView: multiply(worldFromView, placement),
  };
}
