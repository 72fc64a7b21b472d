import type { Fault } from '../verdict.ts';

export const LIMITS = {
  codeBytes: 100_000,
  /** QuickJS ticks about once in 10,000 calls or turns of a loop. */
  ticks: 600,
  /** A loop with a slow body may not get through its ticks. */
  softMs: 1500,
  /** Nothing ticks inside a built-in such as a regular expression. Then the worker is ended. */
  hardMs: 2500,
  /** WebAssembly pages, of 64 kB. QuickJS's own memory limit does not hold. */
  memoryPages: 1024,
  /** Twice this overflows the host's stack before QuickJS notices. */
  stackBytes: 128 * 1024,
  logsPerCall: 500,
  logsShown: 30,
} as const;

const OVER_LIMIT = {
  time: 'It was stopped. Look for a loop that never ends.',
  recursion: 'It was stopped. A function that calls itself needs a case in which it does not.',
  memory: 'It was stopped at 64 MB. Look for a list or a string that keeps growing.',
  logs: `It was stopped after ${String(LIMITS.logsPerCall)} lines. Look for \`console.log\` inside a loop.`,
} as const;

export function overLimit(kind: keyof typeof OVER_LIMIT): Fault {
  return { kind, message: OVER_LIMIT[kind], line: null };
}

const TOO_LONG: Fault = {
  kind: 'too-long',
  message: 'The limit is 100 kB. A solution needs only a few lines.',
  line: null,
};

export function tooLong(code: string): Fault | null {
  return new TextEncoder().encode(code).length > LIMITS.codeBytes ? TOO_LONG : null;
}
