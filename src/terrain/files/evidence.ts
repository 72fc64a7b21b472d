// What a file with no header shows of its layout. All of it rests on one fact: neighbouring points
// of real ground have nearly the same height, and under a wrong layout they are not neighbours.
import type { Bits, ByteOrder } from './heightmap.ts';

/** Shorter files have too few neighbours to judge by. */
export const LEAST_BYTES = 128;

type Reader = (index: number) => number;

/** Up to `most` indices below `count`, scattered so that they line up with no row or column. */
export function scattered(count: number, most: number): number[] {
  return Array.from({ length: Math.max(0, Math.min(count, most)) }, (_, i) =>
    count <= most ? i : Math.floor(((i * 0.6180339887498949) % 1) * count),
  );
}

/** The mean of |step|^power between each index and the one `lag` further on. */
export function roughness(
  read: Reader,
  indices: readonly number[],
  lag: number,
  power: 1 | 2 = 1,
): number {
  let sum = 0;
  for (const index of indices) {
    const step = Math.abs(read(index + lag) - read(index)) || 0;
    sum += power === 1 ? step : step * step;
  }
  return sum / Math.max(1, indices.length);
}

/** A sample's high byte changes least, and comes round again after as many bytes as it has. */
export function evidentBits(bytes: Uint8Array): Bits | 'flat' | 'noise' {
  const read: Reader = (index) => bytes[index] ?? NaN;
  const starts = scattered((bytes.length >> 2) - 1, 50_000).map((word) => 4 * word);
  const lanes = (lag: number, offsets: number[]): number[] =>
    offsets.map((offset) => roughness((index) => read(index + offset), starts, lag));
  const [withinPair = 0, betweenPairs = 0] = lanes(1, [0, 1]);
  const nextByte = (withinPair + betweenPairs) / 2;
  const nextPair = Math.min(...lanes(2, [0, 1]));
  const nextWord = Math.min(...lanes(4, [0, 3]));

  if (nextByte === 0) return 'flat';
  if (nextWord < 0.3 * nextPair && evidentFloatOrder(bytes)) return 32;
  // Programs stretch 8 bits to 16 by writing each byte twice.
  if (nextPair < 0.6 * nextByte || withinPair === 0) return 16;

  const farApart = roughness(read, starts, 2 * Math.floor(0.19 * bytes.length)) / 0.62;
  return nextByte < 0.8 * nextPair || nextByte < Math.max(8, 0.5 * farApart) ? 8 : 'noise';
}

/** Whether the first or the second byte is the same in every 16-bit sample. */
export function isStuck(bytes: Uint8Array, offset: number): boolean {
  for (let at = offset; at < bytes.length; at += 2) if (bytes[at] !== bytes[offset]) return false;
  return true;
}

export function evidentByteOrder(bytes: Uint8Array): ByteOrder | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const starts = scattered((bytes.length >> 1) - 1, 200_000).map((sample) => 2 * sample);
  const [little = 0, big = 0] = [true, false].map((isLittle) =>
    roughness((index) => view.getUint16(index, isLittle), starts, 2, 2),
  );

  // If one byte never changes, both orders give the same shape. Most programs write little-endian.
  const changes = (offset: number): boolean => !isStuck(bytes, offset);
  // But a low byte that is stuck at anything but 0 or 255 is hardly ever seen.
  if (!changes(0) && changes(1) && (bytes[0] ?? 0) % 255 !== 0) return 'big';
  if (little === big || !changes(0) || !changes(1)) return 'little';
  if (little < 0.7 * big) return 'little';
  return big < 0.7 * little ? 'big' : null;
}

/** In the wrong order, floats come out absurdly large or small. */
export function evidentFloatOrder(bytes: Uint8Array): ByteOrder | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [little = 0, big = 0] = [true, false].map((isLittle) => {
    const sizes = scattered(bytes.length >> 2, 20_000)
      .map((sample) => view.getFloat32(4 * sample, isLittle))
      .filter((value) => value !== 0 && !isVoidFloat(value))
      .map(Math.abs);
    return sizes.filter((size) => size < 1e-20 || size > 1e9).length / Math.max(1, sizes.length);
  });
  if (Math.min(little, big) > 0.2) return null;
  return little <= big ? 'little' : 'big';
}

/** Mapping programs write the most negative float where they have no data. */
export function isVoidFloat(value: number): boolean {
  return !Number.isFinite(value) || value < -3e38;
}
