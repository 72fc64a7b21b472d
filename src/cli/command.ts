export interface Command {
  readonly usage: string;
  readonly summary: string;
  /** Resolves to the exit code. */
  run(args: string[]): Promise<number>;
}

/** The command was called wrongly. The exit code is 2. */
export class UsageError extends Error {}

const FILE_PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission',
  EEXIST: 'it already exists, and may hold your work',
};

export function fileProblem(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return FILE_PROBLEMS[code] ?? message;
}
