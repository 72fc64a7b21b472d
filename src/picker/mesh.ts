import type { Box } from './box.ts';
import type { Mat4 } from './matrix.ts';
import type { Triangle } from './triangle.ts';
import { cross, subtract, vec3, type Vec3 } from './vector.ts';

/** The front of a triangle is the side from which its corners run anticlockwise. */
export type Side = 'front' | 'back' | 'both';

/** A run of corners, three to a triangle, that is drawn with one material. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly side: Side;
  readonly materialIndex: number;
}

/** All that the picker needs to know about a model. Plain data, so it can be sent to a worker. */
export interface Mesh {
  /** x, y, z of each vertex, in object space. */
  readonly positions: ArrayLike<number>;
  /** The vertex at each corner. Null if corner i is simply vertex i. */
  readonly indices: ArrayLike<number> | null;
  readonly spans: readonly Span[];
  readonly objectBounds: Box;
  readonly worldFromObject: Mat4;
}

export type Triple<T> = readonly [a: T, b: T, c: T];

/** The vertex numbers of the triangle that starts at this corner. */
export function triangleVertices(mesh: Mesh, firstCorner: number): Triple<number> {
  const vertexAt = (corner: number): number =>
    mesh.indices ? (mesh.indices[corner] ?? NaN) : corner;
  return [vertexAt(firstCorner), vertexAt(firstCorner + 1), vertexAt(firstCorner + 2)];
}

/** In object space. A vertex that does not exist is NaN, so its triangles are never hit. */
export function trianglePoints({ positions }: Mesh, [a, b, c]: Triple<number>): Triple<Vec3> {
  const pointOf = (vertex: number): Vec3 =>
    vec3(
      positions[3 * vertex] ?? NaN,
      positions[3 * vertex + 1] ?? NaN,
      positions[3 * vertex + 2] ?? NaN,
    );
  return [pointOf(a), pointOf(b), pointOf(c)];
}

/** Points out of the triangle's front. Its length is twice the triangle's area. */
export function frontNormal([a, b, c]: Triple<Vec3>): Vec3 {
  return cross(subtract(b, a), subtract(c, a));
}

function trianglesIn({ start, end }: Span): number {
  return Math.max(0, Math.floor((end - start) / 3));
}

export function triangleCount(mesh: Mesh): number {
  return mesh.spans.reduce((count, span) => count + trianglesIn(span), 0);
}

/** The triangles that are drawn, in object space. */
export function trianglesOf(mesh: Mesh): Triangle[] {
  return mesh.spans.flatMap((span) =>
    Array.from({ length: trianglesIn(span) }, (_, face) => {
      const [a, b, c] = trianglePoints(mesh, triangleVertices(mesh, span.start + 3 * face));
      return { a, b, c };
    }),
  );
}
