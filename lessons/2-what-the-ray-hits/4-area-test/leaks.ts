// Aims rays exactly at the shared edges of a ball, and sees which slip between the two triangles.
import { IcosahedronGeometry } from 'three';
import * as kit from '#kit/figure';
import {
  dot,
  frontNormal,
  normalize,
  subtract,
  trianglesOf,
  vec3,
  type Triangle,
  type TriangleTest,
  type Vec3,
} from '#picker';

const RAYS_PER_EDGE = 24;

export const FACETED_BALL: kit.Scene = {
  ...kit.STILL_LIFE,
  extent: kit.boxCorners(vec3(-1, 0, -1), vec3(1, 2, 1)),
  // It is placed by its vertices, so object space and world space are the same.
  build: () => [
    kit.model('ball', new IcosahedronGeometry(1, 1).translate(0, 1, 0), kit.CLAY.sky, kit.ORIGIN),
    kit.table(),
  ],
};

export interface SharedEdge {
  readonly ends: readonly [Vec3, Vec3];
  readonly triangles: readonly Triangle[];
}

/** The edges between two triangles that both face the eye. A ray aimed at one must hit one of the two. */
export function visibleEdges({ meshes: [mesh], state: { eye } }: kit.Frame): SharedEdge[] {
  const edges = new Map<string, SharedEdge>();
  for (const triangle of mesh ? trianglesOf(mesh) : []) {
    const { a, b, c } = triangle;
    if (dot(frontNormal([a, b, c]), subtract(eye, a)) <= 0) continue;
    for (const ends of [
      [a, b],
      [b, c],
      [c, a],
    ] as const) {
      const key = ends
        .map((end) => JSON.stringify(end))
        .sort()
        .join();
      edges.set(key, { ends, triangles: [...(edges.get(key)?.triangles ?? []), triangle] });
    }
  }
  return [...edges.values()].filter(({ triangles }) => triangles.length === 2);
}

export function fireAtEdges(
  edges: readonly SharedEdge[],
  eye: Vec3,
  test: TriangleTest,
): { rays: number; leaks: Vec3[] } {
  const leaks = edges.flatMap(({ ends, triangles }) =>
    Array.from({ length: RAYS_PER_EDGE }, (_, i) =>
      kit.blend(...ends, (i + 1) / (RAYS_PER_EDGE + 1)),
    ).filter((target) => {
      const ray = { origin: eye, direction: normalize(subtract(target, eye)) };
      return !triangles.some(({ a, b, c }) => test(ray, a, b, c));
    }),
  );
  return { rays: edges.length * RAYS_PER_EDGE, leaks };
}
