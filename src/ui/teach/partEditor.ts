import { SCORINGS } from '../../course/assignment/assignment.ts';
import { MOST, type Part, type WrittenItem } from '../../course/assignment/format.ts';
import { USUAL_POINTS } from '../../course/assignment/recipe.ts';
import { randomId } from '../../course/randomId.ts';
import type { CourseData } from '../assignment/courseData.ts';
import { ask } from '../forms/ask.ts';
import { button, element } from '../forms/elements.ts';
import { dateField, pointsInput, selectField, textArea, textField } from '../forms/fields.ts';
import { itemTree } from './itemTree.ts';

const TEMPLATE =
  '# Aim\nWhat did you set out to do?\n\n# Method\nHow does your code work?\n\n# Results\nWhat did you find? Add snapshots.';
const LABELS = {
  written: 'Written question',
  report: 'Report template: a line that starts with # opens a section',
};

/** It edits `part` in place. */
export function partEditor(part: Part, course: CourseData, changed: () => void): HTMLElement {
  const set = (changes: Partial<Part>): void => {
    Object.assign(part, changes);
    changed();
  };
  const writing = element('div', 'stack');
  const addReport = button('Add a report', () => {
    add('report', TEMPLATE);
  });

  function writingRow(item: WrittenItem): HTMLElement {
    const edit = (changes: Partial<WrittenItem>): void => {
      Object.assign(item, changes);
      changed();
    };
    return element(
      'div',
      'row',
      textArea(LABELS[item.kind], item.text, MOST.text, (text) => {
        edit({ text });
      }),
      element(
        'label',
        'field is-narrow',
        element('span', '', 'Points'),
        pointsInput('Points', item.points, MOST.points, (points) => {
          edit({ points: points ?? 0 });
        }),
      ),
      button('Remove…', () => {
        const remove = (): void => {
          set({ items: part.items.filter((other) => other !== item) });
          showWriting();
        };
        ask(
          'Remove it?',
          'If you have sent the link, edit its words instead. Answers and marks do not pass to a new question.',
          [['Remove it', remove]],
        );
      }),
    );
  }
  function showWriting(): void {
    writing.replaceChildren(...part.items.filter((item) => 'text' in item).map(writingRow));
    addReport.hidden = part.items.some(({ kind }) => kind === 'report');
  }
  function add(kind: WrittenItem['kind'], text: string): void {
    set({ items: [...part.items, { kind, id: randomId(), points: USUAL_POINTS[kind], text }] });
    showWriting();
    writing.lastElementChild?.querySelector('textarea')?.focus();
  }
  showWriting();

  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return element(
    'div',
    'stack',
    element(
      'div',
      'row',
      textField('Title of this part', part.title, MOST.title, (title) => {
        set({ title });
      }),
      dateField(`Due, in ${zone} time`, part.due, (due) => {
        set({ due });
      }),
      selectField(
        'Handed in by',
        part.isGroup ? 'group' : 'each',
        [
          ['each', 'Each student'],
          ['group', 'Each group'],
        ],
        (who) => {
          set({ isGroup: who === 'group' });
        },
      ),
    ),
    selectField('Scoring', part.scoring, Object.entries(SCORINGS), (scoring) => {
      set({ scoring: scoring as Part['scoring'] });
    }),
    itemTree(part, course, changed),
    writing,
    element(
      'div',
      'toolbar',
      button('Add a written question', () => {
        add('written', '');
      }),
      addReport,
    ),
  );
}
