// The chapter's cases each bring a grid of their own. This fits any of them onto one board.
import { aimedAt, placed, TIDY, worldRayOf, type Case, type Situation } from '#kit/exercise';
import { pointAt, vec3, type Vec3 } from '#picker';
import { clamp, gridSize, type Grid, type Terrain } from '#kit/terrain';

export const FROM_ABOVE: Situation = {
  ...TIDY,
  pixel: { x: 470, y: 230 },
  eye: vec3(0, 4.3, 3.7),
  target: vec3(0, 0.15, 0),
  fov: 37,
  far: 12,
};

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export const toHundredths = (value: number): number => Math.round(100 * value) / 100 + 0;

/** What a loaded case has brought to the figure, or else `usual`. */
export function givenIn<Given>(situation: Situation, usual: Given): Given {
  return (situation as Case<Given>).given ?? usual;
}

/** The length in the world of one of the grid's units. */
export function unitOf(grid: Grid): number {
  const { width, depth } = gridSize(grid);
  return Math.min(3.8 / width, 2.4 / depth, 1.6 / grid.spacing);
}

/** From the grid's space to the world, whose origin is the grid's middle. */
export function toWorld(grid: Grid, { x, y, z }: Vec3): Vec3 {
  const { width, depth } = gridSize(grid);
  const unit = unitOf(grid);
  return vec3((x - width / 2) * unit, y * unit, (z - depth / 2) * unit);
}

/** The board is a unit square. This stretches it to lie under the grid, with a rim. */
export function boardUnder(grid: Grid): Situation {
  const { x, z } = toWorld(grid, vec3(0, 0, 0));
  const size = vec3(0.24 - 2 * x, 1, 0.24 - 2 * z);
  return { ...FROM_ABOVE, worldFromObject: placed(vec3(0, 0, 0), vec3(0, 0, 0), size) };
}

export function pointingAt(grid: Grid, x: number, z: number): Situation {
  return aimedAt(boardUnder(grid), toWorld(grid, vec3(x, 0, z)));
}

/** The pointer's place on the ground plan, in the grid's space and within its borders. */
export function underPointer(grid: Grid, situation: Situation): Vec3 {
  const ray = worldRayOf(situation);
  const { x, z } = pointAt(ray, ray.origin.y / Math.max(1e-6, -ray.direction.y));
  const { width, depth } = gridSize(grid);
  const along = (world: number, side: number): number =>
    clamp(toHundredths(world / unitOf(grid) + side / 2), 0, side);
  return vec3(along(x, width), 0, along(z, depth));
}

/** Low hills, for a case that has a grid but no heights. */
export function hillsOn(grid: Grid): Terrain {
  const { columns, rows, spacing } = grid;
  const samples = Float32Array.from(upTo(columns * rows), (index) => {
    const { x, z } = toWorld(
      grid,
      vec3((index % columns) * spacing, 0, Math.floor(index / columns) * spacing),
    );
    return 0.03 + 0.42 * Math.exp(-1.1 * (x - 0.7) ** 2 - 1.3 * (z + 0.5) ** 2);
  });
  return { ...grid, samples, heightScale: 1 / unitOf(grid) };
}
