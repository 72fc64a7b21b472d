#!/usr/bin/env node
import { checkCommand } from './check.ts';
import { exercisesCommand } from './exercises.ts';
import { gradeCommand } from './grade.ts';
import { scormCommand } from './scorm.ts';
import { starterCommand } from './starter.ts';
import { serveCommand } from './serve.ts';
import { UsageError, type Command } from './command.ts';

const COMMANDS = new Map<string, Command>([
  ['serve', serveCommand],
  ['exercises', exercisesCommand],
  ['starter', starterCommand],
  ['check', checkCommand],
  ['grade', gradeCommand],
  ['scorm', scormCommand],
]);

const USAGE = [...COMMANDS.values()]
  .map(({ usage, summary }) => `  picklab ${usage}\n      ${summary}`)
  .join('\n');

async function run([name, ...args]: string[]): Promise<number> {
  if ([name, ...args].some((arg) => arg === '--help' || arg === '-h') || name === 'help') {
    console.log(`Usage:\n${USAGE}`);
    return 0;
  }
  const command = COMMANDS.get(name ?? '');
  if (!command) {
    const problem = name === undefined ? 'Name a command.' : `There is no command "${name}".`;
    throw new UsageError(`${problem} Usage:\n${USAGE}`);
  }
  return command.run(args);
}

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  const { message, code = '' } = error as NodeJS.ErrnoException;
  console.error(`picklab: ${message}`);
  process.exitCode = error instanceof UsageError || code.startsWith('ERR_PARSE_ARGS') ? 2 : 1;
}
