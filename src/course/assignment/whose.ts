// Whose work is whose, on a computer that several students use and among the files that they swap.
import { Profile } from '../Profile.ts';
import { AssignedWork, isSameStudent, studentsOf } from './AssignedWork.ts';
import type { Assignment, SavedAssignment, Student } from './format.ts';
import { nameKey } from './studentId.ts';

/** A typo changes the name or the id. If both differ, it is someone else. */
function mayBeSame(first: Student, second: Student): boolean {
  return isSameStudent(first, second) || nameKey(first.name) === nameKey(second.name);
}

export function withSigner(saved: SavedAssignment, signer: Student): SavedAssignment {
  const others = saved.restoredFrom?.filter((other) => !isSameStudent(other, signer)) ?? [];
  return { ...saved, restoredFrom: [...others, signer] };
}

/**
 * Where this student's work belongs. With `ask`, only they know if the current work is theirs.
 * With `new`, it is surely not. `from` says whether they typed who they are, or a file names them.
 */
export function profileFor(
  current: Profile,
  student: Student,
  from: 'typed' | 'file',
): Profile | 'ask' | 'new' {
  const known = [current, ...Profile.all(current.shelf)].find((profile) =>
    studentsOf(profile).some((other) => isSameStudent(other, student)),
  );
  if (known) return known;

  // Code that came from one student's file never passes to another.
  const owners = studentsOf(current);
  const signers = AssignedWork.all(current).flatMap(({ saved }) => saved.restoredFrom ?? []);
  const mustMatch = from === 'file' ? [...owners, ...signers] : signers;
  if (!mustMatch.every((other) => mayBeSame(other, student))) return 'new';

  const isUnused = current.name === null && current.idsOf('exercise').length === 0;
  const hasTheName = current.name !== null && nameKey(current.name) === nameKey(student.name);
  return owners.length === 0 && (isUnused || hasTheName) ? current : 'ask';
}

export function signIn(profile: Profile, assignment: Assignment, student: Student): AssignedWork {
  if (profile.name === null) profile.rename(student.name);
  const work = new AssignedWork(profile, assignment);
  work.change(({ members }) => ({
    student,
    isPutAway: false,
    members: members.filter((member) => !isSameStudent(member, student)),
  }));
  return work;
}

/** For opening a file, which must not undo a mended name, or bring back a finished assignment. */
export function resume(profile: Profile, assignment: Assignment, student: Student): AssignedWork {
  const work = new AssignedWork(profile, assignment);
  const signed = work.saved.student;
  if (signed && isSameStudent(signed, student)) return work;
  const known = studentsOf(profile).find((other) => isSameStudent(other, student));
  return signIn(profile, assignment, known ?? student);
}

/** Who is at this assignment, or else who was at another one. */
export function studentAt(profile: Profile, assignment: Assignment): Student | undefined {
  return new AssignedWork(profile, assignment).saved.student ?? studentsOf(profile).at(-1);
}
