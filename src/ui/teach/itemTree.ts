// Chapters, lessons and single exercises, to tick.
import { keyOfItem } from '../../course/assignment/assignment.ts';
import { MOST, type Part } from '../../course/assignment/format.ts';
import { USUAL_POINTS } from '../../course/assignment/recipe.ts';
import type { CatalogueEntry } from '../../exercise/catalogue.ts';
import { find } from '../../figure/page/dom.ts';
import type { CourseData } from '../assignment/courseData.ts';
import { element } from '../forms/elements.ts';
import { checkbox, pointsInput } from '../forms/fields.ts';

export function itemTree(
  part: Part,
  { chapters, catalogue }: CourseData,
  changed: () => void,
): HTMLElement {
  const updates: (() => void)[] = [];
  const itemFor = (entry: CatalogueEntry): Part['items'][number] | undefined =>
    part.items.find((item) => keyOfItem(item) === keyOfItem(entry));
  const entriesOf = (folders: string[]): CatalogueEntry[] =>
    catalogue.filter(({ lessonFolder }) => folders.includes(lessonFolder));

  const tick = (label: string, entries: readonly CatalogueEntry[]): HTMLElement => {
    const box = checkbox(label, false, (isChosen) => {
      // Keep to the order of the course, with the writing last.
      const chosen = catalogue.filter((entry) =>
        entries.includes(entry) ? isChosen : itemFor(entry),
      );
      part.items = [
        ...chosen.map(
          (entry) =>
            itemFor(entry) ?? { kind: entry.kind, id: entry.id, points: USUAL_POINTS[entry.kind] },
        ),
        ...part.items.filter((item) => 'text' in item),
      ];
      for (const update of updates) update();
      changed();
    });
    updates.push(() => {
      const count = entries.filter(itemFor).length;
      Object.assign(find(box, 'input'), {
        checked: count === entries.length,
        indeterminate: count > 0 && count < entries.length,
      });
    });
    return box;
  };

  const leaf = (entry: CatalogueEntry): HTMLElement => {
    const points = pointsInput(`Points for ${entry.title}`, null, MOST.points, (value) => {
      Object.assign(itemFor(entry) ?? {}, { points: value ?? 0 });
      changed();
    });
    updates.push(() =>
      Object.assign(points, {
        hidden: !itemFor(entry),
        value: String(itemFor(entry)?.points ?? ''),
      }),
    );
    return element('div', 'line', tick(entry.title, [entry]), points);
  };

  const branches = chapters.map(({ title, lessons }, i) => {
    const entries = entriesOf(lessons.map(({ folder }) => folder));
    const count = element('span', 'note');
    updates.push(
      () =>
        (count.textContent = ` ${String(entries.filter(itemFor).length)} of ${String(entries.length)} chosen`),
    );
    const lessonList = lessons.map(({ folder, number, title }) =>
      element(
        'div',
        'lesson-ticks',
        tick(`${number} ${title}`, entriesOf([folder])),
        ...entriesOf([folder]).map(leaf),
      ),
    );
    return element(
      'details',
      '',
      element('summary', '', `Chapter ${String(i + 1)}. ${title}`, count),
      tick(`All of chapter ${String(i + 1)}`, entries),
      element('div', 'ticks', ...lessonList),
    );
  });
  for (const update of updates) update();
  return element('div', 'item-tree', ...branches);
}
