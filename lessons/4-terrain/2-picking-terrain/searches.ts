// What each search does for the figure's ray, as the real code reports it.
import * as kit from '#kit/figure';
import {
  cellsAlong,
  crossingsOf,
  gridSize,
  intersectByLevels,
  intersectByWalk,
  type Grid,
  type Landscape,
  type Place,
} from '#kit/terrain';
import {
  intersectBox,
  pointAt,
  vec3,
  WHOLE_RAY,
  type Box,
  type Ray,
  type Vec2,
  type Vec3,
} from '#picker';

export interface Searches {
  readonly gridRay: Ray;
  /** Where the ray first is within the grid's borders, and where it hits the ground. */
  readonly gridStart: Vec3 | null;
  readonly gridHit: Vec3 | null;
  /** Every cell under the ray, and those that the walk visits before it stops. */
  readonly under: readonly Place[];
  readonly walked: readonly Place[];
  readonly boxes: readonly {
    readonly level: number;
    readonly box: Box;
    readonly isEntered: boolean;
  }[];
  readonly tests: {
    readonly every: number;
    readonly walk: number;
    readonly levels: number;
    readonly boxes: number;
  };
}

export function searchesOf(landscape: Landscape, worldRay: Ray): Searches {
  const { terrain, picker } = landscape.ground;
  const gridRay = landscape.toGridRay(worldRay);
  const under = [...cellsAlong(gridRay, terrain)];
  const walk = kit.countTests((test) => intersectByWalk(gridRay, terrain, test));
  const { width, depth, triangles } = gridSize(terrain);
  const borders = { min: vec3(0, -Infinity, 0), max: vec3(width, Infinity, depth) };
  const inside = intersectBox(gridRay, borders, WHOLE_RAY);

  const boxes: Searches['boxes'][number][] = [];
  const hit = intersectByLevels(gridRay, terrain, picker.levels, ({ level }, box, isEntered) =>
    boxes.push({ level, box, isEntered }),
  );
  const cellsEntered = boxes.filter(({ level, isEntered }) => level === 0 && isEntered).length;

  const tests = { every: triangles, walk, levels: 2 * cellsEntered, boxes: boxes.length };
  return {
    gridRay,
    gridStart: inside && pointAt(gridRay, inside.near),
    gridHit: hit && pointAt(gridRay, hit.t),
    under,
    walked: under.slice(0, walk / 2),
    boxes,
    tests,
  };
}

/** What the walk works out in one cell. */
export interface Walk extends Place {
  /** The x of the column line ahead, and the z of the row line. The spacing is 1. */
  readonly line: Vec2;
  readonly nextColumn: number;
  readonly nextRow: number;
  /** The column or row that the ray enters next, in words. */
  readonly move: string;
}

export function walkFrom(gridRay: Ray, grid: Grid, cell: Place): Walk {
  const { x, z } = gridRay.direction;
  const next = crossingsOf(gridRay, grid, cell);
  const [axis, speed] =
    next.nextColumn < next.nextRow ? (['column', x] as const) : (['row', z] as const);
  return {
    ...cell,
    ...next,
    line: kit.vec2(cell.column + Number(x > 0), cell.row + Number(z > 0)),
    move: `${axis} ${kit.formatNumber(cell[axis] + Math.sign(speed))}`,
  };
}
