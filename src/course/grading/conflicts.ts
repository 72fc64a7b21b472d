// What two people who share the marking have decided differently.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { keyOfItem, titleOfItem } from '../assignment/assignment.ts';
import type { Assessment } from './assess.ts';
import type { Decision, Grading } from './format.ts';
import { latest } from './grading.ts';

const SUBJECTS: Partial<Record<string, string>> = {
  owners: 'its students',
  aside: 'setting it aside',
  accepted: 'the review',
  comment: 'the comment',
  'group-comment': 'the group’s comment',
  total: 'the whole grade',
};

/** A sentence for each. `merged` shows which keys are one student, since one of the two may have had no roster. */
export function conflictsBetween(
  ours: Grading,
  theirs: Grading,
  merged: readonly Assessment[],
  catalogue: Catalogue,
): string[] {
  const files = new Map(
    [...ours.submissions, ...theirs.submissions].map((file) => [file.key, file]),
  );
  const items = ours.assignment.parts.flatMap((part) => part.items);
  const students = new Map(
    merged.flatMap(({ part, standings }) =>
      standings.flatMap((standing) =>
        standing.keys.map((key) => [`${part.id} ${key}`, standing] as const),
      ),
    ),
  );
  const shown = ({ value }: Decision): string => String(value ?? 'none');

  const sentences = Object.keys(theirs.decisions).flatMap((topic) => {
    const [kind = '', place = '', detail = ''] = topic.split(' ');
    const student = students.get(`${place} ${detail}`);
    const topics = student?.keys.map((key) => `${kind} ${place} ${key}`) ?? [topic];
    const [own, other] = [ours, theirs].map(({ decisions }) =>
      latest(topics.map((each) => decisions[each])),
    );
    if (kind === 'setting' || !own || !other || shown(own) === shown(other)) return [];

    const [kept, dropped] = latest([own, other]) === own ? [own, other] : [other, own];
    const file = files.get(place);
    const item = items.find((each) => keyOfItem(each) === detail);
    const name = student?.person.name ?? file?.handIn?.student.name ?? file?.path ?? detail;
    const subject = item ? `“${titleOfItem(item, catalogue)}”` : (SUBJECTS[kind] ?? 'a mark');
    return `${name}, ${subject}: kept ${shown(kept)}, not ${shown(dropped)}.`;
  });
  return [...new Set(sentences)];
}
