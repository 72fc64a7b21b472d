import { totalOf } from '../../course/assignment/assignment.ts';
import { CODE_PAGES } from '../../course/lms/encoding.ts';
import { counted } from '../assignment/wording.ts';
import { button, element } from '../forms/elements.ts';
import { selectField } from '../forms/fields.ts';
import type { Desk } from './Desk.ts';

/** What is on the desk: the assignment, the roster and the hand-ins. */
export function setupPanel(desk: Desk): HTMLElement[] {
  const {
    grading: { assignment, submissions },
    part,
    roster,
    rosterFile,
  } = desk;
  const tile = (heading: string, text: string, ...rest: (HTMLElement | string)[]): HTMLElement =>
    element('div', 'card stack', element('p', 'eyebrow', heading), element('b', '', text), ...rest);
  const note = (text: string): HTMLElement => element('p', 'note', text);
  const count = submissions.filter(({ partId }) => partId === part.id).length;

  const parts = selectField(
    'Part',
    part.id,
    assignment.parts.map(({ id, title }) => [id, title]),
    (partId) => void desk.arrange({ partId }),
  );
  const codePage =
    roster && rosterFile && !roster.encoding.startsWith('utf')
      ? selectField(
          'If names look wrong, choose its language',
          roster.encoding,
          Object.entries(CODE_PAGES),
          (encoding) => void desk.arrange({ rosterFile: { ...rosterFile, encoding } }),
        )
      : '';
  return [
    tile(
      'Assignment',
      assignment.title,
      note(counted(totalOf(part.items), 'point')),
      assignment.parts.length > 1 ? parts : '',
    ),
    roster && rosterFile
      ? tile(
          'Roster',
          rosterFile.name,
          note(
            `${roster.lms === 'canvas' ? 'Canvas' : 'Moodle'}, ${counted(roster.people.length, 'student')}`,
          ),
          codePage,
          element(
            'div',
            'toolbar',
            button('Take it away', () => void desk.arrange({ rosterFile: null })),
          ),
        )
      : tile(
          'Roster',
          'None yet',
          note('Add your Canvas gradebook or Moodle worksheet. Without one, you get a plain CSV.'),
        ),
    tile(
      'Hand-ins',
      count === 0 ? 'None yet' : counted(count, 'file'),
      note('A later zip updates only its own students.'),
    ),
  ];
}
