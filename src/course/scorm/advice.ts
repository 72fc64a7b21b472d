// What an instructor must know before relying on a package. The page and the command say the same.
import { isFromCourse } from '../assignment/assignment.ts';
import type { Assignment } from '../assignment/format.ts';

const REPORTED =
  'The score for exercises and numeric questions reaches the gradebook as students work. Their browser reports that score, ' +
  'and a determined student could forge it, so it suits homework. For an exam, collect hand-ins, whose code is run again.';

export function howItIsScored({ parts }: Assignment): string {
  return parts.some(({ items }) => items.some(isFromCourse))
    ? REPORTED
    : 'A package reports a score only for the course’s exercises and numeric questions. This assignment has none, so no score will reach the gradebook.';
}

export function whatGoesByHandIn({ parts }: Assignment): string | null {
  const handedIn = parts.filter(({ items }) => !items.every(isFromCourse));
  if (handedIn.length === 0) return null;
  const titles = handedIn.map(({ title }) => `“${title}”`).join(' and ');
  const twice = handedIn.some(({ items }) => items.some(isFromCourse))
    ? ' A hand-in’s grade covers its whole part, so move the exercises to another part if they should not count twice.'
    : '';
  return `Writing and your own questions are not in that score. Students still upload a hand-in for ${titles}.${twice}`;
}
