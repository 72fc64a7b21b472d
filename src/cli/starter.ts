import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import type { AnyExercise } from '../exercise/manifest.ts';
import { HELPER_TYPES, HELPERS } from '../exercise/runtimes/plain/helperSource.ts';
import { sceneFor } from '../exercise/runtimes/three/files.ts';
import { fileProblem, UsageError, type Command } from './command.ts';
import { findExercise } from './findExercise.ts';

/** Lets any editor complete and check the helpers. */
const DECLARATIONS = [
  '// The grader provides these. They need no import.',
  ...Object.entries(HELPER_TYPES).map(([name, type]) => `type ${name} = ${type};`),
  ...HELPERS.map(
    ({ name, signature, meaning }) => `/** ${meaning} */\ndeclare function ${name}${signature};`,
  ),
];

const asComments = (lines: readonly string[]): string[] =>
  lines.map((line) => `// ${line}`.trimEnd());

/** The task, the starter, and what the grader gives it. */
function starterFile({ id, title, task, starterCode, runtime, folder }: AnyExercise): string {
  const taskLines = task.match(/\S.{0,92}(?=\s|$)/g) ?? [];
  return [
    ...asComments([title, '', ...taskLines, '', `Check it with: picklab check ${id} <this file>`]),
    '',
    starterCode,
    ...(runtime === 'plain'
      ? DECLARATIONS
      : asComments([
          'The grader provides scene.js:',
          '',
          ...sceneFor(folder).trimEnd().split('\n'),
        ])),
    '',
  ].join('\n');
}

export const starterCommand: Command = {
  usage: 'starter EXERCISE [FILE]',
  summary: "Print an exercise's starter code, or write it to a new file.",

  async run(args: string[]): Promise<number> {
    const [id, file, extra] = parseArgs({ args, allowPositionals: true }).positionals;
    if (id === undefined || extra !== undefined)
      throw new UsageError('Name one exercise: picklab starter EXERCISE [FILE].');
    const text = starterFile(findExercise(id));
    if (file === undefined) {
      process.stdout.write(text);
      return 0;
    }
    await writeFile(file, text, { flag: 'wx' }).catch((error: unknown) => {
      throw new UsageError(`Cannot write ${file}: ${fileProblem(error)}.`);
    });
    console.log(`Wrote ${file}. Check it with: picklab check ${id} ${file}`);
    return 0;
  },
};
