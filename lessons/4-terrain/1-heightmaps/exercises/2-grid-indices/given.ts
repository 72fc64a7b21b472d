import type { Vec3 } from '#picker';
import { vertexAt, type Grid } from '#kit/terrain';
import { hillsOn, toWorld, upTo } from '#shared/board.ts';

export interface Given extends Grid {
  readonly rowDirection: 1 | -1;
}

export const USUAL: Given = { columns: 4, rows: 3, spacing: 1, rowDirection: 1 };

/** In the world, by index. */
export function verticesOf(given: Given): Vec3[] {
  const { columns, rows, rowDirection } = given;
  const terrain = hillsOn(given);
  return upTo(rows).flatMap((row) =>
    upTo(columns).map((column) =>
      toWorld(given, vertexAt(terrain, rowDirection === 1 ? row : rows - 1 - row, column)),
    ),
  );
}
