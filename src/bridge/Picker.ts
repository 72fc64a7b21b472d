import * as THREE from 'three';
import { allHits, nearestHit } from '../picker/intersectScene.ts';
import { ndcToViewRay } from '../picker/ndcToView.ts';
import { isFiniteRay, normalizeRay, type Ray } from '../picker/ray.ts';
import type { Vec2, Vec3 } from '../picker/vector.ts';
import { viewToWorldRay } from '../picker/viewToWorld.ts';
import { objectKind } from './objectKind.ts';
import { readCamera } from './readCamera.ts';
import { readMesh } from './readMesh.ts';
import { toIntersection } from './toIntersection.ts';

const alreadyWarnedOf = new WeakSet<THREE.Object3D>();

/** Finds what a ray hits. It has the members of `THREE.Raycaster`, and returns the same hits. */
export class Picker {
  /** In world space. Its direction may have any length. */
  ray: THREE.Ray;
  /** The range of world distance from the ray's origin in which hits count, both ends included. */
  near: number;
  far: number;
  /** The camera last given to `setFromCamera`. */
  camera: THREE.Camera | null = null;
  /** An object is tested if it shares a layer with these. */
  layers: THREE.Layers = new THREE.Layers();
  /** For objects that have a `raycast` of their own. */
  params: THREE.RaycasterParameters = {
    Mesh: {},
    Line: { threshold: 1 },
    LOD: {},
    Points: { threshold: 1 },
    Sprite: {},
  };
  /** Return at most one hit, the nearest. */
  firstHitOnly = false;

  constructor(origin?: THREE.Vector3, direction?: THREE.Vector3, near = 0, far = Infinity) {
    this.ray = new THREE.Ray(origin, direction);
    this.near = near;
    this.far = far;
  }

  set(worldOrigin: Vec3, worldDirection: Vec3): void {
    this.ray.origin.copy(worldOrigin);
    this.ray.direction.copy(worldDirection);
  }

  /** The camera's projection and world matrices must be up to date. */
  setFromCamera(ndc: Vec2, camera: THREE.Camera): void {
    if ((camera as Partial<THREE.Camera> | undefined)?.isCamera !== true) {
      throw new TypeError('Picker.setFromCamera: the second argument must be a three.js camera.');
    }
    const { projection, worldFromView } = readCamera(camera);
    const worldRay = viewToWorldRay(ndcToViewRay(ndc, projection), worldFromView);
    this.set(worldRay.origin, worldRay.direction);
    this.camera = camera;
  }

  /** Adds the hits to `intersections`, and returns that list sorted nearest first. */
  intersectObject<Target extends THREE.Object3D>(
    object: THREE.Object3D,
    recursive = true,
    intersections: THREE.Intersection<Target>[] = [],
  ): THREE.Intersection<Target>[] {
    return this.intersectObjects([object], recursive, intersections);
  }

  /** Adds the hits to `intersections`, and returns that list sorted nearest first. */
  intersectObjects<Target extends THREE.Object3D>(
    objects: readonly THREE.Object3D[],
    recursive = true,
    intersections: THREE.Intersection<Target>[] = [],
  ): THREE.Intersection<Target>[] {
    const worldRay = normalizeRay(this.ray);
    const visit = (object: THREE.Object3D): void => {
      const goesOn = !object.layers.test(this.layers) || this.test(object, worldRay, intersections);
      if (recursive && goesOn) object.children.forEach(visit);
    };
    if (isFiniteRay(worldRay)) objects.forEach(visit);

    intersections.sort((first, second) => first.distance - second.distance);
    if (this.firstHitOnly) intersections.splice(1);
    return intersections;
  }

  /** Adds one object's hits to `found`. Returns whether its children should be tested too. */
  private test(object: THREE.Object3D, worldRay: Ray, found: THREE.Intersection[]): boolean {
    const kind = objectKind(object);
    if (kind === 'mesh') this.testMesh(object as THREE.Mesh, worldRay, found);
    if (kind === 'unsupported') warnOnce(object);
    if (kind !== 'custom') return true;

    // As with Raycaster, an object's own `raycast` may return false to shield its children.
    const custom = object as { raycast(picker: unknown, found: THREE.Intersection[]): unknown };
    return custom.raycast(this, found) !== false;
  }

  private testMesh(mesh: THREE.Mesh, worldRay: Ray, found: THREE.Intersection[]): void {
    const meshes = [readMesh(mesh)];
    const range = { near: this.near, far: this.far };
    const hits = this.firstHitOnly
      ? [nearestHit(worldRay, meshes, range)]
      : allHits(worldRay, meshes, range);
    for (const hit of hits) if (hit) found.push(toIntersection(hit, mesh));
  }
}

function warnOnce(object: THREE.Object3D): void {
  if (alreadyWarnedOf.has(object)) return;
  alreadyWarnedOf.add(object);
  console.warn(
    `Picker skipped "${object.name || object.type}": it picks plain meshes, but not instanced, ` +
      'batched, skinned or morphed ones, nor lines, points, sprites or LOD levels.',
  );
}
