import type { ScormApi } from '../../course/scorm/Connection.ts';

export type LmsWindow = Window & { readonly API: ScormApi };

/** The LMS puts its API on a window above ours, or above the one that opened ours. */
export function findLmsWindow(): LmsWindow | undefined {
  const opener = attempt(() => top?.opener as Window | null) ?? (window.opener as Window | null);
  return [window, opener]
    .flatMap(lineage)
    .find((each): each is LmsWindow => Boolean(attempt(() => (each as Partial<LmsWindow>).API)));
}

/** The highest that we may touch. It has the focus whenever any frame in it has. */
export function outermostDocument(): Document {
  const documents = lineage(window).map((each) => attempt(() => each.document));
  return documents.findLast(Boolean) ?? document;
}

function lineage(start: Window | null | undefined): Window[] {
  if (!start) return [];
  return start.parent === start ? [start] : [start, ...lineage(start.parent)];
}

/** A window of another origin throws at almost any touch. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
