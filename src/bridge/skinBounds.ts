// Bounds a skinned mesh without posing it. A posed vertex is a blend of the places that its bones take it to. So it
// lies among their boxes, if each bone carries the box around all the vertices that it pulls.
import * as THREE from 'three';
import { boxAround, growBox, type Box } from '../picker/box.ts';
import { scale } from '../picker/vector.ts';
import { PlacedBoxes } from './placedBoxes.ts';
import {
  isSameList,
  readsOwnVertices,
  restingVertices,
  versionOf,
  type Attribute,
} from './vertices.ts';

interface Rig {
  /** By bone, in the rest pose. */
  readonly pulled: ReadonlyMap<number, THREE.Box3>;
  /** How far each morph target moves any vertex. */
  readonly morphReaches: readonly number[];
  /** The least and the most that a vertex's weights add up to. Rounding often leaves them a little off 1. */
  readonly sums: readonly [number, number];
  readonly sources: readonly unknown[];
}

const rigs = new WeakMap<THREE.BufferGeometry, Rig>();
const skinFromObject = new THREE.Matrix4();

function rigOf(geometry: THREE.BufferGeometry, skinIndex: Attribute, skinWeight: Attribute): Rig {
  const resting = restingVertices(geometry);
  const {
    morphAttributes: { position: targets = [] },
    morphTargetsRelative,
  } = geometry;
  const attributes = [skinIndex, skinWeight, ...targets];
  const sources = [resting, morphTargetsRelative, ...attributes, ...attributes.map(versionOf)];
  const known = rigs.get(geometry);
  if (known && isSameList(known.sources, sources)) return known;

  const pulled = new Map<number, THREE.Box3>();
  const morphReaches = targets.map(() => 0);
  const sums: [number, number] = [1, 1];
  const [point, offset] = [new THREE.Vector3(), new THREE.Vector3()];
  for (let vertex = 0; vertex < resting.positions.length / 3; vertex++) {
    point.fromArray(resting.positions, 3 * vertex);
    let sum = 0;
    for (let slot = 0; slot < 4; slot++) {
      const [bone, weight] = [
        skinIndex.getComponent(vertex, slot),
        skinWeight.getComponent(vertex, slot),
      ];
      // A negative weight is no blend, and leaves no bounds.
      sum += weight < 0 ? NaN : weight;
      if (weight > 0) pulled.set(bone, (pulled.get(bone) ?? new THREE.Box3()).expandByPoint(point));
    }
    [sums[0], sums[1]] = [Math.min(sums[0], sum), Math.max(sums[1], sum)];
    targets.forEach((target, i) => {
      offset.fromBufferAttribute(target, vertex);
      const reach = morphTargetsRelative ? offset.length() : offset.distanceTo(point);
      morphReaches[i] = Math.max(morphReaches[i] ?? 0, reach);
    });
  }
  const rig = { pulled, morphReaches, sums, sources };
  rigs.set(geometry, rig);
  return rig;
}

/** In object space. Null if nothing can be said without posing it. */
export function skinBounds(mesh: THREE.SkinnedMesh): Box | null {
  const { geometry, skeleton, morphTargetInfluences: weights } = mesh;
  const { skinIndex, skinWeight } = geometry.attributes;
  if (!skinIndex || !skinWeight || readsOwnVertices(mesh)) return null;
  const { pulled, morphReaches, sums } = rigOf(geometry, skinIndex, skinWeight);
  const reach = morphReaches.reduce((sum, each, i) => sum + each * Math.abs(weights?.[i] ?? 0), 0);

  // Let each bone carry its box.
  const carried = new PlacedBoxes(skeleton.bones.length);
  for (const [bone, box] of pulled) {
    const [posed, inverse] = [skeleton.bones[bone]?.matrixWorld, skeleton.boneInverses[bone]];
    if (!posed || !inverse) return null;
    skinFromObject.multiplyMatrices(posed, inverse).multiply(mesh.bindMatrix);
    if (!carried.set(bone, reach === 0 ? box : growBox(box, reach), skinFromObject.elements))
      return null;
  }

  // Allow for the weights' sums, and go back to object space.
  const { min, max } = carried.bounds;
  const corners = sums.flatMap((sum) => [scale(min, sum), scale(max, sum)]);
  if (Number.isNaN(sums[0])) return null;
  const whole = new PlacedBoxes(1);
  const blended = boxAround(corners.flatMap(({ x, y, z }) => [x, y, z]));
  return whole.set(0, blended, mesh.bindMatrixInverse.elements) ? whole.bounds : null;
}
