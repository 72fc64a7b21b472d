// Instanced and batched meshes as one kind of thing: a list of shapes, each with a matrix.
import * as THREE from 'three';
import type { Snapshot } from '../picker/tuned/bvh.ts';
import { partOfShape, shapeOf, type Shape } from './shapes.ts';
import { isSameList, morphedCopy, poseOf } from './vertices.ts';

export interface Instances extends Snapshot {
  /** 16 numbers for each. */
  readonly matrices: ArrayLike<number>;
  /** Null for one that was deleted. */
  readonly shapes: readonly (Shape | null)[];
  /** Where instances morph apart, a mesh in the pose of each. */
  readonly poses: readonly THREE.Mesh[] | null;
  /** All that it was read from. When any of that changes, it is read again, and has no tree. */
  readonly sources: readonly unknown[];
}

/** three.js has no public way to list a batch's instances, or to see that they have moved. */
export interface Batch extends THREE.BatchedMesh {
  readonly _instanceInfo: readonly {
    readonly active: boolean;
    readonly visible: boolean;
    readonly geometryIndex: number;
  }[];
  readonly _matricesTexture: THREE.DataTexture;
}

export type Instanced = THREE.InstancedMesh | Batch;

const known = new WeakMap<Instanced, Instances>();

export function isBatch(mesh: THREE.Mesh): mesh is Batch {
  return mesh instanceof THREE.BatchedMesh;
}

export function instancesOf(mesh: Instanced): Instances {
  const whole = shapeOf(mesh);
  const sources: unknown[] = isBatch(mesh)
    ? [
        whole,
        mesh._matricesTexture,
        mesh._matricesTexture.version,
        ...mesh._instanceInfo.map(({ active, geometryIndex }) => active && geometryIndex),
      ]
    : [
        whole,
        mesh.instanceMatrix.array,
        mesh.instanceMatrix.version,
        mesh.count,
        mesh.morphTexture,
        mesh.morphTexture?.version,
      ];
  if (!isBatch(mesh) && mesh.morphTexture) sources.push(...poseOf(mesh));
  const earlier = known.get(mesh);
  if (earlier && isSameList(earlier.sources, sources)) return earlier;

  const instances = {
    ...(isBatch(mesh) ? readBatch(mesh, whole) : readInstanced(mesh, whole)),
    sources,
    bvh: null,
  };
  known.set(mesh, instances);
  return instances;
}

type Contents = Pick<Instances, 'matrices' | 'shapes' | 'poses'>;

function readInstanced(mesh: THREE.InstancedMesh, whole: Shape): Contents {
  const count = Math.min(mesh.count, mesh.instanceMatrix.count);
  const poseOfInstance = (_: unknown, instance: number): THREE.Mesh => {
    const pose = morphedCopy(
      mesh.geometry,
      mesh.geometry.morphAttributes.position?.map(() => 0) ?? [],
    );
    mesh.getMorphAt(instance, pose);
    return pose;
  };
  const poses = mesh.morphTexture && Array.from({ length: count }, poseOfInstance);
  return {
    matrices: mesh.instanceMatrix.array,
    poses,
    shapes: poses?.map(shapeOf) ?? new Array<Shape>(count).fill(whole),
  };
}

/** They last while the batch's vertices do, so moving an instance keeps its geometry's tree. */
const partsOfBatches = new WeakMap<Shape, Map<number, Shape>>();

function readBatch(batch: Batch, whole: Shape): Contents {
  const parts = partsOfBatches.get(whole) ?? new Map<number, Shape>();
  partsOfBatches.set(whole, parts);
  const shapes = batch._instanceInfo.map(({ active, geometryIndex }) => {
    const range = active && batch.getGeometryRangeAt(geometryIndex);
    if (!range) return null;
    const part =
      parts.get(geometryIndex) ?? partOfShape(whole, range.start, range.start + range.count);
    parts.set(geometryIndex, part);
    return part;
  });
  return { matrices: batch._matricesTexture.image.data as Float32Array, shapes, poses: null };
}
