// The instructor's own questions are marked afresh each time, so a mended key reaches every hand-in at once.
import { answerNow, isUnreadOption, wordsOf } from '../assignment/askedBefore.ts';
import { keyOfItem } from '../assignment/assignment.ts';
import type { Assignment, HandIn, OwnQuestion } from '../assignment/format.ts';
import {
  answerAsText,
  isRightAnswer,
  ownQuestionById,
  ownQuestionsIn,
  readingsOf,
} from '../assignment/ownQuestions.ts';
import type { Result, Submission } from './format.ts';

/** Those that are stored, and those of the own questions. */
export function resultsOf(
  { handIn, results }: Submission,
  assignment: Assignment,
): Record<string, Result> {
  const own = ownQuestionsIn(assignment).flatMap((question) => {
    const right = assignment.key?.[question.id];
    if (!handIn || right === undefined) return [];
    const asAsked = ownQuestionById(handIn.assignment, question.id);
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
  const answer = answerNow(asAsked, question, given);
  const isRight = isRightAnswer(question, right, answer);
  const isOption = question.kind === 'choice' && answerAsText(question, answer) !== undefined;
  return {
    outcome: isRight ? 'right' : 'wrong',
    credit: Number(isRight),
    mistake: !isRight && isOption ? answer : null,
    text: `Answer given: ${shown}`,
  };
}

/** Why the key cannot be trusted with this answer, if it cannot. */
export function doubtAbout(
  question: OwnQuestion,
  handIn: HandIn,
  { outcome }: Result,
): 'old-link' | 'unread-answer' | null {
  const asAsked = ownQuestionById(handIn.assignment, question.id);
  if (!asAsked || outcome === 'missing') return null;
  const given = handIn.answers[question.id] ?? '';
  if (question.kind === 'number' && readingsOf(given).length === 0) return 'unread-answer';

  const wordsRead = handIn.earlierWords?.[question.id] ?? wordsOf(asAsked);
  const isInDoubt =
    outcome === 'right'
      ? isUnreadOption(question, answerNow(asAsked, question, given), wordsRead)
      : wordsRead !== wordsOf(question);
  return isInDoubt ? 'old-link' : null;
}
