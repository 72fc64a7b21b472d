import { isSameStudent } from '../../course/assignment/AssignedWork.ts';
import type { Student } from '../../course/assignment/format.ts';
import { profileFor } from '../../course/assignment/whose.ts';
import { Profile } from '../../course/Profile.ts';
import { ask } from '../forms/ask.ts';
import { switchTo } from '../progress/people.ts';
import { lms } from '../scorm/lms.ts';
import { profile, shelf } from '../work/work.ts';

/**
 * Finds this student's own profile, and asks if that is unclear. Calls `use` with it.
 * If the profile is not the current one, the page then reloads as them.
 */
export function workAs(
  student: Student,
  from: 'typed' | 'file',
  use: (person: Profile) => void,
): void {
  if (lms?.student) {
    if (isSameStudent(lms.student, student)) use(profile);
    else
      ask(
        `This is the work of ${student.name} (${student.id})`,
        `The LMS has signed you in as ${lms.student.name} (${lms.student.id}), so it cannot be opened here.`,
        [],
      );
    return;
  }
  const settle = (person: Profile): void => {
    use(person);
    if (person.id !== profile.id && !switchTo(person))
      ask(
        'Cannot change person',
        'This browser is not storing anything just now. Use another browser, or a normal window.',
        [],
      );
  };
  const who = `${student.name} (${student.id})`;
  const startClean = [
    `Start clean as ${who}`,
    () => {
      settle(Profile.create(shelf, student.name));
    },
  ] as const;
  const title = `This browser holds the work of ${profile.shownName}`;
  const ifPartner =
    from === 'file'
      ? ` If you are not ${who}, cancel, and first say who you are on the assignment’s page.`
      : '';

  const place = profileFor(profile, student, from);
  if (place === 'ask') {
    const text =
      'If it is yours, the exercises that you passed count. If not, it is left as it is.';
    ask(title, text + ifPartner, [
      [
        'It is mine',
        () => {
          settle(profile);
        },
      ],
      startClean,
    ]);
  } else if (place !== 'new') settle(place);
  else if (from === 'file') startClean[1]();
  else
    ask(title, 'Its code came from a file that another student signed, so it stays theirs.', [
      startClean,
    ]);
}
