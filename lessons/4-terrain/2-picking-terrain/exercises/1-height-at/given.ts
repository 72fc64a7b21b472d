import type { Terrain } from '#kit/terrain';
import { unitOf } from '#shared/board.ts';
import type { heightAt } from './solution.ts';

export type Given = Parameters<typeof heightAt>[0];

export const USUAL: Given = {
  columns: 4,
  rows: 3,
  spacing: 2,
  heightScale: 0.5,
  samples: [
    [3, 6, 9, 5],
    [2, 3, 8, 3],
    [1, 2, 2, 4],
  ].flat(),
};

/** The height in the world of the highest vertex. */
export const PEAK = 1;

/** Every case is drawn equally tall, whatever its height scale. */
export function asDrawn(given: Given): Terrain {
  const heightScale = PEAK / unitOf(given) / Math.max(1, ...given.samples);
  return { ...given, samples: Float32Array.from(given.samples), heightScale };
}
