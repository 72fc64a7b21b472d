import { entryOf, SCORINGS, titleOfItem } from '../../course/assignment/assignment.ts';
import type { Assignment, Item } from '../../course/assignment/format.ts';
import { sectionsOf } from '../../course/assignment/writing.ts';
import { lessonIn, type CourseData } from '../assignment/courseData.ts';
import { counted, partFacts } from '../assignment/wording.ts';
import { element } from '../forms/elements.ts';
import { link } from '../forms/fields.ts';

const STEPS = [
  'Open the assignment’s link, and give your name and student id.',
  'Do the exercises in the lessons. Answer the questions, and write, on the assignment’s page.',
  'Download one hand-in file for each part, and upload it to the LMS. The site sends nothing by itself.',
];

export function handout(assignment: Assignment, href: string, course: CourseData): HTMLElement[] {
  const itemLine = (item: Item): HTMLElement => {
    const lesson = lessonIn(course, entryOf(item, course.catalogue)?.lessonFolder);
    const sections =
      item.kind === 'report'
        ? sectionsOf(item).map(({ heading, guidance }) =>
            element('li', '', element('b', '', `${heading}. `), guidance),
          )
        : [];
    return element(
      'li',
      'as-typed',
      titleOfItem(item, course.catalogue),
      element(
        'span',
        'note',
        ` (${lesson ? `lesson ${lesson.number}, ` : ''}${counted(item.points, 'point')})`,
      ),
      sections.length > 0 ? element('ul', '', ...sections) : '',
    );
  };
  const offered = (isOffered: boolean): string => (isOffered ? 'are offered' : 'are not offered');
  return [
    element('h1', '', assignment.title),
    element('p', 'as-typed', assignment.instructions),
    ...assignment.parts.map((part) =>
      element(
        'section',
        '',
        element('h2', '', part.title),
        element('p', '', `${partFacts(part)}. ${SCORINGS[part.scoring]}.`),
        element('ol', '', ...part.items.map(itemLine)),
      ),
    ),
    element(
      'section',
      '',
      element('h2', '', 'How to hand in'),
      element('ol', '', ...STEPS.map((step) => element('li', '', step))),
      element(
        'p',
        '',
        `Hints ${offered(assignment.offersHints)}. Solutions ${offered(assignment.offersSolutions)}.`,
      ),
      element('p', 'long-link', link(href, href)),
    ),
  ];
}
