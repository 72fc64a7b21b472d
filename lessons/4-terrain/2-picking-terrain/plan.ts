// The grid walk, seen from above. The units are columns and rows.
import * as kit from '#kit/figure';
import type { Landscape, Place } from '#kit/terrain';
import { pointAt, type Vec2, type Vec3 } from '#picker';
import { walkFrom, type Searches } from './searches.ts';

/** What to show of the walk: its start, the lines ahead, the t at each, or all of it. */
export type Stage = 'start' | 'lines' | 'crossings' | 'whole';

const flat = ({ x, z }: Vec3): Vec2 => kit.vec2(x, z);

const square = ({ row, column }: Place): Vec2[] =>
  kit.rectangle(kit.vec2(column, row), { width: 1, height: 1 });

/** How many cells the diagram shows on each side of the current one. */
const REACH = kit.vec2(5, 3.2);

function axes(corner: Vec2, length: number): kit.Marks<Vec2> {
  const style = { tone: 'ink', size: 1.5 } as const;
  const [x, z] = [kit.vec2(corner.x + length, corner.y), kit.vec2(corner.x, corner.y + length)];
  return [
    kit.arrow(corner, x, style),
    kit.label(x, 'x', { ...style, side: 'n' }),
    kit.arrow(corner, z, style),
    kit.label(z, 'z', { ...style, side: 'e' }),
  ];
}

function namedDot(at: Vec2, text: string, style: kit.LabelStyle): kit.Marks<Vec2> {
  return [kit.dot(at, style), kit.label(at, text, style)];
}

/** `cells` are those walked so far. */
export function planDiagram(
  landscape: Landscape,
  { gridRay, gridStart, gridHit }: Searches,
  cells: readonly Place[],
  stage: Stage,
): kit.Diagram {
  const { terrain, colours } = landscape.ground;
  const side = terrain.columns - 1;
  const at = (t: number): Vec2 => flat(pointAt(gridRay, t));
  const isNear = ({ x, y }: Vec2): boolean =>
    Math.max(Math.abs(x - side / 2), Math.abs(y - side / 2)) < side / 2 + 1;

  const crossing = (t: number, name: string, style: kit.LabelStyle): kit.Marks<Vec2> =>
    t < Infinity &&
    isNear(at(t)) &&
    namedDot(at(t), `${name}, t = ${kit.formatNumber(t, 2)}`, style);
  const linesAhead = (cell: Place): kit.Marks<Vec2> => {
    const { line, nextColumn, nextRow } = walkFrom(gridRay, terrain, cell);
    const column = { tone: 'first', shape: 'column-line', side: 'w' } as const;
    const row = { tone: 'second', shape: 'row-line', side: 'e' } as const;
    return [
      kit.line([kit.vec2(line.x, 0), kit.vec2(line.x, side)], { ...column, size: 2 }),
      kit.line([kit.vec2(0, line.y), kit.vec2(side, line.y)], { ...row, size: 2 }),
      stage === 'crossings'
        ? [crossing(nextColumn, 'column line', column), crossing(nextRow, 'row line', row)]
        : [
            kit.label(kit.vec2(line.x, cell.row + 2.5), 'column line', { ...column, side: 'e' }),
            kit.label(kit.vec2(cell.column - 2, line.y), 'row line', { ...row, side: 'n' }),
          ],
    ];
  };

  const current = stage === 'whole' ? undefined : cells.at(-1);
  const middle = current
    ? kit.vec2(current.column + 0.5, current.row + 0.5)
    : kit.vec2(side / 2, side / 2);
  const reach = current ? REACH : kit.vec2(13, 9);
  const point = { tone: 'ink', shape: 'point', side: 'e' } as const;
  return {
    title: current
      ? `From above: row ${String(current.row)}, column ${String(current.column)}`
      : 'From above',
    topLeft: kit.vec2(middle.x - reach.x, middle.y - reach.y),
    bottomRight: kit.vec2(middle.x + reach.x, middle.y + reach.y),
    marks: [
      kit.image(colours, kit.vec2(0, 0), kit.vec2(side, side), 0.35),
      kit.grid(kit.vec2(0, 0), { width: side, height: side }, kit.vec2(side, side), {
        tone: 'ink',
        size: 1,
        opacity: 0.25,
      }),
      axes(kit.vec2(middle.x - reach.x + 0.5, middle.y + 1.5), reach.y / REACH.y),
      kit.patches(cells.map(square), { tone: 'object', shape: 'cell', opacity: 0.4 }),
      kit.arrow(at(0), gridHit ? flat(gridHit) : at(12), {
        tone: 'world',
        shape: 'ray',
        size: 2.5,
      }),
      current ? kit.outline(square(current), { tone: 'object', shape: 'cell', size: 3 }) : null,
      stage === 'start'
        ? gridStart && namedDot(flat(gridStart), 'start', { ...point, side: 'sw' })
        : current
          ? linesAhead(current)
          : gridHit && namedDot(flat(gridHit), 'hit', point),
    ],
  };
}
