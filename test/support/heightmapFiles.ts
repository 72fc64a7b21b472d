import { crc32, deflateSync } from 'node:zlib';
import { islandHeight } from '../../src/terrain/island.ts';

export const SHAPES = {
  island: (x, y, columns, rows) => islandHeight(x / (columns - 1), y / (rows - 1)),
  waves: (x, y) => 0.5 + 0.3 * Math.sin(x / 9) * Math.cos(y / 7) + 0.2 * Math.sin((x + 2 * y) / 31),
  slope: (x, y, columns, rows) => (0.7 * x) / columns + (0.3 * y) / rows,
  cone: (x, y, columns, rows) =>
    Math.max(0, 1 - 2.2 * Math.hypot(x / columns - 0.5, y / rows - 0.5)),
};

export function heights(columns, rows, most, shape = SHAPES.waves) {
  return Array.from({ length: columns * rows }, (_, i) =>
    Math.round(most * shape(i % columns, Math.floor(i / columns), columns, rows)),
  );
}

/** `type` is the end of a Buffer method's name, such as `UInt16LE`. */
export function raw(values, type) {
  const size = type.startsWith('Float') ? 4 : type.includes('16') ? 2 : 1;
  const bytes = Buffer.alloc(values.length * size);
  const write = bytes[`write${type}`].bind(bytes);
  values.forEach((value, i) => write(value, i * size));
  return bytes;
}

function pngChunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([be32(data.length), body, be32(crc32(body))]);
}

function be32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** `pixelAt` gives a pixel's channels. `edit` may spoil the rows before they are packed. */
export function png(
  width,
  height,
  pixelAt,
  { depth = 8, type = 0, interlaced = false, palette, edit = (rows) => rows } = {},
) {
  const rows = [];
  for (const [left, top, across, down] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    for (let y = top; y < height && left < width; y += down) {
      const values = [];
      for (let x = left; x < width; x += across) values.push(...pixelAt(x, y));
      const bits = values.map((value) => value.toString(2).padStart(depth, '0')).join('');
      rows.push(
        Buffer.from([0, ...bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2))]),
      );
    }
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    pngChunk(
      'IHDR',
      Buffer.concat([
        be32(width),
        be32(height),
        Buffer.from([depth, type, 0, 0, Number(interlaced)]),
      ]),
    ),
    ...(palette ? [pngChunk('PLTE', Buffer.from(palette.flat()))] : []),
    pngChunk('IDAT', deflateSync(edit(Buffer.concat(rows)))),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}
