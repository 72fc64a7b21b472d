// The grid walk, seen from above. The units are columns and rows.
import * as kit from '#kit/figure';
import { crossingsOf, type Landscape, type Place } from '#kit/terrain';
import { pointAt, type Vec2 } from '#picker';
import type { Searches } from './searches.ts';

const square = ({ row, column }: Place): Vec2[] =>
  kit.rectangle(kit.vec2(column, row), { width: 1, height: 1 });

/** How many cells the diagram shows on each side of the current one. */
const REACH = kit.vec2(5, 3.2);

function axes(corner: Vec2): kit.Marks<Vec2> {
  const style = { tone: 'ink', size: 1.5 } as const;
  const [x, z] = [kit.vec2(corner.x + 1, corner.y), kit.vec2(corner.x, corner.y + 1)];
  return [
    kit.arrow(corner, x, style),
    kit.label(x, 'x', { ...style, side: 'n' }),
    kit.arrow(corner, z, style),
    kit.label(z, 'z', { ...style, side: 'e' }),
  ];
}

/** `cells` are those walked so far. */
export function planDiagram(
  landscape: Landscape,
  { gridRay }: Searches,
  cells: readonly Place[],
  hitT: number | null,
): kit.Diagram {
  const { terrain, colours } = landscape.ground;
  const side = terrain.columns - 1;
  const whole = { width: side, height: side };
  const at = (t: number): Vec2 => kit.vec2(pointAt(gridRay, t).x, pointAt(gridRay, t).z);
  const isNear = ({ x, y }: Vec2): boolean =>
    Math.max(Math.abs(x - side / 2), Math.abs(y - side / 2)) < side / 2 + 1;

  const crossing = (
    t: number,
    ends: Vec2[],
    text: string,
    style: kit.LabelStyle,
  ): kit.Marks<Vec2> => [
    kit.line(ends, { ...style, size: 2 }),
    t < Infinity &&
      isNear(at(t)) && [
        kit.dot(at(t), style),
        kit.label(at(t), `${text} = ${kit.formatNumber(t, 2)}`, style),
      ],
  ];
  const nextLines = (cell: Place): kit.Marks<Vec2> => {
    const { nextColumn, nextRow } = crossingsOf(gridRay, terrain, cell);
    const x = cell.column + Number(gridRay.direction.x > 0);
    const z = cell.row + Number(gridRay.direction.z > 0);
    return [
      kit.outline(square(cell), { tone: 'object', shape: 'cell', size: 3 }),
      crossing(nextColumn, [kit.vec2(x, 0), kit.vec2(x, side)], 'column line, t', {
        tone: 'first',
        shape: 'column-line',
        side: 'w',
      }),
      crossing(nextRow, [kit.vec2(0, z), kit.vec2(side, z)], 'row line, t', {
        tone: 'second',
        shape: 'row-line',
        side: 'e',
      }),
    ];
  };
  const current = cells.at(-1);
  const middle = kit.vec2((current?.column ?? side / 2) + 0.5, (current?.row ?? side / 2) + 0.5);
  return {
    title: current
      ? `From above: row ${String(current.row)}, column ${String(current.column)}`
      : 'From above',
    topLeft: kit.vec2(middle.x - REACH.x, middle.y - REACH.y),
    bottomRight: kit.vec2(middle.x + REACH.x, middle.y + REACH.y),
    marks: [
      kit.image(colours, kit.vec2(0, 0), kit.vec2(side, side), 0.35),
      kit.grid(kit.vec2(0, 0), whole, kit.vec2(side, side), {
        tone: 'ink',
        size: 1,
        opacity: 0.25,
      }),
      axes(kit.vec2(middle.x - REACH.x + 0.5, middle.y + 1.5)),
      kit.patches(cells.map(square), { tone: 'object', shape: 'cell', opacity: 0.4 }),
      kit.arrow(at(0), at(hitT ?? 12), { tone: 'world', shape: 'ray', size: 2.5 }),
      current ? nextLines(current) : null,
    ],
  };
}
