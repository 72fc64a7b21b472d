// Chapters, lessons and single exercises, to tick.
import type { JSX } from 'preact';
import { keyOfItem } from '../../../course/assignment/assignment.ts';
import {
  itemFor,
  withChosen,
  withItemChanged,
  type ItemsChange,
} from '../../../course/assignment/edits.ts';
import { MOST, type Item } from '../../../course/assignment/format.ts';
import type { CatalogueEntry } from '../../../exercise/catalogue.ts';
import type { CourseData, LessonOutline } from '../../assignment/courseData.ts';
import { Checkbox } from '../../forms/Fields.tsx';
import { PointsInput } from '../../forms/PointsInput.tsx';

interface Props {
  readonly items: readonly Item[];
  readonly course: CourseData;
  readonly onInput: (change: ItemsChange) => void;
}

export function ItemTree(props: Props): JSX.Element {
  const { items, course } = props;
  const entriesOf = (...lessons: LessonOutline[]): CatalogueEntry[] =>
    course.catalogue.filter((entry) => lessons.some(({ folder }) => folder === entry.lessonFolder));
  return (
    <div class="item-tree">
      {course.chapters.map(({ number, title, lessons }) => (
        <details key={title}>
          <summary>
            Chapter {number}. {title}{' '}
            <span class="note">
              {entriesOf(...lessons).filter((entry) => itemFor(items, entry)).length} of{' '}
              {entriesOf(...lessons).length} chosen
            </span>
          </summary>
          <Tick
            label={`All of chapter ${String(number)}`}
            entries={entriesOf(...lessons)}
            {...props}
          />
          {lessons.map((lesson) => (
            <div key={lesson.folder} class="lesson-ticks">
              <Tick
                label={`${lesson.number} ${lesson.title}`}
                entries={entriesOf(lesson)}
                {...props}
              />
              {entriesOf(lesson).map((entry) => (
                <Leaf key={keyOfItem(entry)} entry={entry} {...props} />
              ))}
            </div>
          ))}
        </details>
      ))}
    </div>
  );
}

type TickProps = Props & { readonly label: string; readonly entries: readonly CatalogueEntry[] };

function Tick({ label, entries, items, course, onInput }: TickProps): JSX.Element {
  const count = entries.filter((entry) => itemFor(items, entry)).length;
  return (
    <Checkbox
      label={label}
      value={count === entries.length}
      isMixed={count > 0 && count < entries.length}
      onInput={(isChosen) => {
        onInput((stored) => withChosen(stored, entries, isChosen, course.catalogue));
      }}
    />
  );
}

function Leaf({ entry, ...props }: Props & { readonly entry: CatalogueEntry }): JSX.Element {
  const item = itemFor(props.items, entry);
  const setPoints = (points: number | null): void => {
    props.onInput((stored) => withItemChanged(stored, entry, { points: points ?? 0 }));
  };
  return (
    <div class="line">
      <Tick label={entry.title} entries={[entry]} {...props} />
      {item && (
        <PointsInput
          name={`Points for ${entry.title}`}
          value={item.points}
          most={MOST.points}
          onInput={setPoints}
        />
      )}
    </div>
  );
}
