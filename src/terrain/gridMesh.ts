import type { Triple } from '../picker/mesh.ts';
import type { Triangle } from '../picker/triangle.ts';
import type { Vec2, Vec3 } from '../picker/vector.ts';
import { indexOf, vertexAt, type Grid, type Place, type Terrain } from './terrain.ts';

export interface GridSize {
  readonly cells: number;
  readonly width: number;
  readonly depth: number;
  readonly vertices: number;
  readonly triangles: number;
}

// #region grid-size
export function gridSize({ columns, rows, spacing }: Grid): GridSize {
  const cells = (columns - 1) * (rows - 1);
  return {
    cells,
    width: (columns - 1) * spacing,
    depth: (rows - 1) * spacing,
    vertices: columns * rows,
    triangles: 2 * cells,
  };
}
// #endregion

// #region faces
/** Faces are numbered cell by cell, row by row, two to a cell. */
export function faceVertices(grid: Pick<Grid, 'columns'>, faceIndex: number): Triple<number> {
  const { row, column } = cellOfFace(grid, faceIndex);
  const topLeft = indexOf(grid, row, column);
  const bottomLeft = indexOf(grid, row + 1, column);

  // Our row numbers grow along +z, so this order is anticlockwise from above.
  return faceIndex % 2 === 0
    ? [topLeft, bottomLeft, topLeft + 1]
    : [bottomLeft, bottomLeft + 1, topLeft + 1];
}
// #endregion

export function cellOfFace({ columns }: Pick<Grid, 'columns'>, faceIndex: number): Place {
  const cell = Math.floor(faceIndex / 2);
  return { row: Math.floor(cell / (columns - 1)), column: cell % (columns - 1) };
}

export function firstFaceOf({ columns }: Grid, { row, column }: Place): number {
  return 2 * (row * (columns - 1) + column);
}

export function faceTriangle(terrain: Terrain, faceIndex: number): Triangle {
  const pointOf = (vertex: number): Vec3 =>
    vertexAt(terrain, Math.floor(vertex / terrain.columns), vertex % terrain.columns);
  const [a, b, c] = faceVertices(terrain, faceIndex);
  return { a: pointOf(a), b: pointOf(b), c: pointOf(c) };
}

export function gridIndices(grid: Grid): Uint32Array {
  const { triangles } = gridSize(grid);
  const indices = new Uint32Array(3 * triangles);
  for (let face = 0; face < triangles; face++) indices.set(faceVertices(grid, face), 3 * face);
  return indices;
}

/** x, y, z of each vertex, row by row. */
export function gridPositions(terrain: Terrain): Float32Array {
  const positions = new Float32Array(3 * terrain.samples.length);
  for (let row = 0; row < terrain.rows; row++) {
    for (let column = 0; column < terrain.columns; column++) {
      const { x, y, z } = vertexAt(terrain, row, column);
      positions.set([x, y, z], 3 * indexOf(terrain, row, column));
    }
  }
  return positions;
}

// #region texture-uv
/** Stretches one image over the whole grid. Here v counts down the image, as rows do. */
export function textureUv({ columns, rows }: Grid, row: number, column: number): Vec2 {
  return { x: column / (columns - 1), y: row / (rows - 1) };
}
// #endregion
