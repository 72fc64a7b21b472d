// What the reader is told about one entry of a map.
import { formatNumber } from '../../figure/model/format.ts';
import type { Ground } from '../../figure/terrain/Ground.ts';
import type { Place } from '../../terrain/terrain.ts';

/** The fewest digits that give the same 32-bit float. A void has none. */
export function heightText(height: number): string {
  if (Number.isNaN(height)) return '';
  const short = [6, 7, 8, 9].map((digits) => Number(height.toPrecision(digits)));
  return String(short.find((value) => Math.fround(value) === height) ?? height);
}

export function placeProblem({ terrain }: Ground, { row, column }: Place): string | null {
  const problem = (name: string, value: number, count: number): string | null =>
    Number.isInteger(value) && value >= 0 && value < count
      ? null
      : `A ${name} of this map is a whole number from 0 to ${String(count - 1)}.`;
  return problem('row', row, terrain.rows) ?? problem('column', column, terrain.columns);
}

export function heightProblem(ground: Ground, height: number): string | null {
  const { least, most, isWhole } = ground.storable;
  if (height >= least && height <= most && (!isWhole || Number.isInteger(height))) return null;
  return `The entry is as it was, because ${holds(ground)}.`;
}

/** Why the brush did not move this entry. */
export function stuckText(ground: Ground, at: Place): string {
  const height = ground.entryAt(at);
  if (Number.isNaN(height))
    return 'The map has no data under the brush, so there is nothing to move.';
  const stop = `The brush stops at a height of ${formatNumber(height)}`;
  return height === ground.storable.least || height === ground.storable.most
    ? `${stop}, because ${holds(ground)}.`
    : `${stop}, to keep the ground in view. To go further, type an entry's height.`;
}

function holds({ bits, storable: { least, most, isWhole } }: Ground): string {
  const numbers = isWhole ? 'whole numbers' : 'numbers';
  return `this ${String(bits)}-bit map holds ${numbers} from ${formatNumber(least)} to ${formatNumber(most)}`;
}
