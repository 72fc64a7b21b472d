import { titleOfPart } from '../../course/assignment/assignment.ts';
import type { AssignedWork } from '../../course/assignment/AssignedWork.ts';
import {
  MOST,
  type Part,
  type Snapshot,
  type Student,
  type WrittenItem,
} from '../../course/assignment/format.ts';
import { sectionsOf } from '../../course/assignment/writing.ts';
import { ask } from '../forms/ask.ts';
import { button, element } from '../forms/elements.ts';
import { textArea, textField } from '../forms/fields.ts';
import { printSheet } from '../forms/print.ts';
import { snapshotImage, writtenWork } from './writtenWork.ts';

/** A box for a written answer, or one for each section of a report. */
export function writingEditor(work: AssignedWork, part: Part, item: WrittenItem): HTMLElement {
  const { texts } = work.saved;
  const boxes = sectionsOf(item, texts).map(({ key, heading, guidance }) => {
    const box = textArea(heading || 'Your answer', texts[key] ?? '', MOST.answer, (text) => {
      work.change((saved) => ({ texts: { ...saved.texts, [key]: text } }));
    });
    if (guidance) box.firstElementChild?.after(element('span', 'note as-typed', guidance));
    return box;
  });
  if (item.kind === 'written') return element('div', 'stack', ...boxes);

  const print = button('Print the report', () => {
    const { assignment, student, members } = work.saved;
    const authors = [student ?? [], part.isGroup ? members : []]
      .flat()
      .map(({ name, id }) => `${name} (${id})`);
    void printSheet(
      element('h1', '', titleOfPart(assignment, part)),
      element('p', '', authors.join(', ')),
      writtenWork(item, work.saved),
    );
  });
  return element('div', 'stack', ...boxes, snapshotsEditor(work), element('div', 'toolbar', print));
}

function snapshotsEditor(work: AssignedWork): HTMLElement {
  const change = (edit: (snapshots: Snapshot[]) => Snapshot[]): void => {
    work.change(({ snapshots }) => ({ snapshots: edit(snapshots) }));
  };
  const figures = work.saved.snapshots.map(({ id, image, caption }, i) => {
    const remove = (): void => {
      change((snapshots) => snapshots.filter((snapshot) => snapshot.id !== id));
      figure.remove();
    };
    const figure = element(
      'div',
      'stack',
      snapshotImage(image, caption),
      textField(`Caption of figure ${String(i + 1)}`, caption, 1000, (text) => {
        change((snapshots) =>
          snapshots.map((snapshot) =>
            snapshot.id === id ? { ...snapshot, caption: text } : snapshot,
          ),
        );
      }),
      button('Remove…', () => {
        ask('Remove this snapshot?', 'You can take another in the lesson.', [
          ['Remove it', remove],
        ]);
      }),
    );
    return figure;
  });
  const help = element(
    'p',
    'note',
    'To add a figure, set it up in any lesson, and press “Snapshot” at the bottom of that page.',
  );
  return element('div', 'stack', help, element('div', 'snapshots', ...figures));
}

export function membersEditor(work: AssignedWork): HTMLElement {
  const rows = element('div', 'stack');
  const show = (): void => {
    rows.replaceChildren(
      ...work.saved.members.map((member, i) => {
        const edit = (changes: Partial<Student>): void => {
          work.change(({ members }) => ({
            members: members.map((other, k) => (k === i ? { ...other, ...changes } : other)),
          }));
        };
        return element(
          'div',
          'row',
          textField('Member’s name', member.name, MOST.title, (name) => {
            edit({ name });
          }),
          textField('Their student id', member.id, MOST.title, (id) => {
            edit({ id });
          }),
          button('Remove', () => {
            work.change(({ members }) => ({ members: members.filter((_, k) => k !== i) }));
            show();
          }),
        );
      }),
    );
  };
  const add = button('Add a member', () => {
    work.change(({ members }) => ({
      members: [...members, { name: '', id: '' }].slice(0, MOST.members),
    }));
    show();
    rows.lastElementChild?.querySelector('input')?.focus();
  });
  show();
  const help =
    'List the others. To pool your work, each downloads a hand-in, and one of you opens them all at the foot of this page.';
  return element(
    'div',
    'stack',
    element('h3', '', 'Your group'),
    element('p', 'note', help),
    rows,
    element('div', 'toolbar', add),
  );
}
