import * as THREE from 'three';
import { ndcToViewRay } from '../picker/ndcToView.ts';
import type { Size } from '../picker/screen.ts';
import { type Vec2, type Vec3 } from '../picker/vector.ts';
import { viewToWorldRay } from '../picker/viewToWorld.ts';
import { Search } from './hits/Search.ts';
import { sifted } from './hits/Sieve.ts';
import { visit } from './hits/visit.ts';
import { CameraView } from './view/CameraView.ts';
import { seenAmong } from './view/drawOrder.ts';
import { unfoldCamera } from './view/unfoldCamera.ts';

/** The part of `Picker` that casts a ray. A figure that needs no more than this loads much less. */
export class Caster {
  /** In world space. Its direction may have any length. */
  ray: THREE.Ray;
  /** The range of world distance from the ray's origin in which hits count, both ends included. */
  near: number;
  far: number;
  /** An object is tested if it shares a layer with these. */
  layers: THREE.Layers = new THREE.Layers();
  /** How near, in world units, the ray must pass to a line or a point. `visibleOnly` uses it only if it is changed. */
  params: THREE.RaycasterParameters = {
    Mesh: {},
    Line: { threshold: 1 },
    LOD: {},
    Points: { threshold: 1 },
    Sprite: {},
  };
  /** Return at most one hit, the first. */
  firstHitOnly = false;
  /** Return only the hits that pass this test. `firstHitOnly` then gives the first that does. */
  filter: ((hit: THREE.Intersection) => boolean) | null = null;
  /** Return only what `camera` draws, with what is seen first. */
  visibleOnly = false;
  /** The renderer's own settings, for `visibleOnly`. */
  clippingPlanes: readonly THREE.Plane[] = [];
  localClippingEnabled = true;
  /** The picture's size in CSS pixels. Without one, it is taken to be 1,000 high. */
  viewport: Size | null = null;
  /** With `visibleOnly`, how many CSS pixels the pointer may be from a line or a point. */
  tolerance = 4;
  #camera: THREE.Camera | null = null;

  constructor(origin?: THREE.Vector3, direction?: THREE.Vector3, near = 0, far = Infinity) {
    this.ray = new THREE.Ray(origin, direction);
    this.near = near;
    this.far = far;
  }

  /** The last one that the ray was set from. It is null before that, but has Raycaster's type so as to take its place. */
  get camera(): THREE.Camera {
    return this.#camera as THREE.Camera;
  }

  set camera(camera: THREE.Camera | null) {
    this.#camera = camera;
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
    const { projection, worldFromView } = unfoldCamera(camera);
    const worldRay = viewToWorldRay(ndcToViewRay(ndc, projection), worldFromView);
    this.set(worldRay.origin, worldRay.direction);
    this.camera = camera;
  }

  /** Along a WebXR controller's −z axis. */
  setFromXRController({ matrixWorld }: THREE.Object3D): this {
    this.ray.origin.setFromMatrixPosition(matrixWorld);
    this.ray.direction.set(0, 0, -1).transformDirection(matrixWorld);
    return this;
  }

  /** Adds the hits to `intersections`, and returns that list sorted. */
  intersectObject<Target extends THREE.Object3D>(
    object: THREE.Object3D,
    recursive = true,
    intersections: THREE.Intersection<Target>[] = [],
  ): THREE.Intersection<Target>[] {
    return this.intersectObjects([object], recursive, intersections);
  }

  /** Adds the hits to `intersections`, and returns that list sorted. */
  intersectObjects<Target extends THREE.Object3D>(
    objects: readonly THREE.Object3D[],
    recursive = true,
    intersections: THREE.Intersection<Target>[] = [],
  ): THREE.Intersection<Target>[] {
    const search = new Search(this, this.visibleOnly ? this.cameraView() : null, intersections);
    if (search.isSound) {
      for (const object of sifted(objects, search.ray))
        if (search.view?.showsBranch(object) ?? true) visit(search, object, recursive);
    }
    search.end();
    if (intersections.length < 2) return intersections;
    this.sort(intersections);
    if (this.firstHitOnly) intersections.splice(1);
    return intersections;
  }

  /** Puts hits nearest first. With `visibleOnly`, the one that is seen goes before them all. */
  sort<Hit extends THREE.Intersection>(hits: Hit[]): Hit[] {
    hits.sort((first, second) => first.distance - second.distance);
    const seen =
      this.visibleOnly && this.#camera && seenAmong(hits, this.#camera, this.ray.direction);
    if (seen) hits.unshift(...hits.splice(hits.indexOf(seen as Hit), 1));
    return hits;
  }

  protected cameraView(user = 'visibleOnly'): CameraView {
    if (this.#camera) return new CameraView(this.#camera, this);
    throw new TypeError(
      `Picker: ${user} needs a camera. Call setFromCamera, or set picker.camera.`,
    );
  }
}
