// A figure's state and scene, and all that follows from the two.
import type * as THREE from 'three';
import type { CameraSetup } from '../../bridge/buildCamera.ts';
import type { Reference } from '../../bridge/compare.ts';
import type { Model } from '../../files/models/model.ts';
import type { Hit } from '../../picker/intersectScene.ts';
import type { Mat4 } from '../../picker/matrix.ts';
import type { Mesh } from '../../picker/mesh.ts';
import type { Ray } from '../../picker/ray.ts';
import type { Camera, Trace } from '../../picker/trace.ts';
import type { TriangleTest } from '../../picker/triangle.ts';
import type { Vec2, Vec3 } from '../../picker/vector.ts';

/** What every figure keeps. A lesson adds fields of its own. Angles are in degrees. */
export interface PickState extends CameraSetup {
  readonly pixel: Vec2;
  /** Where the observer looks from. */
  readonly orbit: { readonly azimuth: number; readonly elevation: number };
  /** Whether the reader has answered this step's prediction. */
  readonly revealed: boolean;
}

/** Our search for the nearest hit, and Raycaster's. */
export interface Pickers {
  ours(worldRay: Ray, meshes: readonly Mesh[], test?: TriangleTest): Hit | null;
  theirs(ndc: Vec2, camera: THREE.Camera, models: Model[]): Reference;
}

export interface Scene {
  /** Builds the models, each with a `name`. It is called once. */
  build(): Model[];
  /** The same for what is not a mesh, such as lines and sprites. Only a figure's own `pick` can hit them. */
  buildOthers?(): THREE.Object3D[];
  /** The height of the ground, and world points that the observer keeps in sight. */
  readonly groundY: number;
  readonly extent: readonly Vec3[];
  /** For a scene that is not picked by testing every triangle. */
  readonly pickers?: Pickers;
  /** Sunlight with little else, so that slopes show. The drawing may move the sun. */
  readonly isOutdoors?: boolean;
}

/** The scene as the state arranges it, and the pointer's ray. */
export interface Staged<State extends PickState = PickState> {
  readonly state: State;
  readonly scene: Scene;
  readonly models: readonly Model[];
  readonly others: readonly THREE.Object3D[];
  /** The models, then the others. A hit's `meshIndex` counts in this list. */
  readonly objects: readonly THREE.Object3D[];
  readonly threeCamera: THREE.Camera;
  readonly camera: Camera & { readonly viewFromWorld: Mat4 };
  readonly meshes: readonly Mesh[];
  readonly trace: Omit<Trace, 'hit'>;
}

export interface Picked {
  readonly hit: Hit | null;
  readonly reference: Reference;
}

/** Everything that follows from one state: the scene, our pick, and three.js's. */
export interface Frame<State extends PickState = PickState> extends Staged<State> {
  readonly trace: Trace;
  readonly reference: Reference;
}
