import type { Box } from '../../picker/box.ts';
import type { Mat4 } from '../../picker/matrix.ts';
import type { FaceHit } from '../../picker/nearestHits.ts';
import type { Triangle, TriangleTest } from '../../picker/triangle.ts';
import { pointAt, type Range, type Ray } from '../../picker/ray.ts';
import type { Size } from '../../picker/screen.ts';
import {
  AXES,
  cross,
  dot,
  normalize,
  subtract,
  vec3,
  type Vec2,
  type Vec3,
} from '../../picker/vector.ts';

/** What a browser can tell about a canvas. Lengths are CSS pixels. */
export interface Layout {
  readonly left: number;
  readonly top: number;
  readonly inset: Vec2;
  readonly scale: Vec2;
  readonly size: Size;
  readonly windowSize: Size;
  readonly scroll: Vec2;
  readonly pixelRatio: number;
}

/** The stages of a pick, in order. */
export interface Stages {
  clientToCanvas(client: Vec2, layout: Layout): Vec2;
  screenToNdc(pixel: Vec2, size: Size): Vec2;
  ndcToViewRay(ndc: Vec2, projection: Mat4): Ray;
  rayToWorld(viewRay: Ray, viewFromWorld: Mat4): Ray;
  worldToObjectRay(worldRay: Ray, worldFromObject: Mat4): Ray;
  intersectBox(ray: Ray, box: Box): Range | null;
  intersectTriangle(
    ray: Ray,
    a: Vec3,
    b: Vec3,
    c: Vec3,
  ): { t: number; u: number; v: number } | null;
  nearestHits(ray: Ray, triangles: Triangle[], limit: number, test: TriangleTest): FaceHit[];
  normalToWorld(objectNormal: Vec3, worldFromObject: Mat4): Vec3;
}

export interface Click {
  readonly client: Vec2;
  readonly layout: Layout;
  readonly projection: Mat4;
  readonly viewFromWorld: Mat4;
}

export interface PlainMesh {
  /** x, y, z of each vertex, and the vertex at each corner, three corners to a triangle. */
  readonly positions: readonly number[];
  readonly corners: readonly number[];
  readonly side: 'front' | 'back' | 'both';
  readonly worldFromObject: Mat4;
}

/** A run of a mesh's triangles with a box of its own, so that most are never tested. */
interface Batch {
  readonly firstFace: number;
  readonly triangles: readonly Triangle[];
  readonly bounds: Box;
}

export interface Shape {
  readonly batches: readonly Batch[];
}

export type ReadyMesh = Shape & Pick<PlainMesh, 'side' | 'worldFromObject'>;

export interface OwnHit extends FaceHit {
  readonly meshIndex: number;
  readonly worldPoint: Vec3;
  readonly worldNormal: Vec3;
}

export interface OwnTrace {
  readonly pixel: Vec2;
  readonly ndc: Vec2;
  readonly worldRay: Ray;
  readonly hit: OwnHit | null;
}

const BATCH_SIZE = 64;

function boundsOf(triangles: readonly Triangle[]): Box {
  const min = { x: Infinity, y: Infinity, z: Infinity };
  const max = { x: -Infinity, y: -Infinity, z: -Infinity };
  for (const corner of triangles.flatMap(({ a, b, c }) => [a, b, c])) {
    for (const axis of AXES) {
      // A hair of margin keeps a hit on the box's own surface from being rounded away.
      const margin = 1e-9 * (1 + Math.abs(corner[axis]));
      min[axis] = Math.min(min[axis], corner[axis] - margin);
      max[axis] = Math.max(max[axis], corner[axis] + margin);
    }
  }
  return { min, max };
}

export function shapeOf(positions: readonly number[], corners: readonly number[]): Shape {
  const pointAtCorner = (corner: number): Vec3 => {
    const start = 3 * (corners[corner] ?? NaN);
    return vec3(positions[start] ?? NaN, positions[start + 1] ?? NaN, positions[start + 2] ?? NaN);
  };
  const all: Triangle[] = [];
  for (let corner = 0; corner + 3 <= corners.length; corner += 3) {
    all.push({
      a: pointAtCorner(corner),
      b: pointAtCorner(corner + 1),
      c: pointAtCorner(corner + 2),
    });
  }

  const batches: Batch[] = [];
  for (let firstFace = 0; firstFace < all.length; firstFace += BATCH_SIZE) {
    const triangles = all.slice(firstFace, firstFace + BATCH_SIZE);
    batches.push({ firstFace, triangles, bounds: boundsOf(triangles) });
  }
  return { batches };
}

// A stage may change its arguments or reuse its result, so it gets copies and we keep copies.
const copy = ({ x, y, z }: Vec3): Vec3 => ({ x, y, z });
const copyRay = ({ origin, direction }: Ray): Ray => ({
  origin: copy(origin),
  direction: copy(direction),
});

/** Runs one click through every stage. */
export function runStages(stages: Stages, click: Click, meshes: readonly ReadyMesh[]): OwnTrace {
  const size = { ...click.layout.size };
  const { x, y } = stages.clientToCanvas(click.client, click.layout);
  const ndc = stages.screenToNdc({ x, y }, size);
  const viewRay = stages.ndcToViewRay({ x: ndc.x, y: ndc.y }, [...click.projection]);
  const worldRay = copyRay(stages.rayToWorld(copyRay(viewRay), [...click.viewFromWorld]));

  let hit: OwnHit | null = null;
  for (const [meshIndex, mesh] of meshes.entries()) {
    const objectRay = copyRay(
      stages.worldToObjectRay(copyRay(worldRay), [...mesh.worldFromObject]),
    );
    for (const batch of mesh.batches) {
      const found = hitInBatch(stages, objectRay, batch, mesh);
      if (!found || (hit && hit.t <= found.t)) continue;
      hit = { ...found, meshIndex, worldPoint: pointAt(worldRay, found.t) };
    }
  }
  return { pixel: { x, y }, ndc: { x: ndc.x, y: ndc.y }, worldRay, hit };
}

function hitInBatch(
  stages: Stages,
  objectRay: Ray,
  { firstFace, triangles, bounds }: Batch,
  { side, worldFromObject }: ReadyMesh,
): Omit<OwnHit, 'meshIndex' | 'worldPoint'> | null {
  if (!stages.intersectBox(copyRay(objectRay), { min: copy(bounds.min), max: copy(bounds.max) }))
    return null;

  // A triangle counts only from a side that is drawn.
  const normalOf = (a: Vec3, b: Vec3, c: Vec3): Vec3 => cross(subtract(b, a), subtract(c, a));
  const test: TriangleTest = (ray, a, b, c) => {
    const found = stages.intersectTriangle(copyRay(ray), copy(a), copy(b), copy(c));
    if (!found) return null;
    const seenSide = dot(ray.direction, normalOf(a, b, c)) < 0 ? 'front' : 'back';
    return side === 'both' || side === seenSide ? { t: found.t, u: found.u, v: found.v } : null;
  };

  const [nearest] = stages.nearestHits(copyRay(objectRay), [...triangles], 1, test);
  const face = nearest && triangles[nearest.faceIndex];
  if (!face) return null;
  const { faceIndex, t, u, v } = nearest;
  const worldNormal = stages.normalToWorld(normalize(normalOf(face.a, face.b, face.c)), [
    ...worldFromObject,
  ]);
  return { faceIndex: firstFace + faceIndex, t, u, v, worldNormal: copy(worldNormal) };
}
