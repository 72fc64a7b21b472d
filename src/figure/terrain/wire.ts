import { vec3, type Vec3 } from '../../picker/vector.ts';
import { vertexAt, type Terrain } from '../../terrain/terrain.ts';
import { line, type Marks, type Style } from '../model/marks.ts';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** A small terrain's rows and columns, and its cells' diagonals if they have a style. */
export function gridWire(
  terrain: Terrain,
  toWorld: (point: Vec3) => Vec3,
  style: Style,
  diagonals?: Style,
): Marks<Vec3> {
  const { rows, columns } = terrain;
  // A hair above the ground, which would otherwise hide half of each line.
  const at = (row: number, column: number): Vec3 => {
    const { x, y, z } = toWorld(vertexAt(terrain, row, column));
    return vec3(x, y + 0.008, z);
  };
  return [
    upTo(rows).map((row) =>
      line(
        upTo(columns).map((column) => at(row, column)),
        style,
      ),
    ),
    upTo(columns).map((column) =>
      line(
        upTo(rows).map((row) => at(row, column)),
        style,
      ),
    ),
    diagonals
      ? upTo(rows + columns - 3).map((i) =>
          line(
            upTo(rows)
              .filter((row) => i + 1 - row >= 0 && i + 1 - row < columns)
              .map((row) => at(row, i + 1 - row)),
            diagonals,
          ),
        )
      : null,
  ];
}
