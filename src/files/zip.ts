export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ZipEntry {
  /** With its folders. It is only a label: never write a file under it. */
  readonly name: string;
  /** As the zip states it. Reading stops at data that outgrows it. */
  readonly size: number;
  readonly hasPassword: boolean;
  /** Rejects if the data does not match its checksum. */
  read(): Promise<Uint8Array>;
}

/** What macOS and Windows add to folders by themselves. */
export const SYSTEM_FILE = /(^|[/\\])(__MACOSX[/\\]|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;

/** Unpacks nothing yet, and lists no more than one past `most`. Rejects if the zip is damaged. */
export async function listZip(bytes: Uint8Array, most: number): Promise<ZipEntry[]> {
  const { Uint8ArrayReader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-native.js');
  const zip = new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    checkCrc32: true,
  });
  const entries: ZipEntry[] = [];
  for await (const entry of zip.getEntriesGenerator({ filenameValidation: 'tolerant' })) {
    if (entry.directory || SYSTEM_FILE.test(entry.filename)) continue;
    entries.push({
      name: entry.filename,
      size: entry.uncompressedSize,
      hasPassword: entry.encrypted,
      read: async () => new Uint8Array(await entry.arrayBuffer()),
    });
    if (entries.length > most) break;
  }
  return entries;
}

export async function writeZip(files: readonly NamedBytes[]): Promise<Uint8Array<ArrayBuffer>> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } =
    await import('@zip.js/zip.js/lib/zip-core-native.js');
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const { name, bytes } of files) await zip.add(name, new Uint8ArrayReader(bytes));
  return zip.close();
}
