import type { Profile } from '../Profile.ts';
import {
  STORED_ASSIGNED_WORK,
  MOST,
  type Assignment,
  type SavedAssignment,
  type Student,
} from './format.ts';
import { normalisedId } from './studentId.ts';
import { mergeTexts } from './writing.ts';

/** One person's work on one assignment, apart from their code, which belongs to the whole course. */
export class AssignedWork {
  readonly profile: Profile;
  readonly key: string;
  private readonly blank: SavedAssignment;

  static all(profile: Profile): AssignedWork[] {
    return profile.idsOf('assignment').flatMap((id) => {
      const saved = profile.shelf.read(profile.keyOf('assignment', id), STORED_ASSIGNED_WORK);
      return saved ? new AssignedWork(profile, saved.assignment) : [];
    });
  }

  constructor(profile: Profile, assignment: Assignment) {
    this.profile = profile;
    this.key = profile.keyOf('assignment', assignment.id);
    this.blank = {
      assignment,
      student: null,
      isPutAway: false,
      members: [],
      answers: {},
      texts: {},
      snapshots: [],
    };
  }

  /** With the later edition of the assignment: the stored one, or the one that this was made with. */
  get saved(): SavedAssignment {
    const stored = this.profile.shelf.read(this.key, STORED_ASSIGNED_WORK) ?? this.blank;
    return stored.assignment.editedAt > this.blank.assignment.editedAt
      ? stored
      : { ...stored, assignment: this.blank.assignment };
  }

  /** It reads afresh, so what another tab has stored meanwhile is not undone. */
  change(change: (saved: SavedAssignment) => Partial<SavedAssignment>): void {
    const { saved } = this;
    this.profile.shelf.write(this.key, STORED_ASSIGNED_WORK, { ...saved, ...change(saved) });
  }
}

export function isSameStudent(first: Student, second: Student): boolean {
  return normalisedId(first.id) === normalisedId(second.id);
}

/** Another student's numeric answers are left out: their questions had other numbers. */
export function mergeAssigned(
  ours: SavedAssignment,
  theirs: Omit<SavedAssignment, 'isPutAway'>,
): Partial<SavedAssignment> {
  const student = ours.student ?? theirs.student;
  const isOwn = !student || !theirs.student || isSameStudent(student, theirs.student);
  const typed = Object.entries(ours.answers).filter(([, answer]) => answer.trim() !== '');
  const texts = Object.entries(theirs.texts).map(
    ([key, text]) =>
      [key, mergeTexts(ours.texts[key] ?? '', text, theirs.student?.name ?? 'Guest')] as const,
  );
  const people = [student, ...ours.members, theirs.student, ...theirs.members].filter(
    (person) => person !== null,
  );
  const code = Object.entries(theirs.partnersCode ?? {}).filter(
    ([id, { hasPassed }]) => hasPassed || !ours.partnersCode?.[id]?.hasPassed,
  );
  return {
    student,
    ...(code.length > 0 && { partnersCode: { ...ours.partnersCode, ...Object.fromEntries(code) } }),
    answers: isOwn ? { ...theirs.answers, ...Object.fromEntries(typed) } : ours.answers,
    texts: { ...ours.texts, ...Object.fromEntries(texts) },
    members: people
      .filter(
        (person, i) =>
          person !== student && people.findIndex((other) => isSameStudent(person, other)) === i,
      )
      .slice(0, MOST.members),
    snapshots: [
      ...ours.snapshots,
      ...theirs.snapshots.filter(({ id }) => !ours.snapshots.some((own) => own.id === id)),
    ],
  };
}
