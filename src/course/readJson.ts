import { migrate, type FileFormat } from './migrate.ts';

/** Which of our files this claims to be, even if it is cut off. */
export function formatOf(text: string): string | undefined {
  try {
    const { format } = JSON.parse(text) as { format?: unknown };
    return typeof format === 'string' ? format : undefined;
  } catch {
    return /"(picklab-[a-z-]+)"/.exec(text)?.[1];
  }
}

/** Reads one of our own files, of any version so far. Throws an error that names what is wrong with it. */
export function readJson<Value>(text: string, format: FileFormat<Value>, notOurs: string): Value {
  if (text.trim() === '') throw new Error('The file is empty.');

  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(text.trim()) as typeof data;
  } catch (cause) {
    throw new Error(
      text.includes(format.name)
        ? 'The file is cut off or damaged: it is not valid JSON.'
        : notOurs,
      { cause },
    );
  }
  if (data?.format !== format.name) throw new Error(notOurs);

  const opened = migrate(format, data.version, data);
  if (!opened.problem) return opened.value;
  throw new Error(
    opened.problem === 'newer'
      ? `The file has format version ${String(data.version)}, from a newer Picklab. Open it there.`
      : `The file is damaged at “${opened.at.slice(0, 200)}”.`,
  );
}

export function jsonBytes(value: unknown): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`);
}
