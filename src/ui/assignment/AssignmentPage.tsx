import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Assignment } from '../../course/assignment/format.ts';
import { find, setText } from '../../figure/live/dom.ts';
import { Notice } from '../forms/Notice.tsx';
import { Changes } from './Changes.tsx';
import type { CourseData } from './courseData.ts';
import { FileBox } from './FileBox.tsx';
import { Visit } from './Visit.ts';
import { Worksheet } from './Worksheet.tsx';

export function AssignmentPage({ course }: { readonly course: CourseData }): JSX.Element {
  const [visit] = useState(() => new Visit(course.catalogue));
  const sitting = visit.sitting.value;
  const assignment = sitting?.saved.value.assignment;
  const title = assignment?.title ?? 'Your assignments';
  useLayoutEffect(() => {
    setText(find(document, 'h1'), title);
    document.title = `${title} | Picklab`;
  }, [title]);

  return (
    <div class="stack is-loose">
      <div class="stack" role="alert" data-notice>
        {visit.notice.value && <Notice {...visit.notice.value} />}
        {visit.replaced.value && assignment && (
          <Notice mood="neutral" heading="This is a new edition. Your work is kept.">
            <Changes
              before={visit.replaced.value}
              after={assignment}
              catalogue={course.catalogue}
            />
          </Notice>
        )}
      </div>
      <div class="stack is-loose" data-body>
        {sitting && <Worksheet key={sitting.work.key} sitting={sitting} course={course} />}
        {sitting === null && <AssignmentList assignments={visit.assignments.value} />}
      </div>
      <FileBox visit={visit} />
    </div>
  );
}

function AssignmentList({
  assignments,
}: {
  readonly assignments: readonly Assignment[];
}): JSX.Element {
  return (
    <>
      <p class="lead">To start one, follow your instructor’s link, or open its file below.</p>
      {assignments.length > 0 && (
        <ul class="card checklist">
          {assignments.map(({ id, title }) => (
            <li key={id}>
              <a href={`#id=${id}`}>{title}</a>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
