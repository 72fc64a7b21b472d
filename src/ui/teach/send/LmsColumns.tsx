import type { JSX } from 'preact';
import {
  entryOf,
  isFromCourse,
  titleOfPart,
  totalOf,
} from '../../../course/assignment/assignment.ts';
import type { Assignment, Part } from '../../../course/assignment/format.ts';
import { lessonIn, type CourseData } from '../../assignment/courseData.ts';
import { counted } from '../../assignment/wording.ts';

interface Props {
  readonly assignment: Assignment;
  readonly course: CourseData;
}

export function LmsColumns({ assignment, course }: Props): JSX.Element {
  return (
    <>
      <p class="note">
        In your LMS, make one file-upload assignment for each part, with this name and these points:
      </p>
      <ul class="stack plain">
        {assignment.parts.map((part) => (
          <li key={part.id}>
            <b>{titleOfPart(assignment, part)}</b>
            <p class="note">
              {counted(totalOf(part.items), 'point')}
              {part.items.some(isFromCourse) &&
                ` · about ${String(minutesFor(part, course))} minutes`}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Reading and practice. Writing is not counted. */
function minutesFor({ items }: Part, course: CourseData): number {
  const entries = items.flatMap((item) => entryOf(item, course.catalogue) ?? []);
  const lessons = new Set(
    entries.flatMap(({ lessonFolder }) => lessonIn(course, lessonFolder) ?? []),
  );
  return [...entries, ...lessons].reduce((sum, { minutes }) => sum + minutes, 0);
}
