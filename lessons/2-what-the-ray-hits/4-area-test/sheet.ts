// The watertight test's flat sheet: the corners as they slide to it, and the sheet seen square on.
import * as kit from '#kit/figure';
import {
  boxAround,
  pointAt,
  signedArea,
  toRaySpace,
  vec3,
  type Ray,
  type Triangle,
  type Vec2,
  type Vec3,
} from '#picker';
import { PIECES } from './pieces.ts';

type Frame = kit.Frame<kit.TriangleState>;

/** Where a corner stops, in world space, when it slides back along the ray to the ray's origin. */
function onSheet(corner: Vec3, ray: Ray): Vec3 {
  return pointAt({ origin: corner, direction: ray.direction }, -toRaySpace(corner, ray).z);
}

/** Each x and y is a place on the sheet, and each z the number of steps that the corner slid. */
export function inRaySpace({ a, b, c }: Triangle, ray: Ray): Triangle {
  return { a: toRaySpace(a, ray), b: toRaySpace(b, ray), c: toRaySpace(c, ray) };
}

/** Of the pieces opposite a, b and c, which are in ray space. */
export function areasOnSheet({ a, b, c }: Triangle): [number, number, number] {
  return [signedArea(b, c) / 2, signedArea(c, a) / 2, signedArea(a, b) / 2];
}

/** A piece of the endless sheet, with a margin round the shadows that lie in it. */
function sheetBehind(shadows: readonly Vec3[]): [Vec3, Vec3, Vec3, Vec3] {
  const { min, max } = boxAround(shadows.flatMap(({ x, y, z }) => [x, y, z]));
  const [left, right, bottom, top] = [min.x - 0.5, max.x + 0.5, min.y - 0.4, max.y + 0.4];
  const { z } = min;
  return [vec3(left, bottom, z), vec3(right, bottom, z), vec3(right, top, z), vec3(left, top, z)];
}

/** With no neighbour, the one triangle's corners say how far they slide. */
export function slideToSheet(frame: Frame, neighbour?: Vec3): kit.Drawing {
  const { a, b, c } = frame.state;
  const { worldRay } = frame.trace;
  const slid = (corner: Vec3): Vec3 => onSheet(corner, worldRay);
  const corners = neighbour ? [a, b, neighbour, c] : [a, b, c];
  const sheet = sheetBehind(corners.map(slid));
  const rayStyle = { tone: 'world', shape: 'ray' } as const;
  return {
    focus: [...frame.scene.extent, ...corners, ...sheet],
    hidesCamera: true,
    observer: [
      kit.worldRay(frame),
      corners.map((corner) =>
        kit.line([corner, slid(corner)], {
          tone: 'muted',
          shape: 'slide',
          size: 1.5,
          dashed: true,
        }),
      ),
      kit.area(sheet, { tone: 'muted', shape: 'sheet', opacity: 0.1 }),
      kit.outline(sheet, { tone: 'muted', shape: 'sheet', size: 1 }),
      kit.label(sheet[1], 'the sheet', { tone: 'muted', shape: 'sheet', side: 'e' }),
      kit.area(corners.map(slid), { tone: 'object', shape: 'shadows', opacity: 0.16 }),
      kit.outline(corners.map(slid), { tone: 'object', shape: 'shadows', size: 1.5 }),
      neighbour !== undefined &&
        kit.segments(
          [
            [b, c],
            [slid(b), slid(c)],
          ],
          { tone: 'ink', shape: 'edge', size: 3 },
        ),
      Object.entries({ a, b, c }).map(([name, corner]) => {
        const style = { tone: 'object', side: name === 'c' ? 'n' : 's', subscripts: true } as const;
        const steps = `t_{${name}} = ${kit.formatNumber(toRaySpace(corner, worldRay).z, 2)}`;
        return [
          kit.label(corner, neighbour ? name : steps, style),
          kit.label(slid(corner), `${name}′`, style),
        ];
      }),
      kit.dot(worldRay.origin, { ...rayStyle, size: 6 }),
      kit.label(worldRay.origin, 'o', { ...rayStyle, side: 'w' }),
      frame.trace.hit && kit.dot(frame.trace.hit.worldPoint, { tone: 'ink', shape: 'hit' }),
    ],
  };
}

