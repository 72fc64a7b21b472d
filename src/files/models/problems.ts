/** What is wrong with the model, worded to follow its file's name: "is empty." */
export class Problem extends Error {}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}

/** Text from a file, short enough for a message. */
export function excerpt(text: string): string {
  return text.length > 80 ? `${text.slice(0, 50)}…${text.slice(-25)}` : text;
}

export const LINES_NOTE = 'Its points and lines are left out, and its triangles are picked.';

export function noTriangles(hasLines: boolean): Problem {
  return new Problem(
    hasLines ? 'has only lines, and no triangles or points to pick.' : 'has no triangles to pick.',
  );
}

/** Readers and decoders come from the site when they are first needed. */
export function notLoaded(cause: unknown): never {
  throw new Problem('needs a part of this site that did not load. Reload the page.', { cause });
}
