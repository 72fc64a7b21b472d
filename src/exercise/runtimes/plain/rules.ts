// An exercise that asks for one pure function.
import type { SecondTrace } from '../../../figure/model/secondTrace.ts';
import type { Size } from '../../../picker/screen.ts';
import type { Trace } from '../../../picker/trace.ts';
import type { Vec2 } from '../../../picker/vector.ts';
import type { Exercise, MistakeRules, Rules } from '../../exercise.ts';
import type { StageName } from '../../ownPicker/stages.ts';
import type { Case, Situation } from '../../situation.ts';

// Taken from a method, so that an exercise with its own types can stand in a list of all exercises.
type Implementation<Args extends unknown[], Result> = { run(...args: Args): Result }['run'];

export interface PlainMistake<
  Args extends unknown[] = unknown[],
  Result = unknown,
> extends MistakeRules<Case, Implementation<Args, Result>> {
  /**
   * For a mistake that can end in an error, which leaves no results: whether it explains this one.
   * `code` has no comments or strings.
   */
  explainsError?(code: string, args: Args, error: string): boolean;
}

export interface PlainRules<
  Args extends unknown[] = unknown[],
  Result = unknown,
  Given = unknown,
> extends Rules<Case<Given>, Implementation<Args, Result>, Result> {
  readonly runtime: 'plain';
  /** The function that the student exports, and the names of its parameters. */
  readonly functionName: string;
  readonly parameters: readonly string[];
  /** The parameters that a failing case shows as four rows. */
  readonly matrices?: readonly string[];
  /** The stage of the student's own picker that it becomes, if any. */
  readonly stage: StageName | null;
  /** What its arguments need besides a situation. The figure uses this one, and cases may bring their own. */
  readonly given: Given;
  /** Plain data, or a function that the runtime lends. */
  argumentsFor(situation: Situation, given: Given): Args;
  /** How the figure shows a result. `trace` is the figure's own pick. */
  show(result: Result, situation: Situation, trace: Trace): SecondTrace;
  /**
   * A few dozen more pixels to run the code at. The figure draws an arrow from each to where its
   * result is shown. For these, the `trace` that `show` gets has no hit.
   */
  probes?(size: Size): readonly Vec2[];
  readonly mistakes: readonly PlainMistake<Args, Result>[];
}

export type PlainExercise = Exercise<PlainRules>;

export function defineExercise<Args extends unknown[], Result, Given>(
  rules: { readonly solution: (...args: Args) => Result; readonly given: Given } & NoInfer<
    PlainRules<Args, Result, Given>
  >,
): PlainRules<Args, Result, Given> {
  return rules;
}
