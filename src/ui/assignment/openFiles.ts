// Opens an assignment's file, restores the student's own hand-ins, or merges partners'.
import { checkItemsExist, readAssignment } from '../../course/assignment/assignment.ts';
import { AssignedWork, isSameStudent } from '../../course/assignment/AssignedWork.ts';
import type { Assignment, HandIn, Student } from '../../course/assignment/format.ts';
import { isForGroup, MOST_HAND_IN_BYTES, readHandIn } from '../../course/assignment/handIn.ts';
import { normalisedId } from '../../course/assignment/studentId.ts';
import { resume, studentAt } from '../../course/assignment/whose.ts';
import { formatOf } from '../../course/readJson.ts';
import { ask } from '../forms/ask.ts';
import { readText } from '../work/readText.ts';
import { profile } from '../work/work.ts';
import { refusal, takeIn, type FileNews, type NamedHandIn } from './fileNews.ts';
import type { Visit } from './Visit.ts';
import { workAs } from './workAs.ts';

type Tell = (news: FileNews) => void;

export async function openFiles(files: readonly File[], visit: Visit, tell: Tell): Promise<void> {
  const byAuthor = new Map<string, [NamedHandIn, ...NamedHandIn[]]>();
  for (const file of files) {
    try {
      const handIn = await readFile(file, visit, tell);
      if (!handIn) continue;
      const author = normalisedId(handIn.student.id);
      byAuthor.set(author, [{ name: file.name, handIn }, ...(byAuthor.get(author) ?? [])]);
    } catch (error) {
      tell(refusal(file.name, (error as Error).message));
    }
  }

  for (const own of byAuthor.values()) {
    const [{ handIn }] = own;
    const student = studentAt(profile, handIn.assignment);
    if (student && !isSameStudent(student, handIn.student)) askToMerge(own, student, visit, tell);
    else if (student || byAuthor.size === 1) restore(own, visit, tell);
    else
      for (const { name } of own)
        tell(refusal(name, 'These files are from several students. Open your own first.'));
  }
}

/** An assignment's file is opened at once. */
async function readFile(file: File, visit: Visit, tell: Tell): Promise<HandIn | null> {
  if (file.size > MOST_HAND_IN_BYTES)
    throw new Error('The file is over 10 MB, which is too large for a hand-in.');
  const text = await readText(file);
  if (formatOf(text) === 'picklab-assignment') {
    show(readAssignment(text, visit.catalogue), visit);
    tell({ mood: 'right', heading: `Opened ${file.name}` });
    return null;
  }
  const handIn = readHandIn(text);
  checkItemsExist(handIn.assignment, visit.catalogue);
  return handIn;
}

function restore(files: readonly [NamedHandIn, ...NamedHandIn[]], visit: Visit, tell: Tell): void {
  const { student } = files[0].handIn;
  workAs(student, 'file', (owner) => {
    for (const file of files) {
      const work = resume(owner, file.handIn.assignment, student);
      tell(takeIn(work, file, isForGroup(file.handIn) ? 'ownGroup' : 'own'));
      if (owner.id === profile.id) show(work.saved.assignment, visit);
      // The page reloads as another person, and must come back to this assignment.
      else setAddress(work.saved.assignment);
    }
  });
}

function askToMerge(
  files: readonly [NamedHandIn, ...NamedHandIn[]],
  student: Student,
  visit: Visit,
  tell: Tell,
): void {
  const author = files[0].handIn.student.name;
  const individual = 'This part is individual, so it cannot be merged.';
  const merge = (): void => {
    for (const file of files) {
      if (!isForGroup(file.handIn)) {
        tell(refusal(file.name, individual));
        continue;
      }
      // A partner's file must not change the edition that the instructor's link gave.
      const { id } = file.handIn.assignment;
      const known = AssignedWork.all(profile).find(({ saved }) => saved.assignment.id === id);
      const work = resume(profile, known?.saved.assignment ?? file.handIn.assignment, student);
      tell(takeIn(work, file, 'partners'));
      show(work.saved.assignment, visit);
    }
  };
  const canMerge = files.some(({ handIn }) => isForGroup(handIn));
  ask(
    `This is the work of ${author}`,
    `You are working as ${student.name}. ${canMerge ? '' : individual}`,
    [
      ...(canMerge ? [['Merge it with mine', merge] as const] : []),
      [
        `Continue as ${author}`,
        () => {
          restore(files, visit, tell);
        },
      ],
    ],
  );
}

function show(assignment: Assignment, visit: Visit): void {
  setAddress(assignment);
  visit.adopt(assignment);
}

function setAddress({ id }: Assignment): void {
  history.replaceState(null, '', `#id=${id}`);
}
