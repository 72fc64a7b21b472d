import type { Profile } from '../Profile.ts';
import { answersNow } from './askedBefore.ts';
import { earlierWordsIn } from './earlierWords.ts';
import {
  STORED_ASSIGNED_WORK,
  type Assignment,
  type SavedAssignment,
  type Student,
} from './format.ts';
import { withoutKey } from './ownQuestions.ts';
import { normalisedId } from './studentId.ts';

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
      assignment: withoutKey(assignment),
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
    const { assignment } = this.blank;
    if (stored.assignment.editedAt > assignment.editedAt) return stored;
    const answers = answersNow(stored.answers, stored.assignment, assignment);
    const earlierWords = earlierWordsIn({ ...stored, answers }, assignment);
    return { ...stored, assignment, answers, earlierWords };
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

/** Who the owner of this profile has said they are, in each of their assignments. */
export function studentsOf(profile: Profile): Student[] {
  return AssignedWork.all(profile).flatMap(({ saved }) => saved.student ?? []);
}
