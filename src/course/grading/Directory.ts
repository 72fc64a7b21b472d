// Finds people in a roster: by their number, by their group, and by what a student typed.
import type { Student } from '../assignment/format.ts';
import { nameKey, normalisedId } from '../assignment/studentId.ts';
import { textOf } from '../lms/cells.ts';
import { originsOf } from '../lms/fileName.ts';
import { statusOf } from '../lms/moodleStatus.ts';
import type { Person, Roster, RosterRow } from '../lms/roster.ts';
import type { Submission } from './format.ts';
import { grouped } from './grouped.ts';

/** Whom a name and an id point to. */
export interface Match {
  /** Only if nothing that was typed speaks against it. */
  readonly person: Person | undefined;
  /** All whom the name or the id fits. */
  readonly suspects: readonly Person[];
}

export class Directory {
  readonly roster: Roster;
  private readonly index: Map<string, RosterRow[]>;
  private readonly groupColumn: number;

  /** Moodle's group column is the one whose cells are the names of the `files`. */
  constructor(roster: Roster, files: readonly Submission[]) {
    this.roster = roster;
    const names = new Set(
      files
        .flatMap(({ path }) => originsOf(path))
        .flatMap(({ name }) => startsOf(name).map(normalisedId)),
    );
    names.delete('');
    const fitOf = (column: number): number =>
      roster.people.filter(({ cells }) => names.has(normalisedId(cells[column] ?? ''))).length;
    const fits = (roster.lms === 'moodle' ? roster.detailColumns : []).map((column) => ({
      column,
      fit: fitOf(column),
    }));
    this.groupColumn =
      fits
        .filter(({ fit }) => fit > 0)
        .sort((a, b) => a.fit - b.fit)
        .at(-1)?.column ?? -1;

    this.index = grouped(roster.people, ({ key, name, ids, cells }) => {
      const group = textOf(cells[this.groupColumn]);
      const terms = [
        key,
        `name ${nameKey(name)}`,
        `group ${group.replaceAll('_', ' ')}`,
        `plain group ${normalisedId(group)}`,
        ...ids.map((id) => `id ${normalisedId(id)}`),
      ];
      return terms.filter((term) => !term.endsWith(' '));
    });
  }

  person(key: string): RosterRow | undefined {
    return this.find(key)[0];
  }

  /** Moodle's words on their submission, if those flag anything. */
  statusOf({ key }: Person): string {
    const [{ roster }, row] = [this, this.person(key)];
    return roster.lms === 'moodle' && row
      ? statusOf(
          row,
          roster.detailColumns.filter((column) => column !== this.groupColumn),
        )
      : '';
  }

  match(student: Student): Match {
    const [byId, byName] = [
      this.find(`id ${normalisedId(student.id)}`),
      this.find(`name ${nameKey(student.name)}`),
    ];
    const suspects = [...new Set([...byId, ...byName])];
    const fitting = suspects.filter(
      (person) =>
        (byId.length === 0 || byId.includes(person)) &&
        (student.name.trim() === '' ||
          (byName.length > 0 ? byName.includes(person) : isLike(person.name, student.name))),
    );
    return { person: fitting.length === 1 ? fitting[0] : undefined, suspects };
  }

  /** With the LMS's word for it, a name or an id is enough, as long as the other is nobody else's. */
  bearsOut(person: Person, student: Student): boolean {
    const pointers = [
      this.find(`id ${normalisedId(student.id)}`),
      this.find(`name ${nameKey(student.name)}`),
    ].filter(({ length }) => length > 0);
    return pointers.length > 0
      ? pointers.every((people) => people.some(({ key }) => key === person.key))
      : this.isBlind(person) || isLike(person.name, student.name);
  }

  /** Under blind marking the roster knows them only as a participant. */
  isBlind({ key, name }: Person): boolean {
    return this.roster.lms === 'moodle' && name === textOf(this.person(key)?.cells[0]);
  }

  /** A file's name may have lost the group's punctuation. */
  group(name: string): Person[] {
    const [exact, plain] = [
      this.find(`group ${name}`),
      this.find(`plain group ${normalisedId(name)}`),
    ];
    const isOneGroup = (rows: readonly RosterRow[]): boolean =>
      new Set(rows.map(({ cells }) => textOf(cells[this.groupColumn]))).size === 1;
    return [exact, plain].find(isOneGroup) ?? [];
  }

  private find(term: string): RosterRow[] {
    return this.index.get(term) ?? [];
  }
}

/** The whole name, then what stands before each of its hyphens, longest first. */
export function startsOf(name: string): string[] {
  return [name, ...[...name.matchAll(/-/g)].map(({ index }) => name.slice(0, index)).reverse()];
}

/** One is the other with a middle name, say. */
function isLike(first: string, second: string): boolean {
  const [few = [], many = []] = [first, second]
    .map((name) => nameKey(name).split(' '))
    .sort((a, b) => a.length - b.length);
  return (few.length > 1 || many.length === 1) && few.every((word) => many.includes(word));
}
