import { sampleRange } from '../terrain.ts';
import { isStuck } from './evidence.ts';
import type { ByteOrder } from './heightmap.ts';
import { count } from './limits.ts';

/** A note, if 16-bit `samples` would be the same ground at other heights in the other byte order. */
export function byteOrderDoubt(
  bytes: Uint8Array,
  samples: Float32Array,
  taken: ByteOrder,
): string[] {
  const stuck = [0, 1].find((offset) => isStuck(bytes, offset));
  if (stuck === undefined) return [];
  const swapped = (sample: number): number => 256 * (sample % 256) + Math.floor(sample / 256);
  const { low, high } = sampleRange(samples);
  if (swapped(low) === low && swapped(high) === high) return [];

  const heights = (from: number, to: number): string =>
    from === to ? count(from) : `${count(from)} to ${count(to)}`;
  const other = taken === 'little' ? 'big' : 'little';
  return [
    `The byte order is in doubt: one byte of every sample is ${String(bytes[stuck])}, so both orders give the same shape. ` +
      `It was read as ${taken}-endian, with heights of ${heights(low, high)}. ` +
      `If they should be ${heights(swapped(low), swapped(high))}, read it as ${other}-endian.`,
  ];
}
