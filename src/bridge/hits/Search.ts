import * as THREE from 'three';
import type { Ray } from '../../picker/ray.ts';
import { FlatRay } from '../../picker/tuned/FlatRay.ts';
import { vec3, type Vec3 } from '../../picker/vector.ts';
import type { CameraView } from '../CameraView.ts';

/** Hits of one object that are this close, relative to their distance, are one hit on a shared edge. */
const SAME_PLACE = 1e-9;

export interface Settings {
  readonly ray: Ray;
  readonly near: number;
  readonly far: number;
  readonly firstHitOnly: boolean;
}

/** One call of `intersectObjects`: its ray, its range of t, and the hits so far. */
export class Search {
  /** In world space, with a direction of length 1. */
  readonly ray = new FlatRay();
  readonly near: number;
  /** With `firstHitOnly`, each hit brings it nearer. */
  far: number;
  readonly firstHitOnly: boolean;
  /** Null unless only what is drawn counts. */
  readonly view: CameraView | null;
  readonly hits: THREE.Intersection[];
  /** How far the ray was moved back, to start where the camera's picture does. */
  readonly shift: number;

  constructor(
    { ray: { origin, direction }, near, far, firstHitOnly }: Settings,
    view: CameraView | null,
    hits: THREE.Intersection[],
  ) {
    const { ray } = this;
    const length = Math.sqrt(
      direction.x * direction.x + direction.y * direction.y + direction.z * direction.z,
    );
    const shift = view && near <= 0 ? view.reachBehind : 0;
    ray.dx = direction.x / length;
    ray.dy = direction.y / length;
    ray.dz = direction.z / length;
    ray.x = origin.x - shift * ray.dx;
    ray.y = origin.y - shift * ray.dy;
    ray.z = origin.z - shift * ray.dz;
    this.shift = shift;
    this.near = Math.max(0, near);
    this.far = far + shift;
    this.firstHitOnly = firstHitOnly;
    this.view = view;
    this.hits = hits;
  }

  get isSound(): boolean {
    const { x, y, z, dx, dy, dz } = this.ray;
    return Number.isFinite(x + y + z + dx + dy + dz);
  }

  get worldRay(): Ray {
    const { x, y, z, dx, dy, dz } = this.ray;
    return { origin: vec3(x, y, z), direction: vec3(dx, dy, dz) };
  }

  pointAt(t: number): THREE.Vector3 {
    const { x, y, z, dx, dy, dz } = this.ray;
    return new THREE.Vector3(x + t * dx, y + t * dy, z + t * dz);
  }

  /** `drawnAt` is where the thing itself is, which for a line or a point is beside the ray. */
  accepts(t: number, drawnAt: Vec3, object: THREE.Object3D, materialIndex = 0): boolean {
    return (
      t >= this.near && t <= this.far && (this.view?.draws(drawnAt, object, materialIndex) ?? true)
    );
  }

  /** Its `distance` must be its t. */
  add(hit: THREE.Intersection): void {
    if (this.firstHitOnly) this.far = Math.min(this.far, hit.distance);
    hit.distance -= this.shift;
    this.hits.push(hit);
  }
}

export function isSamePlace(t: number, otherT: number): boolean {
  return Math.abs(t - otherT) <= SAME_PLACE * t;
}
