// The course's own heightmap, made from a formula.
import { clamp } from './terrain.ts';

/** Looks random, from 0 to 1, and is the same on every machine. */
export function hash(x: number, y: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x3c6e, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

/** Smooth bumps about one unit wide, from 0 to 1. */
export function noise(x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const ease = (amount: number): number => amount * amount * (3 - 2 * amount);
  const [across, down] = [ease(x - left), ease(y - top)];
  const upper = hash(left, top) * (1 - across) + hash(left + 1, top) * across;
  const lower = hash(left, top + 1) * (1 - across) + hash(left + 1, top + 1) * across;
  return upper * (1 - down) + lower * down;
}

/** Across, down, height and width of each mountain. */
const PEAKS = [
  [0.34, 0.32, 0.86, 0.17],
  [0.68, 0.3, 0.5, 0.14],
  [0.7, 0.68, 0.3, 0.13],
  [0.27, 0.7, 0.16, 0.13],
] as const;

/** From 0 to 1, at a point that far across and down the island. */
export function islandHeight(across: number, down: number): number {
  const x = across + 0.09 * (noise(5 * across + 9, 5 * down) - 0.5);
  const y = down + 0.09 * (noise(5 * across, 5 * down + 17) - 0.5);
  let height = 0.17 * Math.exp(-(((x - 0.5) ** 2 + (y - 0.5) ** 2) ** 2) / 0.03);
  for (const [peakX, peakY, top, width] of PEAKS) {
    height += top * Math.exp(-((Math.hypot(x - peakX, y - peakY) / width) ** 1.7));
  }

  // Fold the noise into ridges. Higher ground is rougher.
  let ridges = 0;
  for (let waves = 6, weight = 0.5; waves < 100; waves *= 2.1, weight *= 0.48) {
    ridges += weight * (1 - Math.abs(2 * noise(waves * x + waves, waves * y) - 1));
  }
  return clamp(height * (0.66 + 0.46 * ridges) + 0.03 * ridges - 0.06, 0, 1);
}

/** Whole samples from 0 to `most`, `side` to a row. */
export function islandSamples(side: number, most: number): Float32Array {
  return Float32Array.from({ length: side * side }, (_, index) =>
    Math.round(
      most * islandHeight((index % side) / (side - 1), Math.floor(index / side) / (side - 1)),
    ),
  );
}
