// What a Moodle worksheet says of a submission, in any language where that can be told.
import { textOf } from './cells.ts';
import { STATUS_JOINT } from './moodleSheet.ts';
import type { MoodleSheet, RosterRow } from './roster.ts';

const DRAFT =
  /^(draft|taslak|черновик|草稿|下書き|entwurf|brouillon|borrador|rascunho|bozza|concept \()/i;
const YES = /^(yes|ja|oui|sí|sì|sim|evet|да|ano|tak|是|はい)$/i;
const NO = /^(no|nein|nee|nej|non|não|hayır|нет|ne|nie|否|いいえ)$/i;

/** For a student with a file, a later part with a number says how late it was. An extension has a year. */
export function isLate(status: string): boolean {
  return status
    .split(STATUS_JOINT)
    .slice(1)
    .some((part) => /\p{Nd}/u.test(part) && /\p{L}/u.test(part) && !/\p{Nd}{4}/u.test(part));
}

export function isDraft(status: string): boolean {
  return DRAFT.test(status);
}

/** '' for a status of one part that is no draft, which looks like any other cell and flags nothing. */
export function statusOf({ cells }: RosterRow, columns: readonly number[]): string {
  const texts = columns.map((index) => textOf(cells[index]));
  return texts.find((text) => isDraft(text) || isLate(text)) ?? '';
}

/** The rows whose grade cannot be changed. In an unknown language they are only `likely`: the rarer answer. */
export function lockedRows({
  people,
  changeableColumn,
}: MoodleSheet): Map<RosterRow, 'surely' | 'likely'> {
  const answerOf = ({ cells }: RosterRow): string => textOf(cells[changeableColumn]);
  const answers = people.map(answerOf);
  const isKnown = answers.some((answer) => YES.test(answer) || NO.test(answer));
  const count = (answer: string): number => answers.filter((each) => each === answer).length;
  const rare = [...new Set(answers)].filter((answer) => count(answer) <= answers.length / 2);
  const locked = people.filter((row) =>
    isKnown ? NO.test(answerOf(row)) : rare.includes(answerOf(row)),
  );
  return new Map(locked.map((row) => [row, isKnown ? 'surely' : 'likely']));
}
