// Makes each YAML file of words under lessons/ a module, and fails the build on a slip in it.
import type { Plugin } from 'vite';
import { parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { SPACES } from '../src/figure/model/tones.ts';

const TEXT = z
  .string()
  .trim()
  .min(1)
  .refine((text) => text.split('`').length % 2 === 1, 'A backtick is not closed');
const MISTAKES = z.record(
  z.string(),
  z.strictObject({ name: TEXT, praise: TEXT.optional(), why: TEXT, symptom: TEXT }),
);
const EXERCISE = z.strictObject({
  title: TEXT,
  task: TEXT,
  remark: TEXT.optional(),
  space: z.enum(SPACES).optional(),
  values: z.record(z.string(), TEXT).optional(),
  hints: z.array(TEXT),
  mistakes: MISTAKES,
});

export function readWords(text: string, file: string): unknown {
  // In this schema `12` and `true` are words too.
  const document = parseDocument(text, { schema: 'failsafe' });
  const problems = document.errors.map(({ message }) => message);
  visit(document, {
    Scalar(_, { comment, value, type }) {
      if (comment && type === 'PLAIN')
        problems.push(`A # cuts off the text after “${String(value)}”.`);
    },
  });
  if (problems.length > 0)
    throw new Error(`${file}: ${problems.join('\n')}\nPut that text in double quotes.`);

  const { data, error } = (file.endsWith('words.yaml') ? EXERCISE : MISTAKES).safeParse(
    document.toJS(),
  );
  if (error) throw new Error(`${file}:\n${z.prettifyError(error)}`);
  return data;
}

export function words(): Plugin {
  return {
    name: 'picklab:words',
    transform: {
      filter: { id: /\/lessons\/.*\.yaml$/ },
      handler: (text, file) => ({
        code: `export default ${JSON.stringify(readWords(text, file))};`,
        map: null,
      }),
    },
  };
}
