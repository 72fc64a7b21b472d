// Version 1 of a grading filed marks under a file's sender, and had one "accept" for a whole file.
// Every grade that it showed stays as it was.
import * as z from 'zod/mini';
import { keyOfItem, totalOf } from '../assignment/assignment.ts';
import { ASSIGNMENT, HAND_IN, type Item, type Student } from '../assignment/format.ts';
import { normalisedId } from '../assignment/studentId.ts';
import { originsOf } from '../lms/fileName.ts';
import type { Decision } from './format.ts';
import { latest } from './grading.ts';
import { grouped } from './grouped.ts';
import { mergeSubmissions } from './merge.ts';
import { basisOf, fileKey, signerKey, TOPICS, typedKey } from './topics.ts';

const VERSION_1 = z.looseObject({
  assignment: ASSIGNMENT,
  submissions: z.array(
    z.object({
      key: z.string(),
      partId: z.string(),
      path: z.string(),
      addedAt: z.number(),
      handIn: z.nullable(HAND_IN),
      problem: z.nullable(z.string()),
      results: z.record(z.string(), z.any()),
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

  const filesOf = grouped(files, ({ partId }) => [partId]);
  const isGroup = (partId: string): boolean =>
    assignment.parts.some((part) => part.id === partId && part.isGroup);
  const statusOf = ({ oldKey }: File): unknown => old[`status ${oldKey}`]?.value;
  /** As far as that can be told without the roster. */
  const ownersOf = ({ oldKey, sender, partId }: File): string[] => {
    const chosen: unknown = old[`owners ${oldKey}`]?.value;
    if (Array.isArray(chosen)) return chosen.map(String);
    return sender.startsWith('moodle:') && isGroup(partId) ? [] : [sender];
  };

  // With no roster, a person's key was their id alone, and the signer of a group's file had the sender's key.
  const personKey = (partId: string, key: string): string => {
    const signatures = (filesOf.get(partId) ?? []).flatMap((file) => {
      if (!file.handIn) return [];
      const { student, members } = file.handIn;
      const keyOf = ({ id, name }: Student): string => `typed:${normalisedId(id || name)}`;
      const hadNoRoster = members.some(
        (member) =>
          ownersOf(file).includes(keyOf(member)) ||
          old[`total ${partId} ${keyOf(member)}`] ||
          old[`comment ${partId} ${keyOf(member)}`],
      );
      return hadNoRoster && file.sender === key
        ? student
        : [student, ...members].filter((each) => keyOf(each) === key);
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
    const inPart = filesOf.get(partId) ?? [];
    const people = [
      personKey(partId, who),
      ...(isGroup(partId) && personKey(partId, who) === who ? [signerKey(who)] : []),
    ];
    if (kind === 'comment')
      for (const key of people) record(TOPICS.comment(partId, key), { value, madeAt });
    else if (kind === 'total') {
      // Accepting a file that came after an override dropped the override.
      const named = basis.split('\n');
      const seen = inPart
        .filter(
          ({ oldKey, addedAt }) => named.includes(oldKey) || (basis !== '' && addedAt < madeAt),
        )
        .map(({ key }) => key);
      const last = inPart.findLast(
        (each) => ownersOf(each).includes(who) && statusOf(each) !== 'ignore',
      );
      const wasDropped = last && statusOf(last) === 'accept' && !seen.includes(last.key);
      for (const key of people)
        record(TOPICS.override(partId, key), {
          value: wasDropped ? null : value,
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
      const theirs = inPart.filter(({ sender, handIn }) => sender === who && handIn);
      const marked = theirs.findLast(
        ({ handIn }) => item && handIn && basisOf(handIn, item) === basis,
      );
      const holder = marked ?? theirs.at(-1);
      if (!holder) continue;
      record(`mark ${holder.key} ${itemKey}`, {
        value,
        madeAt,
        ...(marked && { outOf: item?.points }),
      });
      const kin = inPart.filter(
        (each) =>
          each.sender === who || ownersOf(each).some((key) => ownersOf(holder).includes(key)),
      );
      for (const each of kin.filter((other) => statusOf(other) === 'accept'))
        accept(each, [`changed:${itemKey}:${String(madeAt)}`], madeAt);
    }
  }

  // Version 1 graded these, so they stay graded, and are flagged.
  for (const file of files.filter(({ handIn }) => handIn))
    accept(file, ['signed', 'later-edition'], 0);

  const renewed = files.map(({ key, partId, path, addedAt, handIn, problem, results }) => ({
    key,
    partId,
    path,
    handIn,
    problem,
    results,
    regradedAt: 0,
    batches: originsOf(path).length > 0 ? [String(addedAt)] : [],
  }));
  return { ...rest, version: 2, assignment, decisions, submissions: mergeSubmissions([], renewed) };
}
