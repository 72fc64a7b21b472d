import { decode, type DecodedPng } from 'fast-png';
import { inflate } from '../../files/inflate.ts';
import { HeightmapError, type Heightmap } from './heightmap.ts';
import { checkBytes, checkSize } from './limits.ts';

const CHANNELS_OF_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];
/** Where each pass of an interlaced image starts, and its steps: x, y, across, down. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

interface Chunk {
  readonly type: string;
  /** With its length, type and checksum. */
  readonly whole: Uint8Array;
}

export async function readPng(bytes: Uint8Array): Promise<Heightmap> {
  const chunks = chunksOf(bytes);
  await checkPixelData(chunks);

  // The other chunks say nothing of height, and a colour profile could unpack to any size.
  const needed = chunks
    .filter(({ type }) => /IHDR|PLTE|IDAT|IEND/.test(type))
    .map(({ whole }) => whole);
  const bare = await new Blob([
    bytes.subarray(0, 8),
    ...needed,
  ] as Uint8Array<ArrayBuffer>[]).arrayBuffer();
  let png: DecodedPng;
  try {
    png = decode(bare, { checkCrc: true });
  } catch {
    throw new HeightmapError('The PNG is damaged.');
  }

  const { samples, hasColour } = brightnessOf(png);
  const hasAlpha = png.channels % 2 === 0 || chunks.some(({ type }) => type === 'tRNS');
  const notes = [
    hasColour && 'It is in colour, so brightness is taken as height.',
    hasAlpha && 'Its transparency is ignored.',
  ].filter((note) => note !== false);
  const bits = png.depth === 16 ? 16 : 8;
  return {
    columns: png.width,
    rows: png.height,
    samples,
    bits,
    byteOrder: 'big',
    assumed: [],
    notes,
  };
}

function chunksOf(bytes: Uint8Array): Chunk[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Chunk[] = [];
  for (let start = 8; chunks.at(-1)?.type !== 'IEND';) {
    const end = start + 12 > bytes.length ? Infinity : start + 12 + view.getUint32(start);
    const type = String.fromCharCode(...bytes.subarray(start + 4, start + 8));
    if (type === 'IHDR' && end <= bytes.length)
      checkSize(view.getUint32(start + 8), view.getUint32(start + 12));
    if (end > bytes.length) throw new HeightmapError('The PNG is cut off or damaged.');
    chunks.push({ type, whole: bytes.subarray(start, end) });
    start = end;
  }
  return chunks;
}

/** The decoder would fill a short image with zeros, and unpack a long one without limit. */
async function checkPixelData(chunks: readonly Chunk[]): Promise<void> {
  const [header] = chunks;
  if (header?.type !== 'IHDR' || header.whole.length !== 25)
    throw new HeightmapError('The PNG is damaged.');
  const view = new DataView(header.whole.buffer, header.whole.byteOffset + 8);
  const [width, height, depth] = [view.getUint32(0), view.getUint32(4), view.getUint8(8)];
  const bitsPerPixel = depth * (CHANNELS_OF_COLOUR_TYPE[view.getUint8(9)] ?? 0);
  const isInterlaced = view.getUint8(12) === 1;
  if (isInterlaced && depth < 8) {
    throw new HeightmapError(
      `It is an interlaced ${String(depth)}-bit PNG. Save it with 8 bits, or not interlaced.`,
    );
  }

  let expected = 0;
  for (const [x, y, across, down] of isInterlaced ? PASSES : [[0, 0, 1, 1] as const]) {
    const rowBytes = Math.ceil((Math.ceil((width - x) / across) * bitsPerPixel) / 8);
    if (rowBytes > 0) expected += (1 + rowBytes) * Math.ceil((height - y) / down);
  }
  checkBytes(expected, 'unpacks to');

  const parts = chunks
    .filter(({ type }) => type === 'IDAT')
    .map(({ whole }) => whole.subarray(8, -4));
  const pixels = await inflate(parts, 'deflate', expected).catch(() => null);
  if (pixels?.size !== expected)
    throw new HeightmapError('The PNG is damaged: its pixels do not match its size.');
}

function brightnessOf(png: DecodedPng): { samples: Float32Array; hasColour: boolean } {
  const { width, height, depth, channels, data } = png;
  const palette = channels === 1 ? png.palette : undefined;
  const rowLength = Math.ceil((width * channels * Math.min(depth, 8)) / 8);

  // Under 8 bits, several pixels share a byte.
  const valueAt = (row: number, place: number): number => {
    if (depth >= 8) return data[row * rowLength + place] ?? NaN;
    const byte = data[row * rowLength + ((place * depth) >> 3)] ?? NaN;
    return (byte >> (8 - depth - ((place * depth) % 8))) & ((1 << depth) - 1);
  };

  const samples = new Float32Array(width * height);
  let hasColour = false;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const first = valueAt(row, column * channels);
      const colour = palette?.[first];
      if (palette && !colour)
        throw new HeightmapError('The PNG is damaged: a pixel is not in its palette.');
      const red = colour?.[0] ?? first;
      const green = colour?.[1] ?? (channels > 2 ? valueAt(row, column * channels + 1) : red);
      const blue = colour?.[2] ?? (channels > 2 ? valueAt(row, column * channels + 2) : red);
      const isGrey = red === green && green === blue;
      hasColour ||= !isGrey;
      // The weights of Rec. 709.
      samples[row * width + column] = isGrey ? red : 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    }
  }
  return { samples, hasColour };
}
