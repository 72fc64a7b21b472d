// Questions that the instructor writes, and that mark themselves by the instructor's key.
import { readNumbers } from '../../exercise/question/readNumbers.ts';
import type { Assignment, Item, OwnQuestion } from './format.ts';

export const isOwn = (item: Item): item is OwnQuestion => 'prompt' in item;

export function ownQuestionsIn({ parts }: Pick<Assignment, 'parts'>): OwnQuestion[] {
  return parts.flatMap(({ items }) => items.filter(isOwn));
}

export function ownQuestionById(assignment: Assignment, id: string): OwnQuestion | undefined {
  return ownQuestionsIn(assignment).find((question) => question.id === id);
}

/** All that reaches a student goes through here. */
export function withoutKey(assignment: Assignment): Assignment {
  const copy = { ...assignment };
  delete copy.key;
  return copy;
}

/** After an edit: the version fits the contents, and the key has nothing for questions that are gone. */
export function tidied(assignment: Assignment): Assignment {
  const ids = ownQuestionsIn(assignment).map(({ id }) => id);
  if (ids.length === 0) return { ...withoutKey(assignment), version: 1 };
  const kept = Object.entries(assignment.key ?? {}).filter(([id]) => ids.includes(id));
  return { ...assignment, version: 2, key: Object.fromEntries(kept) };
}

export const letterOf = (index: number): string => String.fromCharCode(65 + index);

/** A choice as its letter and words. Undefined if it is no option of this question. */
export function answerAsText(question: OwnQuestion, answer = ''): string | undefined {
  if (question.kind === 'number') return answer.trim() || undefined;
  const index = question.options.findIndex(({ id }) => id === answer);
  return question.options[index] && `${letterOf(index)}. ${question.options[index].text}`;
}

/** Digits in groups of three, as in `1 250,5` or `2.000.000`. One point alone is taken for a decimal point. */
const GROUPED = /^[-−]?[1-9]\d{0,2}([,\s'’]|\.(?=\d{3}[.,]\d))\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

/** Each number that this could mean. `1,250` is two, since a comma marks thousands in some countries and decimals in others. */
export function readingsOf(typed: string): number[] {
  const numbers = readNumbers(typed, 1);
  const separator = GROUPED.exec(typed.trim())?.[1];
  const asThousands = separator ? readNumbers(typed.replaceAll(separator, ''), 1) : '';
  return [numbers, asThousands].flatMap((each) =>
    typeof each === 'string' ? [] : each.map(({ value }) => value),
  );
}

/** Why this is not exactly one number, or null. */
export function whyNotANumber(typed: string): string | null {
  const [first, second] = readingsOf(typed);
  if (first === undefined) return readNumbers(typed, 1) as string;
  return second === undefined
    ? null
    : `“${typed.trim()}” could be ${String(first)} or ${String(second)}. Type one of those.`;
}

/** The end of a sentence that starts with the question's name, or null if it is ready. */
export function whatItLacks(question: OwnQuestion, key: Assignment['key']): string | null {
  const answer = key?.[question.id];
  if (question.prompt.trim() === '') return 'has no words.';
  if (question.kind === 'choice') {
    const texts = question.options.map(({ text }) => text.trim());
    if (texts.includes('')) return 'has an empty option.';
    if (new Set(texts).size < texts.length) return 'has the same option twice.';
    return answerAsText(question, answer) ? null : 'needs its right option marked.';
  }
  if (!answer?.trim()) return 'needs its answer.';
  if (question.tolerance.trim() === '') return 'needs a tolerance, which may be 0.';
  const unreadable = whyNotANumber(answer) ?? whyNotANumber(question.tolerance);
  if (unreadable) return `has a number that cannot be read. ${unreadable}`;
  return readingsOf(question.tolerance).some((value) => value < 0)
    ? 'has a tolerance below 0.'
    : null;
}

export function isRightAnswer(question: OwnQuestion, right: string, given: string): boolean {
  if (question.kind === 'choice') return given === right;
  const [[wanted = NaN], [tolerance = NaN]] = [readingsOf(right), readingsOf(question.tolerance)];
  // In binary, 0.3 − 0.2 is not quite 0.1. An answer at the very edge is right.
  const slack = 1e-12 * (Math.abs(wanted) + tolerance);
  return readingsOf(given).some((value) => Math.abs(value - wanted) <= tolerance + slack);
}

/** The lesson and the state in a figure's link or embed code, from any copy of the site. */
export function figureIn(pasted: string): OwnQuestion['figure'] {
  const [, lesson, fragment = ''] =
    /\/(?:lessons|embed)\/([a-z0-9-]{1,80})\/?(?:index\.html)?(?:\?[^#"]*)?(#[\w~-]{1,8000})?/.exec(
      pasted.replace(/%7E/gi, '~').replace(/\s/g, ''),
    ) ?? [];
  return lesson === undefined ? undefined : { lesson, fragment };
}
