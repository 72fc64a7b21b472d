import type { Desk } from '../../course/desk/Desk.ts';
import { ColumnSettings, handBack, type HandBack } from '../../course/grading/handBack.ts';
import { textOf } from '../../course/lms/cells.ts';
import { cellFor } from '../../course/lms/gradebook.ts';
import type { GradeColumn, Roster } from '../../course/lms/roster.ts';
import { counted } from '../assignment/wording.ts';
import { ask } from './browserOffice.ts';

/** Asks once for what Canvas's export hides, and each time before a grade is replaced. Null on Cancel. */
export async function askAboutImport(
  desk: Desk,
  roster: Roster,
  column: GradeColumn,
): Promise<HandBack | null> {
  const part = desk.part.value;
  const settings = (): ColumnSettings =>
    new ColumnSettings(part, roster, column, desk.state.value.grading.decisions);
  const file = (replaces: boolean): HandBack =>
    handBack(desk.assessment.value, roster, { ...settings().choices, replaces }, desk.catalogue);
  const isAnswered = async (
    name: 'pass-fail' | 'individually',
    title: string,
    text: string,
    noThenYes: string[],
  ): Promise<boolean> => {
    if (settings().is(name) !== null) return true;
    const choice = await ask({ title, text, changes: [], choices: noThenYes });
    if (choice !== null) desk.decide(settings().set(name, choice === 1));
    return choice !== null;
  };

  const knowsKind =
    roster.lms === 'moodle' ||
    (await isAnswered(
      'pass-fail',
      `How does Canvas display “${column.header}”?`,
      'Its export does not say. In a complete/incomplete (pass/fail) column, Canvas turns any number above 0 into full marks.',
      ['As points, a percentage or a letter', 'As complete or incomplete'],
    ));
  if (!knowsKind) return null;

  const changes = file(false).clashes.map((clash) => ({
    part: part.title,
    who: clash.row.name,
    what: 'In the LMS',
    before: textOf(clash.row.cells[column.index]),
    after: cellFor(clash),
  }));
  const choice =
    changes.length === 0
      ? 0
      : await ask({
          title: `Replace ${counted(changes.length, 'existing grade')}?`,
          text: 'The roster already has a different grade for these students.',
          changes,
          choices: ['Keep the existing ones', 'Replace them'],
        });
  if (choice === null) return null;

  const knowsGroups =
    !file(choice === 1).hasUnevenGroups ||
    (await isAnswered(
      'individually',
      'Does Canvas grade the members of a group one by one?',
      'In some group, not all get the same. Unless the assignment is set to “Assign grades to each student individually”, Canvas gives one member’s grade to them all, so such a group is left out.',
      ['No, one grade for the group', 'Yes, individually'],
    ));
  return knowsGroups ? file(choice === 1) : null;
}
