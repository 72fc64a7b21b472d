import { parseArgs } from 'node:util';
import { EXERCISES } from '../exercise/manifest.ts';
import type { Command } from './command.ts';

export const exercisesCommand: Command = {
  usage: 'exercises [--json]',
  summary: 'List the exercises, in the order of the course.',

  run(args: string[]): Promise<number> {
    const { json } = parseArgs({ args, options: { json: { type: 'boolean' } } }).values;
    const rows = EXERCISES.map(({ id, title, lessonFolder, minutes, ...rules }) => ({
      id,
      title,
      lesson: lessonFolder.replace(/^.*\/\d+-/, ''),
      functionName: 'functionName' in rules ? rules.functionName : null,
      minutes,
    }));
    const width = Math.max(...rows.map(({ id }) => id.length)) + 2;
    const lines = rows.map(
      ({ id, title, lesson }) => `${id.padEnd(width)}${title} (lesson: ${lesson})`,
    );
    console.log(json ? JSON.stringify(rows) : lines.join('\n'));
    return Promise.resolve(0);
  },
};
