import type * as THREE from 'three';
import type { Model } from './model.ts';
import { flatten } from './flatten.ts';
import { isModelName } from './isModelName.ts';
import { MAX_MEGABYTES, MEGABYTE } from './limits.ts';
import { counted, notLoaded, Problem } from './problems.ts';
import { Source } from './Source.ts';

export interface OpenedModel {
  /** The name of the model's file. */
  readonly name: string;
  /** Each has a material of its own, and its `matrix` places it in the file's coordinates. */
  readonly models: Model[];
  /** What was left out or changed, in sentences for the reader. */
  readonly notes: readonly string[];
}

interface Reader {
  read(bytes: ArrayBuffer, source: Source): THREE.Object3D | Promise<THREE.Object3D>;
}

const MAX_NOTES = 8;

/**
 * Opens the first model among `files`, and looks in the others for its side files.
 * It rejects with a message for the reader. Messages and notes quote the files: show them as text.
 */
export async function openModel(files: readonly File[]): Promise<OpenedModel> {
  const [file, ...others] = files.filter(({ name }) => isModelName(name));
  if (!file) {
    const cause = files[0] ? `${files[0].name} is not a model.` : 'No file was chosen.';
    throw new Error(`${cause} Choose a .gltf, .glb, .obj, .stl or .ply file.`);
  }
  const source = new Source(file, files);
  if (others.length > 0) {
    source.notes.add(`Opened ${file.name}, the first of ${counted(others.length + 1, 'model')}.`);
  }

  try {
    checkSize(file, files);
    const [bytes, reader] = await Promise.all([
      file.arrayBuffer().catch(unreadable),
      readerFor(file.name).catch(notLoaded),
    ]);
    const models = flatten(await reader.read(bytes, source), source);
    return { name: file.name, models, notes: shorten([...source.notes]) };
  } catch (cause) {
    // The loaders' own errors are written for programmers.
    const problem =
      cause instanceof Problem ? cause.message : 'is damaged: its data cannot be decoded.';
    throw new Error(`${file.name} ${problem}`, { cause });
  }
}

function checkSize(file: File, files: readonly File[]): void {
  if (file.size === 0) throw new Problem('is empty.');
  const megabytes = Math.ceil(files.reduce((sum, { size }) => sum + size, 0) / MEGABYTE);
  if (megabytes <= MAX_MEGABYTES) return;
  const verb = files.length > 1 ? 'and the files with it come to' : 'is';
  throw new Problem(`${verb} ${String(megabytes)} MB. The limit is ${String(MAX_MEGABYTES)} MB.`);
}

function readerFor(name: string): Promise<Reader> {
  if (/\.obj$/i.test(name)) return import('./readObj.ts');
  if (/\.stl$/i.test(name)) return import('./readStl.ts');
  if (/\.ply$/i.test(name)) return import('./readPly.ts');
  return import('./readGltf.ts');
}

function unreadable(cause: unknown): never {
  throw new Problem('cannot be read. It may be a folder, or have moved.', { cause });
}

/** A large scene chosen without its textures would have a note for each. */
function shorten(notes: readonly string[]): readonly string[] {
  if (notes.length <= MAX_NOTES) return notes;
  const isTexture = (note: string): boolean => note.startsWith('The texture');
  const sorted = [...notes.filter((note) => !isTexture(note)), ...notes.filter(isTexture)];
  const shown = sorted.slice(0, MAX_NOTES - 1);
  return [...shown, `There are ${counted(notes.length - shown.length, 'more note')} like these.`];
}
