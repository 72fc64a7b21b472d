// The one file that asks three.js for its own answers, so that they can stand beside ours.
import * as THREE from 'three';
import type { Box } from '../picker/box.ts';
import type { Plane } from '../picker/plane.ts';
import type { Ray } from '../picker/ray.ts';
import type { Sphere } from '../picker/sphere.ts';
import { vec3, type Vec2, type Vec3 } from '../picker/vector.ts';

/** What three.js makes of one pointer, as plain data. */
export interface Reference {
  readonly viewRay: Ray;
  readonly worldRay: Ray;
  readonly hit: ReferenceHit | null;
  /** Every hit, nearest first. */
  readonly hits: readonly ReferenceHit[];
}

/** On a line, a point or a sprite, `faceIndex` is −1, and the weights and the normal are 0. */
export interface ReferenceHit {
  readonly meshIndex: number;
  readonly faceIndex: number;
  readonly distance: number;
  readonly u: number;
  readonly v: number;
  readonly textureUv: Vec2 | null;
  readonly worldPoint: Vec3;
  readonly objectPoint: Vec3;
  readonly worldNormal: Vec3;
}

/** The members that a figure may set, on Raycaster and on `Picker` alike. */
export type RaySettings = Partial<Pick<THREE.Raycaster, 'near' | 'far' | 'params' | 'layers'>>;

export function raycasterFor(
  ndc: Vec2,
  camera: THREE.Camera,
  settings: RaySettings = {},
): THREE.Raycaster {
  const raycaster = Object.assign(new THREE.Raycaster(), settings);
  raycaster.setFromCamera(new THREE.Vector2(ndc.x, ndc.y), camera);
  return raycaster;
}

/** Raycaster's hits on these objects and their children, just as it returns them. */
export function raycasterHits(
  ndc: Vec2,
  camera: THREE.Camera,
  objects: readonly THREE.Object3D[],
  settings: RaySettings = {},
): THREE.Intersection[] {
  return raycasterFor(ndc, camera, settings).intersectObjects([...objects]);
}

/** Which of these objects is this one, or holds it. */
export function indexAmong(objects: readonly THREE.Object3D[], object: THREE.Object3D): number {
  const index = objects.indexOf(object);
  return index === -1 && object.parent ? indexAmong(objects, object.parent) : index;
}

/** Every ray in the result has a direction of length 1. */
export function askRaycaster(
  ndc: Vec2,
  camera: THREE.Camera,
  objects: readonly THREE.Object3D[],
  settings: RaySettings = {},
): Reference {
  const raycaster = raycasterFor(ndc, camera, settings);
  return asReference(raycaster.ray, raycaster.intersectObjects([...objects]), camera, objects);
}

/** For a figure that works Raycaster itself: its ray, and the hits that were kept. */
export function asReference(
  worldRay: THREE.Ray,
  intersections: readonly THREE.Intersection[],
  camera: THREE.Camera,
  objects: readonly THREE.Object3D[],
): Reference {
  const hits = intersections.map((hit) => plainHit(hit, objects));
  return {
    viewRay: plainRay(worldRay.clone().applyMatrix4(camera.matrixWorldInverse)),
    worldRay: plainRay(worldRay),
    hit: hits[0] ?? null,
    hits,
  };
}

/** Where three.js puts a world point in NDC. */
export function projectWithThree(worldPoint: Vec3, camera: THREE.Camera): Vec3 {
  return plainVector(new THREE.Vector3().copy(worldPoint).project(camera));
}

/** Where `THREE.Ray` meets a simple shape. The ray's direction must have length 1. */
export function intersectWithThree(ray: Ray, shape: Plane | Sphere | Box): Vec3 | null {
  const vector = (point: Vec3): THREE.Vector3 => new THREE.Vector3().copy(point);
  const theirs = new THREE.Ray(vector(ray.origin), vector(ray.direction));
  const point = new THREE.Vector3();
  let found: THREE.Vector3 | null;
  if ('radius' in shape) {
    found = theirs.intersectSphere(new THREE.Sphere(vector(shape.centre), shape.radius), point);
  } else if ('min' in shape) {
    found = theirs.intersectBox(new THREE.Box3(vector(shape.min), vector(shape.max)), point);
  } else {
    const plane = new THREE.Plane().setFromNormalAndCoplanarPoint(
      vector(shape.normal).normalize(),
      vector(shape.point),
    );
    found = theirs.intersectPlane(plane, point);
  }
  return found && plainVector(found);
}

function plainHit(hit: THREE.Intersection, objects: readonly THREE.Object3D[]): ReferenceHit {
  const normalMatrix = new THREE.Matrix3().getNormalMatrix(hit.object.matrixWorld);
  const objectNormal = hit.face?.normal.clone() ?? new THREE.Vector3();
  return {
    meshIndex: indexAmong(objects, hit.object),
    faceIndex: hit.faceIndex ?? -1,
    distance: hit.distance,
    u: hit.barycoord?.y ?? 0,
    v: hit.barycoord?.z ?? 0,
    textureUv: hit.uv ? { x: hit.uv.x, y: hit.uv.y } : null,
    worldPoint: plainVector(hit.point),
    objectPoint: plainVector(hit.object.worldToLocal(hit.point.clone())),
    worldNormal: plainVector(objectNormal.applyNormalMatrix(normalMatrix)),
  };
}

export function plainRay(ray: THREE.Ray): Ray {
  return { origin: plainVector(ray.origin), direction: plainVector(ray.direction) };
}

export function plainVector({ x, y, z }: THREE.Vector3): Vec3 {
  return vec3(x, y, z);
}
