import * as THREE from 'three';
import type { Ray } from '../../picker/ray.ts';
import type { Size } from '../../picker/screen.ts';
import { BvhWalk } from '../../picker/tuned/BvhWalk.ts';
import { FlatRay } from '../../picker/tuned/FlatRay.ts';
import { TriangleScan } from '../../picker/tuned/TriangleScan.ts';
import { vec3, type Vec3 } from '../../picker/vector.ts';
import { missedBy } from '../view/beside.ts';
import type { CameraView } from '../view/CameraView.ts';
import { isCutOut } from '../view/cutOuts.ts';
import { SAME_PLACE } from '../view/drawOrder.ts';
import { hidesWhatIsBehind, mayComeForward } from '../view/materials.ts';

const DEFAULT_LAYERS = new THREE.Layers().mask;

/** The members of `Picker` that a search goes by. */
export interface Settings {
  ray: THREE.Ray;
  far: number;
  firstHitOnly: boolean;
  readonly near: number;
  readonly camera: THREE.Camera | null;
  readonly layers: THREE.Layers;
  readonly params: THREE.RaycasterParameters;
  readonly viewport: Size | null;
  readonly tolerance: number;
  readonly filter: ((hit: THREE.Intersection) => boolean) | null;
}

/** Scratch space, which is handed from one search to the next. */
class Tools {
  readonly worldRay = new FlatRay();
  readonly objectRay = new FlatRay();
  readonly instanceRay = new FlatRay();
  readonly objectWalk = new BvhWalk();
  readonly instanceWalk = new BvhWalk();
  readonly primitiveWalk = new BvhWalk();
  readonly triangleScan = new TriangleScan();
}

/** A filter may pick for itself in the middle of a search, so there may be several. */
const spareTools: Tools[] = [];

/** One call of `intersectObjects`: its ray, its range of t, and the hits so far. */
export class Search {
  readonly tools = spareTools.pop() ?? new Tools();
  /** In world space, with a direction of length 1. */
  readonly ray = this.tools.worldRay;
  readonly settings: Settings;
  readonly near: number;
  /** With `firstHitOnly`, each hit brings it nearer. */
  far: number;
  /** Null unless only what is drawn counts. */
  readonly view: CameraView | null;
  readonly hits: THREE.Intersection[];
  /** How far the ray was moved back, to start where the camera's picture does. */
  readonly shift: number;
  /** Whether a hit may still be turned down once it is found. */
  readonly isChoosy: boolean;

  constructor(settings: Settings, view: CameraView | null, hits: THREE.Intersection[]) {
    const { ray } = this;
    const {
      near,
      far,
      ray: { origin, direction },
    } = settings;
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
    this.settings = settings;
    this.shift = shift;
    this.near = Math.max(0, near);
    this.far = far + shift;
    this.view = view;
    this.hits = hits;
    this.isChoosy = view !== null || Boolean(settings.filter);
  }

  get isSound(): boolean {
    const { x, y, z, dx, dy, dz } = this.ray;
    return Number.isFinite(x + y + z + dx + dy + dz);
  }

  get worldRay(): Ray {
    const { x, y, z, dx, dy, dz } = this.ray;
    return { origin: vec3(x, y, z), direction: vec3(dx, dy, dz) };
  }

  /** Before any hit. */
  get wholeFar(): number {
    return this.settings.far + this.shift;
  }

  pointAt(t: number): THREE.Vector3 {
    const { x, y, z, dx, dy, dz } = this.ray;
    return new THREE.Vector3(x + t * dx, y + t * dy, z + t * dz);
  }

  /** The camera's layers stand in for the picker's, unless those were chosen. */
  hasLayerOf(object: THREE.Object3D): boolean {
    const {
      view,
      settings: { layers },
    } = this;
    if (!view) return object.layers.test(layers);
    return (
      view.hasLayerOf(object) && (layers.mask === DEFAULT_LAYERS || object.layers.test(layers))
    );
  }

  /** What is drawn on top may be seen from behind the nearest hit. */
  farFor(object: THREE.Object3D): number {
    return this.view && mayComeForward(object) ? this.wholeFar : this.far;
  }

  /** Whether a hit on this object makes all that lie behind it useless. */
  stopsAt(object: THREE.Object3D): boolean {
    return this.settings.firstHitOnly && (!this.view || hidesWhatIsBehind(object));
  }

  /** `drawnAt` is where the thing itself is, which for a point is beside the ray. */
  keeps(hit: THREE.Intersection, materialIndex = 0, drawnAt: Vec3 = hit.point): boolean {
    const {
      view,
      settings: { filter },
    } = this;
    if (view && (!view.draws(drawnAt, hit.object, materialIndex) || isCutOut(hit, materialIndex)))
      return false;
    return filter?.(hit) ?? true;
  }

  add(hit: THREE.Intersection): void {
    this.hits.push(hit);
    if (!this.stopsAt(hit.object)) return;
    if (!this.view) this.far = Math.min(this.far, hit.distance);
    // What is drawn later at the same depth is seen instead, so that stays in range.
    else if (missedBy(hit) === 0)
      this.far = Math.min(this.far, (hit.distance + this.shift) * (1 + SAME_PLACE));
  }

  end(): void {
    spareTools.push(this.tools);
  }
}

export function isSamePlace(t: number, otherT: number): boolean {
  return Math.abs(t - otherT) <= SAME_PLACE * Math.abs(t);
}
