// The instructor's own questions are marked afresh each time, so a mended key reaches every hand-in at once.
import { keyOfItem } from '../assignment/assignment.ts';
import type { Assignment, OwnQuestion } from '../assignment/format.ts';
import { answerAsText, isRightAnswer, ownQuestionsIn } from '../assignment/ownQuestions.ts';
import type { Result, Submission } from './format.ts';

/** Those that are stored, and those of the own questions. */
export function resultsOf(
  { handIn, results }: Submission,
  assignment: Assignment,
): Record<string, Result> {
  const own = ownQuestionsIn(assignment).flatMap((question) => {
    const right = assignment.key?.[question.id];
    if (!handIn || right === undefined) return [];
    const asAsked = ownQuestionsIn(handIn.assignment).find(({ id }) => id === question.id);
    const given = handIn.answers[question.id] ?? '';
    return [[keyOfItem(question), resultOf(question, right, given, asAsked)] as const];
  });
  return { ...results, ...Object.fromEntries(own) };
}

/** Its text goes to the student, so it never gives the key. */
function resultOf(question: OwnQuestion, right: string, given: string, asAsked = question): Result {
  const shown = answerAsText(asAsked, given);
  if (shown === undefined)
    return { outcome: 'missing', credit: 0, mistake: null, text: 'Not answered.' };
  const isRight = isRightAnswer(question, right, given);
  const isOption = question.kind === 'choice' && answerAsText(question, given) !== undefined;
  return {
    outcome: isRight ? 'right' : 'wrong',
    credit: Number(isRight),
    mistake: !isRight && isOption ? given : null,
    text: `Answer given: ${shown}`,
  };
}
