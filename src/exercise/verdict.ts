/** Why code gave no answer at all. */
export type FaultKind =
  'syntax' | 'thrown' | 'missing-export' | 'too-long' | 'time' | 'recursion' | 'memory' | 'logs';

export interface Fault {
  readonly kind: FaultKind;
  readonly message: string;
  /** In the student's code, from 1. */
  readonly line: number | null;
}

export interface FailingCase {
  readonly inputs: readonly (readonly [name: string, value: string])[];
  /** The inputs that are matrices, by name, each as four rows. */
  readonly matrices: Readonly<Record<string, readonly (readonly string[])[]>>;
  readonly expected: string;
  readonly got: string | null;
  /** The case itself, for the page to show. */
  readonly situation: object;
}

export interface Verdict {
  readonly kind:
    FaultKind | 'passed' | 'mistake' | 'missing-return' | 'wrong-shape' | 'not-finite' | 'wrong';
  readonly heading: string;
  readonly message: string;
  /** The id of a known mistake. */
  readonly mistake: string | null;
  readonly line: number | null;
  readonly failingCase: FailingCase | null;
  /** What the code logged as it loaded, and for the failing case or else the first. */
  readonly logs: readonly string[];
}

const FAULT_HEADINGS: Record<FaultKind, string> = {
  syntax: 'The code cannot be read',
  thrown: 'The code threw an error',
  'missing-export': 'The function is not exported',
  'too-long': 'The code is too long',
  time: 'The code did not finish',
  recursion: 'The code calls itself without end',
  memory: 'The code ran out of memory',
  logs: 'The code logs too much',
};

export function verdictOfFault({ kind, message, line }: Fault): Verdict {
  const heading = FAULT_HEADINGS[kind] + (line === null ? '' : ` on line ${String(line)}`);
  return { kind, heading, message, line, mistake: null, failingCase: null, logs: [] };
}

export function verdictOfPass(message: string): Verdict {
  const nothingWrong = { mistake: null, line: null, failingCase: null };
  return { kind: 'passed', heading: 'Passed', message, ...nothingWrong, logs: [] };
}

/** For a terminal or a file. */
export function verdictAsText({ heading, message, failingCase }: Verdict): string {
  const rows = failingCase
    ? [
        ...failingCase.inputs,
        ['expected', failingCase.expected],
        ['got', failingCase.got ?? 'nothing'],
      ]
    : [];
  return [`${heading}. ${message}`, ...rows.map((row) => `  ${row.join(': ')}`)].join('\n');
}

/** A verdict, as grading keeps it. */
export interface Regrade {
  /** `own-only` passed the student's own cases, and failed the further ones. */
  readonly outcome: 'right' | 'wrong' | 'own-only' | 'timed-out';
  /** The share of cases that it gets right, and the share that the best constant answer would. */
  readonly share: number;
  readonly constantShare: number;
  readonly mistake: string | null;
  readonly text: string;
}

export function regradeOf(verdict: Verdict): Regrade {
  const outcome =
    verdict.kind === 'passed' ? 'right' : verdict.kind === 'time' ? 'timed-out' : 'wrong';
  return {
    outcome,
    share: 0,
    constantShare: 0,
    mistake: verdict.mistake,
    text: verdictAsText(verdict),
  };
}
