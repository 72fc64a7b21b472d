import { checkItemsExist, readAssignment } from '../../course/assignment/assignment.ts';
import { AssignedWork, isSameStudent } from '../../course/assignment/AssignedWork.ts';
import type { Assignment } from '../../course/assignment/format.ts';
import { MOST_HAND_IN_BYTES, readHandIn, takeInHandIn } from '../../course/assignment/handIn.ts';
import { formatOf } from '../../course/readJson.ts';
import type { Catalogue } from '../../exercise/catalogue.ts';
import { ask } from '../forms/ask.ts';
import { readText } from '../work/readText.ts';
import { profile } from '../work/work.ts';
import { workAs } from './whoIsWorking.ts';

/** Opens an assignment's file, restores the student's own hand-in, or merges a partner's. */
export async function openFile(
  file: File,
  catalogue: Catalogue,
  show: (assignment: Assignment, news: string) => void,
): Promise<void> {
  if (file.size > MOST_HAND_IN_BYTES)
    throw new Error('The file is over 10 MB, which is too large for a hand-in.');
  const text = await readText(file);
  if (formatOf(text) === 'picklab-assignment') {
    show(readAssignment(text, catalogue), '');
    return;
  }

  const handIn = readHandIn(text);
  const { assignment, student: author } = handIn;
  checkItemsExist(assignment, catalogue);
  // The page may reload as another person, and must come back to this assignment.
  const restore = (): void => {
    history.replaceState(null, '', `#id=${assignment.id}`);
    workAs(
      author,
      assignment,
      (work) => {
        takeInHandIn(work, handIn);
      },
      () => {
        show(
          assignment,
          `Your work from ${file.name} is back. Where its writing differs from what was here, both texts are kept: edit them into one. Any other code is under “Your other versions”, in the lessons.`,
        );
      },
    );
  };

  // A partner's file must not change the assignment that the instructor's link gave.
  const work = AssignedWork.all(profile).find(({ saved }) => saved.assignment.id === assignment.id);
  const student = work?.saved.student;
  if (!work || !student || isSameStudent(student, author)) {
    restore();
    return;
  }
  const merge = (): void => {
    takeInHandIn(work, handIn);
    show(
      work.saved.assignment,
      `The work of ${author.name} is merged with yours. Their code counts for group parts only. Where you both wrote a section, both texts are kept: edit them into one.`,
    );
  };
  const isGroup = work.saved.assignment.parts.some(
    ({ id, isGroup }) => id === handIn.partId && isGroup,
  );
  ask(
    `This is the work of ${author.name}`,
    `You are working as ${student.name}.${isGroup ? '' : ' This part is individual, so it cannot be merged.'}`,
    [
      ...(isGroup ? [['Merge it with mine', merge] as const] : []),
      [`Continue as ${author.name}`, restore],
    ],
  );
}
