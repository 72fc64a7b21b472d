import type { Box } from '../box.ts';
import { ItemBoxes } from './bvh.ts';
import type { Triangles } from './TriangleScan.ts';

const TRIANGLES_PER_STEP = 100_000;

/** The boxes of `count` triangles from `startCorner` on, numbered from 0. `bounds` must hold them all. */
export function* triangleBoxes(
  triangles: Triangles,
  startCorner: number,
  count: number,
  bounds: Box,
): Generator<void, ItemBoxes> {
  const items = new ItemBoxes(count, bounds);
  for (let from = 0; from < count; from += TRIANGLES_PER_STEP) {
    addBoxes(items, triangles, startCorner, from, Math.min(count, from + TRIANGLES_PER_STEP));
    yield;
  }
  return items;
}

function addBoxes(
  items: ItemBoxes,
  { positions, indices }: Triangles,
  startCorner: number,
  from: number,
  to: number,
): void {
  for (let triangle = from; triangle < to; triangle++) {
    const corner = startCorner + 3 * triangle;
    const a = 3 * (indices ? (indices[corner] ?? 0) : corner);
    const b = 3 * (indices ? (indices[corner + 1] ?? 0) : corner + 1);
    const c = 3 * (indices ? (indices[corner + 2] ?? 0) : corner + 2);
    const min = (axis: number): number =>
      Math.min(positions[a + axis] ?? NaN, positions[b + axis] ?? NaN, positions[c + axis] ?? NaN);
    const max = (axis: number): number =>
      Math.max(positions[a + axis] ?? NaN, positions[b + axis] ?? NaN, positions[c + axis] ?? NaN);
    items.add(triangle, min(0), min(1), min(2), max(0), max(1), max(2));
  }
}
