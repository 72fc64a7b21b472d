// A part's files, each with its students. Copies of one hand-in count once.
import type { Catalogue } from '../../exercise/catalogue.ts';
import type { Part } from '../assignment/format.ts';
import type { Person } from '../lms/roster.ts';
import type { Directory, Sending } from './Directory.ts';
import type { Grading, Submission } from './format.ts';
import { latest } from './grading.ts';
import { grouped } from './grouped.ts';
import { identify, peopleAlone, sendingAlone, type Identity } from './identify.ts';
import { contentsKey, signerKey, TOPICS, typedKey } from './topics.ts';

export interface Setting {
  readonly grading: Grading;
  readonly part: Part;
  /** Null with no roster. */
  readonly directory: Directory | null;
  readonly catalogue: Catalogue;
}

export interface Upload extends Identity {
  /** The first of the `copies`. */
  readonly submission: Submission;
  readonly copies: readonly Submission[];
  /** One for each copy. */
  readonly sendings: readonly Sending[];
  readonly isSetAside: boolean;
  /** The instructor chose or confirmed its students. */
  readonly isChosen: boolean;
  /** For an owner's key: the other keys by which they have been known. */
  readonly aliases: readonly (readonly [key: string, alias: string])[];
}

/** The LMS's number if the file has one, or else its signature. */
export function senderKey({ origin }: Sending, { handIn, key }: Submission): string {
  if (origin?.number) return `${origin.lms}:${origin.number}`;
  return handIn ? typedKey(handIn.student) : key;
}

export function uploadsFor(files: readonly Submission[], setting: Setting): Upload[] {
  const { grading, part, directory } = setting;
  const sent = files.map((file) => ({
    file,
    sending: directory?.sendingOf(file, part) ?? sendingAlone(file),
    isSetAside: Boolean(grading.decisions[TOPICS.setAside(file)]?.value),
  }));

  // The same hand-in from two students is a copy only if they are a group. Otherwise someone has copied it.
  const attachments = grouped(sent, ({ file, sending }) => [
    [contentsKey(file), sending.origin?.attachment].join(),
  ]);
  const bundles = grouped(sent, ({ file, sending, isSetAside }) => {
    const attachment = sending.origin?.attachment;
    const isShared =
      attachment && (attachments.get([contentsKey(file), attachment].join())?.length ?? 0) > 1;
    return [
      [
        contentsKey(file),
        isSetAside,
        part.isGroup ? '' : isShared ? attachment : senderKey(sending, file),
      ].join(),
    ];
  });
  const handIns = grouped(sent, ({ file, sending }) =>
    file.handIn ? [senderKey(sending, file)] : [],
  );
  return [...bundles.values()].flatMap((bundle) => {
    const [first] = bundle;
    if (!first) return [];
    // With no roster, a file that cannot be read belongs to whoever signed its sender's hand-in.
    const signed = first.file.handIn
      ? undefined
      : handIns.get(senderKey(first.sending, first.file))?.[0]?.file;
    const [copies, sendings] = [
      bundle.map(({ file }) => file),
      bundle.map(({ sending }) => sending),
    ];
    return {
      submission: first.file,
      copies,
      sendings,
      isSetAside: first.isSetAside,
      ...ownersOf(first.file, copies, sendings, signed ?? first.file, setting),
    };
  });
}

function ownersOf(
  file: Submission,
  copies: readonly Submission[],
  sendings: readonly Sending[],
  signed: Submission,
  setting: Setting,
): Identity & Pick<Upload, 'isChosen' | 'aliases'> {
  const { grading, part, directory } = setting;
  const alone = peopleAlone(file, part);
  const found: Identity = directory
    ? identify(file.handIn, sendings, part, directory)
    : {
        owners: peopleAlone(signed, part),
        suspects: [],
        mismatch: null,
        doubt: alone.length === 0 ? 'Its name does not say who sent it.' : null,
      };

  // A choice may have been made with the roster or without it, and holds either way.
  const decisions = copies.map((copy) => grading.decisions[TOPICS.owners(copy)]);
  const { value, seen = [] } = latest(decisions) ?? {};
  const keys = Array.isArray(value) ? value : [];
  const chosen = keys.flatMap((key, i) => {
    const known = alone.find((person) => person.key === key);
    if (directory) return directory.person(key) ?? (known && matchOf(known, directory)) ?? [];
    return known ?? { key, name: seen[i] ?? alone[i]?.name ?? key, ids: [] };
  });
  // It does not cover a copy that has since come from someone else, nor a confirmation that the roster belies.
  const isCovered = sendings.every(
    ({ senders }, i) => decisions[i] ?? senders.every((person) => chosen.includes(person)),
  );
  const isBelied =
    directory && (found.doubt ?? found.mismatch) && keys.some((key) => !directory.person(key));
  const isChosen = keys.length > 0 && chosen.length === keys.length && isCovered && !isBelied;
  const identity = isChosen
    ? { owners: [...new Set(chosen)], suspects: [], doubt: null, mismatch: null }
    : found;

  const isSure = isChosen || (!part.isGroup && !found.doubt && !found.mismatch);
  const aliases = aliasesOf(alone, identity.owners, isSure, setting);
  const [[signer], [sending]] = [aliases, sendings];
  const asSigner =
    !directory && part.isGroup && signer && sending
      ? [[signer[0], signerKey(senderKey(sending, file))] as const]
      : [];
  return { ...identity, isChosen, aliases: [...aliases, ...asSigner] };
}

function matchOf({ name, ids }: Person, directory: Directory): Person | undefined {
  return directory.match({ name, id: ids[0] ?? '' }).person;
}

/** Pairs each person in a file with one of its owners. If those are sure, and one is left on each side, they are the same. */
function aliasesOf(
  alone: readonly Person[],
  owners: readonly Person[],
  isSure: boolean,
  { part, directory }: Setting,
): Upload['aliases'] {
  const isSame = (person: Person, owner: Person): boolean =>
    owner.key === person.key ||
    (part.isGroup &&
      (directory ? owner === matchOf(person, directory) : owner.name === person.name));
  const paired = alone.map((person) => owners.find((owner) => isSame(person, owner)));
  const [spare, rival] = owners.filter((owner) => !paired.includes(owner));
  const isOneLeft = isSure && !rival && paired.filter((owner) => !owner).length === 1;
  return alone.flatMap((person, i) => {
    const owner = paired[i] ?? (isOneLeft ? spare : undefined);
    // With no roster, what was decided under the roster's key for the same number still shows.
    return owner
      ? [
          [
            owner.key,
            owner.key === person.key
              ? person.key.replace(/^(\w+)-file(:\d+).*/, '$1$2')
              : person.key,
          ] as const,
        ]
      : [];
  });
}
