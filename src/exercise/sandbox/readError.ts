import type { Fault } from '../verdict.ts';
import { correctedLine } from './errorLines.ts';
import { overLimit } from './limits.ts';

export const STUDENT_FILE = 'yours.js';

/** The engine's own words are terse. These follow them. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /'(window|document|THREE|fetch|localStorage|process|devicePixelRatio|innerWidth|innerHeight)' is not defined/,
    'Your code runs apart from the page: it has only its arguments and the helpers.',
  ],
  [
    /'(Vec[234]|Ray|Mat4|Size)' is not defined/,
    'That is only a type. Make a value with braces, as in `{ x: 1, y: 2 }`.',
  ],
  [
    /not a function/,
    "Vectors and matrices here are plain data, without three.js's methods. Write `add(a, b)`, not `a.add(b)`.",
  ],
  [/is read-only/, 'Declare it with `let` if it has to change.'],
  [
    /cannot convert to object|of undefined/,
    'Something here is `undefined`. Look for a misspelt field or a missing argument.',
  ],
];

/** Says what went wrong, from whatever the code threw. */
export function readError(thrown: unknown, compiled: string): Fault {
  // With no memory left, QuickJS cannot even make an error.
  if (thrown === null || thrown === '') return overLimit('memory');
  const {
    name = 'Error',
    message = JSON.stringify(thrown),
    stack = '',
  } = (typeof thrown === 'object' ? thrown : {}) as Record<string, unknown>;
  const text = `${String(name)}: ${String(message)}`.slice(0, 400);

  if (/^InternalError: (out of memory|string too long)/.test(text)) return overLimit('memory');
  if (/^(Internal|Range)Error: .*stack/.test(text)) return overLimit('recursion');

  // The stack may start inside a helper. The student's own line is the first in their file.
  const [, line] = new RegExp(`${STUDENT_FILE}:(\\d+)`).exec(String(stack)) ?? [];
  const [, advice] = ADVICE.find(([words]) => words.test(text)) ?? [];
  return {
    kind: name === 'SyntaxError' ? 'syntax' : 'thrown',
    message: [text.replace(/\.?$/, '.'), advice].join(' ').trim(),
    line: line === undefined ? null : correctedLine(compiled, text, Number(line)),
  };
}
