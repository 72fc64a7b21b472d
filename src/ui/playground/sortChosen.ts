// Works out whether the files that the reader chose are a model or a heightmap.
import { listZip, SYSTEM_FILE, type ZipEntry } from '../../files/zip.ts';
import { modelAmong, ownerOfTexture } from '../../terrain/files/companions.ts';
import { MOST_BYTES, tooManyBytes } from '../../terrain/files/limits.ts';
import { isModelName } from '../../files/models/isModelName.ts';

const HEIGHTMAP_NAME = /\.(raw|r8|r16|r32|hgt|png|gz|zip)$/i;
const ZIP_NAME = /\.zip$/i;
const MODEL_FORMATS = '.gltf, .glb, .obj, .stl or .ply';
const MOST_ENTRIES = 10_000;
/** A download may hold a zip that holds the model. */
const MOST_NESTING = 2;

export type Chosen =
  /** A model, and the files that it may need. */
  | { readonly modelFiles: readonly File[] }
  | { readonly heightmap: File; readonly notes: readonly string[] };

/** It rejects with a message for the reader. */
export async function sortChosen(chosen: readonly File[]): Promise<Chosen> {
  let files = chosen.filter(({ name }) => !SYSTEM_FILE.test(name));
  for (let depth = 0; depth < MOST_NESTING; depth++) files = await withModelsUnzipped(files);
  if (files.some(({ name }) => isModelName(name))) return { modelFiles: files };

  const [heightmap, another] = files.filter(({ name }) => HEIGHTMAP_NAME.test(name));
  const others = files.filter((file) => file !== heightmap).map(({ name }) => name);
  const owner = heightmap && ownerOfTexture(heightmap.name, others);
  if (heightmap && !another && !owner) {
    const more = others.length > 1 ? ` and ${String(others.length - 1)} more` : '';
    return { heightmap, notes: others.slice(0, 1).map((name) => `Not read: "${name}"${more}.`) };
  }

  const model = modelAmong(others);
  if (model) {
    throw new Error(
      `Cannot open "${model}". Its format cannot be read here. Export the model as ${MODEL_FORMATS}.`,
    );
  }
  if (owner) {
    throw new Error(
      `"${heightmap.name}" comes with "${owner}", so it looks like a model's texture. Choose the model too, or choose the image alone to read it as heights.`,
    );
  }
  if (another) throw new Error('Those are several heightmaps. Open one at a time.');
  throw new Error(
    `Cannot open "${files[0]?.name ?? 'an empty folder'}". A model is ${MODEL_FORMATS}. A heightmap is .raw, .r8, .r16, .r32, .hgt or .png.`,
  );
}

/** Other zips are left whole, for the heightmap reader, which also says why one is damaged. */
async function withModelsUnzipped(files: readonly File[]): Promise<File[]> {
  const contents = new Map<File, ZipEntry[]>();
  for (const file of files) {
    if (!ZIP_NAME.test(file.name) || file.size > MOST_BYTES) continue;
    const entries = await file
      .arrayBuffer()
      .then((bytes) => listZip(new Uint8Array(bytes), MOST_ENTRIES))
      .catch(() => null);
    if (entries) contents.set(file, entries);
  }
  const inside = [...contents.values()].flat();
  const mayHoldModel =
    modelAmong([...files, ...inside].map(({ name }) => name)) !== undefined ||
    inside.some(({ name }) => ZIP_NAME.test(name));
  if (!mayHoldModel) return [...files];

  const size = inside.reduce((sum, entry) => sum + entry.size, 0);
  const unzipped: File[] = [];
  for (const file of files) {
    const entries = contents.get(file);
    unzipped.push(...(entries ? await unzip(file, entries, size) : [file]));
  }
  return unzipped;
}

/** `size` is what all the chosen zips unpack to. */
async function unzip(zip: File, entries: readonly ZipEntry[], size: number): Promise<File[]> {
  const refuse = (cause: string): never => {
    throw new Error(`Cannot open "${zip.name}". ${cause}`);
  };
  if (entries.length > MOST_ENTRIES) refuse('It holds too many files. Unpack it first.');
  if (entries.some(({ hasPassword }) => hasPassword))
    refuse('The zip has a password. Unpack it first.');
  if (size > MOST_BYTES) refuse(tooManyBytes(size, 'unpacks to'));

  const files: File[] = [];
  for (const entry of entries) {
    const bytes = await entry.read().catch(() => refuse('The zip is cut off or damaged.'));
    const file = new File([bytes as BlobPart], entry.name.replace(/^.*[/\\]/, ''));
    // As in a dropped folder, a model finds its side files by their paths.
    files.push(Object.defineProperty(file, 'webkitRelativePath', { value: entry.name }));
  }
  return files;
}
