// A geometry's vertices as plain numbers, kept for as long as they are sure to be the same.
import * as THREE from 'three';
import { boxAround, type Box } from '../picker/box.ts';

export type Attribute = THREE.BufferAttribute | THREE.InterleavedBufferAttribute;
export type Drawn = THREE.Mesh | THREE.Line | THREE.Points;

/** A change gives a new object. So whatever is kept under an old one can never be found again. */
export interface Vertices {
  readonly positions: ArrayLike<number>;
  readonly objectBounds: Box;
}

const NO_POSITIONS = new THREE.BufferAttribute(new Float32Array(0), 3);
const atRest = new WeakMap<Attribute, Vertices & { source: ArrayLike<number>; version: number }>();
const posed = new WeakMap<Drawn, Vertices & { pose: readonly unknown[] }>();

export function versionOf(attribute: Attribute): number {
  return ('data' in attribute ? attribute.data : attribute).version;
}

export function isSameList(first: readonly unknown[], second: readonly unknown[]): boolean {
  return first.length === second.length && first.every((entry, i) => Object.is(entry, second[i]));
}

/** Kept until `needsUpdate` is set, which is also when the picture changes. */
export function restingVertices({ attributes }: THREE.BufferGeometry): Vertices {
  const attribute = attributes.position ?? NO_POSITIONS;
  const version = versionOf(attribute);
  const known = atRest.get(attribute);
  if (known?.version === version && known.source === attribute.array) return known;

  const positions = isPacked(attribute) ? attribute.array : unpack(attribute);
  const vertices = {
    source: attribute.array,
    version,
    positions,
    objectBounds: boxAround(positions),
  };
  atRest.set(attribute, vertices);
  return vertices;
}

/** A subclass may move its vertices as it reads them, by a rule that we cannot watch. */
export function readsOwnVertices(object: Drawn): boolean {
  const { getVertexAttribute, getVertexPosition } = object as Partial<THREE.Mesh>;
  const usual = isSkinned(object) ? THREE.SkinnedMesh.prototype : THREE.Mesh.prototype;
  return (
    getVertexPosition !== undefined &&
    (getVertexPosition !== usual.getVertexPosition ||
      getVertexAttribute !== usual.getVertexAttribute)
  );
}

export function isSkinned(object: Drawn): object is THREE.SkinnedMesh {
  return (object as Partial<THREE.SkinnedMesh>).isSkinnedMesh === true;
}

export function isDeformed(object: Drawn): boolean {
  return (
    readsOwnVertices(object) ||
    isSkinned(object) ||
    (object.morphTargetInfluences?.some((weight) => weight !== 0) ?? false)
  );
}

/** After morphing and skinning. */
export function drawnVertices(object: Drawn): Vertices {
  const resting = restingVertices(object.geometry);
  if (!isDeformed(object)) return resting;
  const pose = [resting, ...poseOf(object)];
  const known = posed.get(object);
  if (known && !readsOwnVertices(object) && isSameList(known.pose, pose)) return known;

  // Lines and points morph too, but only a mesh knows how.
  const mesh =
    object instanceof THREE.Mesh
      ? object
      : morphedCopy(object.geometry, object.morphTargetInfluences);
  const [positions, point] = [new Float64Array(resting.positions.length), new THREE.Vector3()];
  for (let at = 0; at < positions.length; at += 3)
    mesh.getVertexPosition(at / 3, point).toArray(positions, at);
  const vertices = { pose, positions, objectBounds: boxAround(positions) };
  posed.set(object, vertices);
  return vertices;
}

export function morphedCopy(
  geometry: THREE.BufferGeometry,
  weights: number[] | undefined,
): THREE.Mesh {
  return Object.assign(new THREE.Mesh(geometry), { morphTargetInfluences: weights });
}

/** All that the deformed vertices depend on. Weights and bones have no version, so they are read each time. */
export function poseOf(object: Drawn): unknown[] {
  const { attributes, morphAttributes, morphTargetsRelative } = object.geometry;
  const sources = [
    ...(morphAttributes.position ?? []),
    attributes.skinIndex ?? [],
    attributes.skinWeight ?? [],
  ].flat();
  const pose: unknown[] = [
    morphTargetsRelative,
    ...(object.morphTargetInfluences ?? []),
    ...sources.flatMap((source) => [source, versionOf(source)]),
  ];
  if (isSkinned(object)) {
    const { bindMatrix, bindMatrixInverse, skeleton } = object;
    for (const matrix of [
      bindMatrix,
      bindMatrixInverse,
      ...skeleton.boneInverses,
      ...skeleton.bones.map((bone) => bone.matrixWorld),
    ])
      pose.push(...matrix.elements);
  }
  return pose;
}

function isPacked(attribute: Attribute): boolean {
  return (
    !('data' in attribute) && attribute.itemSize === 3 && attribute.array instanceof Float32Array
  );
}

/** The accessors know about strides, normalised integers and half floats. */
function unpack(attribute: Attribute): Float64Array {
  const positions = new Float64Array(3 * attribute.count);
  for (let vertex = 0; vertex < attribute.count; vertex++) {
    positions[3 * vertex] = attribute.getX(vertex);
    positions[3 * vertex + 1] = attribute.getY(vertex);
    positions[3 * vertex + 2] = attribute.itemSize > 2 ? attribute.getZ(vertex) : 0;
  }
  return positions;
}
