// The assignments in a download of all saved work.
import type { ExerciseWork } from '../format.ts';
import type { Profile } from '../Profile.ts';
import { AssignedWork, isSameStudent, studentsOf } from './AssignedWork.ts';
import type { SavedAssignment, Student } from './format.ts';
import { codeToHandIn } from './handIn.ts';
import { mergeAssigned } from './mergeAssigned.ts';
import { withSigner } from './whose.ts';

interface AllWork {
  readonly exercises: Readonly<Record<string, ExerciseWork>>;
  readonly assignments?: readonly SavedAssignment[];
}

/** The file's author, if both they and this profile's owner have given ids, and those differ. */
export function otherStudentIn(file: AllWork, profile: Profile): Student | undefined {
  const owners = studentsOf(profile);
  const authors = file.assignments?.flatMap(({ student }) => student ?? []) ?? [];
  const isOwn = authors.some((author) => owners.some((owner) => isSameStudent(author, owner)));
  return isOwn || owners.length === 0 ? undefined : authors.at(-1);
}

/** Another student's code goes to the group parts that ask for it, and nowhere else. */
export function importAssigned(profile: Profile, file: AllWork): void {
  const partner = otherStudentIn(file, profile);
  const owner = studentsOf(profile).at(-1) ?? null;
  const code = Object.fromEntries(
    Object.entries(file.exercises).flatMap(([id, work]) => {
      const handed = codeToHandIn(work);
      return handed ? [[id, handed]] : [];
    }),
  );
  for (const theirs of file.assignments ?? []) {
    new AssignedWork(profile, theirs.assignment).change((ours) => {
      if (!partner) {
        const signers = [theirs.restoredFrom ?? [], theirs.student ?? []].flat();
        return signers.reduce(withSigner, mergeAssigned(ours, theirs));
      }
      const partners = { ...theirs, student: partner };
      const merged = mergeAssigned({ ...ours, student: ours.student ?? owner }, partners);
      return mergeAssigned(merged, { ...partners, partnersCode: code });
    });
  }
}
