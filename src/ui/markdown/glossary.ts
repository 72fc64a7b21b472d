// The course's terms, from the terms.yaml beside each lesson. It runs while the site is built.
import { globSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';

const ENTRY = z.strictObject({
  means: z.string(),
  /** It is too common, or has another meaning too, to be explained wherever it stands. */
  everyday: z.boolean().default(false),
  /** The reference's one sheet has no room for every term. */
  printed: z.boolean().default(true),
});
const TERMS_BY_STEP = z.record(
  z.string(),
  z.record(z.string(), z.union([z.string().transform((means) => ENTRY.parse({ means })), ENTRY])),
);

export type Term = z.infer<typeof ENTRY> & {
  /** Commas part its names. */
  readonly term: string;
  /** The lesson and the step that explain it. */
  readonly slug: string;
  readonly stepId: string;
};

/** `path` is that of any file in a lesson's own folder. */
export const slugOf = (path: string): string => /\d+-([^/\\]+)[/\\][^/\\]+$/.exec(path)?.[1] ?? '';

export function readGlossary(): Term[] {
  return globSync('lessons/*/*/terms.yaml')
    .sort()
    .flatMap((file) => {
      const { data, error } = TERMS_BY_STEP.safeParse(parse(readFileSync(file, 'utf8')));
      if (error) throw new Error(`${file}:\n${z.prettifyError(error)}`);
      return Object.entries(data).flatMap(([stepId, terms]) =>
        Object.entries(terms).map(([term, entry]) => ({
          ...entry,
          term,
          slug: slugOf(file),
          stepId,
        })),
      );
    });
}
