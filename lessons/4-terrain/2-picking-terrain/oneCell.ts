// One large cell, whose corners are far from lying in a plane.
import * as kit from '#kit/figure';
import { clamp, facetedScene, gridWire, heightAt, vertexAt, type Terrain } from '#kit/terrain';
import { add, subtract, vec3, type Vec3 } from '#picker';

const SIDE = 2.8;
const CORNER = vec3(-SIDE / 2, 0.02, -SIDE / 2);
const CELL: Terrain = {
  columns: 2,
  rows: 2,
  samples: Float32Array.of(10, 4, 2, 6),
  spacing: SIDE,
  heightScale: 0.12,
};
/** Mirroring a cell turns its diagonal into the other one. */
const MIRRORED: Terrain = { ...CELL, samples: Float32Array.of(4, 10, 6, 2) };

const CORNER_NAMES = ['NW', 'NE', 'SW', 'SE'];

export const ONE_CELL = facetedScene(CELL, CORNER);

export interface Heights {
  readonly across: number;
  readonly down: number;
  /** In samples. */
  readonly right: number;
  readonly wrong: number;
  /** The corner that only the point's own triangle has. */
  readonly start: 'NW' | 'SE';
}

/** Under the hit, or at the cell's nearest point to it. */
export function heightsAt(worldPoint: Vec3): Heights {
  const { x, z } = subtract(worldPoint, CORNER);
  const [across, down] = [clamp(x / SIDE, 0, 1), clamp(z / SIDE, 0, 1)];
  return {
    across,
    down,
    right: heightAt(CELL, across * SIDE, down * SIDE) / CELL.heightScale,
    wrong: heightAt(MIRRORED, (1 - across) * SIDE, down * SIDE) / CELL.heightScale,
    start: across + down <= 1 ? 'NW' : 'SE',
  };
}

/** The cell from above, in units of its own side. */
export function cellDiagram({ across, down, start }: Heights): kit.Diagram {
  const diagonal = [kit.vec2(1, 0), kit.vec2(0, 1)];
  const [origin, turn, point] = [kit.vec2(0, 0), kit.vec2(across, 0), kit.vec2(across, down)];
  return {
    title: 'One cell, from above',
    topLeft: kit.vec2(-0.3, -0.25),
    bottomRight: kit.vec2(1.3, 1.1),
    marks: [
      kit.area([...diagonal, start === 'NW' ? origin : kit.vec2(1, 1)], {
        tone: 'object',
        shape: 'half',
        opacity: 0.2,
      }),
      kit.outline(kit.rectangle(origin, { width: 1, height: 1 }), { tone: 'ink', size: 1.5 }),
      kit.line(diagonal, { tone: 'object', shape: 'diagonal', size: 2.5 }),
      CORNER_NAMES.map((name, i) =>
        kit.label(kit.vec2(i & 1, i >> 1), name, { tone: 'ink', side: i & 1 ? 'e' : 'w' }),
      ),
      kit.measure(origin, turn, 'u', { tone: 'first', shape: 'across', size: 2.5, side: 'n' }),
      kit.measure(turn, point, 'v', { tone: 'second', shape: 'down', size: 2.5, side: 'w' }),
      kit.dot(point, { tone: 'ink' }),
    ],
  };
}

export function cellMarks(
  { across, down, right, wrong }: Heights,
  showsWrong: boolean,
): kit.Marks<Vec3> {
  const toWorld = (point: Vec3): Vec3 => add(CORNER, point);
  const corner = (row: number, column: number): Vec3 => toWorld(vertexAt(CELL, row, column));
  const at = (a: number, d: number, sample: number): Vec3 =>
    toWorld(vec3(a * SIDE, sample * CELL.heightScale, d * SIDE));
  const onGround = (a: number, d: number): Vec3 =>
    toWorld(vec3(a * SIDE, heightAt(CELL, a * SIDE, d * SIDE), d * SIDE));
  const from = across + down <= 1 ? 0 : 1;
  const red = { tone: 'wrong', shape: 'wrong' } as const;
  return [
    gridWire(
      CELL,
      toWorld,
      { tone: 'ink', size: 1.5 },
      { tone: 'object', shape: 'diagonal', size: 2.5 },
    ),
    CORNER_NAMES.map((name, i) => {
      const top = corner(i >> 1, i & 1);
      return [
        kit.line([top, { ...top, y: 0 }], { tone: 'muted', size: 1.25, dashed: true }),
        kit.label(top, `${name} = ${String(CELL.samples[i])}`, {
          tone: 'ink',
          side: i & 1 ? 'e' : 'w',
        }),
      ];
    }),
    kit.measure(corner(from, from), onGround(across, from), from ? '1 − u' : 'u', {
      tone: 'first',
      shape: 'across',
      haloed: true,
      size: 2.5,
      side: 'n',
    }),
    kit.measure(onGround(across, from), onGround(across, down), from ? '1 − v' : 'v', {
      tone: 'second',
      shape: 'down',
      haloed: true,
      size: 2.5,
      side: 'w',
    }),
    kit.dot(at(across, down, right), { tone: 'ink', shape: 'height' }),
    kit.label(at(across, down, right), `height ${kit.formatNumber(right, 1)}`, {
      tone: 'ink',
      shape: 'height',
      side: 's',
    }),
    showsWrong && [
      kit.line([corner(0, 0), corner(1, 1)], { ...red, size: 2, dashed: true }),
      kit.line([at(across, down, right), at(across, down, wrong)], { ...red, size: 2 }),
      kit.dot(at(across, down, wrong), red),
      kit.label(at(across, down, wrong), `other diagonal: ${kit.formatNumber(wrong, 1)}`, {
        ...red,
        side: 'ne',
      }),
    ],
  ];
}
