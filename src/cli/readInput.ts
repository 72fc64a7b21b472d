import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import { checkFileSize } from '../course/grading/intake.ts';
import type { NamedBytes } from '../files/zip.ts';
import { fileProblem, UsageError } from './command.ts';

/** Whatever is wrong with the file makes it a wrong call. */
export async function readInput<Value>(
  path: string,
  read: (bytes: Uint8Array) => Value,
): Promise<Value> {
  try {
    checkFileSize(path, (await stat(path)).size);
    return read(await readFile(path));
  } catch (error) {
    throw new UsageError(`Cannot use ${path}: ${fileProblem(error).replace(/\.$/, '')}.`);
  }
}

/** A folder gives the files in it, named by their paths from it. */
export async function readFiles(paths: readonly string[]): Promise<NamedBytes[]> {
  const files: NamedBytes[] = [];
  for (const path of paths) {
    const inside = await readdir(path, { recursive: true, withFileTypes: true }).catch(() => null);
    for (const file of inside
      ?.filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name)) ?? [path]) {
      const name = inside ? join(basename(path), relative(path, file)) : basename(file);
      files.push(await readInput(file, (bytes) => ({ name, bytes })));
    }
  }
  return files;
}
