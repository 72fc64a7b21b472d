// An assignment keeps its id for good. Each edit makes a new edition of it, which `editedAt` names.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { keyOfItem, titleOfItem } from './assignment.ts';
import type { Assignment, Item, OwnQuestion, Part } from './format.ts';
import { isOwn, ownQuestionsIn } from './ownQuestions.ts';

/** What differs between two editions, as sentences. */
export function changesBetween(
  before: Assignment,
  after: Assignment,
  catalogue: Catalogue,
): string[] {
  const partIds = new Set([...before.parts, ...after.parts].map(({ id }) => id));
  return [
    before.title !== after.title && `The title is “${after.title}”, not “${before.title}”.`,
    before.instructions !== after.instructions && 'The instructions differ.',
    before.offersHints !== after.offersHints && `Hints are ${offered(after.offersHints)}.`,
    before.offersSolutions !== after.offersSolutions &&
      `Solutions are ${offered(after.offersSolutions)}.`,
    ...[...partIds].flatMap((id) => {
      const [old, part] = [before, after].map(({ parts }) => parts.find((each) => each.id === id));
      const prefix = partIds.size > 1 && old && part ? `${part.title}: ` : '';
      return changesToPart(old, part, catalogue).map((change) => prefix + change);
    }),
    ...ownQuestionsIn(after).map(({ id, prompt }) => {
      const [old, right] = [before.key?.[id], after.key?.[id]];
      return old !== undefined && old !== right && `The key to “${prompt}” differs.`;
    }),
  ].filter((change) => change !== false);
}

export function changesToPart(
  before: Part | undefined,
  after: Part | undefined,
  catalogue: Catalogue,
): string[] {
  if (!before) return after ? [`The part “${after.title}” is new.`] : [];
  if (!after) return [`The part “${before.title}” is gone.`];
  const keys = new Set([...before.items, ...after.items].map(keyOfItem));
  return [
    before.title !== after.title && `This part was called “${before.title}”.`,
    before.due !== after.due && 'The due date differs.',
    before.isGroup !== after.isGroup &&
      `It is handed in by each ${after.isGroup ? 'group' : 'student'}.`,
    before.scoring !== after.scoring && 'The scoring differs.',
    ...[...keys].flatMap((key) => {
      const [old, item] = [before, after].map(({ items }) =>
        items.find((each) => keyOfItem(each) === key),
      );
      return changesToItem(old, item, catalogue);
    }),
  ].filter((change) => change !== false);
}

function changesToItem(
  before: Item | undefined,
  after: Item | undefined,
  catalogue: Catalogue,
): (string | false)[] {
  const quoted = (item: Item): string => `“${titleOfItem(item, catalogue)}”`;
  if (!before) return after ? [`${quoted(after)} is new.`] : [];
  if (!after) return [`${quoted(before)} is gone.`];
  const isReworded = 'text' in before && 'text' in after && before.text !== after.text;
  return [
    isReworded &&
      (after.kind === 'report'
        ? 'The report’s template differs.'
        : `${quoted(before)} reads ${quoted(after)}.`),
    ...(isOwn(before) && isOwn(after) ? changesToOwn(before, after) : []),
    before.points !== after.points &&
      `${quoted(after)} is worth ${String(after.points)}, not ${String(before.points)}.`,
  ];
}

function changesToOwn(before: OwnQuestion, after: OwnQuestion): (string | false)[] {
  const differ = (part: (question: OwnQuestion) => unknown): boolean =>
    JSON.stringify(part(before)) !== JSON.stringify(part(after));
  return [
    differ(({ prompt }) => prompt) && `“${before.prompt}” reads “${after.prompt}”.`,
    differ((question) => 'options' in question && question.options) &&
      `The options of “${after.prompt}” differ.`,
    differ((question) => 'tolerance' in question && question.tolerance) &&
      `The tolerance of “${after.prompt}” differs.`,
    differ(({ figure }) => figure) && `The figure of “${after.prompt}” differs.`,
  ];
}

function offered(isOffered: boolean): string {
  return isOffered ? 'offered' : 'not offered';
}
