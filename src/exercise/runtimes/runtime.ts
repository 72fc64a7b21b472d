// The seam between the grader, which compares results, and the kinds of program that give them.
import type { Exercise, Rules } from '../exercise.ts';
import type { Outcome } from '../sandbox/Sandbox.ts';
import type { Verdict } from '../verdict.ts';

/** Code that is ready to be tried: a student's in a sandbox, or one of our own versions. */
export interface Player<Case = object> {
  /** How loading it went. After any fault, it must not be played again. */
  readonly loaded: Outcome;
  /** Plays one case on values of its own. The outcome's `value` is what was observed. */
  play(testCase: Case): Outcome | Promise<Outcome>;
  /** All cases share one allowance of time, until this is called. */
  renewAllowance?(): void;
}

export interface Trial<Case = object> extends Omit<Outcome, 'value'> {
  readonly situation: Case;
  readonly expected: unknown;
  readonly got: unknown;
  readonly isRight: boolean;
}

/** What the grader found. A trial with a fault is the last one. */
export interface Findings<Own extends Rules = Rules> {
  readonly code: string;
  readonly trials: readonly Trial<CaseOf<Own>>[];
  /** The one with a fault, or else the first that is wrong. */
  readonly failing: Trial<CaseOf<Own>>;
}

type CaseOf<Own extends Rules> = Own['cases'][number];

export interface Runtime<Own extends Rules = Rules> {
  /** How many random cases each seed gives. */
  readonly casesPerSeed: number;
  /** Nothing can stop code that is stuck inside a built-in. After this long, its worker is ended. */
  readonly hardMs: number;
  /** A version that does nothing. With it, a mistake can be named from one case, beside other mistakes. */
  readonly idleVersion?: Own['solution'];
  /** Fetches the runtime's own code, which must not count against a student's time. */
  fetch?(): Promise<unknown>;
  /** Loads a student's code in a fresh sandbox, with all that it may use. No expected answer enters it. */
  load(
    exercise: Exercise<Own>,
    code: string,
    engine: WebAssembly.Module,
  ): Promise<Player<CaseOf<Own>>>;
  /** The solution or a known mistake. Being ours, it needs no sandbox. */
  trust(exercise: Exercise<Own>, version: Own['solution']): Promise<Player<CaseOf<Own>>>;
  /** A version that makes both mistakes, if `outer` leaves the rest of its work to the solution. */
  compose?(outer: Own['solution'], inner: Own['solution']): Own['solution'] | undefined;
  /** Puts a pass into words. */
  praise(caseCount: number): string;
  /** Puts a failure into words. The grader then adds the names of the mistakes that it finds. */
  report(exercise: Exercise<Own>, findings: Findings<Own>): Omit<Verdict, 'logs'>;
}
