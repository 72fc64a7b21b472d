import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseArgs, stripVTControlCharacters } from 'node:util';
import { decodeText } from '../files/text.ts';
import { LIMITS } from '../exercise/sandbox/limits.ts';
import { SandboxClient } from '../exercise/worker/SandboxClient.ts';
import { verdictAsText } from '../exercise/verdict.ts';
import { fileProblem, UsageError, type Command } from './command.ts';
import { findExercise } from './findExercise.ts';
import { startWorker } from './startWorker.ts';

/** Even in UTF-16 with CRLF, this much is over the limit. So there is no need to read on. */
const MOST_BYTES_READ = 5 * LIMITS.codeBytes;

async function readCode(file: string): Promise<string> {
  try {
    return decodeText(await buffer(createReadStream(file, { end: MOST_BYTES_READ }))).text;
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${fileProblem(error)}.`);
  }
}

export const checkCommand: Command = {
  usage: 'check EXERCISE FILE [--json]',
  summary: 'Grade your solution. Exits with 0 if it passes, and 1 if not.',

  async run(args: string[]): Promise<number> {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean' } },
    });
    const [id, file, extra] = positionals;
    if (id === undefined || file === undefined || extra !== undefined) {
      throw new UsageError('Name one exercise and one file: picklab check EXERCISE FILE.');
    }
    const exercise = findExercise(id);
    const code = await readCode(file);

    const sandbox = new SandboxClient(startWorker);
    const verdict = await sandbox
      .grade(exercise.id, code, 'command')
      .then((first) => sandbox.explain(exercise.id, code, first))
      .finally(() => {
        sandbox.end();
      });
    const { mistake, mistakes, line } = verdict;
    const passed = verdict.kind === 'passed';
    const message = verdictAsText(verdict);
    const logs = verdict.logs.map((logged) => `log: ${logged}`);
    console.log(
      values.json
        ? JSON.stringify({ passed, mistake, mistakes, line, message })
        : stripVTControlCharacters([...logs, message].join('\n')),
    );
    return passed ? 0 : 1;
  },
};
