import * as THREE from 'three';
import { ndcToViewRay } from '../picker/ndcToView.ts';
import { distance, type Vec2, type Vec3 } from '../picker/vector.ts';
import { viewToWorldRay } from '../picker/viewToWorld.ts';
import { CameraView } from './CameraView.ts';
import { addCustomHits } from './hits/customHits.ts';
import { addInstanceHits, addMeshHits } from './hits/meshHits.ts';
import { Search } from './hits/Search.ts';
import { addSpriteHits } from './hits/spriteHits.ts';
import { addLineHits, addPointHits } from './hits/thinHits.ts';
import type { Instanced } from './instances.ts';
import { objectKind } from './objectKind.ts';
import { prepareInSteps } from './prepare.ts';
import { readCamera } from './readCamera.ts';

const DEFAULT_LAYERS = new THREE.Layers().mask;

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
  /** How near, in world units, the ray must pass to a line or a point. */
  params: THREE.RaycasterParameters = {
    Mesh: {},
    Line: { threshold: 1 },
    LOD: {},
    Points: { threshold: 1 },
    Sprite: {},
  };
  /** Return at most one hit, the nearest. */
  firstHitOnly = false;
  /** Return only what `camera` draws. */
  visibleOnly = false;
  /** The renderer's clipping planes, for `visibleOnly`. */
  clippingPlanes: readonly THREE.Plane[] = [];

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

  /** Along a WebXR controller's −z axis. */
  setFromXRController({ matrixWorld }: THREE.Object3D): this {
    this.ray.origin.setFromMatrixPosition(matrixWorld);
    this.ray.direction.set(0, 0, -1).transformDirection(matrixWorld);
    return this;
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
    const search = new Search(this, this.visibleOnly ? this.cameraView() : null, intersections);
    if (search.isSound) {
      for (const object of objects)
        if (search.view?.showsBranch(object) ?? true) this.visit(object, recursive, search);
    }
    if (intersections.length < 2) return intersections;
    intersections.sort((first, second) => first.distance - second.distance);
    if (this.firstHitOnly) intersections.splice(1);
    return intersections;
  }

  /**
   * Builds trees that make picking the meshes under `object` fast, for every picker. It changes no
   * result. An edit to vertices or instances drops that tree, until this is called again.
   */
  prepare(object: THREE.Object3D): void {
    Array.from(prepareInSteps(object));
  }

  private cameraView(): CameraView {
    if (this.camera) return new CameraView(this.camera, this.clippingPlanes);
    throw new TypeError(
      'Picker: visibleOnly needs a camera. Call setFromCamera, or set picker.camera.',
    );
  }

  private visit(object: THREE.Object3D, recursive: boolean, search: Search): void {
    const { view } = search;
    // The camera's layers stand in for ours, unless ours were chosen.
    const isInLayers =
      object.layers.test(this.layers) || (view !== null && this.layers.mask === DEFAULT_LAYERS);
    if (isInLayers && (view?.hasLayerOf(object) ?? true) && !this.test(object, search)) return;

    // What an LOD draws is a child of it.
    if (!recursive && !(view && objectKind(object) === 'lod')) return;
    for (const child of object.children)
      if (view?.shows(child) ?? true) this.visit(child, true, search);
  }

  /** Adds one object's hits. Returns whether its children should be tested too. */
  private test(object: THREE.Object3D, search: Search): boolean {
    const kind = objectKind(object);
    if (kind === 'mesh') addMeshHits(search, object as THREE.Mesh);
    else if (kind === 'instances') addInstanceHits(search, object as Instanced);
    else if (kind === 'line') addLineHits(search, object as THREE.Line, this.params.Line.threshold);
    else if (kind === 'points')
      addPointHits(search, object as THREE.Points, this.params.Points.threshold);
    else if (kind === 'sprite') addSpriteHits(search, object as THREE.Sprite, this.camera);
    else if (kind === 'lod' && !search.view) this.testLevel(object as THREE.LOD, search);
    return kind !== 'custom' || addCustomHits(search, object, this);
  }

  /** As Raycaster does: by the distance from the ray's origin, and again among the children. */
  private testLevel(lod: THREE.LOD, search: Search): void {
    const level = lod.getObjectForDistance(
      distance(this.ray.origin, new THREE.Vector3().setFromMatrixPosition(lod.matrixWorld)),
    );
    if (level) this.test(level, search);
  }
}
