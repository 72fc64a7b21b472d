import type { JSX } from 'preact';
import { entryOf, keyOfItem, SCORINGS, titleOfItem } from '../../course/assignment/assignment.ts';
import type { Assignment, Item } from '../../course/assignment/format.ts';
import { sectionsOf } from '../../course/assignment/writing.ts';
import { lessonIn, type CourseData } from '../assignment/courseData.ts';
import { counted, partFacts } from '../assignment/wording.ts';

interface Props {
  readonly assignment: Assignment;
  readonly course: CourseData;
  readonly heading: 'h2' | 'h3';
}

/** All that an assignment asks, to read or to print. */
export function Outline({ assignment, course, heading: Heading }: Props): JSX.Element {
  const offered = (isOffered: boolean): string => (isOffered ? 'are offered' : 'are not offered');
  return (
    <>
      {assignment.instructions && <p class="as-typed">{assignment.instructions}</p>}
      <p>
        Hints {offered(assignment.offersHints)}. Solutions {offered(assignment.offersSolutions)}.
      </p>
      {assignment.parts.map((part) => (
        <section key={part.id}>
          <Heading>{part.title}</Heading>
          <p>
            {partFacts(part)}. {SCORINGS[part.scoring]}.
          </p>
          <ol>
            {part.items.map((item) => (
              <ItemLine key={keyOfItem(item)} item={item} course={course} />
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}

function ItemLine({ item, course }: Pick<Props, 'course'> & { readonly item: Item }): JSX.Element {
  const lesson = lessonIn(course, entryOf(item, course.catalogue)?.lessonFolder);
  return (
    <li class="as-typed">
      {titleOfItem(item, course.catalogue)}{' '}
      <span class="note">
        ({lesson && `lesson ${lesson.number}, `}
        {counted(item.points, 'point')})
      </span>
      {item.kind === 'report' && (
        <ul>
          {sectionsOf(item).map(({ key, heading, guidance }) => (
            <li key={key}>
              <b>{heading}.</b> {guidance}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
