// Most meshes of a large scene are nowhere near the ray. Their time goes in waiting for memory, so this rules them
// out while touching as little of each as it can.
import * as THREE from 'three';
import type { FlatRay } from '../../picker/tuned/FlatRay.ts';
import { distance } from '../../picker/vector.ts';
import { MESH_RAYCAST } from '../objectKind.ts';
import { hasArray } from '../unreadable.ts';
import { restingVertices, versionOf, type Attribute } from '../vertices.ts';

/** A shorter list is not worth one. */
const LEAST_OBJECTS = 8;
const { getVertexPosition, getVertexAttribute } = THREE.Mesh.prototype as Record<
  'getVertexPosition' | 'getVertexAttribute',
  unknown
>;

/** A ball around each mesh of one list, in its own space, side by side with what it was measured from. */
class Sieve {
  readonly size: number;
  private readonly balls: Float64Array;
  private readonly versions: Float64Array;
  private readonly attributes: unknown[];
  private readonly arrays: unknown[];

  constructor(size: number) {
    this.size = size;
    this.balls = new Float64Array(4 * size);
    this.versions = new Float64Array(size);
    this.attributes = new Array(size).fill(null);
    this.arrays = new Array(size).fill(null);
  }

  sift(objects: readonly THREE.Object3D[], worldRay: FlatRay): THREE.Object3D[] {
    const { balls, versions, attributes, arrays } = this;
    const left: THREE.Object3D[] = [];
    for (let i = 0; i < objects.length; i++) {
      const mesh = objects[i] as THREE.Mesh;
      const position = isPlainMesh(mesh) && mesh.geometry.attributes.position;
      if (position) {
        const isKnown =
          position === attributes[i] &&
          position.array === arrays[i] &&
          versionOf(position) === versions[i];
        const hasBall = isKnown || this.measure(i, mesh.geometry, position);
        if (hasBall && !worldRay.mayHitPlaced(balls, 4 * i, mesh.matrixWorld.elements)) continue;
      }
      left.push(mesh);
    }
    return left;
  }

  private measure(i: number, geometry: THREE.BufferGeometry, position: Attribute): boolean {
    if (!hasArray(position)) return false;
    const { min, max } = restingVertices(geometry).objectBounds;
    this.balls[4 * i] = (min.x + max.x) / 2;
    this.balls[4 * i + 1] = (min.y + max.y) / 2;
    this.balls[4 * i + 2] = (min.z + max.z) / 2;
    this.balls[4 * i + 3] = distance(min, max) / 2;
    this.versions[i] = versionOf(position);
    this.attributes[i] = position;
    this.arrays[i] = position.array;
    return true;
  }
}

/** One that is drawn from its stored vertices, and has nothing under it. */
function isPlainMesh(mesh: THREE.Mesh): boolean {
  return (
    mesh.raycast === MESH_RAYCAST &&
    mesh.getVertexPosition === getVertexPosition &&
    mesh.getVertexAttribute === getVertexAttribute &&
    mesh.morphTargetInfluences === undefined &&
    mesh.children.length === 0
  );
}

const sieves = new WeakMap<readonly THREE.Object3D[], Sieve>();

/** The objects of a list, without some that the ray surely misses. */
export function sifted(
  objects: readonly THREE.Object3D[],
  worldRay: FlatRay,
): readonly THREE.Object3D[] {
  if (objects.length < LEAST_OBJECTS) return objects;
  let sieve = sieves.get(objects);
  if (sieve?.size !== objects.length) sieves.set(objects, (sieve = new Sieve(objects.length)));
  return sieve.sift(objects, worldRay);
}
