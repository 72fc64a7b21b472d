import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/exercise/random.ts';
import { writeRaw } from '../../src/terrain/files/writeRaw.ts';
import { readHeightmap } from '../../src/terrain/index.ts';
import { heights, png, raw, SHAPES } from '../support/heightmapFiles.ts';

const ENCODINGS = [
  { type: 'UInt8', most: 255, bits: 8, byteOrder: 'little' },
  { type: 'UInt8', most: 30, bits: 8, byteOrder: 'little' },
  { type: 'UInt16LE', most: 65535, bits: 16, byteOrder: 'little' },
  { type: 'UInt16BE', most: 65535, bits: 16, byteOrder: 'big' },
  { type: 'UInt16LE', most: 900, bits: 16, byteOrder: 'little' },
  { type: 'UInt16BE', most: 900, bits: 16, byteOrder: 'big' },
  { type: 'UInt16LE', most: 200, bits: 16, byteOrder: 'little' },
  { type: 'FloatLE', most: 3000, bits: 32, byteOrder: 'little' },
  { type: 'FloatBE', most: 3000, bits: 32, byteOrder: 'big' },
];

function expectSamples({ samples }, values) {
  expect(samples.length).toBe(values.length);
  expect(samples.findIndex((sample, i) => !Object.is(sample, Math.fround(values[i])))).toBe(-1);
}

const refusal = (...args) =>
  readHeightmap(...args).then(
    ({ columns, rows, bits }) => ({ opened: [columns, rows, bits] }),
    (error) => error,
  );
const noise = (length) => {
  const random = new Random('noise');
  return Uint8Array.from({ length }, () => random.between(0, 255, 1));
};

describe.each(Object.keys(SHAPES))('a RAW of %s', (shape) => {
  test.each(ENCODINGS)(
    'is read when square: $type up to $most',
    async ({ type, most, bits, byteOrder }) => {
      for (const side of [33, 64, 129, 200]) {
        const values = heights(side, side, most, SHAPES[shape]);
        const heightmap = await readHeightmap(raw(values, type), 'Map.RAW');
        expect(heightmap).toMatchObject({ columns: side, rows: side, bits, byteOrder });
        expect(heightmap.assumed).toEqual(
          ['columns', 'rows', 'bits', 'byteOrder'].slice(0, bits === 8 ? 3 : 4),
        );
        expectSamples(heightmap, values);
      }
    },
  );

  // Most of these are as long as some square, at some depth.
  test.each(ENCODINGS)(
    'is asked about when not square: $type up to $most',
    async ({ type, most, bits }) => {
      for (const [columns, rows] of [
        [128, 64],
        [64, 128],
        [256, 64],
        [64, 256],
        [144, 64],
        [100, 75],
      ]) {
        const values = heights(columns, rows, most, SHAPES[shape]);
        const error = await refusal(raw(values, type), 'map.raw');
        expect(error, `${columns} × ${rows}`).toMatchObject({
          missing: ['columns', 'rows'],
          guess: { bits },
        });
        expect(error.message).toMatch(/columns and rows/);
        expectSamples(await readHeightmap(raw(values, type), 'map.raw', { columns, rows }), values);
        expect(await readHeightmap(raw(values, type), 'map.raw', { columns })).toMatchObject({
          rows,
          bits,
        });
      }
    },
  );

  test('is refused when cut off, even at a square length', async () => {
    const bytes = raw(heights(257, 257, 65535, SHAPES[shape]), 'UInt16LE');
    for (const length of [
      bytes.length - 1,
      bytes.length - 514,
      2 * 256 ** 2,
      2 * 255 ** 2,
      2 * 200 ** 2,
      2 * 128 ** 2,
      300 ** 2,
      257 ** 2,
    ])
      expect((await refusal(bytes.subarray(0, length), 'map.raw')).message, String(length)).toMatch(
        /cut off/,
      );
  });
});

test('1024 × 512 at 16 bits is not taken for 1024 × 1024 at 8, and the error offers the truth', async () => {
  const error = await refusal(raw(heights(1024, 512, 65535), 'UInt16BE'), 'wide.raw');
  expect(error.message).toContain('look like 1024 × 512');
  expect(error.guess).toEqual({ columns: 1024, rows: 512, bits: 16, byteOrder: 'big' });
});

