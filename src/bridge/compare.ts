// The one file that asks three.js for its own answers, so that they can stand beside ours.
import * as THREE from 'three';
import type { Ray } from '../picker/ray.ts';
import { vec3, type Vec2, type Vec3 } from '../picker/vector.ts';

/** What three.js makes of one pointer, as plain data. */
export interface Reference {
  readonly viewRay: Ray;
  readonly worldRay: Ray;
  readonly hit: ReferenceHit | null;
}

export interface ReferenceHit {
  readonly meshIndex: number;
  readonly faceIndex: number;
  readonly distance: number;
  readonly worldPoint: Vec3;
  readonly objectPoint: Vec3;
  readonly worldNormal: Vec3;
}

/** Every ray in the result has a direction of length 1. */
export function askRaycaster(ndc: Vec2, camera: THREE.Camera, meshes: THREE.Mesh[]): Reference {
  const raycaster = new THREE.Raycaster();
  raycaster.setFromCamera(new THREE.Vector2(ndc.x, ndc.y), camera);
  const [nearest] = raycaster.intersectObjects<THREE.Mesh>(meshes, false);
  return {
    viewRay: plainRay(raycaster.ray.clone().applyMatrix4(camera.matrixWorldInverse)),
    worldRay: plainRay(raycaster.ray),
    hit: nearest ? plainHit(nearest, meshes) : null,
  };
}

/** Where three.js puts a world point in NDC. */
export function projectWithThree(worldPoint: Vec3, camera: THREE.Camera): Vec3 {
  return plainVector(new THREE.Vector3().copy(worldPoint).project(camera));
}

function plainHit(hit: THREE.Intersection<THREE.Mesh>, meshes: THREE.Mesh[]): ReferenceHit {
  const normalMatrix = new THREE.Matrix3().getNormalMatrix(hit.object.matrixWorld);
  const objectNormal = hit.face?.normal.clone() ?? new THREE.Vector3();
  return {
    meshIndex: meshes.indexOf(hit.object),
    faceIndex: hit.faceIndex ?? -1,
    distance: hit.distance,
    worldPoint: plainVector(hit.point),
    objectPoint: plainVector(hit.object.worldToLocal(hit.point.clone())),
    worldNormal: plainVector(objectNormal.applyNormalMatrix(normalMatrix)),
  };
}

function plainRay(ray: THREE.Ray): Ray {
  return { origin: plainVector(ray.origin), direction: plainVector(ray.direction) };
}

function plainVector({ x, y, z }: THREE.Vector3): Vec3 {
  return vec3(x, y, z);
}
