// What a camera draws, for `visibleOnly`.
import * as THREE from 'three';
import { invert } from '../picker/invert.ts';
import { entry, multiply, transform, transformPoint, type Mat4 } from '../picker/matrix.ts';
import { distance, vec3, type Vec3 } from '../picker/vector.ts';
import { readCamera } from './readCamera.ts';

/** A pointer on the very edge of the picture is still in it. */
const EDGE = 1 + 1e-9;

interface Clipper {
  readonly clippingPlanes?: readonly THREE.Plane[] | null;
  readonly clipIntersection?: boolean;
}

/** WebGPURenderer's way of clipping. */
type MaybeClippingGroup = THREE.Object3D &
  Clipper & { readonly isClippingGroup?: boolean; readonly enabled?: boolean };

export class CameraView {
  /** How far behind its own plane the camera draws. Only an orthographic one can. */
  readonly reachBehind: number;
  private readonly camera: THREE.Camera;
  private readonly clippingPlanes: readonly THREE.Plane[];
  private readonly clipFromWorld: Mat4;
  private readonly leastDepth: number;

  constructor(camera: THREE.Camera, clippingPlanes: readonly THREE.Plane[]) {
    this.camera = camera;
    this.clippingPlanes = clippingPlanes;
    const { projection, worldFromView } = readCamera(camera);
    this.clipFromWorld = multiply(projection, invert(worldFromView));
    this.leastDepth =
      camera.reversedDepth || camera.coordinateSystem === THREE.WebGPUCoordinateSystem ? 0 : -1;

    const viewZ = (depth: number): number =>
      transformPoint(invert(projection), vec3(0, 0, depth)).z;
    this.reachBehind =
      entry(projection, 3, 2) === 0 ? Math.max(0, viewZ(this.leastDepth), viewZ(1)) : 0;
  }

  hasLayerOf(object: THREE.Object3D): boolean {
    return object.layers.test(this.camera.layers);
  }

  /** Whether it and all above it are shown. */
  showsBranch(object: THREE.Object3D): boolean {
    return this.shows(object) && (!object.parent || this.showsBranch(object.parent));
  }

  shows(object: THREE.Object3D): boolean {
    // A renderer sets these flags for its camera as it draws, so they may be another camera's.
    const { parent } = object;
    const isChosen =
      parent instanceof THREE.LOD &&
      parent.autoUpdate &&
      parent.levels.length > 1 &&
      this.hasLayerOf(parent);
    return isChosen && parent.levels.some((level) => level.object === object)
      ? object === this.levelOf(parent as THREE.LOD)
      : object.visible;
  }

  /** Whether this point of an object would be painted, were nothing in front of it. */
  draws(worldPoint: Vec3, object: THREE.Object3D, materialIndex: number): boolean {
    const { material: own } = object as Partial<THREE.Mesh>;
    const material = Array.isArray(own) ? own[materialIndex] : own;
    if (own && !(material?.visible && material.colorWrite)) return false;

    const { x, y, z, w } = transform(this.clipFromWorld, {
      x: worldPoint.x,
      y: worldPoint.y,
      z: worldPoint.z,
      w: 1,
    });
    if (!(Math.abs(x) <= EDGE * w && Math.abs(y) <= EDGE * w && z >= this.leastDepth * w && z <= w))
      return false;

    const clippers: Clipper[] = [{ clippingPlanes: this.clippingPlanes }, material ?? {}];
    object.traverseAncestors((group: MaybeClippingGroup) => {
      if (group.isClippingGroup && group.enabled) clippers.push(group);
    });
    const cuts = (plane: THREE.Plane): boolean => plane.normal.dot(worldPoint) + plane.constant < 0;
    return !clippers.some(
      ({ clippingPlanes: planes, clipIntersection }) =>
        planes?.length && (clipIntersection ? planes.every(cuts) : planes.some(cuts)),
    );
  }

  private levelOf(lod: THREE.LOD): THREE.Object3D | null {
    const [eye, centre] = [this.camera, lod].map(({ matrixWorld }) =>
      new THREE.Vector3().setFromMatrixPosition(matrixWorld),
    ) as [THREE.Vector3, THREE.Vector3];
    return lod.getObjectForDistance(
      distance(eye, centre) / ((this.camera as Partial<THREE.PerspectiveCamera>).zoom ?? 1),
    );
  }
}
