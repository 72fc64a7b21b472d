import type { Changes } from './format.ts';

/** A stroke touches little of a large map, so only the difference is stored after each. */
export function changesBetween(opened: Float32Array, edited: Float32Array): Changes {
  const changed: number[] = [];
  for (let index = 0; index < edited.length; index++) {
    // A void differs even from itself.
    if (edited[index] !== opened[index] && !Number.isNaN(edited[index])) changed.push(index);
  }
  const indices = new Uint32Array(changed);
  const samples = new Float32Array(indices.length).map((_, i) => edited[indices[i] ?? 0] ?? NaN);
  return { indices, samples };
}

export function withChanges(opened: Float32Array, { indices, samples }: Changes): Float32Array {
  const edited = opened.slice();
  indices.forEach((index, i) => (edited[index] = samples[i] ?? NaN));
  return edited;
}
