// What the student is told of each file that they open.
import { answersNow } from '../../course/assignment/askedBefore.ts';
import type { AssignedWork } from '../../course/assignment/AssignedWork.ts';
import type { HandIn } from '../../course/assignment/format.ts';
import { ownQuestionsIn } from '../../course/assignment/ownQuestions.ts';
import { bringBack, holdsRemoved, takeInHandIn } from '../../course/assignment/takeIn.ts';
import type { NoticeText } from '../forms/Notice.tsx';

export interface FileNews extends NoticeText {
  /** Set if the file holds something that the student has since changed or removed. */
  readonly bringBack?: () => void;
}

export interface NamedHandIn {
  readonly name: string;
  readonly handIn: HandIn;
}

const BOTH_KEPT = 'Where two texts differ, both are kept: edit them into one.';
const WHAT_CAME = {
  own: `Your work is back. ${BOTH_KEPT} Answers typed here stay. Any other code is under “Your other versions”, in the lessons.`,
  ownGroup: `Your group’s work is back. ${BOTH_KEPT} This file does not say who wrote which code, so its code counts for group parts only. Open your individual hand-ins to restore your own.`,
  partners: `Your partner’s work is merged with yours. ${BOTH_KEPT} Their code counts for group parts only.`,
  nothing: 'It holds nothing new, so your work has not changed.',
};
const AHEAD =
  ' It was made from a later edition than yours. Follow your instructor’s new link, and open it again for the rest.';

/** A box holds one answer, so a partner's other answer is left out. The group should talk about it. */
function disagreements({ saved: { assignment, answers } }: AssignedWork, handIn: HandIn): string {
  const theirs = answersNow(handIn.answers, handIn.assignment, assignment);
  return ownQuestionsIn(assignment)
    .filter(
      ({ id }) =>
        theirs[id]?.trim() && answers[id]?.trim() && theirs[id].trim() !== answers[id].trim(),
    )
    .map(({ prompt }) => ` They gave another answer to “${prompt}”, and yours stays.`)
    .join('');
}

export function takeIn(
  work: AssignedWork,
  { name, handIn }: NamedHandIn,
  kind: keyof typeof WHAT_CAME,
): FileNews {
  const hasBrought = takeInHandIn(work, handIn);
  const isAhead = handIn.assignment.editedAt > work.saved.assignment.editedAt;
  return {
    mood: hasBrought ? 'right' : 'neutral',
    heading: `Opened ${name}`,
    message:
      WHAT_CAME[hasBrought ? kind : 'nothing'] +
      (kind === 'partners' ? disagreements(work, handIn) : '') +
      (isAhead ? AHEAD : ''),
    ...(holdsRemoved(work, handIn) && {
      bringBack: () => {
        bringBack(work, handIn);
      },
    }),
  };
}

export function refusal(name: string, cause: string): FileNews {
  return {
    mood: 'wrong',
    heading: `${name} was not opened`,
    message: `${cause} Your work has not changed.`,
  };
}