test.each([256, 257])('8 bits stretched to 16 by × %i keep their units', async (factor) => {
  const values = heights(65, 65, 255).map((value) => value * factor);
  expectSamples(await readHeightmap(raw(values, 'UInt16LE'), 'a.raw'), values);
  expect(
    (
      await refusal(
        raw(
          heights(128, 64, 255).map((value) => value * factor),
          'UInt16LE',
        ),
        'a.raw',
      )
    ).guess.bits,
  ).toBe(16);
});

test('options overrule the inference, and are not listed as assumed', async () => {
  const bytes = raw(heights(64, 64, 65535), 'UInt16LE');
  const heightmap = await readHeightmap(bytes, 'a.r16', {
    byteOrder: 'big',
    rows: 32,
    columns: undefined,
  });
  expect(heightmap).toMatchObject({
    columns: 128,
    rows: 32,
    byteOrder: 'big',
    assumed: ['columns'],
  });
  expect(heightmap.samples[1]).toBe(bytes.readUInt16BE(2));
  expect((await readHeightmap(bytes, 'a.R16')).assumed).toEqual(['columns', 'rows', 'byteOrder']);
});

test.each([2, 3, 4])(
  'a square whose pattern repeats %i times along each row is still a square',
  async (times) => {
    const shape = (x, y, side) =>
      0.5 + 0.4 * Math.sin((2 * Math.PI * times * x) / side) * Math.cos((2 * Math.PI * y) / side);
    for (const side of [96, 129])
      expect(
        (await readHeightmap(raw(heights(side, side, 65535, shape), 'UInt16LE'), 'a.raw')).columns,
      ).toBe(side);
  },
);

test.each(['UInt16LE', 'UInt16BE'])('%s heights from 283 to 511 keep their units', async (type) => {
  const values = heights(64, 64, 228).map((value) => value + 283);
  expectSamples(await readHeightmap(raw(values, type), 'a.raw'), values);
});

describe('where one byte never changes', () => {
  const values = heights(65, 65, 200).with(0, 0).with(1, 200);
  const notesOf = async (...args) => (await readHeightmap(...args)).notes;

  test.each([
    ['UInt16BE', '0 to 51,200', '0 to 200'],
    ['UInt16LE', '0 to 200', '0 to 51,200'],
  ])('%s under 256 gets a note with the heights in both orders', async (type, taken, other) => {
    expect(await notesOf(raw(values, type), 'a.raw')).toEqual([
      'The byte order is in doubt: one byte of every sample is 0, so both orders give the same shape. ' +
        `It was read as little-endian, with heights of ${taken}. If they should be ${other}, read it as big-endian.`,
    ]);
  });

  test('a flat map is in doubt too, unless both orders give one height', async () => {
    const flat = (height) => raw(Array(65 ** 2).fill(height), 'UInt16BE');
    expect(await notesOf(flat(100), 'a.r16')).toEqual([expect.stringMatching(/25,600.*be 100,/)]);
    expect(await notesOf(flat(0), 'a.r16')).toEqual([]);
  });

  test('an order that is given, or in the name, is not in doubt', async () => {
    const given = await readHeightmap(raw(values, 'UInt16BE'), 'a.raw', { byteOrder: 'big' });
    expectSamples(given, values);
    expect(given.notes).toEqual([]);
    expect(await notesOf(raw(values, 'UInt16LE'), 'a_65x65_16bit_le.raw')).toEqual([]);
  });

  test('one peak over 255 settles it, also in a large map', async () => {
    for (const peak of [1, 2, 3]) {
      const large = heights(1025, 1025, 255).with(500_000 + peak, 256);
      const bytes = raw(large, 'UInt16BE');
      expect(await readHeightmap(bytes, 'a.r16')).toMatchObject({ byteOrder: 'big', notes: [] });
    }
  });
});

test('tiny and flat maps open by their length', async () => {
  expectSamples(await readHeightmap(Uint8Array.of(1, 9, 200, 4).buffer, 'a.raw'), [1, 9, 200, 4]);
  expect(await readHeightmap(new Uint8Array(2 * 33 ** 2), 'a.raw')).toMatchObject({
    columns: 33,
    bits: 16,
  });
  expect(await readHeightmap(raw(Array(65 ** 2).fill(32768), 'UInt16LE'), 'a.raw')).toMatchObject({
    columns: 65,
    bits: 16,
  });
});

test('heights that start like a gzip file, or are all printable, are still heights', async () => {
  const values = heights(65, 65, 60).map((value) => value + 40);
  expectSamples(await readHeightmap(raw(values, 'UInt8'), 'a.raw'), values);
  values.splice(0, 4, 0x1f, 0x8b, 8, 0);
  expectSamples(await readHeightmap(raw(values, 'UInt8'), 'a.raw'), values);
});

