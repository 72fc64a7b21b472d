// What a camera draws, for `visibleOnly`.
import * as THREE from 'three';
import { rowOf } from '../../picker/foldedView.ts';
import { invert } from '../../picker/invert.ts';
import {
  entry,
  multiply,
  transform,
  transformDirection,
  transformPoint,
  type Mat4,
} from '../../picker/matrix.ts';
import type { Ray } from '../../picker/ray.ts';
import { flattenAlong } from '../../picker/segment.ts';
import type { Camera } from '../../picker/trace.ts';
import {
  add,
  cross,
  distance,
  normalize,
  scale,
  subtract,
  vec3,
  type Vec3,
} from '../../picker/vector.ts';
import { materialOf } from './materials.ts';
import { depthEnds, unfoldCamera } from './unfoldCamera.ts';

/** A pointer on the very edge of the picture is still in it. */
const EDGE = 1 + 1e-9;

interface Clipper {
  readonly clippingPlanes?: readonly THREE.Plane[] | null;
  readonly clipIntersection?: boolean;
}

/** WebGPURenderer's way of clipping. */
type MaybeClippingGroup = THREE.Object3D &
  Clipper & { readonly isClippingGroup?: boolean; readonly enabled?: boolean };

/** What the renderer has been told about clipping. */
export interface Clipping {
  readonly clippingPlanes: readonly THREE.Plane[];
  readonly localClippingEnabled: boolean;
}

export class CameraView {
  readonly camera: THREE.Camera;
  readonly matrices: Camera;
  readonly clipFromWorld: Mat4;
  /** How far behind its own plane the camera draws. Only an orthographic one can. */
  readonly reachBehind: number;
  /** The depth of its near plane. */
  readonly nearDepth: number;
  /** Whether it flips its picture, as one with y pointing down does. The renderer then culls the other side of each face. */
  readonly isMirrored: boolean;
  private readonly clipping: Clipping;
  private readonly leastDepth: number;

  constructor(camera: THREE.Camera, clipping: Clipping) {
    this.camera = camera;
    this.clipping = clipping;
    const { projection, worldFromView } = (this.matrices = unfoldCamera(camera));
    this.clipFromWorld = multiply(projection, invert(worldFromView));
    this.leastDepth = Math.min(...depthEnds(camera));
    this.isMirrored = cross(rowOf(projection, 0), rowOf(projection, 1)).z < 0;

    const viewFromClip = invert(projection);
    const depths = depthEnds(camera).map((z) => -transformPoint(viewFromClip, vec3(0, 0, z)).z);
    const isParallel = entry(projection, 3, 2) === 0;
    // A far plane at infinity may come out as any huge number, or as none.
    this.nearDepth = Math.min(...depths.filter((depth) => isParallel || depth > 0));
    this.reachBehind = isParallel ? Math.max(0, -this.nearDepth) : 0;
  }

  /** The ray through the pixel at which this point is drawn. */
  rayTowards(worldPoint: Vec3): Ray {
    const { projection, worldFromView } = this.matrices;
    const [eye, back] = [
      transformPoint(worldFromView, vec3(0, 0, 0)),
      transformDirection(worldFromView, vec3(0, 0, 1)),
    ];
    const fromEye = subtract(worldPoint, eye);
    if (entry(projection, 3, 2) !== 0) return { origin: eye, direction: normalize(fromEye) };
    return { origin: add(eye, flattenAlong(back, fromEye)), direction: scale(back, -1) };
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
      : object.visible || object.userData.isPickProxy === true;
  }

  /** Whether this point of an object would be painted, were nothing in front of it. */
  draws(worldPoint: Vec3, object: THREE.Object3D, materialIndex: number): boolean {
    const material = materialOf(object, materialIndex);
    const isClear = material?.transparent && material.opacity === 0;
    if (
      (object as Partial<THREE.Mesh>).material &&
      (!material?.visible || !material.colorWrite || isClear)
    )
      return false;

    const { x, y, z, w } = transform(this.clipFromWorld, {
      x: worldPoint.x,
      y: worldPoint.y,
      z: worldPoint.z,
      w: 1,
    });
    if (!(Math.abs(x) <= EDGE * w && Math.abs(y) <= EDGE * w && z >= this.leastDepth * w && z <= w))
      return false;

    const { clippingPlanes, localClippingEnabled } = this.clipping;
    const clippers: Clipper[] = [{ clippingPlanes }, (localClippingEnabled && material) || {}];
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
