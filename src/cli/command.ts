export interface Command {
  readonly usage: string;
  readonly summary: string;
  /** Resolves to the exit code. */
  run(args: string[]): Promise<number>;
}

/** The command was called wrongly. The exit code is 2. */
export class UsageError extends Error {}
