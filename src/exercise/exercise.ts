import type { SecondTrace } from '../figure/model/secondTrace.ts';
import type { Size } from '../picker/screen.ts';
import type { Trace } from '../picker/trace.ts';
import type { Vec2 } from '../picker/vector.ts';
import type { AnswerKind } from './answers.ts';
import type { StageName } from './ownPicker/stages.ts';
import type { Random } from './random.ts';
import type { Situation } from './situation.ts';

export interface Mistake<Args extends unknown[] = unknown[], Result = unknown> {
  /** Stored in grades, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** Why it is wrong. It must not give the code away. */
  readonly why: string;
  /** What someone with this bug sees on the screen. */
  readonly symptom: string;
  /** Ways of making it. */
  readonly versions: readonly Implementation<Args, Result>[];
  /** For a mistake whose results depend on rounding, and so match no version: another way to know it. */
  recognise?(results: readonly { situation: Case; got: unknown; isRight: boolean }[]): boolean;
  /**
   * For a mistake that can end in an error, which leaves no results: whether it explains this one.
   * `code` has no comments or strings.
   */
  explainsError?(code: string, args: Args, error: string): boolean;
}

// Taken from a method, so that an exercise with its own types can stand in a list of all exercises.
type Implementation<Args extends unknown[], Result> = { run(...args: Args): Result }['run'];

/** What an exercise's `exercise.ts` declares. Words between backticks are shown as code. */
export interface ExerciseRules<
  Args extends unknown[] = unknown[],
  Result = unknown,
  Given = unknown,
> {
  readonly title: string;
  readonly minutes: number;
  readonly task: string;
  readonly hints: readonly string[];
  /** The function that the student exports, and the names of its parameters. */
  readonly functionName: string;
  readonly parameters: readonly string[];
  /** The stage of the student's own picker that it becomes, if any. */
  readonly stage: StageName | null;
  readonly solution: Implementation<Args, Result>;
  readonly answer: AnswerKind<Result>;
  /** What its arguments need besides a situation. The figure uses this one, and cases may bring their own. */
  readonly given: Given;
  /** Worked examples, then edge cases. Simplest first: the first that fails is the one shown. */
  readonly cases: readonly Case<Given>[];
  randomCase(random: Random): Case<Given>;
  argumentsFor(situation: Situation, given: Given): Args;
  /** How the figure shows a result. `trace` is the figure's own pick. */
  show(result: Result, situation: Situation, trace: Trace): SecondTrace;
  /**
   * A few dozen more pixels to run the code at. The figure draws an arrow from each to where its
   * result is shown. For these, the `trace` that `show` gets has no hit.
   */
  probes?(size: Size): readonly Vec2[];
  readonly mistakes: readonly Mistake<Args, Result>[];
}

export type Case<Given = unknown> = Situation & { readonly given?: Given };

export interface Exercise extends ExerciseRules {
  /** Its folder's name. */
  readonly id: string;
  /** Its lesson's folder under lessons/. */
  readonly lessonFolder: string;
  readonly starterCode: string;
  readonly solutionCode: string;
}

export function defineExercise<Args extends unknown[], Result, Given>(
  rules: { readonly solution: (...args: Args) => Result; readonly given: Given } & NoInfer<
    ExerciseRules<Args, Result, Given>
  >,
): ExerciseRules<Args, Result, Given> {
  return rules;
}

export function argumentsOf(exercise: Exercise, testCase: Case): unknown[] {
  return exercise.argumentsFor(testCase, testCase.given ?? exercise.given);
}
