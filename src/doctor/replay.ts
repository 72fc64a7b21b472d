import type { Click, Stage, Step, Worked } from './work.ts';

/** What an exercise's `replay.ts` declares: how the doctor runs any version of its function as one stage. */
export interface Replay<Version = (...args: unknown[]) => unknown, Name extends Stage = Stage> {
  readonly stage: Name;
  /** The ids of the mistakes to try. By default, all. */
  readonly mistakes?: readonly string[];
  run(version: Version, click: Click, earlier: Worked): Worked[Name];
}

/** A mistake that no exercise's function can make. */
export interface FieldMistake {
  /** The doctor links to this exercise's lesson. */
  readonly exerciseId: string;
  /** Its words are under this key in `fieldMistakes.yaml`. */
  readonly id: string;
  readonly stage: Stage;
  readonly steps: readonly Step[];
}
