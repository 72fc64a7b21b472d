import * as THREE from 'three';
import type { Size } from '../../picker/screen.ts';
import { dot, vec3, type Vec3 } from '../../picker/vector.ts';
import type { PickState } from '../model/scene.ts';

type Orbit = PickState['orbit'];

const FOV = 24;

function orientation({ azimuth, elevation }: Orbit): THREE.Quaternion {
  const { degToRad } = THREE.MathUtils;
  const angles = new THREE.Euler(-degToRad(elevation), degToRad(azimuth), 0, 'YXZ');
  return new THREE.Quaternion().setFromEuler(angles);
}

/** Where the observer must stand to see all the points, along its own right, up and back axes. */
export function standpointFor(points: readonly Vec3[], orbit: Orbit, view: Size): Vec3 {
  const axis = (x: number, y: number, z: number): Vec3 =>
    new THREE.Vector3(x, y, z).applyQuaternion(orientation(orbit));
  const back = axis(0, 0, 1);
  const slopePerPixel = Math.tan(THREE.MathUtils.degToRad(FOV / 2)) / view.height;

  // Push two opposite walls of the view in until each touches a point. They meet at the observer.
  const fit = (sideways: Vec3, pixels: number): { centre: number; distance: number } => {
    const margin = Math.min(34, 0.09 * pixels);
    const slope = slopePerPixel * (pixels - 2 * margin);
    const wall = (sign: number): number =>
      Math.max(...points.map((point) => sign * dot(point, sideways) + slope * dot(point, back)));
    return { centre: (wall(1) - wall(-1)) / 2, distance: (wall(1) + wall(-1)) / (2 * slope) };
  };
  const across = fit(axis(1, 0, 0), view.width);
  const up = fit(axis(0, 1, 0), view.height);
  return vec3(across.centre, up.centre, Math.max(across.distance, up.distance));
}

export function observerCamera(
  standpoint: Vec3,
  orbit: Orbit,
  view: Size,
): THREE.PerspectiveCamera {
  const camera = new THREE.PerspectiveCamera(FOV, view.width / view.height, 0.5, 300);
  camera.quaternion.copy(orientation(orbit));
  camera.position.copy(standpoint).applyQuaternion(camera.quaternion);
  camera.updateMatrixWorld();
  return camera;
}
