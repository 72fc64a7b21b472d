// Instanced and batched meshes as one kind of thing: a list of shapes, each with a matrix.
import * as THREE from 'three';
import { boxAround, type Box } from '../picker/box.ts';
import { transformPoint, type Mat4 } from '../picker/matrix.ts';
import { buildBvh } from '../picker/tuned/buildBvh.ts';
import { ItemBoxes, type Bvh } from '../picker/tuned/bvh.ts';
import { isFiniteVector, vec3 } from '../picker/vector.ts';
import { partOfShape, prepareShape, shapeOf, type Shape } from './shapes.ts';
import { isSameList, morphedCopy, poseOf } from './vertices.ts';

/** Entering an instance costs as much as several boxes do. */
const LEAF_SIZE = 1;

export interface Instances {
  /** 16 numbers for each. */
  readonly matrices: ArrayLike<number>;
  /** Null for one that was deleted. */
  readonly shapes: readonly (Shape | null)[];
  /** Where instances morph apart, a mesh in the pose of each. */
  readonly poses: readonly THREE.Mesh[] | null;
  /** All that it was read from. When any of that changes, it is read again, and has no tree. */
  readonly sources: readonly unknown[];
  bvh: Bvh | null;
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

export function* prepareInstances(instances: Instances): Generator<void> {
  const { shapes, matrices } = instances;
  for (const shape of new Set(shapes)) if (shape) yield* prepareShape(shape);
  if (instances.bvh) return;

  const boxes: (Box | null)[] = [];
  for (const [instance, shape] of shapes.entries()) {
    const matrix = Array.from({ length: 16 }, (_, i) => matrices[16 * instance + i] ?? NaN);
    boxes.push(shape && movedBox(shape.objectBounds, matrix));
    if (instance % 4096 === 4095) yield;
  }
  const items = new ItemBoxes(
    boxes.length,
    boxAround(
      boxes.flatMap((box) => (box ? [box.min, box.max] : [])).flatMap(({ x, y, z }) => [x, y, z]),
    ),
  );
  boxes.forEach((box, instance) => {
    if (box) items.add(instance, box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z);
  });
  instances.bvh = yield* buildBvh(items, LEAF_SIZE);
}

/** Null if it is empty, or not finite. */
function movedBox({ min, max }: Box, matrix: Mat4): Box | null {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) =>
    transformPoint(
      matrix,
      vec3((corner & 1 ? max : min).x, (corner & 2 ? max : min).y, (corner & 4 ? max : min).z),
    ),
  );
  return corners.every(isFiniteVector)
    ? boxAround(corners.flatMap(({ x, y, z }) => [x, y, z]))
    : null;
}
