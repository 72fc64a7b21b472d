import type { JSX } from 'preact';
import type { Assignment } from '../../../course/assignment/format.ts';
import { withoutKey } from '../../../course/assignment/ownQuestions.ts';
import type { CourseData } from '../../assignment/courseData.ts';
import { Outline } from '../Outline.tsx';

interface Props {
  readonly assignment: Assignment;
  readonly href: string;
  readonly course: CourseData;
}

export function Handout({ assignment, href, course }: Props): JSX.Element {
  return (
    <>
      <h1>{assignment.title}</h1>
      <Outline assignment={withoutKey(assignment)} course={course} heading="h2" />
      <section>
        <h2>How to hand in</h2>
        <ol>
          <li>Open the assignment’s link, and give your name and student id.</li>
          <li>
            Do the exercises in the lessons. Answer the questions, and write, on the assignment’s
            page.
          </li>
          <li>
            Download one hand-in file for each part, and upload it to the LMS. The site sends
            nothing by itself.
          </li>
        </ol>
        <p class="long-link">
          <a href={href}>{href}</a>
        </p>
      </section>
    </>
  );
}
