// Runs of triangles, and the trees that `prepare` builds over them.
import type * as THREE from 'three';
import { boxAround, type Box } from '../picker/box.ts';
import { buildBvh } from '../picker/tuned/buildBvh.ts';
import type { Bvh } from '../picker/tuned/bvh.ts';
import { triangleBoxes } from '../picker/tuned/triangleBoxes.ts';
import type { Triangles } from '../picker/tuned/TriangleScan.ts';
import { isFiniteVector, subtract } from '../picker/vector.ts';
import { drawnVertices, type Vertices } from './vertices.ts';

/** Large enough that the tree keeps under 9 bytes a triangle. */
const LEAF_SIZE = 10;

/** An edit to the vertices or the index gives a new shape, with no tree. So no tree is ever stale. */
export interface Shape extends Triangles {
  readonly start: number;
  readonly end: number;
  readonly objectBounds: Box;
  bvh: Bvh | null;
}

const shapes = new WeakMap<Vertices, WeakMap<object, Shape & { readonly version: number }>>();

/** All of a mesh's triangles. Meshes with the same geometry share one. */
export function shapeOf(mesh: THREE.Mesh): Shape {
  const vertices = drawnVertices(mesh);
  const { index } = mesh.geometry;
  const [indices, version] = [index?.array ?? null, index?.version ?? 0];
  const known = shapes.get(vertices)?.get(index ?? vertices);
  if (known?.version === version && known.indices === indices) return known;

  const { positions, objectBounds } = vertices;
  const shape = {
    positions,
    indices,
    start: 0,
    end: indices?.length ?? positions.length / 3,
    objectBounds,
    bvh: null,
    version,
  };
  shapes.set(vertices, (shapes.get(vertices) ?? new WeakMap()).set(index ?? vertices, shape));
  return shape;
}

/** One geometry of a batch. */
export function partOfShape(whole: Shape, start: number, end: number): Shape {
  const { positions, indices } = whole;
  const corners = Float64Array.from({ length: 3 * (end - start) }, (_, i) => {
    const corner = start + Math.floor(i / 3);
    return positions[3 * (indices ? (indices[corner] ?? NaN) : corner) + (i % 3)] ?? NaN;
  });
  return { ...whole, start, end, objectBounds: boxAround(corners), bvh: null };
}

export function* prepareShape(shape: Shape): Generator<void> {
  const { start, end, objectBounds } = shape;
  // A vertex at infinity would leave the tree's grid no precision. Such a mesh is scanned.
  if (shape.bvh || !isFiniteVector(subtract(objectBounds.max, objectBounds.min))) return;
  shape.bvh = yield* buildBvh(
    yield* triangleBoxes(shape, start, Math.floor((end - start) / 3), objectBounds),
    LEAF_SIZE,
  );
}
