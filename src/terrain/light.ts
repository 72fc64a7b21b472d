import { dot, normalize, vec3, type Vec3 } from '../picker/vector.ts';
import { sampleAt, type Terrain } from './terrain.ts';

// #region normal
/** From the slopes between the vertex's neighbours. It has length 1. */
export function vertexNormal(terrain: Terrain, row: number, column: number): Vec3 {
  const slopeX = slopeAt(terrain, row, column, 0, 1);
  const slopeZ = slopeAt(terrain, row, column, 1, 0);
  // At right angles to both (1, slopeX, 0) and (0, slopeZ, 1), which run along the ground.
  return normalize(vec3(-slopeX, 1, -slopeZ));
}
// #endregion

/** At a border, or beside a void, the vertex stands in for its missing neighbour. */
function slopeAt(
  terrain: Terrain,
  row: number,
  column: number,
  rowStep: number,
  columnStep: number,
): number {
  const before = sampleOrVoid(terrain, row - rowStep, column - columnStep);
  const after = sampleOrVoid(terrain, row + rowStep, column + columnStep);
  let rise = (after - before) / 2;
  if (Number.isNaN(rise)) {
    const here = sampleAt(terrain, row, column);
    rise = after - here || here - before || 0;
  }
  return (rise * terrain.heightScale) / terrain.spacing;
}

function sampleOrVoid(terrain: Terrain, row: number, column: number): number {
  const isInside = row >= 0 && row < terrain.rows && column >= 0 && column < terrain.columns;
  return isInside ? sampleAt(terrain, row, column) : NaN;
}

// #region diffuse
/** The share of the sun's light that a surface catches. Both vectors must have length 1. */
export function diffuseShade(normal: Vec3, towardsSun: Vec3): number {
  return Math.max(0, dot(normal, towardsSun));
}
// #endregion
