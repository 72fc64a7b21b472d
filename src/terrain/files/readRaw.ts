// Files with no header. What the options leave out is inferred and checked against the data, or asked for.
import type { NamedBytes } from '../../files/zip.ts';
import { byteOrderDoubt } from './byteOrderDoubt.ts';
import { evidentBits, evidentByteOrder, evidentFloatOrder, LEAST_BYTES } from './evidence.ts';
import { evidentColumns } from './evidentColumns.ts';
import {
  HeightmapError,
  type Bits,
  type ByteOrder,
  type Heightmap,
  type HeightmapOptions,
  type OptionName,
} from './heightmap.ts';
import { checkSize, count, listText, MOST_SIDE, sizeText } from './limits.ts';
import { layoutInName } from './rawName.ts';
import { decodeSamples } from './rawSamples.ts';
import { isPrintable } from './signatures.ts';

/** What each extension fixes. */
export const RAW_FORMATS: Readonly<Record<string, HeightmapOptions | undefined>> = {
  raw: {},
  r8: { bits: 8 },
  r16: { bits: 16 },
  r32: { bits: 32 },
  hgt: { bits: 16, byteOrder: 'big' },
};
const SRTM_SIDES = [1201, 3601];
const ALL_BITS = [8, 16, 32] as const;

export function readRaw(
  { name, bytes }: NamedBytes,
  extension: string,
  options: HeightmapOptions,
): Heightmap {
  const fixed = RAW_FORMATS[extension] ?? {};
  if (fixed.bits && options.bits && options.bits !== fixed.bits) {
    throw new HeightmapError(
      `A .${extension} file has ${String(fixed.bits)} bits. To read it with ${String(options.bits)}, rename it to .raw.`,
    );
  }
  const known = { ...fixed, ...options };
  const named = layoutInName(name);
  const agrees = Object.entries(known).every(
    ([option, value]) => named?.[option as OptionName] === value,
  );
  const given = named && agrees ? named : known;

  const bits = given.bits ?? inferBits(bytes, given);
  if (bytes.length % (bits / 8) !== 0) {
    throw new HeightmapError(
      `Its ${count(bytes.length)} bytes are no whole number of ${String(bits)}-bit samples. It may be cut off.`,
      fixed.bits ? [] : ['bits'],
    );
  }
  const sampleCount = (8 * bytes.length) / bits;
  if (sampleCount > MOST_SIDE ** 2) {
    throw new HeightmapError(
      `It has ${count(sampleCount)} samples. The limit is ${sizeText(MOST_SIDE, MOST_SIDE)}.`,
    );
  }
  const hasSize = given.columns !== undefined || given.rows !== undefined;
  if (!hasSize && isPrintable(bytes) && isText(bytes))
    throw new HeightmapError('It is text, not a heightmap.');

  const byteOrder = given.byteOrder ?? inferByteOrder(bytes, bits, given);
  const isSrtm = extension === 'hgt';
  const samples = decodeSamples(bytes, { bits, byteOrder, isSrtm });
  if (isSrtm && !options.byteOrder) checkEarthly(samples);
  const { columns, rows } = hasSize
    ? completeSize(sampleCount, bits, given)
    : inferSize(samples, { bits, byteOrder });
  checkSize(columns, rows);

  const isSrtmTile = isSrtm && columns === rows && SRTM_SIDES.includes(columns);
  const inferred: OptionName[] = [
    ...(isSrtmTile ? [] : (['columns', 'rows'] as const)),
    'bits',
    ...(bits === 8 ? [] : (['byteOrder'] as const)),
  ];
  const assumed = inferred.filter((option) => known[option] === undefined);
  const notes = bits === 16 && !given.byteOrder ? byteOrderDoubt(bytes, samples, byteOrder) : [];
  return { columns, rows, samples, bits, byteOrder, assumed, notes };
}

/** SRTM is in metres, and big-endian. Some programs write it the other way round. */
function checkEarthly(samples: Float32Array): void {
  const unearthly = samples.reduce((sum, sample) => sum + Number(Math.abs(sample) > 12_000), 0);
  if (unearthly < samples.length / 5) return;
  throw new HeightmapError(
    'Its heights are beyond any on Earth. To read it anyway, give its byteOrder.',
    ['byteOrder'],
  );
}

