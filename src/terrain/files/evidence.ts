// What a file with no header shows of its layout. All of it rests on one fact: neighbouring points
// of real ground have nearly the same height, and under a wrong layout they are not neighbours.
import type { Bits, ByteOrder } from './heightmap.ts';

/** Shorter files have too few neighbours to judge by. */
export const LEAST_BYTES = 128;
/** Rows up to this many times longer or shorter than a square's are considered. */
const MOST_STRETCH = 4;

type Reader = (index: number) => number;

/** Up to `most` indices below `count`, scattered so that they line up with no row or column. */
function scattered(count: number, most: number): number[] {
  return Array.from({ length: Math.max(0, Math.min(count, most)) }, (_, i) =>
    count <= most ? i : Math.floor(((i * 0.6180339887498949) % 1) * count),
  );
}

/** The mean of |step|^power between each index and the one `lag` further on. */
function roughness(read: Reader, indices: readonly number[], lag: number, power = 1): number {
  let sum = 0;
  for (const index of indices) sum += Math.abs(read(index + lag) - read(index)) ** power || 0;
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

export function evidentByteOrder(bytes: Uint8Array): ByteOrder | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const starts = scattered((bytes.length >> 1) - 1, 200_000).map((sample) => 2 * sample);
  const [little = 0, big = 0] = [true, false].map((isLittle) =>
    roughness((index) => view.getUint16(index, isLittle), starts, 2, 2),
  );

  // If one byte never changes, both orders give the same shape. Most programs write little-endian.
  const changes = (offset: number): boolean =>
    starts.some((start) => bytes[start + offset] !== bytes[offset]);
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

/** The length of a row: the lag at which the data nearly repeats. `likely` wins a close call. */
export function evidentColumns(samples: Float32Array, likely: number | null): number | null {
  const side = Math.sqrt(samples.length);
  const longest = Math.min(Math.floor(MOST_STRETCH * side), samples.length >> 2);
  const shortest = Math.max(4, Math.ceil(side / MOST_STRETCH));
  const read: Reader = (index) => samples[index] ?? NaN;
  const lags = Array.from({ length: Math.max(0, longest - shortest + 1) }, (_, i) => shortest + i);

  const bestOf = (
    candidates: number[],
    probes: number,
  ): { lag: number; step: number } | undefined => {
    const indices = scattered(samples.length - 2 * longest, probes);
    const stepAt = (lag: number): number => roughness(read, indices, lag);
    // A true row's length gives a smaller step than the lags around it.
    const isDip = (lag: number): boolean => {
      const shifts = [0.03, 0.07, 0.12].map((share) => Math.ceil(share * lag) + 1);
      const around = shifts.reduce(
        (sum, shift) => sum + stepAt(lag - shift) + stepAt(lag + shift),
        0,
      );
      return stepAt(lag) < (0.8 * around) / (2 * shifts.length);
    };
    return candidates
      .map((lag) => ({ lag, step: stepAt(lag) * (lag === likely ? 0.7 : 1) }))
      .sort(
        (first, second) =>
          first.step - second.step || Number(second.lag === likely) - Number(first.lag === likely),
      )
      .slice(0, 3)
      .find(({ lag }) => isDip(lag));
  };

  // Lengths that leave no broken row come first. Any other means that the file is cut off.
  const whole = bestOf(
    lags.filter((lag) => samples.length % lag === 0),
    20_000,
  );
  const alongRow = roughness(read, scattered(samples.length - 1, 20_000), 1);
  if (whole && whole.step < 3 * alongRow) return whole.lag;
  const any = bestOf(lags, 300);
  return (whole && !(any && any.step < 0.5 * whole.step) ? whole : any)?.lag ?? null;
}
