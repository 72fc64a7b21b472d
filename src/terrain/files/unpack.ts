import { HeightmapError } from './heightmap.ts';
import { checkBytes, MOST_BYTES } from './limits.ts';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Deflate cannot shrink data by more than this. */
const BEST_RATIO = 1032;
const HEIGHTMAP_NAME = /\.(raw|r8|r16|r32|hgt|png)$/i;

/** Stops as soon as it has more than `most` bytes. Throws if the data is damaged or cut off. */
export async function inflate(
  parts: readonly Uint8Array[],
  format: 'gzip' | 'deflate',
  most: number,
): Promise<Blob> {
  const packed = new Blob(parts as Uint8Array<ArrayBuffer>[]).stream();
  const reader = packed
    .pipeThrough<Uint8Array<ArrayBuffer>>(new DecompressionStream(format))
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let length = 0; length <= most;) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    length += value.length;
  }
  await reader.cancel();
  return new Blob(chunks);
}

export async function gunzip({ name, bytes }: NamedBytes): Promise<NamedBytes> {
  const damaged = new HeightmapError('Its gzip data is cut off or damaged.');
  if (bytes.length < 18) throw damaged;

  // A whole gzip file ends with its unpacked length. A cut-off one ends with anything.
  const stated = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
  if (stated > BEST_RATIO * bytes.length) throw damaged;
  checkBytes(stated, 'is cut off, or else it unpacks to');

  const unpacked = await inflate([bytes], 'gzip', MOST_BYTES).catch(() => Promise.reject(damaged));
  checkBytes(unpacked.size, 'unpacks to at least');
  return {
    name: name.replace(/\.(gz|gzip)$/i, ''),
    bytes: new Uint8Array(await unpacked.arrayBuffer()),
  };
}

export async function unzip({ bytes }: NamedBytes): Promise<NamedBytes> {
  const { Uint8ArrayReader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-native.js');
  const damaged = (): Promise<never> =>
    Promise.reject(new HeightmapError('The zip is cut off or damaged.'));
  const zip = new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    checkCrc32: true,
  });

  // macOS adds a hidden twin of each file.
  const entries = (await zip.getEntries({ filenameValidation: 'tolerant' }).catch(damaged))
    .filter((entry) => !entry.directory)
    .filter(
      ({ filename }) => HEIGHTMAP_NAME.test(filename) && !/(^|\/)(__MACOSX\/|\._)/.test(filename),
    );
  const [entry, another] = entries;
  if (!entry)
    throw new HeightmapError('The zip holds no .raw, .r8, .r16, .r32, .hgt or .png file.');
  if (another) {
    throw new HeightmapError(
      `The zip holds ${String(entries.length)} heightmaps, such as "${entry.filename}" and "${another.filename}". Unpack it, and open one.`,
    );
  }
  if (entry.encrypted) throw new HeightmapError('The zip has a password. Unpack it first.');

  // The zip reader stops at data that outgrows this stated size.
  checkBytes(entry.uncompressedSize, 'unpacks to');
  return { name: entry.filename, bytes: new Uint8Array(await entry.arrayBuffer().catch(damaged)) };
}
