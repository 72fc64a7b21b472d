import type { JSX } from 'preact';
import { entryOf, keyOfItem, titleOfItem } from '../../../course/assignment/assignment.ts';
import type { Item } from '../../../course/assignment/format.ts';
import { isOwn } from '../../../course/assignment/ownQuestions.ts';
import type { ItemState } from '../../../course/assignment/progress.ts';
import { Badge, type BadgeMood } from '../../forms/Badge.tsx';
import { lms } from '../../scorm/lms.ts';
import { lessonIn } from '../courseData.ts';
import { ItemTitle } from '../ItemTitle.tsx';
import { counted } from '../wording.ts';
import { CodeNotes } from './CodeNotes.tsx';
import { OwnQuestionBox } from './OwnQuestionBox.tsx';
import type { PartProps } from './partProps.ts';
import { QuestionBox } from './QuestionBox.tsx';
import { ReportTools } from './ReportTools.tsx';
import { WritingBoxes } from './WritingBoxes.tsx';

const BADGES: Record<ItemState, readonly [BadgeMood, string]> = {
  'to-do': ['neutral', 'To do'],
  right: ['right', '✓ Right'],
  wrong: ['waiting', 'Not right yet'],
  'no-longer-passes': ['wrong', 'No longer passes'],
  started: ['waiting', 'Started'],
  written: ['right', '✓ Written'],
  answered: ['right', '✓ Answered'],
  reworded: ['waiting', 'The question changed'],
};

const COUNTED = ['right', '✓ Counted earlier'] as const;

export function ItemRow({
  item,
  part,
  sitting,
  course,
}: PartProps & { readonly item: Item }): JSX.Element {
  const { student } = sitting.saved.value;
  const entry = entryOf(item, course.catalogue);
  const lesson = lessonIn(course, entry?.lessonFolder);
  const title = titleOfItem(item, course.catalogue);
  const progress = sitting.progress.value[part.id]?.items.find(
    (each) => keyOfItem(each.item) === keyOfItem(item),
  );
  const isRightElsewhere = progress?.state !== 'right' && lms?.hasCounted(part, item);
  const [mood, words] = isRightElsewhere ? COUNTED : progress ? BADGES[progress.state] : [];
  return (
    <li data-item={keyOfItem(item)}>
      <div class="line item-line">
        <span class="name as-typed">
          {item.kind === 'exercise' && lesson ? (
            <a href={`${lesson.href}#exercise-${item.id}`}>{title}</a>
          ) : (
            <ItemTitle item={item} catalogue={course.catalogue} />
          )}
          {lesson && (
            <span class="note">
              {' in '}
              <a href={lesson.href}>
                {lesson.number} {lesson.title}
              </a>
            </span>
          )}
        </span>
        {words && <Badge mood={mood}>{words}</Badge>}
        <span class="note">{counted(item.points, 'point')}</span>
      </div>
      {student && (
        <div class="stack">
          {item.kind === 'exercise' && progress && <CodeNotes progress={progress} />}
          {entry?.kind === 'question' && <QuestionBox {...{ entry, student, sitting }} />}
          {isOwn(item) && <OwnQuestionBox question={item} {...{ sitting, course }} />}
          {'text' in item && <WritingBoxes item={item} sitting={sitting} />}
          {item.kind === 'report' && <ReportTools {...{ item, part, student, sitting }} />}
        </div>
      )}
    </li>
  );
}
