// The grid walk of Amanatides and Woo (1987), on the ray's shadow on the ground plan.
import { intersectBox } from '../picker/box.ts';
import { pointAt, WHOLE_RAY, type Ray } from '../picker/ray.ts';
import type { TriangleTest } from '../picker/triangle.ts';
import { vec3 } from '../picker/vector.ts';
import { gridSize } from './gridMesh.ts';
import { intersectCell, type TerrainHit } from './intersectFaces.ts';
import { cellUnder, type Grid, type Place, type Terrain } from './terrain.ts';

/** The t at which the ray next crosses into another column, and into another row. */
export interface Crossings {
  readonly nextColumn: number;
  readonly nextRow: number;
}

// #region walk
export function crossingsOf({ origin, direction }: Ray, grid: Grid, cell: Place): Crossings {
  const leaves = (index: number, start: number, speed: number): number => {
    // Going forwards it leaves by the cell's far line, and going backwards by its near one.
    const line = (speed > 0 ? index + 1 : index) * grid.spacing;
    return speed === 0 ? Infinity : (line - start) / speed;
  };
  return {
    nextColumn: leaves(cell.column, origin.x, direction.x),
    nextRow: leaves(cell.row, origin.z, direction.z),
  };
}

/** The cells that the ray passes over or under, nearest first. */
export function* cellsAlong(objectRay: Ray, grid: Grid): Generator<Place> {
  // Start where the ray first is within the grid's borders.
  const { width, depth } = gridSize(grid);
  const borders = { min: vec3(0, -Infinity, 0), max: vec3(width, Infinity, depth) };
  const inside = intersectBox(objectRay, borders, WHOLE_RAY);
  if (!inside) return;
  const start = pointAt(objectRay, inside.near);
  let { row, column } = cellUnder(grid, start.x, start.z);

  while (row >= 0 && row < grid.rows - 1 && column >= 0 && column < grid.columns - 1) {
    yield { row, column };

    // Step over whichever line comes first. A vertical ray crosses none.
    const { nextColumn, nextRow } = crossingsOf(objectRay, grid, { row, column });
    if (Math.min(nextColumn, nextRow) === Infinity) return;
    if (nextColumn < nextRow) column += Math.sign(objectRay.direction.x);
    else row += Math.sign(objectRay.direction.z);
  }
}

export function intersectByWalk(
  objectRay: Ray,
  terrain: Terrain,
  test?: TriangleTest,
): TerrainHit | null {
  for (const cell of cellsAlong(objectRay, terrain)) {
    // The cells come in order, so the first hit is the nearest.
    const hit = intersectCell(objectRay, terrain, cell, test);
    if (hit) return hit;
  }
  return null;
}
// #endregion
