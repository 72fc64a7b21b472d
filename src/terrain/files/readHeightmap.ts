import type { NamedBytes } from '../../files/zip.ts';
import { HeightmapError, type Heightmap, type HeightmapOptions } from './heightmap.ts';
import { checkBytes, checkSize } from './limits.ts';
import { readPng } from './readPng.ts';
import { RAW_FORMATS, readRaw } from './readRaw.ts';
import { kindOf } from './signatures.ts';
import { gunzip, unzip } from './unpack.ts';

/**
 * Reads a RAW, SRTM or PNG heightmap, also gzipped or zipped. `name` is the file's, with its extension.
 * It rejects with a `HeightmapError` that names the cause.
 */
export async function readHeightmap(
  bytes: Uint8Array | ArrayBuffer,
  name: string,
  options: HeightmapOptions = {},
): Promise<Heightmap> {
  if (!(bytes instanceof ArrayBuffer || ArrayBuffer.isView(bytes)) || typeof name !== 'string') {
    throw new TypeError(
      "readHeightmap takes the file's bytes, as a Uint8Array or ArrayBuffer, and then its name.",
    );
  }
  try {
    const view =
      bytes instanceof ArrayBuffer
        ? new Uint8Array(bytes)
        : new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    checkBytes(view.length, 'is');
    const file = await unpacked({ name, bytes: view });
    const heightmap = await readUnpacked(file, checked(options));
    if (!name.startsWith(file.name))
      heightmap.notes.unshift(`It was read from "${file.name}" inside.`);
    if (heightmap.samples.every(Number.isNaN))
      throw new HeightmapError('Every sample in it is void.');
    return heightmap;
  } catch (error) {
    if (!(error instanceof HeightmapError)) throw error;
    throw new HeightmapError(`Cannot open "${name}". ${error.message}`, error.missing, error.guess);
  }
}

/** The bytes decide, not the name: browsers unpack some downloads and keep the `.gz`. */
async function unpacked(file: NamedBytes): Promise<NamedBytes> {
  const kind = kindOf(file.bytes);
  const plain = { ...file, name: file.name.replace(/\.(gz|zip)$/i, '') };
  if (kind !== 'gzip' && kind !== 'zip') return plain;

  return (kind === 'gzip' ? gunzip(file) : unzip(file)).catch((error: unknown) => {
    // Heights can happen to start like an archive. Then they fill a square, and it is not one.
    const isSquare = [1, 2].some((size) => Number.isInteger(Math.sqrt(file.bytes.length / size)));
    if (RAW_FORMATS[extensionOf(file.name)] && isSquare) return plain;
    throw error;
  });
}

async function readUnpacked(file: NamedBytes, options: HeightmapOptions): Promise<Heightmap> {
  if (file.bytes.length === 0) throw new HeightmapError('It is empty.');
  const kind = kindOf(file.bytes);
  if (kind === 'png') return readPng(file.bytes);

  const extension = extensionOf(file.name);
  const isDescribed = Boolean(options.columns && options.rows);
  if (kind && kind !== 'gzip' && kind !== 'zip' && !isDescribed) {
    throw new HeightmapError(`It is ${kind}, not a RAW, SRTM or PNG heightmap.`);
  }
  if (extension === 'png')
    throw new HeightmapError('It is named .png, but is not a PNG, or is cut off.');
  if (!Object.hasOwn(RAW_FORMATS, extension) && !isDescribed) {
    throw new HeightmapError(
      'A heightmap is a .raw, .r8, .r16, .r32, .hgt or .png file, which may be in one .gz or .zip.',
    );
  }
  return readRaw(file, extension, options);
}

function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}

/** Without the options that are left undefined. */
function checked({ columns, rows, bits, byteOrder }: HeightmapOptions): HeightmapOptions {
  const given = Object.entries({ columns, rows, bits, byteOrder }).filter(
    ([, value]) => value !== undefined,
  );
  for (const [option, value] of given) {
    const choices = { bits: [8, 16, 32], byteOrder: ['little', 'big'] }[option] as
      | unknown[]
      | undefined;
    if (choices ? choices.includes(value) : Number.isInteger(value) && Number(value) >= 2) continue;
    const allowed =
      choices?.map((choice) => JSON.stringify(choice)).join(' or ') ?? 'a whole number, at least 2';
    throw new HeightmapError(
      `The option ${option} must be ${allowed}, not ${JSON.stringify(value)}.`,
      [option as keyof HeightmapOptions],
    );
  }
  if (columns && rows) checkSize(columns, rows);
  return Object.fromEntries(given);
}
