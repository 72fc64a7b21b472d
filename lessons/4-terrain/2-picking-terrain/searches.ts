// What each search does for the figure's ray, as the real code reports it.
import * as kit from '#kit/figure';
import {
  cellsAlong,
  gridSize,
  intersectByLevels,
  intersectByWalk,
  type Landscape,
  type Place,
} from '#kit/terrain';
import type { Box, Ray } from '#picker';

export interface Searches {
  readonly gridRay: Ray;
  /** Every cell under the ray, and those that the walk visits before it stops. */
  readonly under: readonly Place[];
  readonly walked: readonly Place[];
  readonly boxes: readonly {
    readonly level: number;
    readonly box: Box;
    readonly isEntered: boolean;
  }[];
  readonly tests: { readonly every: number; readonly walk: number; readonly levels: number };
}

export function searchesOf(landscape: Landscape, worldRay: Ray): Searches {
  const { terrain, picker } = landscape.ground;
  const gridRay = landscape.toGridRay(worldRay);
  const under = [...cellsAlong(gridRay, terrain)];
  const walk = kit.countTests((test) => intersectByWalk(gridRay, terrain, test));

  const boxes: Searches['boxes'][number][] = [];
  intersectByLevels(gridRay, terrain, picker.levels, ({ level }, box, isEntered) =>
    boxes.push({ level, box, isEntered }),
  );
  const cellsEntered = boxes.filter(({ level, isEntered }) => level === 0 && isEntered).length;

  const tests = { every: gridSize(terrain).triangles, walk, levels: 2 * cellsEntered };
  return { gridRay, under, walked: under.slice(0, walk / 2), boxes, tests };
}
