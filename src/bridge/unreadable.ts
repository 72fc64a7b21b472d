// Some objects are drawn from numbers that only the GPU has. A pick leaves them out, and says so once.
import type * as THREE from 'three';
import type { Attribute, Drawn } from './vertices.ts';

const ON_THE_GPU =
  'its vertices are only on the GPU. Keep its arrays after they are uploaded, or pick it on the GPU.';
const PLACED_BY_SHADER =
  'a shader places the copies of its InstancedBufferGeometry. Use an InstancedMesh, or pick it on the GPU.';

const told = new WeakSet<THREE.BufferGeometry>();

/** A `GLBufferAttribute` has no array, and a program may free any attribute's once it is uploaded. */
export function hasArray(attribute: Attribute): boolean {
  const array = attribute.array as ArrayLike<number> | null | undefined;
  return array != null && (array.length > 0 || attribute.count === 0);
}

function obstacleIn(object: Drawn, mustBeAsDrawn: boolean): string | null {
  const { attributes, index, morphAttributes, isInstancedBufferGeometry } =
    object.geometry as THREE.BufferGeometry & Partial<THREE.InstancedBufferGeometry>;
  const { instanceMatrix } = object as Partial<THREE.InstancedMesh>;
  const { skeleton } = object as Partial<THREE.SkinnedMesh>;
  const isGone = (attribute?: Attribute | null): boolean =>
    attribute != null && !hasArray(attribute);
  if (isGone(attributes.position) || isGone(index) || isGone(instanceMatrix)) return ON_THE_GPU;
  if (skeleton && (isGone(attributes.skinIndex) || isGone(attributes.skinWeight)))
    return ON_THE_GPU;
  if (object.morphTargetInfluences && morphAttributes.position?.some(isGone)) return ON_THE_GPU;
  return mustBeAsDrawn && isInstancedBufferGeometry && !instanceMatrix ? PLACED_BY_SHADER : null;
}

export function canBeRead(object: Drawn, mustBeAsDrawn: boolean): boolean {
  const obstacle = obstacleIn(object, mustBeAsDrawn);
  if (obstacle === null) return true;
  if (!told.has(object.geometry))
    console.warn(`Picker skips "${object.name || object.type}", because ${obstacle}`);
  told.add(object.geometry);
  return false;
}