/** Letters jump about. Gentle ground that happens to be printable does not. */
function isText(bytes: Uint8Array): boolean {
  const start = bytes.subarray(0, 512);
  const breaks = start.filter(
    (byte, i) => byte <= 44 && (start[i + 1] ?? 0) >= 48 && (start[i - 1] ?? 0) >= 48,
  );
  return breaks.length > start.length / 20;
}

function inferBits(bytes: Uint8Array, { columns, rows }: HeightmapOptions): Bits {
  const side = columns ?? rows;
  const fits = (bits: Bits): boolean => {
    const sampleCount = (8 * bytes.length) / bits;
    if (columns && rows) return sampleCount === columns * rows;
    return Number.isInteger(side ? sampleCount / side : Math.sqrt(sampleCount));
  };
  const [shallowest, rival] = ALL_BITS.filter(fits);
  if (columns && rows) {
    if (shallowest) return shallowest;
    throw new HeightmapError(
      `Its ${count(bytes.length)} bytes are not ${sizeText(columns, rows)} samples of 8, 16 or 32 bits. It is cut off, or has another size.`,
      ['columns', 'rows'],
    );
  }

  // The data overrules the length: 1024 × 512 at 16 bits is as long as 1024 × 1024 at 8.
  const evident = bytes.length < LEAST_BYTES ? 'flat' : evidentBits(bytes);
  if (typeof evident === 'number') return evident;
  if (evident === 'flat' && shallowest && !(side && rival)) return shallowest;
  if (isPrintable(bytes) && isText(bytes)) throw new HeightmapError('It is text, not a heightmap.');

  const missing = (['columns', 'rows', 'bits'] as const).filter(
    (option) => !{ columns, rows, bits: 0 }[option],
  );
  const cause =
    evident === 'noise'
      ? 'Its data is not smooth at any depth, so it may be no heightmap.'
      : `Its ${count(bytes.length)} bytes do not show its layout. It may be cut off, or not square.`;
  throw new HeightmapError(`${cause} To read it, give its ${listText(missing)}.`, missing);
}

function inferByteOrder(bytes: Uint8Array, bits: Bits, given: HeightmapOptions): ByteOrder {
  if (bits === 8) return 'little';
  const order = bits === 32 ? evidentFloatOrder(bytes) : evidentByteOrder(bytes);
  if (order) return order;
  const cause = bits === 32 ? 'It does not look like 32-bit floats' : 'It is equally rough';
  throw new HeightmapError(
    `${cause} in either byte order. To read it, give its byteOrder.`,
    ['byteOrder'],
    { ...given, bits },
  );
}

function completeSize(
  sampleCount: number,
  bits: Bits,
  given: HeightmapOptions,
): { columns: number; rows: number } {
  const columns = given.columns ?? sampleCount / (given.rows ?? NaN);
  const rows = given.rows ?? sampleCount / columns;
  if (Number.isInteger(columns) && Number.isInteger(rows) && columns * rows === sampleCount)
    return { columns, rows };

  const wanted =
    given.columns && given.rows
      ? `are not ${sizeText(columns, rows)}`
      : `do not divide by ${String(given.columns ?? given.rows)}`;
  throw new HeightmapError(
    `Its ${count(sampleCount)} samples of ${String(bits)} bits ${wanted}. It is cut off, or has other columns and rows.`,
    ['columns', 'rows'],
    { bits },
  );
}

/** Only a square is taken without asking, and only if the data does not contradict it. */
function inferSize(
  samples: Float32Array,
  guess: HeightmapOptions,
): { columns: number; rows: number } {
  const side = Math.sqrt(samples.length);
  const square = Number.isInteger(side) ? side : null;
  const columns = samples.length < LEAST_BYTES ? null : evidentColumns(samples, square);
  if (square && (columns === null || columns === square)) return { columns: square, rows: square };

  const rows = samples.length / (columns ?? NaN);
  const start = `Its ${count(samples.length)} samples of ${String(guess.bits)} bits are not a square map.`;
  if (columns && Number.isInteger(rows)) {
    throw new HeightmapError(
      `${start} They look like ${sizeText(columns, rows)}, unless the file is cut off. Give its columns and rows.`,
      ['columns', 'rows'],
      { ...guess, columns, rows },
    );
  }
  const hint = columns ? ` Its rows look ${String(columns)} long.` : '';
  throw new HeightmapError(
    `${start}${hint} It may be cut off. If not, give its columns and rows.`,
    ['columns', 'rows'],
    guess,
  );
}
