// Finds which hit is seen, by painting them onto one pixel as the renderer would.
import * as THREE from 'three';
import { transformDirection } from '../../picker/matrix.ts';
import { vec3, type Vec3 } from '../../picker/vector.ts';
import { liesOver, missedBy } from './beside.ts';
import { ignoresDepth, materialOf } from './materials.ts';
import { unfoldCamera } from './unfoldCamera.ts';

/** Hits this close, relative to their distance, are at one depth. */
export const SAME_PLACE = 1e-9;

/** A polygon offset settles which of two surfaces in one place is seen. We let each unit of it move a hit by this share of its distance. */
const OFFSET_UNIT = 1e-5;

const materialAt = ({ object, face }: THREE.Intersection): THREE.Material | undefined =>
  materialOf(object, face?.materialIndex ?? 0);

function groupOrderOf(object: THREE.Object3D | null): number {
  if (!object) return 0;
  return 'isGroup' in object ? object.renderOrder : groupOrderOf(object.parent);
}

/** The renderer knows an object's depth only by the middle of its bounding sphere. */
function depthOf(object: THREE.Object3D, forward: Vec3): number {
  const { boundingSphere, geometry } = object as Partial<THREE.InstancedMesh>;
  const centre =
    (boundingSphere ?? geometry?.boundingSphere)?.center.clone() ?? new THREE.Vector3();
  return centre.applyMatrix4(object.matrixWorld).dot(forward);
}

/** What the renderer sorts by, the most important first. Solid things come before see-through ones. */
function turnOf(hit: THREE.Intersection, forward: Vec3): number[] {
  const material = materialAt(hit) as
    | Partial<THREE.MeshPhysicalMaterial & { id: number }>
    | undefined;
  const pass = (material?.transmission ?? 0) > 0 ? 1 : material?.transparent ? 2 : 0;
  const { object, distance } = hit;
  return [
    pass,
    groupOrderOf(object),
    object.renderOrder,
    pass === 0 ? (material?.id ?? 0) : -depthOf(object, forward),
    -distance,
  ];
}

function offsetDistance(hit: THREE.Intersection): number {
  const material = materialAt(hit);
  const offset =
    hit.face && material?.polygonOffset
      ? material.polygonOffsetFactor + material.polygonOffsetUnits
      : 0;
  return hit.distance + OFFSET_UNIT * offset * Math.abs(hit.distance);
}

function isBehind(
  hit: THREE.Intersection,
  other: THREE.Intersection,
  worldDirection: Vec3,
): boolean {
  if (liesOver(hit, other, worldDirection)) return false;
  if (liesOver(other, hit, worldDirection)) return true;
  const limit = offsetDistance(other);
  return offsetDistance(hit) > limit + SAME_PLACE * Math.abs(limit);
}

function lastPainted(
  hits: readonly THREE.Intersection[],
  forward: Vec3,
  worldDirection: Vec3,
): THREE.Intersection | undefined {
  const inTurn = hits
    .map((hit, place) => ({ hit, turn: [...turnOf(hit, forward), -place] }))
    .sort((first, second) =>
      first.turn.reduce((order, key, i) => order || key - (second.turn[i] ?? 0), 0),
    );
  let painted: THREE.Intersection | undefined;
  let inDepthBuffer: THREE.Intersection | undefined;
  for (const { hit } of inTurn) {
    const { depthTest = true, depthWrite = true } = materialAt(hit) ?? {};
    if (depthTest && inDepthBuffer && isBehind(hit, inDepthBuffer, worldDirection)) continue;
    painted = hit;
    // With the test off, a GPU writes no depth either.
    if (depthTest && depthWrite) inDepthBuffer = hit;
  }
  return painted;
}

/** A near miss wins over a surface behind it, but not over a line or a point that is nearer to the pointer. */
export function seenAmong(
  hits: readonly THREE.Intersection[],
  camera: THREE.Camera,
  worldDirection: Vec3,
): THREE.Intersection | undefined {
  const forward = transformDirection(unfoldCamera(camera).worldFromView, vec3(0, 0, -1));
  const topOf = (some: readonly THREE.Intersection[]): THREE.Intersection | undefined =>
    lastPainted(some, forward, worldDirection);
  const underPointer = hits.filter((hit) => missedBy(hit) === 0);
  const under = topOf(underPointer);
  if (under && ('isLine' in under.object || 'isPoints' in under.object)) return under;

  const inSight = hits.filter((hit) => missedBy(hit) > 0 && topOf([...underPointer, hit]) === hit);
  const onTop = inSight.filter(({ object }) => ignoresDepth(object));
  const rivals = onTop.length > 0 ? onTop : inSight;
  // Those that are drawn on one pixel cover each other.
  const least = rivals.reduce((pixels, hit) => Math.min(pixels, missedBy(hit)), Infinity);
  return topOf(rivals.filter((hit) => missedBy(hit) < least + 0.5)) ?? under;
}
