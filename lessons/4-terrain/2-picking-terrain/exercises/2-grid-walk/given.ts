import type { Situation } from '#kit/exercise';
import { scale, vec3, type Ray, type Vec3 } from '#picker';
import type { Grid } from '#kit/terrain';
import { toHundredths, underPointer, upTo } from '#shared/board.ts';

export interface Given {
  readonly grid: Grid;
  /** It must not be over a line. */
  readonly origin: Vec3;
  /** The y of the direction. The pointer decides its x and z. */
  readonly rise: number;
  /** Multiplies the direction. */
  readonly pace?: number;
}

export const USUAL: Given = {
  grid: { columns: 8, rows: 6, spacing: 2 },
  origin: vec3(1.3, 3, 8.7),
  rise: -3,
};

/** At a corner, either neighbour may come next. So no ray may go near one. */
function grazesCorner({ origin, direction: { x, z } }: Ray, grid: Grid): boolean {
  if (x === 0 || z === 0) return false;
  return upTo(grid.rows).some((row) =>
    upTo(grid.columns).some((column) => {
      const aside = (column * grid.spacing - origin.x) * z - (row * grid.spacing - origin.z) * x;
      return Math.abs(aside) < 1e-3 * grid.spacing * Math.hypot(x, z);
    }),
  );
}

/** From the origin towards the pointer, in the grid's space. */
export function rayOf(situation: Situation, { grid, origin, rise, pace = 1 }: Given): Ray {
  const aim = underPointer(grid, situation);
  for (let nudge = 0; ; nudge += 0.01) {
    const [x, z] = [aim.x - origin.x + nudge, aim.z - origin.z];
    const ray = { origin, direction: vec3(toHundredths(x), rise, toHundredths(z)) };
    if (!grazesCorner(ray, grid)) return { origin, direction: scale(ray.direction, pace) };
  }
}
