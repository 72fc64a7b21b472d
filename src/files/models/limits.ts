import { counted, Problem } from './problems.ts';

/** For all the chosen files together. */
export const MAX_MEGABYTES = 256;
/** A pick may test every triangle, and the page waits for it. */
export const MAX_TRIANGLES = 5_000_000;
export const MAX_POINTS = MAX_TRIANGLES;
export const MAX_VERTICES = 3 * MAX_TRIANGLES;
/** Each mesh costs a draw call in every view. */
export const MAX_MESHES = 10_000;
/** A small compressed glTF can ask for any amount of memory. */
export const MAX_UNPACKED_MEGABYTES = 1024;

export const MEGABYTE = 2 ** 20;

export function checkLimit(count: number, limit: number, things: string): void {
  if (count <= limit) return;
  const found = counted(Math.ceil(count), things, things);
  throw new Problem(`has ${found}. The limit is ${limit.toLocaleString('en-US')}.`);
}
