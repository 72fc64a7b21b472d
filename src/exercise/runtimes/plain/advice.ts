import { describeCall } from './notAFunction.ts';

const UNKNOWN_NAMES: readonly (readonly [RegExp, string])[] = [
  [
    /'(window|document|THREE|fetch|localStorage|process|devicePixelRatio|innerWidth|innerHeight)' is not defined/,
    'Your code runs apart from the page: it has only its arguments and the helpers.',
  ],
  [
    /'(Vec[234]|Ray|Mat4|Size)' is not defined/,
    'That is only a type. Make a value with braces, as in `{ x: 1, y: 2 }`.',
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
];

/** For errors that come of expecting more than the arguments and the helpers. */
export function adviseOn(error: string, source: string, offset: number | null): string | undefined {
  if (error === 'TypeError: not a function' && offset !== null) return describeCall(source, offset);
  return UNKNOWN_NAMES.find(([words]) => words.test(error))?.[1];
}
