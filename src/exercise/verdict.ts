import { SLIP_NAMES, slipId, type Slip } from './diagnosis/slips/kinds.ts';

/** Why code gave no answer at all. */
export type FaultKind =
  | 'syntax'
  | 'thrown'
  | 'missing-export'
  | 'too-long'
  | 'time'
  | 'recursion'
  | 'memory'
  | 'logs';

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
  /** What `got` is the text of. */
  readonly result?: unknown;
  /** The case itself, for the page to show. */
  readonly situation: object;
}

export interface Finding {
  readonly heading: string;
  readonly message: string;
}

/** What a variable held after a line. */
export interface LineValue {
  readonly line: number;
  readonly name: string;
  readonly value: string;
}

/** One of the lesson's own values on the way to the answer, and whether the student has it too. */
export interface Waypoint {
  readonly label: string;
  readonly value: string;
  /** Null for a value such as 0, which any code may have by chance. */
  readonly isMatched: boolean | null;
}

/** What a closer look at the failing case shows. */
export interface Explanation {
  readonly slip: Slip | null;
  /** The student's values, turn by turn. */
  readonly turns: readonly (readonly LineValue[])[];
  readonly waypoints: readonly Waypoint[];
}

export interface Verdict extends Finding, Partial<Explanation> {
  readonly kind:
    | FaultKind
    | 'passed'
    | 'mistake'
    | 'missing-return'
    | 'wrong-shape'
    | 'not-finite'
    | 'wrong';
  /** The id of the likeliest known mistake, and of each that is named. */
  readonly mistake: string | null;
  readonly mistakes: readonly string[];
  /** Whether those names rest on partial evidence. */
  readonly isGuess?: boolean;
  /** What else is wrong, after the heading and the message. */
  readonly also: readonly Finding[];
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

export const UNNAMED = { mistake: null, mistakes: [], also: [] } as const;

export function verdictOfFault({ kind, message, line }: Fault): Verdict {
  const heading = FAULT_HEADINGS[kind] + (line === null ? '' : ` on line ${String(line)}`);
  return { kind, heading, message, line, ...UNNAMED, failingCase: null, logs: [] };
}

export function verdictOfPass(message: string): Verdict {
  const nothingWrong = { ...UNNAMED, line: null, failingCase: null };
  return { kind: 'passed', heading: 'Passed', message, ...nothingWrong, logs: [] };
}

/** A slip comes first, since it has a line and is certain. It takes the place of a verdict's general words,
 * and of any guess, which it may well have caused. */
export function explained(verdict: Verdict, explanation: Explanation): Verdict {
  const { slip } = explanation;
  if (!slip?.message) return { ...verdict, ...explanation };
  const sure: Verdict = verdict.isGuess ? { ...verdict, ...UNNAMED, kind: 'wrong' } : verdict;
  const { kind, heading, message, also } = sure;
  const earlier = kind === 'mistake' || kind === 'thrown' ? [{ heading, message }] : [];
  const words = {
    heading: `${SLIP_NAMES[slip.kind]}, on line ${String(slip.line)}`,
    message: slip.message,
  };
  return { ...sure, ...explanation, ...words, line: slip.line, also: [...earlier, ...also] };
}

/** The ids of all that a verdict names, for counting. */
export function findingsIn({ mistakes, slip }: Verdict): string[] {
  return [...mistakes, ...(slip ? [slipId(slip.kind)] : [])];
}

/** For a terminal or a file. */
export function verdictAsText(verdict: Verdict): string {
  const { also, failingCase } = verdict;
  const rows = failingCase
    ? [
        ...failingCase.inputs,
        ['expected', failingCase.expected],
        ['got', failingCase.got ?? 'nothing'],
      ]
    : [];
  return [
    ...[verdict, ...also].map(({ heading, message }) => `${heading}. ${message}`),
    ...rows.map((row) => `  ${row.join(': ')}`),
  ].join('\n');
}

/** A verdict, as grading keeps it. */
export interface Regrade {
  /** `own-only` passed the student's own cases, and failed the further ones. */
  readonly outcome: 'right' | 'wrong' | 'own-only' | 'timed-out';
  /** The share of cases that it gets right, and the share that the best constant answer would. */
  readonly share: number;
  readonly constantShare: number;
  readonly mistake: string | null;
  /** The ids of every named mistake, and of the kind of any slip. */
  readonly findings: readonly string[];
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
    findings: findingsIn(verdict),
    text: verdictAsText(verdict),
  };
}
