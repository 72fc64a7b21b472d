// How far a student has come with one part, as the instructor's grader would find it.
import type { Result } from '../grading/format.ts';
import { isBlank, scoreItems } from '../grading/score.ts';
import { isFromCourse, keyOfItem, totalOf } from './assignment.ts';
import type { HandIn, Item, OwnQuestion, Part, SavedAssignment } from './format.ts';
import { answerAsText, isOwn, whyNotANumber } from './ownQuestions.ts';
import { sectionsOf } from './writing.ts';

export type ItemState =
  | 'to-do'
  | 'right'
  | 'wrong'
  /** Its code passed when it was saved, and fails today's cases. */
  | 'no-longer-passes'
  | 'started'
  | 'written'
  /** Of an own question. Only the instructor's key can say more. */
  | 'answered'
  /** It was written for other words of the question. */
  | 'reworded';

export interface ItemProgress {
  readonly item: Item;
  readonly state: ItemState;
  /** What partial credit would give, from 0 to 1. */
  readonly credit: number;
  /** What the grader says of it. */
  readonly reason: string;
  /** The code that counts, if it came from a group's file, and so is in no lesson. */
  readonly groupCode: string | null;
  readonly emptyHeadings: readonly string[];
}

export interface PartProgress {
  readonly items: readonly ItemProgress[];
  /** Of the exercises and questions: their points so far and in all, how many are right, and how many there are. */
  readonly earned: number;
  readonly possible: number;
  readonly rightCount: number;
  readonly count: number;
  /** What the right items are worth, while "All or nothing" withholds it. */
  readonly withheld: number;
  readonly byHand: number;
  /** What the instructor's own questions are worth. */
  readonly byKey: number;
  readonly lacksMembers: boolean;
}

export function progressOf(
  part: Part,
  handIn: HandIn,
  results: Readonly<Record<string, Result>>,
  { earlierWords = {}, partnersCode = {} }: SavedAssignment,
): PartProgress {
  const items = part.items.map((item): ItemProgress => {
    const result = results[keyOfItem(item)];
    const plain = { item, credit: 0, reason: '', groupCode: null, emptyHeadings: [] };
    if (isOwn(item))
      return {
        ...plain,
        state: item.id in earlierWords ? 'reworded' : stateOfAnswer(item, handIn),
      };
    if (!('text' in item)) {
      const code = item.kind === 'exercise' ? handIn.exercises[item.id] : undefined;
      const state = stateOfResult(result, code?.hasPassed === true);
      const groupCode = code && code === partnersCode[item.id] ? code.code : null;
      return {
        ...plain,
        state,
        credit: result?.credit ?? 0,
        reason: result?.text ?? '',
        groupCode,
      };
    }
    const sections = sectionsOf(item);
    const empty = sections.filter(({ key }) => !handIn.texts[key]?.trim());
    const isReworded = sections.some(({ key }) => key in earlierWords);
    const state = empty.length === 0 ? 'written' : isBlank(handIn, item) ? 'to-do' : 'started';
    return {
      ...plain,
      state: isReworded ? 'reworded' : state,
      emptyHeadings: empty.map(({ heading }) => heading).filter(Boolean),
    };
  });

  const automatic = scoreItems(
    { ...part, items: part.items.filter(isFromCourse) },
    handIn,
    results,
  );
  const right = items.flatMap(({ item, state }) => (state === 'right' ? item : []));
  const isWithheld = part.scoring === 'whole' && right.length < automatic.length;
  return {
    items,
    earned: totalOf(automatic),
    possible: totalOf(automatic.map(({ item }) => item)),
    rightCount: right.length,
    count: automatic.length,
    withheld: isWithheld ? totalOf(right) : 0,
    byHand: totalOf(part.items.filter((item) => 'text' in item)),
    byKey: totalOf(part.items.filter(isOwn)),
    lacksMembers: part.isGroup && handIn.members.length === 0,
  };
}

function stateOfAnswer(question: OwnQuestion, { answers }: HandIn): ItemState {
  const answer = answerAsText(question, answers[question.id]);
  if (answer === undefined) return 'to-do';
  return question.kind === 'number' && whyNotANumber(answer) ? 'started' : 'answered';
}

function stateOfResult(result: Result | undefined, hadPassed: boolean): ItemState {
  if (!result || result.outcome === 'missing') return 'to-do';
  if (result.outcome === 'right') return 'right';
  return hadPassed ? 'no-longer-passes' : 'wrong';
}
