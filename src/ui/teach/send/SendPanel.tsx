import type { JSX } from 'preact';
import { whatIsUnfinished } from '../../../course/assignment/assignment.ts';
import { latestOf, type Built } from '../../../course/assignment/built.ts';
import type { CourseData } from '../../assignment/courseData.ts';
import { Notice } from '../../forms/Notice.tsx';
import { siteLink } from '../../shell/links.ts';
import type { DueProblems } from '../editor/DueField.tsx';
import { LmsColumns } from './LmsColumns.tsx';
import { ScormBox } from './ScormBox.tsx';
import { SendButtons } from './SendButtons.tsx';

interface Props {
  readonly built: Built;
  readonly course: CourseData;
  readonly dueProblems: DueProblems;
}

export function SendPanel({ built, course, dueProblems }: Props): JSX.Element {
  const assignment = latestOf(built);
  const halfDates = assignment.parts.flatMap(({ id }, i) => {
    const problem = dueProblems.value[id];
    return problem ? `Part ${String(i + 1)}: ${problem}` : [];
  });
  const unfinished = whatIsUnfinished(assignment) ?? halfDates[0];
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <div class="card stack" data-share>
      <h3>Send it</h3>
      {unfinished ? (
        <Notice mood="neutral" heading="Not ready yet" message={unfinished} />
      ) : (
        <>
          <LmsColumns assignment={assignment} course={course} />
          {isLocal && (
            <Notice
              mood="neutral"
              heading="A link from here works only on this computer"
              message="Build it on a copy of the site that your students can reach, or send them the file or a SCORM package."
            />
          )}
          <SendButtons built={built} course={course} />
          <p class="note">
            {built.draft
              ? 'Each of these counts as sending it, and keeps this edition as it is. '
              : 'Keep the file: grading on another computer needs it. '}
            <a href={siteLink(`assignment/#preview=${assignment.id}`)} target="_blank">
              See it as a student
            </a>
          </p>
          <ScormBox assignment={assignment} />
        </>
      )}
    </div>
  );
}