test('floats keep their fractions, and no-data values are voids', async () => {
  const values = heights(20, 20, 9999).map((value) => value / 7 - 300);
  const stored = values.with(5, -3.4028234e38).with(9, NaN);
  expectSamples(
    await readHeightmap(raw(stored, 'FloatLE'), 'a.r32'),
    values.with(5, NaN).with(9, NaN),
  );
});

describe('SRTM', () => {
  const values = heights(121, 121, 2000)
    .map((value) => value - 400)
    .with(77, -32768);
  const bytes = raw(values, 'Int16BE');
  test.each([
    ['N00E000.HGT', bytes],
    ['n00e000.hgt.GZ', gzipSync(bytes)],
    ['unpacked by the browser.hgt.gz', bytes],
    [
      'tile.zip',
      zipSync({
        'a/N00E000.hgt': bytes,
        '__MACOSX/a/._N00E000.hgt': noise(9),
        'readme.txt': noise(9),
      }),
    ],
  ])('%s is signed and big-endian, with voids', async (name, file) => {
    const heightmap = await readHeightmap(file, name);
    expect(heightmap).toMatchObject({
      columns: 121,
      bits: 16,
      byteOrder: 'big',
      assumed: ['columns', 'rows'],
    });
    expectSamples(heightmap, values.with(77, NaN));
  });
});

describe.each([false, true])('PNG, interlaced: %s', (interlaced) => {
  const [columns, rows] = [13, 7];
  test.each([
    ['8-bit grey', 8, 0, (v) => [v]],
    ['16-bit grey', 16, 0, (v) => [v]],
    ['16-bit grey and alpha', 16, 4, (v) => [v, 999]],
    ['8-bit RGB', 8, 2, (v) => [v, v, v]],
    ['16-bit RGBA', 16, 6, (v) => [v, v, v, 0]],
  ])('%s keeps every level', async (_, depth, type, channels) => {
    const values = heights(columns, rows, 2 ** depth - 1);
    const file = png(columns, rows, (x, y) => channels(values[y * columns + x]), {
      depth,
      type,
      interlaced,
    });
    const heightmap = await readHeightmap(
      Buffer.concat([Buffer.alloc(3), file]).subarray(3),
      'A.PNG',
    );
    expect(heightmap).toMatchObject({ columns, rows, bits: depth, assumed: [] });
    expectSamples(heightmap, values);
  });

  test.each(interlaced ? [8] : [8, 4, 2])(
    'a %i-bit palette gives its colours, not its indices',
    async (depth) => {
      const palette = [
        [250, 250, 250],
        [9, 9, 9],
        [0, 100, 0],
      ];
      const heightmap = await readHeightmap(
        png(3, 2, (x) => [x], { depth, type: 3, palette, interlaced }),
        'a.png',
      );
      expectSamples(heightmap, [250, 9, 71.52, 250, 9, 71.52]);
      expect(heightmap.notes).toEqual([expect.stringContaining('brightness')]);
    },
  );
});

