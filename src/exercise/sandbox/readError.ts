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
  [/'normalise' is not defined/, 'The helper is spelt `normalize`.'],
  [
    /'(vec2|vec4)' is not defined/,
    'There is no such helper. Write the value with braces, as in `{ x: 1, y: 2 }`.',
  ],
  [
    /'(min|max|abs|sqrt|tan|clamp)' is not defined/,
    'Use `Math.min`, `Math.max`, `Math.sqrt` and so on. There is no `clamp`.',
  ],
  [/is read-only/, 'Declare it with `let` if it has to change.'],
  [
    /cannot convert to object|of undefined/,
    'Something here is `undefined`. Look for a list that is empty, a field that this value does not have, or a missing argument.',
  ],
];

/** A stack may start inside a helper. The student's own line is the first in their file. */
export function studentsLineIn(stack: unknown): number | null {
  const [, line] =
    new RegExp(`${STUDENT_FILE}:(\\d+)`).exec(typeof stack === 'string' ? stack : '') ?? [];
  return line === undefined ? null : Number(line);
}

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

  const line = studentsLineIn(stack);
  const [, advice] = ADVICE.find(([words]) => words.test(text)) ?? [];
  return {
    kind: name === 'SyntaxError' ? 'syntax' : 'thrown',
    message: [text.replace(/\.?$/, '.'), advice].join(' ').trim(),
    line: line && correctedLine(compiled, text, line),
  };
}
