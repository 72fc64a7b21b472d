// Who gets a file's grade: those whom the instructor chose, or else those whom the file points to.
import type { Person } from '../lms/roster.ts';
import type { Directory } from './Directory.ts';
import type { Submission } from './format.ts';
import { latest } from './grading.ts';
import { identify, peopleAlone, type Identity } from './identify.ts';
import { senderKey, type Sending } from './sending.ts';
import { signerKey, TOPICS } from './topics.ts';
import type { Setting } from './setting.ts';

export interface Ownership extends Identity {
  /** The instructor chose or confirmed its students. */
  readonly isChosen: boolean;
  /** For an owner's key: the other keys by which they have been known. */
  readonly aliases: readonly (readonly [key: string, alias: string])[];
}

/** `signed` is the file itself or, if that cannot be read, a hand-in from the same sender. */
export function ownersOf(
  file: Submission,
  copies: readonly Submission[],
  sendings: readonly Sending[],
  signed: Submission,
  setting: Setting,
): Ownership {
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
  const { value, seen = [], senders: namedThen = [] } = latest(decisions) ?? {};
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
  // Nor does it outlast a change to the group in Moodle, unless that now agrees with it.
  const namedNow = sendings.flatMap(({ senders, isMoodleGroup }) =>
    isMoodleGroup ? senders.map(({ key }) => key) : [],
  );
  const isRegrouped =
    namedThen.length > 0 &&
    namedNow.length > 0 &&
    [namedThen, keys].every((some) => !isSameSet(some, namedNow));
  const isChosen =
    keys.length > 0 && chosen.length === keys.length && isCovered && !isBelied && !isRegrouped;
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

function isSameSet(first: readonly string[], second: readonly string[]): boolean {
  return first.every((key) => second.includes(key)) && second.every((key) => first.includes(key));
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
): Ownership['aliases'] {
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
