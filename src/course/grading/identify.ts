// Whose a file is. The LMS's name for it decides. What is typed inside can only suggest.
import type { Part, Student } from '../assignment/format.ts';
import { nameKey, normalisedId } from '../assignment/studentId.ts';
import { originOf, type Origin } from '../lms/fileName.ts';
import type { Person, Roster } from '../lms/roster.ts';
import type { Submission } from './format.ts';
import { senderOf, typedKey } from './topics.ts';

export interface Identity {
  /** For a group these are proposed, until the instructor confirms them. */
  readonly owners: readonly Person[];
  /** Why there are none, or what else to know before confirming. */
  readonly doubt: string | null;
  readonly suggestion?: Person | undefined;
}

const LMS_NAMES = { canvas: 'Canvas', moodle: 'Moodle' };

/** Finds people in a roster quickly, by whatever is known of them. */
export class Directory {
  private readonly roster: Roster;
  private readonly index = new Map<string, Set<Person>>();

  constructor(roster: Roster) {
    this.roster = roster;
    for (const person of roster.people) {
      const terms = [
        person.key,
        ...person.spellings.map((name) => `name ${nameKey(name)}`),
        `group ${person.group}`,
        `plain group ${normalisedId(person.group)}`,
        ...person.ids.map((id) => `id ${normalisedId(id)}`),
      ];
      for (const term of terms.filter((term) => !term.endsWith(' ')))
        this.index.set(term, (this.index.get(term) ?? new Set()).add(person));
    }
  }

  identify(submission: Submission, part: Part): Identity {
    const { handIn } = submission;
    const origin = originOf(submission.path);
    const suggestion = handIn ? this.match(handIn.student) : undefined;
    const senders = origin?.lms === this.roster.lms ? this.sendersOf(origin, part, suggestion) : [];
    if (!part.isGroup || !handIn) {
      const doubt =
        senders.length === 0
          ? this.whyUnknown(origin)
          : senders.length > 1
            ? 'Moodle names a group, but this part is individual.'
            : null;
      return { owners: senders, doubt, suggestion };
    }

    const listed = [handIn.student, ...handIn.members].map((student) => ({
      student,
      person: this.match(student),
    }));
    const owners = new Set([...senders, ...listed.flatMap(({ person }) => person ?? [])]);
    const doubts = [
      ...(senders.length === 0 ? [this.whyUnknown(origin)] : []),
      ...listed
        .slice(1)
        .filter(({ person }) => !person)
        .map(({ student }) => `“${student.name}” (${student.id}) is not in the roster.`),
      ...[...owners]
        .filter((person) => senders.length > 1 && !senders.includes(person))
        .map(({ name }) => `${name} is not in this Moodle group.`),
    ];
    return { owners: [...owners], doubt: doubts.join(' ') || null };
  }

  private find(term: string): Person[] {
    return [...(this.index.get(term) ?? [])];
  }

  private match({ id, name }: Student): Person | undefined {
    return [this.find(`id ${normalisedId(id)}`), this.find(`name ${nameKey(name)}`)].find(
      ({ length }) => length === 1,
    )?.[0];
  }

  /** In Moodle a group's number may equal a student's. So something else must bear the number out. */
  private sendersOf(
    { lms, number, name }: Origin,
    { isGroup }: Part,
    signer: Person | undefined,
  ): Person[] {
    const numbered = this.find(`${lms}:${number}`);
    const isNamed = (text: string): boolean =>
      numbered.some((person) => this.find(`name ${nameKey(text)}`).includes(person));
    if (lms === 'canvas' || isNamed(name)) return numbered;

    // Some versions write "Group-Student". Under blind marking the name is "Participant".
    const cuts = [name.length, ...[...name.matchAll(/-/g)].map(({ index }) => index).reverse()];
    const isBlind = numbered.some(
      ({ identifier }) => normalisedId(identifier) === normalisedId(name + number),
    );
    if (!isGroup && (isBlind || cuts.some((cut) => isNamed(name.slice(cut + 1))))) return numbered;
    const group = cuts
      .map((cut) => this.group(name.slice(0, cut)))
      .find(({ length }) => length > 0);
    return group ?? numbered.filter((person) => person === signer);
  }

  /** A file's name may have lost the group's punctuation. */
  private group(name: string): Person[] {
    const [exact, plain] = [
      this.find(`group ${name}`),
      this.find(`plain group ${normalisedId(name)}`),
    ];
    return exact.length > 0 || new Set(plain.map(({ group }) => group)).size > 1 ? exact : plain;
  }

  private whyUnknown(origin: Origin | null): string {
    if (!origin) return 'Its name does not say who sent it.';
    if (origin.lms !== this.roster.lms)
      return `It is from ${LMS_NAMES[origin.lms]}, but the roster is from ${LMS_NAMES[this.roster.lms]}.`;
    return `The roster has no “${origin.name}” with the number ${origin.number}.`;
  }
}

/** With no roster, people are known only from their files. */
export function identifyAlone(submission: Submission, part: Part): Identity {
  const { handIn, path } = submission;
  const person = (key: string, name: string, id = ''): Person => ({
    key,
    name,
    ids: [id],
    spellings: [name],
    identifier: '',
    group: '',
    status: '',
  });
  const name = handIn?.student.name ?? originOf(path)?.name;
  if (name === undefined) return { owners: [], doubt: 'Its name does not say who sent it.' };
  const members = part.isGroup ? (handIn?.members ?? []) : [];
  return {
    owners: [
      person(senderOf(submission), name, handIn?.student.id),
      ...members.map(({ name, id }) => person(typedKey(id || name), name, id)),
    ],
    doubt: null,
  };
}
