import type { Heightmap } from './heightmap.ts';
import { rawName } from './rawName.ts';
import { encodeSamples } from './rawSamples.ts';

/** A file that opens again unchanged. Voids, fractions and negative heights need 32 bits. */
export function writeRaw(
  { columns, rows, samples, bits }: Pick<Heightmap, 'columns' | 'rows' | 'samples' | 'bits'>,
  oldName: string,
): { name: string; bytes: Uint8Array<ArrayBuffer> } {
  const fits = samples.every(
    (sample) => Number.isInteger(sample) && sample >= 0 && sample < 2 ** bits,
  );
  const savedBits = fits ? bits : 32;
  return {
    name: rawName(oldName, columns, rows, savedBits),
    bytes: encodeSamples(samples, savedBits),
  };
}
