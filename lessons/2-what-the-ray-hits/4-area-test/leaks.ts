// Aims rays exactly at the shared edges of a ball, and sees which slip between the two triangles.
import { IcosahedronGeometry } from 'three';
import * as kit from '#kit/figure';
import {
  distance,
  dot,
  frontNormal,
  intersectPlane,
  normalize,
  pointAt,
  signedAreas,
  subtract,
  trianglesOf,
  vec3,
  type Ray,
  type Triangle,
  type TriangleTest,
  type Vec2,
  type Vec3,
} from '#picker';

type Frame = kit.Frame<kit.PickState & { test: kit.TestName }>;

const RAYS_PER_EDGE = 24;

export const AT_THE_BALL = {
  eye: vec3(-0.7, 1.9, 4.1),
  target: vec3(0, 1, 0),
  fov: 32,
  pixel: kit.vec2(445, 170),
};

export const FACETED_BALL: kit.Scene = {
  ...kit.STILL_LIFE,
  extent: kit.boxCorners(vec3(-1, 0, -1), vec3(1, 2, 1)),
  // It is placed by its vertices, so object space and world space are the same.
  build: () => [
    kit.model('ball', new IcosahedronGeometry(1, 1).translate(0, 1, 0), kit.CLAY.sky, kit.ORIGIN),
    kit.table(),
  ],
};

interface SharedEdge {
  readonly ends: readonly [Vec3, Vec3];
  readonly triangles: readonly Triangle[];
}

/** The edges between two triangles that both face the eye. A ray aimed at one must hit one of the two. */
function visibleEdges({ meshes: [mesh], state: { eye } }: kit.Frame): SharedEdge[] {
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

interface Leak {
  readonly target: Vec3;
  /** From 0 at one end to 1 at the other. */
  readonly alongEdge: number;
  readonly ray: Ray;
  readonly triangles: readonly Triangle[];
}

function fireAtEdges(
  edges: readonly SharedEdge[],
  eye: Vec3,
  test: TriangleTest,
): { rays: number; leaks: Leak[] } {
  const leaks = edges.flatMap(({ ends, triangles }) =>
    Array.from({ length: RAYS_PER_EDGE }, (_, i) => (i + 1) / (RAYS_PER_EDGE + 1)).flatMap(
      (alongEdge) => {
        const target = kit.blend(...ends, alongEdge);
        const ray = { origin: eye, direction: normalize(subtract(target, eye)) };
        return triangles.some(({ a, b, c }) => test(ray, a, b, c))
          ? []
          : { target, alongEdge, ray, triangles };
      },
    ),
  );
  return { rays: edges.length * RAYS_PER_EDGE, leaks };
}

export const leaksOf = kit.untilChanged(
  ({ state, models }: Frame) => [state.eye, state.test, models[0]?.name],
  (frame) => {
    const edges = visibleEdges(frame);
    return { edges, ...fireAtEdges(edges, frame.state.eye, kit.TRIANGLE_TESTS[frame.state.test]) };
  },
);

export function drawLeaks(frame: Frame): kit.Drawing {
  const { edges, leaks } = leaksOf(frame);
  const marks = [
    kit.segments(
      edges.map(({ ends }) => ends),
      { tone: 'ink', shape: 'edges', size: 1, opacity: 0.5 },
    ),
    leaks.map(({ target }) => kit.dot(target, { tone: 'wrong', shape: 'leaks', size: 2.5 })),
  ];
  const count = kit.label(
    kit.vec2(0.72 * frame.state.size.width, 0.5 * frame.state.size.height),
    `${String(leaks.length)} leaks`,
    { tone: leaks.length > 0 ? 'wrong' : 'world', shape: 'leaks', side: 'e' },
  );
  return kit.wholePick(frame, {
    camera: [kit.onScreen(frame, marks), count],
    observer: kit.eyeHandle(frame),
  });
}

export function leaksReadout(frame: Frame): Record<string, string> {
  const { rays, leaks } = leaksOf(frame);
  return { 'Rays aimed at edges': kit.formatCount(rays), Leaked: kit.formatCount(leaks.length) };
}

/** The signed area that each of the two triangles finds along the edge. It should be 0. */
function areasAtEdge({ ray, triangles }: Leak): number[] {
  return triangles.map(({ a, b, c }) => {
    const t = intersectPlane(ray, { point: a, normal: frontNormal([a, b, c]) }) ?? 0;
    return Math.min(...signedAreas(pointAt(ray, t), a, b, c));
  });
}

/** The nearest to the eye, whose triangles face it most squarely, and not so near a corner as to seem to be on it. */
function sampleLeak(frame: Frame): Leak | undefined {
  const fromEye = ({ target }: Leak): number => distance(target, frame.state.eye);
  return leaksOf(frame)
    .leaks.filter(({ alongEdge }) => Math.abs(alongEdge - 0.5) < 0.2)
    .sort((first, second) => fromEye(first) - fromEye(second))[0];
}

export function oneLeakReadout(frame: Frame): Record<string, string> {
  const leak = sampleLeak(frame);
  const [first = 'none', second = 'none'] = (leak ? areasAtEdge(leak) : []).map((area) =>
    area.toExponential(0).replaceAll('-', '−'),
  );
  return { 'The first’s area': first, 'The second’s': second };
}

export function drawOneLeak(frame: Frame): kit.Drawing {
  const leak = sampleLeak(frame);
  const marks = leak !== undefined && [
    leak.triangles.map(({ a, b, c }, i) =>
      kit.area([a, b, c], { tone: i === 0 ? 'first' : 'second', opacity: 0.6 }),
    ),
    kit.dot(leak.target, { tone: 'wrong', size: 4 }),
    kit.label(leak.target, 'this leak', { tone: 'wrong', side: 'e' }),
  ];
  return { camera: kit.onScreen(frame, marks), diagram: magnifiedLeak() };
}

/** A sketch, since the true gap is far too small to draw. */
function magnifiedLeak(): kit.Diagram {
  const [top, bottom] = [kit.vec2(0, 2), kit.vec2(0, -2)];
  const side = (tone: 'first' | 'second', outwards: number): kit.Marks<Vec2> => {
    const corners = [top, kit.vec2(4 * outwards, 0), bottom];
    const copy = kit.vec2(-0.6 * outwards, -0.5 * outwards);
    const style = { tone, shape: 'copy' } as const;
    return [
      kit.area(corners, { tone, opacity: 0.14 }),
      kit.outline(corners, { tone, size: 1.5 }),
      kit.label(kit.vec2(2.4 * outwards, -1.2), `${tone} triangle`, { tone, side: 's' }),
      kit.arrow(kit.vec2(0, 0), copy, { ...style, size: 1.5 }),
      kit.dot(copy, { ...style, size: 5 }),
      kit.label(copy, `the ${tone}’s p`, { ...style, side: outwards < 0 ? 'e' : 'w' }),
    ];
  };
  return {
    title: 'One leak, not to scale',
    topLeft: kit.vec2(-4.3, 2.6),
    bottomRight: kit.vec2(4.3, -2.4),
    marks: [
      side('first', -1),
      side('second', 1),
      kit.line([top, bottom], { tone: 'ink', shape: 'edge', size: 3 }),
      kit.label(top, 'shared edge', { tone: 'ink', shape: 'edge', side: 'n' }),
      kit.dot(kit.vec2(0, 0), { tone: 'world', size: 5 }),
      kit.label(kit.vec2(0, 0), 'ray', { tone: 'world', side: 'se' }),
    ],
  };
}