describe('a file that cannot be read gets a message that names it and the cause', () => {
  const square = raw(heights(65, 65, 65535), 'UInt16LE');
  const picture = (options) => png(8, 8, (x, y) => [x * y], options);
  const patched = (bytes, at, method, value) => {
    const copy = Buffer.from(bytes);
    copy[method](value, at < 0 ? copy.length + at : at);
    return copy;
  };
  const zip = Buffer.from(zipSync({ 'a.raw': square }, { level: 0 }));
  const sizeInZip = zip.lastIndexOf('PK\x01\x02') + 24;
  const bomb = Buffer.from(zipSync({ 'a.raw': new Uint8Array(4e6) }));

  test.each(
    [
      ['a.raw', new Uint8Array(0), /is empty/],
      ['a.raw.gz', gzipSync(''), /is empty/],
      ['a.hgt', raw(heights(65, 65, 3000), 'Int16BE').subarray(0, 5000), /cut off/],
      ['a.hgt', raw(heights(65, 65, 3000), 'Int16LE'), /beyond any on Earth.*byteOrder/],
      ['a.r16', square.subarray(1), /no whole number of 16-bit/],
      ['a.raw', noise(128 ** 2), /not smooth.*columns, rows and bits/],
      ['a.r16', noise(2 * 128 ** 2), /either byte order.*byteOrder/],
      ['a.r32', noise(4 * 64 ** 2), /not look like 32-bit floats/],
      ['a.r32', raw(Array(16).fill(NaN), 'FloatLE'), /Every sample in it is void/],
      ['a.raw', Buffer.from('12 15 19 22\n'.repeat(300)), /is text/],
      ['a.hgt', Buffer.from('<!DOCTYPE html>'.padEnd(800)), /is a web page/],
      ['a.raw', Buffer.from('II*\0'.padEnd(400)), /TIFF/],
      ['a.png', Buffer.from('\xff\xd8\xff\xe0\0\x10JFIF'.padEnd(400), 'latin1'), /JPEG/],
      ['a.png', square, /not a PNG/],
      ['a.dem', square, /A heightmap is a \.raw/],
      ['a.png', picture().subarray(0, 60), /PNG is cut off/],
      ['a.png', picture({ edit: (rows) => rows.subarray(0, -3) }), /do not match its size/],
      ['a.png', picture({ edit: () => Buffer.alloc(5e6) }), /do not match its size/],
      ['a.png', patched(picture(), 29, 'writeUInt32BE', 7), /PNG is damaged/],
      [
        'a.png',
        patched(picture(), 16, 'writeUInt32BE', 50_000),
        /50000 × 8 samples.*limit is 8193/,
      ],
      ['a.png', png(1, 5, () => [0]), /at least 2 × 2/],
      ['a.png', png(4, 4, () => [1], { depth: 4, interlaced: true }), /interlaced 4-bit/],
      ['a.raw.gz', gzipSync(square).subarray(0, 900), /cut off/],
      ['a.raw.gz', patched(gzipSync(square), -8, 'writeUInt32LE', 1), /damaged/],
      [
        'a.raw.gz',
        patched(gzipSync(noise(3e5)), -4, 'writeUInt32LE', 3e8),
        /287 MB. The limit is 256 MB/,
      ],
      ['a.zip', zip.subarray(0, 3000), /zip is cut off/],
      ['a.zip', patched(zip, 500, 'writeUInt32LE', 1), /damaged/],
      ['a.zip', patched(zip, sizeInZip, 'writeUInt32LE', 3e9), /unpacks to 2,862 MB/],
      ['a.zip', patched(bomb, bomb.lastIndexOf('PK\x01\x02') + 24, 'writeUInt32LE', 16), /damaged/],
      ['a.zip', zipSync({ 'a.txt': square }), /holds no/],
      ['a.zip', zipSync({ 'a.raw': square, 'b.raw': square }), /holds 2 heightmaps/],
      ['a.zip', zipSync({ 'a.obj': square, 'a.png': picture() }), /"a.obj".*model's texture/],
      ['a.r8', new Uint8Array(8194 ** 2), /limit is 8193 × 8193/],
      ['a.raw', new Uint8Array(2 ** 28 + 1), /257 MB. The limit is 256 MB/],
    ].map(([name, bytes, cause]) => [name, cause, () => bytes]),
  )('%s: %s', async (name, cause, bytes) => {
    const { message } = await refusal(bytes(), name);
    expect(message).toMatch(cause);
    expect(message).toContain(`"${name}"`);
  });

  test.each([
    [{ bits: 12 }, /bits must be 8 or 16 or 32, not 12/],
    [{ byteOrder: 'LE' }, /"little" or "big"/],
    [{ columns: 2.5 }, /columns must be a whole number/],
    [{ columns: 64, rows: 64 }, /not 64 × 64 samples/],
    [{ columns: 64 }, /do not divide by 64/],
  ])('options %j', async (options, cause) => {
    expect((await refusal(square, 'a.raw', options)).message).toMatch(cause);
  });
});

test.each([
  ['bytes', 8, [...noise(90 * 40)], 'map_90x40_8bit_le.raw'],
  ['rough words', 16, [...new Uint16Array(noise(2 * 90 * 40).buffer)], 'map_90x40_16bit_le.raw'],
  [
    'voids and depths',
    16,
    heights(90, 40, 900).with(3, NaN).with(4, -20),
    'map_90x40_32bit_le.r32',
  ],
])('a saved RAW of %s opens again unchanged', async (_, bits, values, expectedName) => {
  const { name, bytes } = writeRaw(
    { columns: 90, rows: 40, bits, samples: Float32Array.from(values) },
    'map_2x2_8bit_le.hgt.gz',
  );
  expect(name).toBe(expectedName);
  const heightmap = await readHeightmap(bytes, name.replace('_le', '_le (1)'));
  expect(heightmap).toMatchObject({ columns: 90, rows: 40 });
  expectSamples(heightmap, values);
});