function sheetAround(corners: readonly Vec2[]): Omit<kit.Diagram, 'marks'> {
  const xs = [0, ...corners.map(({ x }) => x)];
  const ys = [0, ...corners.map(({ y }) => y)];
  return {
    title: 'The sheet',
    topLeft: kit.vec2(Math.min(...xs) - 1, Math.max(...ys) + 0.7),
    bottomRight: kit.vec2(Math.max(...xs) + 1, Math.min(...ys) - 0.7),
  };
}

/** The three pieces of a triangle that is in ray space, each with its signed area. */
export function piecesOnSheet(rayTriangle: Triangle): kit.Diagram {
  const areas = areasOnSheet(rayTriangle);
  const flat: Record<keyof Triangle, Vec2> = rayTriangle;
  const origin = kit.vec2(0, 0);
  return {
    ...sheetAround([rayTriangle.a, rayTriangle.b, rayTriangle.c]),
    marks: [
      PIECES.map(({ corner, tone, edge, side }, i) => {
        const [from, to] = [flat[edge[0]], flat[edge[1]]];
        const text = `S_{${corner}} = ${kit.formatNumber(areas[i] ?? 0, 2)}`;
        return [
          kit.area([origin, from, to], { tone, opacity: 0.3 }),
          kit.arrow(from, to, { tone, size: 2.5 }),
          kit.label(kit.blend(from, to, 0.5), text, { tone, side, subscripts: true }),
          kit.label(flat[corner], `${corner}′`, { tone: 'object', side: 'w' }),
        ];
      }),
      kit.dot(origin, { tone: 'world', shape: 'ray', size: 6 }),
      kit.label(origin, 'ray', { tone: 'world', shape: 'ray', side: 'sw' }),
    ],
  };
}

/** Two triangles as the watertight test sees them: with the ray at (0, 0), pointing into the page. */
export function alongTheRay(
  { state: { a, b, c }, trace: { worldRay } }: Frame,
  neighbour: Vec3,
  showsAreas = false,
): kit.Diagram {
  const [rayA, rayB, rayC, rayD] = [a, b, c, neighbour].map((corner): Vec2 =>
    toRaySpace(corner, worldRay),
  );
  const origin = kit.vec2(0, 0);
  if (!rayA || !rayB || !rayC || !rayD) throw new Error('Four corners must give four points.');
  const beside = (towards: Vec2, from: Vec2, to: Vec2): kit.Marks<Vec2> => {
    const at = (share: number): Vec2 => kit.blend(kit.blend(from, to, share), towards, 0.1);
    const area = kit.formatNumber(signedArea(from, to) / 2, 2);
    return [
      kit.arrow(at(0.55), at(0.9), { tone: 'ink', shape: 'edge', size: 2 }),
      showsAreas &&
        kit.label(at(0.72), area, { tone: 'third', side: towards === rayA ? 'w' : 'e' }),
    ];
  };
  return {
    ...sheetAround([rayA, rayB, rayC, rayD]),
    marks: [
      [
        [rayA, rayB, rayC],
        [rayB, rayD, rayC],
      ].map((corners) => [
        kit.area(corners, { tone: 'object', shape: 'shadows', opacity: 0.07 }),
        kit.outline(corners, { tone: 'object', shape: 'shadows', size: 1.5 }),
      ]),
      kit.area([origin, rayB, rayC], { tone: 'third', shape: 'piece-a', opacity: 0.3 }),
      kit.line([rayB, rayC], { tone: 'ink', shape: 'edge', size: 3 }),
      beside(rayA, rayB, rayC),
      beside(rayD, rayC, rayB),
      kit.dot(origin, { tone: 'world', shape: 'ray', size: 6 }),
      kit.label(origin, 'the ray (0, 0)', { tone: 'world', shape: 'ray', side: 'sw' }),
      kit.label(rayA, 'a′', { tone: 'object', side: 'w' }),
      kit.label(rayB, `b′ ${kit.formatVector(kit.vec2(rayB.x, rayB.y), 2)}`, {
        tone: 'object',
        side: 's',
      }),
      kit.label(rayC, `c′ ${kit.formatVector(kit.vec2(rayC.x, rayC.y), 2)}`, {
        tone: 'object',
        side: 'n',
      }),
      kit.label(kit.blend(kit.blend(rayB, rayC, 0.5), rayD, 0.6), 'its neighbour', {
        tone: 'object',
        side: 'c',
        tick: true,
      }),
    ],
  };
}
