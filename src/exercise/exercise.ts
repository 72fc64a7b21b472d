// What every exercise has, whichever runtime plays it.
import type { Space } from '../figure/model/tones.ts';
import type { AnswerKind } from './answers.ts';
import type { Random } from './random.ts';

/** `Version` is our own code in the runtime's form, such as a function. */
export interface MistakeRules<Case, Version> {
  /** Stored in grades, so it never changes. */
  readonly id: string;
  /** Ways of making it. */
  readonly versions: readonly Version[];
  /** For a mistake whose results depend on rounding, and so match no version: another way to know it. */
  recognise?(results: readonly { situation: Case; got: unknown; isRight: boolean }[]): boolean;
}

/** What an `exercise.ts` declares. Each runtime asks for more. */
export interface Rules<Case = object, Version = unknown, Result = unknown> {
  readonly runtime: string;
  readonly minutes: number;
  readonly solution: Version;
  readonly answer: AnswerKind<Result>;
  /** Worked examples, then edge cases. Simplest first: the first that fails is the one shown. */
  readonly cases: readonly Case[];
  randomCase(random: Random): Case;
  readonly mistakes: readonly MistakeRules<Case, Version>[];
}

export interface MistakeWords {
  readonly name: string;
  /** What is right all the same. It is said only if there is no second mistake to spoil that. */
  readonly praise?: string;
  /** Why it is wrong. It must not give the code away. */
  readonly why: string;
  /** What someone with this bug sees on the screen. */
  readonly symptom: string;
}

/** What a `words.yaml` holds. Words between backticks are shown as code. */
export interface Words {
  readonly title: string;
  readonly task: string;
  /** Said beside a failing case, where the expected value is not the only right one. */
  readonly remark?: string;
  /** The space of the arguments whose names do not say. */
  readonly space?: Space;
  /** What each of some values of the solution is, by its variable's name or its expression. */
  readonly values?: Readonly<Record<string, string>>;
  readonly hints: readonly string[];
  readonly mistakes: Readonly<Record<string, MistakeWords>>;
}

/** An exercise's folder, read whole: its rules, joined with its words and its code. */
export type Exercise<Own extends Rules = Rules> = Omit<Own & Words, 'mistakes'> & {
  /** Its folder's name. */
  readonly id: string;
  /** From the project's root, such as `/lessons/…/exercises/1-screen-to-ndc`. */
  readonly folder: string;
  /** Its lesson's folder under lessons/. */
  readonly lessonFolder: string;
  readonly starterCode: string;
  readonly solutionCode: string;
  readonly mistakes: readonly (Own['mistakes'][number] & MistakeWords)[];
};

export type Mistake = Exercise['mistakes'][number];

/** Pairs each mistake with its words. The build fails if either has no partner. */
export function withWords<Known extends { readonly id: string }>(
  mistakes: readonly Known[],
  words: Words['mistakes'],
  file: string,
): (Known & MistakeWords)[] {
  const stray = Object.keys(words).find((key) => !mistakes.some(({ id }) => id === key));
  if (stray !== undefined)
    throw new Error(`${file} has words for "${stray}", which is no mistake.`);
  return mistakes.map((mistake) => {
    const own = words[mistake.id];
    if (!own) throw new Error(`${file} has no words for the mistake "${mistake.id}".`);
    return { ...mistake, ...own };
  });
}
