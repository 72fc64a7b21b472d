import * as kit from '#kit/figure';
import {
  blendCorners,
  intersectPlane,
  piecesAddUp,
  pointAt,
  signedAreas,
  subtract,
  unsignedArea,
  vec3,
  type Triangle,
  type Vec2,
  type Vec3,
} from '#picker';

type Frame = kit.Frame<kit.TriangleState>;

export const PIECES = [
  { corner: 'a', tone: 'third', edge: ['b', 'c'], side: 'ne' },
  { corner: 'b', tone: 'first', edge: ['c', 'a'], side: 'w' },
  { corner: 'c', tone: 'second', edge: ['a', 'b'], side: 's' },
] as const;

/** The corners stay in z = 0, so that is the triangle's plane. */
export function pointInPlane({ trace: { worldRay } }: Frame): Vec3 {
  return pointAt(
    worldRay,
    intersectPlane(worldRay, { point: kit.ORIGIN, normal: vec3(0, 0, 1) }) ?? 0,
  );
}

/** `text` turns a piece's signed area into its label. */
export function pieces(
  triangle: Triangle,
  point: Vec3,
  text: (name: string, area: number) => string,
  marksNegative = false,
): kit.Marks<Vec3> {
  const areas = signedAreas(point, triangle.a, triangle.b, triangle.c);
  return [
    PIECES.map(({ corner, tone, edge, side }, i) => {
      const area = areas[i] ?? 0;
      const [b, c] = [triangle[edge[0]], triangle[edge[1]]];
      const style = {
        tone: marksNegative && area < 0 ? 'wrong' : tone,
        shape: `piece-${corner}`,
      } as const;
      return [
        kit.area([point, b, c], { ...style, opacity: 0.38 }),
        kit.line([b, point, c], { ...style, size: 1.25, haloed: true }),
        // At the piece's outermost part. On a phone it is too small to hold its label.
        kit.label(area < 0 ? point : kit.blend(b, c, 0.5), text(`S_{${corner}}`, area), {
          ...style,
          side,
          subscripts: true,
        }),
      ];
    }),
    kit.dot(point, { tone: 'ink', shape: 'point' }),
    kit.label(point, 'p', { tone: 'ink', shape: 'point', side: 'e' }),
  ];
}

/** The piece opposite b, and the line along which its height does not change. */
export function pieceAsWeight(triangle: Triangle, point: Vec3): kit.Marks<Vec3> {
  const { a, b, c } = triangle;
  const u = signedAreas(point, a, b, c)[1] / unsignedArea(a, b, c);
  const style = { tone: 'first', shape: 'piece-b' } as const;
  const [levelStart, levelEnd] = [blendCorners(triangle, u, 0), blendCorners(triangle, u, 1)];
  return [
    kit.area([point, c, a], { ...style, opacity: 0.38 }),
    kit.line([c, point, a], { ...style, size: 1.25 }),
    kit.label(kit.blend(c, a, 0.5), 'S_{b}', { ...style, side: 'w', subscripts: true }),
    kit.line([levelStart, levelEnd], { tone: 'first', shape: 'level', size: 2, dashed: true }),
    kit.label(levelEnd, `u = ${kit.formatNumber(u, 2)}`, { ...style, side: 'e' }),
    kit.dot(point, { tone: 'ink', shape: 'point' }),
    kit.label(point, 'p', { tone: 'ink', shape: 'point', side: 'e' }),
  ];
}

/** The outline of the points whose pieces add up to no more than the whole plus `tolerance`. */
export function acceptedOutline({ a, b, c }: Triangle, tolerance: number): Vec3[] {
  // A piece that has turned over counts twice: once itself, and once as the others cover it.
  const overshoot = tolerance / (2 * unsignedArea(a, b, c));
  const beyond = (from: Vec3, corner: Vec3): Vec3 =>
    pointAt({ origin: corner, direction: subtract(corner, from) }, overshoot);
  return [beyond(b, a), beyond(c, a), beyond(c, b), beyond(a, b), beyond(a, c), beyond(b, c)];
}

export function toleranceBand(triangle: Triangle, tolerance: number): kit.Marks<Vec3> {
  const { a, b, c } = triangle;
  const outline = acceptedOutline(triangle, tolerance);
  const style = { tone: 'wrong', shape: 'band' } as const;
  // Two of the outline's points lie beyond each corner, so the band is three strips and three wedges.
  const corners = [a, a, b, b, c, c];
  return [
    outline.map((point, i) => {
      const next = (i + 1) % outline.length;
      const strip = [corners[i] ?? a, point, outline[next] ?? a, corners[next] ?? a];
      return kit.area(strip, { ...style, opacity: 0.25 });
    }),
    kit.outline(outline, { ...style, size: 1.25, dashed: true }),
    kit.label(kit.blend(outline[1] ?? a, outline[2] ?? b, 0.5), 'outside, but accepted', {
      ...style,
      side: 's',
    }),
  ];
}

/** The triangle's plane, seen square on. */
export function planeDiagram(marks: kit.Marks<Vec3>): kit.Diagram {
  const flat = kit
    .flatten(marks)
    .map((mark): kit.Mark<Vec2> =>
      mark.kind === 'handle'
        ? { ...mark, moveTo: (point) => mark.moveTo({ ...point, z: 0 }) }
        : mark,
    );
  return {
    title: "The triangle's plane",
    topLeft: kit.vec2(-3, 4.8),
    bottomRight: kit.vec2(5, -1.6),
    marks: flat,
  };
}

const SAMPLES = 29;

/** Points spread over the inside of the triangle, and whether the sum test accepts each. */
export function insideSamples(
  { a, b, c }: Triangle,
  tolerance: number,
): { point: Vec3; isAccepted: boolean }[] {
  const steps = Array.from({ length: SAMPLES - 1 }, (_, i) => i + 1);
  return steps.flatMap((i) =>
    steps
      .filter((j) => i + j < SAMPLES)
      .map((j) => blendCorners({ a, b, c }, i / SAMPLES, j / SAMPLES))
      .map((point) => ({ point, isAccepted: piecesAddUp(point, a, b, c, tolerance) })),
  );
}
