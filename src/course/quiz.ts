// A quiz on paper. Its numbers follow from its code, so the same code prints the same quiz, and its key, at any time.
import { givenFor, written, type Question } from '../exercise/question/question.ts';

export const MOST_VARIANTS = 300;
/** After this many draws that repeat an earlier variant, a question has run out of new numbers. */
const MOST_DRAWS = 20;

export interface QuizItem {
  readonly prompt: string;
  readonly asks: string;
  readonly answer: string;
  readonly tolerance: number;
  readonly working: string;
}

/** Each variant's items. Asking for more variants, or other questions, changes none of those that were there. */
export function variantsOf(
  questions: readonly Question[],
  code: string,
  count: number,
): QuizItem[][] {
  const columns = questions.map((question) => itemsFor(question, code.trim().toLowerCase(), count));
  return Array.from({ length: count }, (_, variant) =>
    columns.flatMap((items) => items[variant] ?? []),
  );
}

function itemsFor(question: Question, code: string, count: number): QuizItem[] {
  const items: QuizItem[] = [];
  const used = new Set<string>();
  for (let draw = 0, repeats = 0; items.length < count; draw++) {
    const given = givenFor(question, `quiz/${code}/${String(draw)}`);
    const answer = written(...question.answer(given));
    // Neighbours must not share an answer, so one comes again only when no other turns up.
    if (used.has(answer) && ++repeats < MOST_DRAWS) continue;
    if (used.has(answer)) used.clear();
    used.add(answer);
    repeats = 0;
    const { asks, tolerance = 0.01 } = question;
    items.push({
      prompt: question.prompt(given),
      asks,
      answer,
      tolerance,
      working: question.working(given),
    });
  }
  return items;
}
