import type { Fault } from '../verdict.ts';
import { assignmentTo, correctedLine } from './errorLines.ts';
import { overLimit } from './limits.ts';

export const STUDENT_FILE = 'yours.js';

/** A runtime's own advice on an error. `offset` is where in `source` it arose, if that is known. */
export type Adviser = (error: string, source: string, offset: number | null) => string | undefined;

/** The engine's own words are terse. These follow them. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /^TypeError: .* of undefined/,
    'Something here is `undefined`. Look for a list that is empty, a field that this value does not have, or a missing argument.',
  ],
  [
    /^TypeError: .* of null/,
    'Something here is `null`, as a miss is. Check for that before you use it.',
  ],
  [
    /^TypeError: cannot convert to object/,
    'Something here is `undefined` or `null`. Look for a miss, a list that is empty, a field that this value does not have, or a missing argument.',
  ],
];

/** A stack may start inside a helper. The student's own line is the first in their file. */
export function studentsLineIn(stack: unknown): number | null {
  const [, line] =
    new RegExp(`${STUDENT_FILE}:(\\d+)`).exec(typeof stack === 'string' ? stack : '') ?? [];
  return line === undefined ? null : Number(line);
}

/** `JSON.parse` throws a SyntaxError too, from code that was read without trouble. */
function isInBuiltIn(stack: unknown): boolean {
  return typeof stack === 'string' && stack.includes('(native)');
}

/** Where in the student's code the error arose. Null if that was in a helper or a built-in. */
function offsetIn(source: string, stack: unknown): number | null {
  const place = new RegExp(String.raw`^.*${STUDENT_FILE}:(\d+):(\d+)`);
  const [, line, column] = place.exec(typeof stack === 'string' ? stack : '') ?? [];
  if (line === undefined) return null;
  const lines = source.split('\n', Number(line));
  // The engine counts whole characters.
  const last = Array.from(lines.pop() ?? '').slice(0, Number(column) - 1);
  return [...lines, last.join('')].join('\n').length;
}

function usualAdvice(error: string, source: string): string {
  // A field of a frozen object is read-only too.
  const [, name] = /^TypeError: '(\w+)' is read-only/.exec(error) ?? [];
  if (name !== undefined && assignmentTo(name).test(source))
    return 'Declare it with `let` if it has to change.';
  return ADVICE.find(([words]) => words.test(error))?.[1] ?? '';
}

/** Says what went wrong, from whatever the code threw. */
export function readError(thrown: unknown, source: string, adviseOn: Adviser): Fault {
  const {
    name = 'Error',
    message = JSON.stringify(thrown),
    stack = '',
  } = (typeof thrown === 'object' && thrown !== null ? thrown : {}) as Record<string, unknown>;
  const text = `${String(name)}: ${String(message)}`.slice(0, 400);

  if (/^InternalError: (out of memory|string too long)/.test(text)) return overLimit('memory');
  if (/^(Internal|Range)Error: .*stack/.test(text)) return overLimit('recursion');

  const line = studentsLineIn(stack);
  const advice = adviseOn(text, source, offsetIn(source, stack)) ?? usualAdvice(text, source);
  return {
    kind: name === 'SyntaxError' && !isInBuiltIn(stack) ? 'syntax' : 'thrown',
    message: [text.replace(/\.?$/, '.'), advice].join(' ').trim(),
    line: line && correctedLine(source, text, line),
  };
}
