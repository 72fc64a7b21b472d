import type * as z from 'zod/mini';
import { decodeText } from './decodeText.ts';
import { FORMAT_VERSION } from './format.ts';

/** Which of our files this claims to be, even if it is cut off. */
export function formatOf(bytes: Uint8Array): string | undefined {
  const text = decodeText(bytes);
  try {
    const { format } = JSON.parse(text) as { format?: unknown };
    return typeof format === 'string' ? format : undefined;
  } catch {
    return /"(picklab-[a-z-]+)"/.exec(text)?.[1];
  }
}

/** Reads one of our own files. Throws an error that names what is wrong with it. */
export function readJson<Value>(
  bytes: Uint8Array,
  format: string,
  schema: z.ZodMiniType<Value>,
  notOurs: string,
): Value {
  const text = decodeText(bytes).trim();
  if (text === '') throw new Error('The file is empty.');

  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch (cause) {
    throw new Error(
      text.includes(format) ? 'The file is cut off or damaged: it is not valid JSON.' : notOurs,
      { cause },
    );
  }
  if (data?.format !== format) throw new Error(notOurs);
  if (typeof data.version === 'number' && data.version > FORMAT_VERSION) {
    throw new Error(
      `The file has format version ${String(data.version)}, from a newer Picklab. Open it there.`,
    );
  }
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw new Error(
    `The file is damaged at “${result.error.issues[0]?.path.join('.').slice(0, 200) ?? ''}”.`,
  );
}

export function jsonBytes(value: unknown): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`);
}
