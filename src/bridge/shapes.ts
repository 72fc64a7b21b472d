// Runs of triangles, segments or points, and the trees that `prepare` builds over them.
import * as THREE from 'three';
import { boxAround, type Box } from '../picker/box.ts';
import type { Snapshot } from '../picker/tuned/bvh.ts';
import {
  LINE_STRIP,
  POINTS,
  SEGMENTS,
  TRIANGLES,
  type Corners,
  type Joining,
} from '../picker/tuned/items.ts';
import { drawnVertices, isDeformed, type Drawn, type Vertices } from './vertices.ts';

export interface Shape extends Corners, Snapshot {
  readonly joining: Joining;
  readonly start: number;
  readonly end: number;
  readonly objectBounds: Box;
  /** It hands its tree on to the next shape that has the same owner. */
  readonly owner: object;
  /** Of the index. */
  readonly version: number;
  /** A copy of the positions that its tree was refitted to. Only geometry that is being edited pays for one. */
  fitted?: ArrayLike<number>;
}

/** A mesh and its wireframe may share one geometry, so each way of joining corners has its own. */
const KEPT = new Map(
  [TRIANGLES, SEGMENTS, LINE_STRIP, POINTS].map((joining) => [
    joining,
    {
      shapes: new WeakMap<Vertices, WeakMap<object, Shape>>(),
      owners: new WeakMap<object, object>(),
    },
  ]),
);

function joiningOf(object: Drawn): Joining {
  if (object instanceof THREE.Mesh) return TRIANGLES;
  if (object instanceof THREE.Points) return POINTS;
  return object instanceof THREE.LineSegments ? SEGMENTS : LINE_STRIP;
}

/** All of an object's primitives. Objects with the same geometry share one. */
export function shapeOf(object: Drawn): Shape {
  const vertices = drawnVertices(object);
  const joining = joiningOf(object);
  const kept = KEPT.get(joining);
  const { index } = object.geometry;
  const indices = index?.array ?? null;
  const version = index?.version ?? 0;
  const known = kept?.shapes.get(vertices)?.get(index ?? vertices);
  if (known?.version === version && known.indices === indices) return known;

  const { positions, objectBounds } = vertices;
  const source = isDeformed(object) ? object : object.geometry;
  const owner = kept?.owners.get(source) ?? {};
  const end = indices?.length ?? positions.length / 3;
  const shape = {
    positions,
    indices,
    joining,
    start: 0,
    end,
    objectBounds,
    bvh: null,
    owner,
    version,
  };
  kept?.owners.set(source, owner);
  kept?.shapes.set(
    vertices,
    (kept.shapes.get(vertices) ?? new WeakMap()).set(index ?? vertices, shape),
  );
  return shape;
}

/** One geometry of a batch. */
export function partOfShape(whole: Shape, start: number, end: number): Shape {
  const { positions, indices } = whole;
  const corners = Float64Array.from({ length: 3 * (end - start) }, (_, i) => {
    const corner = start + Math.floor(i / 3);
    return positions[3 * (indices ? (indices[corner] ?? NaN) : corner) + (i % 3)] ?? NaN;
  });
  return {
    ...whole,
    start,
    end,
    objectBounds: boxAround(corners),
    bvh: null,
    owner: {},
    fitted: undefined,
  };
}

/** In object space. A vertex that does not exist is NaN. */
export function cornerOf({ positions, indices }: Corners, corner: number): THREE.Vector3 {
  const at = 3 * (indices ? (indices[corner] ?? NaN) : corner);
  return new THREE.Vector3(
    positions[at] ?? NaN,
    positions[at + 1] ?? NaN,
    positions[at + 2] ?? NaN,
  );
}
