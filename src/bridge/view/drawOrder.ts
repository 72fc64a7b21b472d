// Finds which hit is seen, by painting them onto one pixel as the renderer would.
import * as THREE from 'three';
import { transformDirection } from '../../picker/matrix.ts';
import { vec3, type Vec3 } from '../../picker/vector.ts';
import { materialOf } from './materials.ts';
import { unfoldCamera } from './unfoldCamera.ts';

/** Hits this close, relative to their distance, are at one depth. */
export const SAME_PLACE = 1e-9;

/** Hits on lines and points that are within the tolerance of the pointer, but not under it. */
export const nearMisses = new WeakSet<THREE.Intersection>();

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
    Partial<THREE.MeshPhysicalMaterial & { id: number }> | undefined;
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

function lastPainted(
  hits: readonly THREE.Intersection[],
  forward: Vec3,
): THREE.Intersection | undefined {
  const inTurn = hits
    .map((hit, place) => ({ hit, turn: [...turnOf(hit, forward), -place] }))
    .sort((first, second) =>
      first.turn.reduce((order, key, i) => order || key - (second.turn[i] ?? 0), 0),
    );
  let painted: THREE.Intersection | undefined;
  let depth = Infinity;
  for (const { hit } of inTurn) {
    const { depthTest = true, depthWrite = true } = materialAt(hit) ?? {};
    if (depthTest && hit.distance > depth + SAME_PLACE * Math.abs(depth)) continue;
    painted = hit;
    // With the test off, a GPU writes no depth either.
    if (depthTest && depthWrite) depth = hit.distance;
  }
  return painted;
}

/** A near miss wins over a surface behind it, but not over a line or a point that is right under the pointer. */
export function seenAmong(
  hits: readonly THREE.Intersection[],
  camera: THREE.Camera,
): THREE.Intersection | undefined {
  const forward = transformDirection(unfoldCamera(camera).worldFromView, vec3(0, 0, -1));
  const underPointer = hits.filter((hit) => !nearMisses.has(hit));
  const under = lastPainted(underPointer, forward);
  const isThin = under && ('isLine' in under.object || 'isPoints' in under.object);
  return isThin || underPointer.length === hits.length ? under : lastPainted(hits, forward);
}
