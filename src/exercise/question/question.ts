// A question to work on paper. Its numbers follow from a seed.
import { Random } from '../random.ts';
import { readNumbers, type TypedNumber } from './readNumbers.ts';

export interface Question<Given = unknown> {
  /** Stored with saved work, so it never changes. */
  readonly id: string;
  /** The label of the answer's box, such as `NDC (x, y)`. */
  readonly asks: string;
  /** A sign that may be typed with the number, such as `%`. */
  readonly unit?: string;
  /** How far off each number may be. By default 0.01, so two decimals are enough. */
  readonly tolerance?: number;
  draw(random: Random): Given;
  prompt(given: Given): string;
  answer(given: Given): number[];
  /** The sums, shown once it is answered. */
  working(given: Given): string;
  readonly mistakes: readonly {
    readonly id: string;
    readonly why: string;
    /** For when its later numbers depend on how the first was rounded. */
    readonly isKnownByFirst?: boolean;
    answer(given: Given): number[];
  }[];
}

export interface Mark {
  readonly kind: 'right' | 'unreadable' | 'too-rough' | 'mistake' | 'wrong';
  readonly mistake: string | null;
  readonly message: string;
}

export const FIRST_SEED = 'first';

export function defineQuestion<Given>(question: Question<Given>): Question<Given> {
  return question;
}

/** Numbers for a prompt: a true minus sign, at most three decimals, and brackets around several. */
export function written(...values: number[]): string {
  const parts = values.map((value) => String(Number(value.toFixed(3))).replace('-', '−'));
  return parts.length > 1 ? `(${parts.join(', ')})` : parts.join();
}

const toleranceOf = ({ tolerance = 0.01 }: Question): number => tolerance;

function gap(first: readonly number[], second: readonly number[]): number {
  return Math.max(...first.map((value, i) => Math.abs(value - (second[i] ?? NaN))));
}

/** Draws until the answer and every known mistake are far enough apart to be told from each other. */
export function givenFor<Given>(question: Question<Given>, seed: string): Given {
  const random = new Random(question.id + seed);
  for (let attempt = 0; attempt < 1000; attempt++) {
    const given = question.draw(random);
    const answers = [question, ...question.mistakes].map((way) => way.answer(given));
    const standsApart = (answer: number[], i: number): boolean =>
      answers.slice(0, i).every((other) => gap(answer, other) > 6 * toleranceOf(question));
    if (answers.every(standsApart)) return given;
  }
  throw new Error(`Two answers of the question "${question.id}" are always the same.`);
}

export function mark(question: Question, seed: string, typed: string): Mark {
  const given = givenFor(question, seed);
  const answer = question.answer(given);
  const numbers = readNumbers(typed.replace(question.unit ?? '', ''), answer.length);
  if (typeof numbers === 'string') return { kind: 'unreadable', mistake: null, message: numbers };

  const values = numbers.map(({ value }) => value);
  const matches = (wanted: number[]): boolean =>
    gap(values, wanted) <= toleranceOf(question) + 1e-9;
  if (matches(answer)) return { kind: 'right', mistake: null, message: question.working(given) };

  const matchesAt = (i: number, wanted: number[]): boolean =>
    gap(values.slice(i, i + 1), wanted.slice(i)) <= toleranceOf(question);
  const mistake =
    question.mistakes.find((way) => matches(way.answer(given))) ??
    question.mistakes.find(
      (way) => way.isKnownByFirst && matchesAt(0, way.answer(given)) && !matchesAt(0, answer),
    );
  if (mistake) return { kind: 'mistake', mistake: mistake.id, message: mistake.why };

  const isRoundedOff = ({ value, decimals }: TypedNumber, i: number): boolean =>
    gap([value], answer.slice(i)) <=
    Math.max(toleranceOf(question), decimals === 1 ? 0.05 : 0) + 1e-9;
  if (numbers.every(isRoundedOff))
    return { kind: 'too-rough', mistake: null, message: 'Give two decimals, or a fraction.' };

  const right = values.filter((_, i) => matchesAt(i, answer)).length;
  const partly =
    right > 0
      ? `${String(right)} of your ${String(values.length)} numbers ${right === 1 ? 'is' : 'are'} right. `
      : '';
  return {
    kind: 'wrong',
    mistake: null,
    message: `${partly}Write down each step, and compare with the worked example.`,
  };
}
