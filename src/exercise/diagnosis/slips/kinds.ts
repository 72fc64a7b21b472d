// A slip is an error of programming, where a mistake is one of understanding.

/** The ids are stored in grades, so they never change. */
export const SLIP_NAMES = {
  'missing-field': 'A field that does not exist',
  'bad-index': 'An index outside the list',
  'skipped-item': 'A loop that leaves an item out',
  'unset-variable': 'A variable with no value',
  'missing-return': 'A missing `return`',
  'not-a-number': 'A sum that gives NaN',
  'vector-arithmetic': 'An operator on a whole vector or list',
  'for-in': '`for…in` over a list',
  'missing-times': 'A missing `*`',
  'missing-brackets': 'Missing brackets',
  'caret-for-power': '`^` for a power',
  'wrong-operator': '`&&` for `&`',
  'shared-object': 'One object that is added to a list many times',
  'dropped-result': 'A result that is thrown away',
  'wrong-argument': 'A wrong argument',
  'wrong-result': 'A result of the wrong form',
  'wrong-comparison': 'A comparison that does not do what it says',
  'misplaced-statement': 'A statement in the wrong place',
  'copied-line': 'A copied line that is only partly changed',
  'unknown-name': 'A name that does not exist',
  'endless-loop': 'A loop that never ends',
  syntax: 'Code that cannot be read',
  error: 'Another error',
} as const;

export interface Slip {
  readonly kind: keyof typeof SLIP_NAMES;
  /** In the student's code, from 1. */
  readonly line: number;
  /** In the student's own names. */
  readonly message: string;
}

/** Slips are counted beside an exercise's mistakes, under ids that none of those has. */
export const slipId = (kind: string): string => `slip-${kind}`;
