// The builder's edits to a part. Each returns something new, and leaves what it was given alone.
import type { Catalogue, CatalogueEntry } from '../../exercise/catalogue.ts';
import { randomId } from '../randomId.ts';
import { isFromCourse, keyOfItem } from './assignment.ts';
import type { ChoiceQuestion, Item, OwnQuestion, Part, WrittenItem } from './format.ts';
import { USUAL_POINTS } from './recipe.ts';

const TEMPLATE =
  '# Aim\nWhat did you set out to do?\n\n# Method\nHow does your code work?\n\n# Results\nWhat did you find? Add snapshots.';

/** It is applied to the items as they are stored, which another tab may have changed. */
export type ItemsChange = (items: readonly Item[]) => Item[];

export function newPart(number: number): Part {
  const title = `Part ${String(number)}`;
  return { id: randomId(), title, due: null, isGroup: false, scoring: 'items', items: [] };
}

export function newWriting(kind: WrittenItem['kind']): WrittenItem {
  const text = kind === 'report' ? TEMPLATE : '';
  return { kind, id: randomId(), points: USUAL_POINTS[kind], text };
}

export const newOption = (): ChoiceQuestion['options'][number] => ({ id: randomId(), text: '' });

export function newQuestion(kind: OwnQuestion['kind']): OwnQuestion {
  const question = { id: randomId(), points: USUAL_POINTS.question, prompt: '' };
  return kind === 'choice'
    ? { kind, ...question, options: [newOption(), newOption(), newOption()] }
    : { kind, ...question, tolerance: '0.01' };
}

export function itemFor(items: readonly Item[], entry: CatalogueEntry): Item | undefined {
  return items.find((item) => keyOfItem(item) === keyOfItem(entry));
}

/** Adds or removes these entries. The items keep to the order of the course, with the instructor's own last. */
export function withChosen(
  items: readonly Item[],
  entries: readonly CatalogueEntry[],
  isChosen: boolean,
  catalogue: Catalogue,
): Item[] {
  const chosen = catalogue
    .filter((entry) => (entries.includes(entry) ? isChosen : itemFor(items, entry)))
    .map(
      (entry) =>
        itemFor(items, entry) ?? {
          kind: entry.kind,
          id: entry.id,
          points: USUAL_POINTS[entry.kind],
        },
    );
  return [...chosen, ...items.filter((item) => !isFromCourse(item))];
}

export function withItemChanged(
  items: readonly Item[],
  target: Pick<Item, 'kind' | 'id'>,
  changes: Partial<Pick<WrittenItem, 'points' | 'text'>>,
): Item[] {
  return items.map((item) =>
    keyOfItem(item) === keyOfItem(target) ? { ...item, ...changes } : item,
  );
}
