// An exercise that asks for the `main.js` of a three.js program.
import type { AnswerKind } from '../../answers.ts';
import type { Exercise, Rules } from '../../exercise.ts';
import type { Random } from '../../random.ts';
import { visit, type Facts, type Gesture, type Visit } from './gestures.ts';

/** Our versions are whole programs, as text. */
export interface ProgramRules extends Rules<Visit, string, readonly Facts[]> {
  readonly runtime: 'three';
}

export type ProgramExercise = Exercise<ProgramRules>;

/** In world units: about a pixel, which is how far a browser may round a position. */
const TOLERANCE = 0.04;

export function isSameFact(got: unknown, expected: Facts[string]): boolean {
  if (typeof expected === 'string') return got === expected;
  return (
    Array.isArray(got) &&
    expected.every((value, i) => Math.abs(Number(got[i]) - value) <= TOLERANCE)
  );
}

export function areSameFacts(got: Facts | undefined, expected: Facts): boolean {
  return Object.entries(expected).every(([name, fact]) => isSameFact(got?.[name], fact));
}

const LOOKS: AnswerKind<readonly Facts[]> = {
  form: 'what the scene shows',
  fits: (value): value is Facts[] => Array.isArray(value),
  same: (got, expected) =>
    got.length === expected.length && expected.every((facts, i) => areSameFacts(got[i], facts)),
};

export function defineProgram(rules: Omit<ProgramRules, 'answer'>): ProgramRules {
  return { ...rules, answer: LOOKS };
}

/** A wrong version: the solution, with each of these pieces replaced. Spaces and line breaks need not match. */
export function edited(solution: string, edits: Readonly<Record<string, string>>): string {
  return Object.entries(edits).reduce((code, [right, wrong]) => {
    const words = right.match(/\w+|\S/g) ?? [];
    const piece = new RegExp(
      words.map((word) => word.replace(/\W/, '\\$&')).join(String.raw`(?:,?\s)*`),
    );
    if (!piece.test(code)) throw new Error(`The solution has no “${right}”.`);
    return code.replace(piece, () => wrong);
  }, solution);
}

/** In a window of any shape in which the whole scene is in view. */
export function anyVisit(random: Random, gestures: readonly Gesture[]): Visit {
  const height = random.between(400, 520, 1);
  const size = { width: Math.round(height * random.between(1.45, 2, 0.01)), height };
  return visit(gestures, { size, pixelRatio: random.oneOf(1, 1.5, 2) });
}
