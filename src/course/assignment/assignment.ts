import type { Catalogue, CatalogueEntry } from '../../exercise/catalogue.ts';
import { readJson } from '../readJson.ts';
import { ASSIGNMENT_FILE, type Assignment, type Item, type Part } from './format.ts';
import { isOwn, ownQuestionsIn, whatItLacks } from './ownQuestions.ts';

export const SCORINGS: Readonly<Record<Part['scoring'], string>> = {
  items: 'Each exercise or question earns all its points, or none',
  cases: 'Partial credit: unfinished code earns a share, by the cases it gets right',
  whole: 'All or nothing: every exercise and question must be right',
};

export function readAssignment(text: string, catalogue: Catalogue): Assignment {
  const assignment = readJson(text, ASSIGNMENT_FILE, 'This is not a Picklab assignment.');
  checkItemsExist(assignment, catalogue);
  return assignment;
}

/** For grading, which needs the key too. */
export function readInstructorsFile(text: string, catalogue: Catalogue): Assignment {
  const assignment = readAssignment(text, catalogue);
  for (const question of ownQuestionsIn(assignment)) {
    if (!assignment.key)
      throw new Error(
        'It is the students’ copy, which has no key to your own questions. Use the file whose name ends in “with-key”.',
      );
    const lack = whatItLacks(question, assignment.key);
    if (lack) throw new Error(`The question “${question.prompt.slice(0, 60)}” ${lack}`);
  }
  return assignment;
}

/** An exercise or a numeric question of the course. Any copy of the site can mark it. */
export function isFromCourse({ kind }: Pick<Item, 'kind'>): boolean {
  return kind === 'exercise' || kind === 'question';
}

export function checkItemsExist({ parts }: Assignment, catalogue: Catalogue): void {
  const unknown = parts
    .flatMap(({ items }) => items)
    .find((item) => isFromCourse(item) && !entryOf(item, catalogue));
  if (unknown) {
    throw new Error(
      `It sets the ${unknown.kind} “${unknown.id}”, which this Picklab does not have. It may come from a newer one.`,
    );
  }
}

/** The first thing to mend before it can be sent. */
export function whatIsUnfinished({ title, parts, key }: Assignment): string | null {
  if (title.trim() === '') return 'Give the assignment a title.';
  for (const [i, part] of parts.entries()) {
    const name = `Part ${String(i + 1)}`;
    if (part.title.trim() === '') return `${name} needs a title.`;
    if (part.items.length === 0) return `${name} needs an exercise, a question or a report.`;
    if (part.items.some((item) => item.kind === 'written' && item.text.trim() === ''))
      return `${name} has a written question with no words.`;
    for (const [k, question] of part.items.filter(isOwn).entries()) {
      const lack = whatItLacks(question, key);
      if (lack) return `${name}: your question ${String(k + 1)} ${lack}`;
    }
  }
  return null;
}

export function entryOf(
  { kind, id }: Pick<Item, 'kind' | 'id'>,
  catalogue: Catalogue,
): CatalogueEntry | undefined {
  return catalogue.find((entry) => entry.kind === kind && entry.id === id);
}

export function keyOfItem({ kind, id }: Pick<Item, 'kind' | 'id'>): string {
  return `${kind}/${id}`;
}

export function titleOfItem(item: Item, catalogue: Catalogue): string {
  if (item.kind === 'report') return 'Report';
  if (isOwn(item)) return item.prompt;
  return 'text' in item ? item.text : (entryOf(item, catalogue)?.title ?? item.id);
}

/** The name of its column in a gradebook. */
export function titleOfPart({ title, parts }: Assignment, part: Part): string {
  return parts.length === 1 ? title : `${title}: ${part.title}`;
}

/** To two decimals, as gradebooks keep them. */
export function rounded(points: number): number {
  return Math.round(100 * points + 1e-6) / 100;
}

export function totalOf(items: readonly { readonly points: number | null }[]): number {
  return rounded(items.reduce((sum, { points }) => sum + (points ?? 0), 0));
}
