// Version 1 of a grading filed marks under a file's sender, and had one "accept" for a whole file.
// Every grade that it showed stays as it was.
import * as z from 'zod/mini';
import { keyOfItem, totalOf } from '../assignment/assignment.ts';
import { ASSIGNMENT, HAND_IN, type Item } from '../assignment/format.ts';
import { normalisedId } from '../assignment/studentId.ts';
import { originsOf } from '../lms/fileName.ts';
import type { Decision } from './format.ts';
import { latest } from './grading.ts';
import { mergeSubmissions } from './merge.ts';
import { basisOf, fileKey, TOPICS, typedKey } from './topics.ts';

const VERSION_1 = z.looseObject({
  assignment: ASSIGNMENT,
  submissions: z.array(
    z.object({
      key: z.string(),
      partId: z.string(),
      path: z.string(),
      addedAt: z.number(),
      handIn: z.nullable(HAND_IN),
      problem: z.any(),
      results: z.any(),
    }),
  ),
  decisions: z.record(
    z.string(),
    z.object({ value: z.any(), madeAt: z.number(), basis: z.optional(z.string()) }),
  ),
});

type OldFile = z.infer<typeof VERSION_1>['submissions'][number];
/** Its old key was its part, its sender and a fingerprint. */
type File = OldFile & { readonly oldKey: string; readonly sender: string };

export function fromVersion1(data: unknown): unknown {
  const { assignment, submissions, decisions: old, ...rest } = VERSION_1.parse(data);
  const files: File[] = submissions
    .map((file) => ({
      ...file,
      key: fileKey(file.partId, file),
      oldKey: file.key,
      sender: file.key.split(' ')[1] ?? '',
    }))
    .sort((a, b) => a.addedAt - b.addedAt);
  const byOldKey = new Map(files.map((file) => [file.oldKey, file]));
  const itemsOf = (partId: string): Item[] =>
    assignment.parts.find(({ id }) => id === partId)?.items ?? [];
  const decisions: Record<string, Decision> = {};
  const record = (topic: string, decision: Decision): void => {
    decisions[topic] = latest([decisions[topic], decision]) ?? decision;
  };
  const accept = (file: File, ids: readonly string[], madeAt: number): void => {
    for (const id of ids) record(TOPICS.accepted(file, id), { value: 'yes', madeAt });
  };

  // With no roster, a person's key was their id alone, and the signer of a group's file had the sender's key.
  const personKey = (partId: string, key: string): string => {
    const signatures = files.flatMap(({ partId: id, handIn, sender, oldKey }) => {
      if (id !== partId || !handIn) return [];
      const owners: unknown = old[`owners ${oldKey}`]?.value;
      const hadNoRoster =
        Array.isArray(owners) && owners.some((owner) => String(owner).startsWith('typed:'));
      const typed = [handIn.student, ...handIn.members].filter(
        ({ id, name }) => `typed:${normalisedId(id || name)}` === key,
      );
      return hadNoRoster && sender === key ? handIn.student : typed;
    });
    const student = signatures.at(-1);
    return student ? typedKey(student) : key;
  };

  for (const [topic, { value, madeAt, basis = '' }] of Object.entries(old) as [
    string,
    Decision & { basis?: string },
  ][]) {
    const [kind = '', partId = '', who = '', itemKey = ''] = topic.split(' ');
    const file = byOldKey.get(topic.slice(kind.length + 1));
    if (kind === 'comment')
      record(TOPICS.comment(partId, personKey(partId, who)), { value, madeAt });
    else if (kind === 'total') {
      const seen = basis.split('\n').flatMap((key) => byOldKey.get(key)?.key ?? []);
      const acceptedSince = files.filter(
        ({ oldKey }) => old[`status ${oldKey}`]?.value === 'accept',
      );
      const hasLapsed = acceptedSince.some(
        (each) => each.partId === partId && each.sender === who && !seen.includes(each.key),
      );
      record(TOPICS.override(partId, personKey(partId, who)), {
        value: hasLapsed ? null : value,
        madeAt,
        seen,
        outOf: totalOf(itemsOf(partId)),
      });
    } else if (kind === 'owners' && file) {
      record(TOPICS.owners(file), {
        value: Array.isArray(value) ? value.map((key) => personKey(partId, key)) : value,
        madeAt,
      });
    } else if (kind === 'status' && file) {
      if (value === 'ignore') record(TOPICS.setAside(file), { value: 'yes', madeAt });
      const ofItems = itemsOf(partId).flatMap((item) =>
        ['own-only', 'timed-out', 'old-link'].map((concern) => `${concern}:${keyOfItem(item)}`),
      );
      if (value === 'accept') accept(file, ['same-id', 'wrong-part', ...ofItems], madeAt);
    } else if (kind === 'mark') {
      // The basis shows which file was marked. If none fits, the item's points have changed since.
      const item = itemsOf(partId).find((each) => keyOfItem(each) === itemKey);
      const theirs = files.filter(
        (each) => each.partId === partId && each.sender === who && each.handIn,
      );
      const marked = theirs.findLast(
        ({ handIn }) => item && handIn && basisOf(handIn, item) === basis,
      );
      const holder = marked ?? theirs.at(-1);
      if (holder)
        record(`mark ${holder.key} ${itemKey}`, {
          value,
          madeAt,
          ...(marked && { outOf: item?.points }),
        });
      for (const each of theirs.filter(({ oldKey }) => old[`status ${oldKey}`]?.value === 'accept'))
        accept(each, [`changed:${itemKey}:${String(madeAt)}`], madeAt);
    }
  }

  // Version 1 graded these, so they stay graded, and are flagged.
  for (const file of files.filter(({ handIn }) => handIn))
    accept(file, ['signed', 'later-edition'], 0);

  const renewed = files.map(({ key, partId, path, addedAt, handIn, problem, results }) => ({
    ...{ key, partId, path, handIn, regradedAt: 0 },
    ...({ problem, results } as { problem: string | null; results: Record<string, never> }),
    batches: originsOf(path).length > 0 ? [String(addedAt)] : [],
  }));
  return { ...rest, version: 2, assignment, decisions, submissions: mergeSubmissions([], renewed) };
}
