// The heights that a map can hold, and those that its picture is fitted to. All are in the file's units.
import type { SampleLimits } from '../../terrain/brush.ts';
import type { Bits } from '../../terrain/files/heightmap.ts';
import { clamp, sampleAt, type Terrain } from '../../terrain/terrain.ts';
import type { SampleRange } from './painters.ts';

/** Lower floats mark voids. */
const MOST_FLOAT = 1e38;
const LEAST_SIGNED = -32768;
const FLAT_ROOM = 255;
const [MOST_RELIEF, USUAL_SLOPE] = [0.27, 0.4];

export function storableLimits(bits: Bits, { low }: SampleRange): SampleLimits {
  if (bits === 32) return { least: -MOST_FLOAT, most: MOST_FLOAT, isWhole: false };
  return { least: low < 0 ? LEAST_SIGNED : 0, most: 2 ** bits - 1, isWhole: true };
}

/** A flat map gets some room above and below it, to sculpt in. */
export function withRoom(range: SampleRange, { least, most }: SampleLimits): SampleRange {
  if (range.high > range.low) return range;
  const low = clamp(range.low - Math.ceil(FLAT_ROOM / 2), least, most - FLAT_ROOM);
  return { low, high: low + FLAT_ROOM };
}

/** How far the brush goes: as far again each way, which keeps the ground in view. */
export function reachOf({ low, high }: SampleRange): SampleRange {
  return { low: Math.fround(2 * low - high), high: Math.fround(2 * high - low) };
}

/** Sculpting leaves the map's scale and colours alone. Only a height beyond its reach changes them. */
export function fittedRange(opened: SampleRange, edited: SampleRange): SampleRange {
  const reach = reachOf(opened);
  if (edited.low >= reach.low && edited.high <= reach.high) return opened;
  return { low: Math.min(opened.low, edited.low), high: Math.max(opened.high, edited.high) };
}

/** The height of `range` at which the map looks like land, as a share of its side. */
export function usualReliefOf(terrain: Terrain, range: SampleRange): number {
  return Math.min(MOST_RELIEF, USUAL_SLOPE / meanSlope(terrain, range));
}

/** With the map's side and its range of heights both taken as 1, and at the scale that the eye sees. */
function meanSlope(terrain: Terrain, { low, high }: SampleRange): number {
  const side = Math.max(terrain.columns, terrain.rows) - 1;
  const stride = Math.ceil(side / 128);
  let [rises, count] = [0, 1];
  for (let row = 0; row < terrain.rows; row += stride) {
    for (let column = stride; column < terrain.columns; column += stride, count++) {
      rises +=
        Math.abs(sampleAt(terrain, row, column) - sampleAt(terrain, row, column - stride)) || 0;
    }
  }
  return (rises / count / (high - low)) * (side / stride);
}
