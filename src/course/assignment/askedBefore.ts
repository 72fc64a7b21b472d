// An instructor may edit an own question that has been answered. These say what has become of the answer.
import type { Assignment, OwnQuestion } from './format.ts';
import { ownQuestionById, ownQuestionsIn } from './ownQuestions.ts';

const FIGURE_LINE = '\nfigure:';

/** All that a student is asked. If this changes, their answer may be to another question. */
export function wordsOf(question: OwnQuestion): string {
  const { prompt, figure } = question;
  const more =
    question.kind === 'choice'
      ? question.options.map(({ text }) => text)
      : [`To within ${question.tolerance.trim()}`];
  const words = [prompt, ...more].map((line) => line.trim()).join('\n');
  return figure ? words + FIGURE_LINE + figure.lesson + figure.fragment : words;
}

/** Those words, for a person to read. */
export const withoutFigure = (words: string): string => words.split(FIGURE_LINE)[0] ?? '';

function textOf(question: OwnQuestion, optionId: string): string | undefined {
  const options = question.kind === 'choice' ? question.options : [];
  return options.find(({ id }) => id === optionId)?.text.trim();
}

/**
 * A student chooses words and not a place, so a choice follows its words to another option. It stays with an
 * option that was reworded, and is empty if its option has gone.
 */
export function answerNow(asked: OwnQuestion, now: OwnQuestion, given: string): string {
  const chosen = textOf(asked, given);
  if (chosen === undefined || asked.kind !== 'choice' || now.kind !== 'choice') return given;
  const moved = now.options.find(({ text }) => text.trim() === chosen);
  if (moved) return moved.id;
  const inItsPlace = textOf(now, given);
  const isReworded =
    inItsPlace !== undefined && !asked.options.some(({ text }) => text.trim() === inItsPlace);
  return isReworded ? given : '';
}

/** Answers that were given in one edition, as they stand in another. */
export function answersNow(
  answers: Readonly<Record<string, string>>,
  asked: Assignment,
  now: Assignment,
): Record<string, string> {
  const carried = ownQuestionsIn(now).flatMap((question) => {
    const before = ownQuestionById(asked, question.id);
    const given = answers[question.id];
    return before && given ? [[question.id, answerNow(before, question, given)] as const] : [];
  });
  return { ...answers, ...Object.fromEntries(carried) };
}

/** Whether the option that now counts as chosen was not among the words that the student read. */
export function isUnreadOption(now: OwnQuestion, optionId: string, wordsRead: string): boolean {
  const text = textOf(now, optionId);
  return text !== undefined && !`${wordsRead}\n`.includes(`\n${text}\n`);
}
