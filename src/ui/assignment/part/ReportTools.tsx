import type { JSX } from 'preact';
import { titleOfPart } from '../../../course/assignment/assignment.ts';
import type { Part, Snapshot, Student, WrittenItem } from '../../../course/assignment/format.ts';
import type { Sitting } from '../../../course/assignment/Sitting.ts';
import { ask } from '../../forms/ask.ts';
import { Button } from '../../forms/Button.tsx';
import { TextField } from '../../forms/Fields.tsx';
import { printSheet } from '../../forms/printSheet.ts';
import { SnapshotImage, WrittenWork } from '../WrittenWork.tsx';

interface Props {
  readonly item: WrittenItem;
  readonly part: Part;
  readonly student: Student;
  readonly sitting: Sitting;
}

/** A report's snapshots, and its printing. */
export function ReportTools({ item, part, student, sitting }: Props): JSX.Element {
  const saved = sitting.saved.value;
  const print = (): void => {
    const authors = [student, ...(part.isGroup ? saved.members : [])];
    void printSheet(
      <>
        <h1>{titleOfPart(saved.assignment, part)}</h1>
        <p>{authors.map(({ name, id }) => `${name} (${id})`).join(', ')}</p>
        <WrittenWork item={item} work={saved} />
      </>,
    );
  };
  return (
    <>
      <p class="note">
        To add a figure, set it up in any lesson, and press “Snapshot” at the bottom of that page.
      </p>
      <div class="snapshots">
        {saved.snapshots.map((snapshot, i) => (
          <Figure key={snapshot.id} snapshot={snapshot} number={i + 1} sitting={sitting} />
        ))}
      </div>
      <div class="toolbar">
        <Button onClick={print}>Print the report</Button>
      </div>
    </>
  );
}

type FigureProps = Pick<Props, 'sitting'> & {
  readonly snapshot: Snapshot;
  readonly number: number;
};

function Figure({ snapshot, number, sitting }: FigureProps): JSX.Element {
  const replaceWith = (...others: Snapshot[]): void => {
    sitting.change(({ snapshots }) => ({
      snapshots: snapshots.flatMap((each) => (each.id === snapshot.id ? others : each)),
    }));
  };
  const askToRemove = (): void => {
    ask('Remove this snapshot?', 'You can take another in the lesson.', [
      [
        'Remove it',
        () => {
          replaceWith();
        },
      ],
    ]);
  };
  return (
    <div class="stack">
      <SnapshotImage {...snapshot} />
      <TextField
        label={`Caption of figure ${String(number)}`}
        value={snapshot.caption}
        maxLength={1000}
        onInput={(caption) => {
          replaceWith({ ...snapshot, caption });
        }}
      />
      <Button onClick={askToRemove}>Remove…</Button>
    </div>
  );
}
