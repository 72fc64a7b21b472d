import * as THREE from 'three';
import { counted, Problem } from './problems.ts';

type Attribute = THREE.BufferAttribute | THREE.InterleavedBufferAttribute;

/** The gap between one 32-bit float and the next, as a share of their size. */
const FLOAT_STEP = 2 ** -23;

export function cornerCount({ index, attributes }: THREE.BufferGeometry): number {
  return attributes.position ? (index ?? attributes.position).count : 0;
}

/** Makes sure that every corner is a real point, and that the normals and bounds can be trusted. */
export function checkGeometry(geometry: THREE.BufferGeometry, notes: Set<string>): void {
  const position = geometry.getAttribute('position');
  const corners = cornerCount(geometry);
  if (corners % 3 !== 0) throw new Problem('is damaged: a mesh ends partway through a triangle.');
  if (Object.values(geometry.attributes).some((other) => isShort(other, position.count))) {
    throw new Problem('is damaged: some of its vertices lack data that the others have.');
  }

  const vertexAt = (corner: number): number => geometry.index?.getX(corner) ?? corner;
  for (let corner = 0; corner < corners; corner++) {
    const vertex = vertexAt(corner);
    if (!(vertex >= 0 && vertex < position.count)) {
      throw new Problem(`is damaged: a face names vertex ${String(vertex)}, which is missing.`);
    }
    if (!Number.isFinite(sizeOf(position, vertex))) {
      throw new Problem('is damaged: a triangle has a corner that is infinite or not a number.');
    }
  }

  // No triangle uses those that are left, but they would spoil the bounds.
  const spare = new THREE.Vector3().fromBufferAttribute(position, vertexAt(0));
  let moved = 0;
  for (let vertex = 0; vertex < position.count; vertex++) {
    if (Number.isFinite(sizeOf(position, vertex))) continue;
    position.setXYZ(vertex, spare.x, spare.y, spare.z);
    moved++;
  }
  if (moved > 0) {
    notes.add(
      `Ignored ${counted(moved, 'unused vertex', 'unused vertices')} with no finite position.`,
    );
  }

  const { normal } = geometry.attributes;
  if (normal && !areUsable(normal)) geometry.deleteAttribute('normal');
  // glTF states its own bounds, and Raycaster would believe wrong ones.
  geometry.computeBoundingBox();
  geometry.computeBoundingSphere();
}

/** A survey in map coordinates can be so far out that 32-bit floats no longer hold its detail. */
export function checkPrecision(
  geometries: Iterable<THREE.BufferGeometry>,
  notes: Set<string>,
): void {
  const bounds = new THREE.Box3();
  for (const { boundingBox } of geometries) if (boundingBox) bounds.union(boundingBox);
  const step = FLOAT_STEP * Math.max(bounds.min.length(), bounds.max.length());
  if (step <= bounds.min.distanceTo(bounds.max) / 5000) return;
  notes.add(
    'The model is so far from its origin that its vertices are visibly rounded. Centre it and export it again.',
  );
}

function isShort(attribute: Attribute, count: number): boolean {
  return !(attribute instanceof THREE.InstancedBufferAttribute) && attribute.count < count;
}

function sizeOf(attribute: Attribute, vertex: number): number {
  const [x, y, z] = [attribute.getX(vertex), attribute.getY(vertex), attribute.getZ(vertex)];
  return Math.abs(x) + Math.abs(y) + Math.abs(z);
}

/** A zero normal shades black. A few are usual, on triangles with no area. */
function areUsable(normal: Attribute): boolean {
  let zeros = 0;
  for (let vertex = 0; vertex < normal.count; vertex++) {
    const size = sizeOf(normal, vertex);
    if (!Number.isFinite(size)) return false;
    if (size === 0) zeros++;
  }
  return zeros < normal.count / 2;
}
