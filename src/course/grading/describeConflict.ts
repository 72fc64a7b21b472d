import type { Catalogue } from '../../exercise/catalogue.ts';
import { keyOfItem, titleOfItem } from '../assignment/assignment.ts';
import type { Grading } from './format.ts';
import type { Conflict } from './grading.ts';
import { senderOf } from './topics.ts';

const SUBJECTS: Partial<Record<string, string>> = {
  owners: 'its students',
  status: 'the review',
  comment: 'the comment',
  total: 'the whole grade',
};

/** Every topic starts with its kind, its part and its sender. */
export function describeConflict(
  { topic, kept, dropped }: Conflict,
  { assignment, submissions }: Grading,
  catalogue: Catalogue,
): string {
  const [kind = '', partId, sender, itemKey] = topic.split(' ');
  const name =
    submissions.find((submission) => senderOf(submission) === sender)?.handIn?.student.name ??
    sender ??
    '';
  const item = assignment.parts
    .find(({ id }) => id === partId)
    ?.items.find((each) => keyOfItem(each) === itemKey);
  const subject = item ? `“${titleOfItem(item, catalogue)}”` : (SUBJECTS[kind] ?? 'a mark');
  return `${name}, ${subject}: kept ${String(kept ?? 'none')}, not ${String(dropped ?? 'none')}.`;
}
