import { inflate } from '../../files/inflate.ts';
import { listZip, type NamedBytes } from '../../files/zip.ts';
import { ownerOfTexture } from './companions.ts';
import { HeightmapError } from './heightmap.ts';
import { checkBytes, MOST_BYTES } from './limits.ts';

/** Deflate cannot shrink data by more than this. */
const BEST_RATIO = 1032;
const MOST_ENTRIES = 10_000;
const HEIGHTMAP_NAME = /\.(raw|r8|r16|r32|hgt|png)$/i;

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
  const damaged = (): Promise<never> =>
    Promise.reject(new HeightmapError('The zip is cut off or damaged.'));
  const all = await listZip(bytes, MOST_ENTRIES).catch(damaged);
  const entries = all.filter(({ name }) => HEIGHTMAP_NAME.test(name));
  const [entry, another] = entries;
  if (!entry)
    throw new HeightmapError('The zip holds no .raw, .r8, .r16, .r32, .hgt or .png file.');
  const owner = ownerOfTexture(
    entry.name,
    all.map(({ name }) => name),
  );
  if (owner) {
    throw new HeightmapError(
      `The zip holds "${owner}", so "${entry.name}" looks like a model's texture. To read it as heights, unpack it and open it alone.`,
    );
  }
  if (another) {
    throw new HeightmapError(
      `The zip holds ${String(entries.length)} heightmaps, such as "${entry.name}" and "${another.name}". Unpack it, and open one.`,
    );
  }
  if (entry.hasPassword) throw new HeightmapError('The zip has a password. Unpack it first.');
  checkBytes(entry.size, 'unpacks to');
  return { name: entry.name, bytes: await entry.read().catch(damaged) };
}
