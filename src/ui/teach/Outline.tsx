import type { JSX } from 'preact';
import { entryOf, keyOfItem, SCORINGS } from '../../course/assignment/assignment.ts';
import type { Assignment, Item } from '../../course/assignment/format.ts';
import { isOwn } from '../../course/assignment/ownQuestions.ts';
import { sectionsOf } from '../../course/assignment/writing.ts';
import { lessonIn, type CourseData } from '../assignment/courseData.ts';
import { ItemTitle } from '../assignment/ItemTitle.tsx';
import { counted, partFacts, toleranceText } from '../assignment/wording.ts';
import { WithFormulas } from '../forms/WithFormulas.tsx';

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
              <ItemLine
                key={keyOfItem(item)}
                item={item}
                course={course}
                right={assignment.key?.[item.id]}
              />
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}

/** `right` is an own question's key. */
type LineProps = Pick<Props, 'course'> & { readonly item: Item; readonly right?: string };

function ItemLine({ item, course, right }: LineProps): JSX.Element {
  const lesson = lessonIn(course, entryOf(item, course.catalogue)?.lessonFolder);
  return (
    <li class="as-typed">
      <ItemTitle item={item} catalogue={course.catalogue} />{' '}
      <span class="note">
        ({lesson && `lesson ${lesson.number}, `}
        {counted(item.points, 'point')})
      </span>
      {item.kind === 'choice' && (
        <ol type="A">
          {item.options.map(({ id, text }) => (
            <li key={id}>
              <WithFormulas text={text} /> {id === right && <b>✓ Your key</b>}
            </li>
          ))}
        </ol>
      )}
      {item.kind === 'number' && (
        <p class="note">
          Answer {toleranceText(item)}. {right && <b>Your key: {right}</b>}
        </p>
      )}
      {isOwn(item) && item.figure && <p class="note">It has a figure, on the assignment’s page.</p>}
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
