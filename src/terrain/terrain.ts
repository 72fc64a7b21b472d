// A terrain's own space: column numbers grow along +x, row numbers along +z, and heights up +y.
// So from above, with −z at the top, it looks like its image.
import { vec3, type Vec3 } from '../picker/vector.ts';

export interface Grid {
  /** These count vertices. There is one cell fewer each way. */
  readonly columns: number;
  readonly rows: number;
  /** The side of a cell. */
  readonly spacing: number;
}

export interface Terrain extends Grid {
  /** Row by row. NaN is a void: the triangles that touch it do not exist. */
  readonly samples: Float32Array;
  /** The height of one unit of a sample. It must be positive. */
  readonly heightScale: number;
}

/** A vertex, or the cell that has this vertex as its first corner. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

/** A rectangle of vertices, both ends included. */
export interface Region {
  readonly first: Place;
  readonly last: Place;
}

// #region entries
export function indexOf({ columns }: Pick<Grid, 'columns'>, row: number, column: number): number {
  return row * columns + column;
}

export function sampleAt(terrain: Terrain, row: number, column: number): number {
  return terrain.samples[indexOf(terrain, row, column)] ?? NaN;
}

export function vertexAt(terrain: Terrain, row: number, column: number): Vec3 {
  const { spacing, heightScale } = terrain;
  return vec3(column * spacing, sampleAt(terrain, row, column) * heightScale, row * spacing);
}
// #endregion

export function wholeOf({ rows, columns }: Pick<Grid, 'rows' | 'columns'>): Region {
  return { first: { row: 0, column: 0 }, last: { row: rows - 1, column: columns - 1 } };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The cell under a point. The far borders belong to the last cells, as does all beyond them. */
export function cellUnder({ rows, columns, spacing }: Grid, x: number, z: number): Place {
  return {
    row: clamp(Math.floor(z / spacing), 0, rows - 2),
    column: clamp(Math.floor(x / spacing), 0, columns - 2),
  };
}

/** It passes over voids. */
export function sampleRange(samples: Float32Array): { low: number; high: number } {
  let [low, high] = [Infinity, -Infinity];
  for (const sample of samples) {
    if (sample < low) low = sample;
    if (sample > high) high = sample;
  }
  return { low, high };
}
