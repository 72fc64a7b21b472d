import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { isFromCourse, titleOfPart } from '../../../course/assignment/assignment.ts';
import type { Student } from '../../../course/assignment/format.ts';
import { jsonBytes } from '../../../course/readJson.ts';
import { safeName } from '../../../course/safeName.ts';
import { Button } from '../../forms/Button.tsx';
import { Notice } from '../../forms/Notice.tsx';
import { sandboxTrouble } from '../../practice/sandbox.ts';
import { lms } from '../../scorm/lms.ts';
import { download } from '../../work/download.ts';
import type { PartProps } from './partProps.ts';
import { Standing } from './Standing.tsx';

export function HandInBox({
  student,
  part,
  sitting,
  course,
}: PartProps & { readonly student: Student }): JSX.Element {
  const downloaded = useSignal<string | null>(null);
  const progress = sitting.progress.value[part.id];
  const failure = sitting.failure.value;
  const save = (): void => {
    const handIn = sitting.handIn(student, part);
    downloaded.value = `${safeName(titleOfPart(handIn.assignment, part))}-${safeName(student.id)}.json`;
    download(downloaded.value, jsonBytes(handIn), 'application/json');
  };
  if (lms?.student && part.items.every(isFromCourse))
    return (
      <div class="hand-in stack">
        <p>
          There is nothing to hand in: your score goes to the gradebook as you work. Your code stays
          in this browser. To take it to another, download it, and open it at the foot of this page
          there.
        </p>
        <div class="toolbar">
          <Button onClick={save}>Download my work on this part</Button>
        </div>
      </div>
    );
  return (
    <div class="hand-in stack">
      <h3>Hand in</h3>
      {failure !== null ? (
        <Notice
          mood="neutral"
          heading="No preview"
          message={`${sandboxTrouble(failure)} You can still download the file.`}
        />
      ) : progress ? (
        <Standing progress={progress} catalogue={course.catalogue} />
      ) : (
        <p>Checking your work…</p>
      )}
      <div class="toolbar">
        <Button isPrimary onClick={save}>
          Download the hand-in file
        </Button>
      </div>
      <p class="must">
        Downloading does not hand it in. You must upload the file to your course’s LMS, such as
        Canvas or Moodle.
      </p>
      <div role="status">
        {downloaded.value && (
          <Notice
            mood="neutral"
            heading="Not handed in yet"
            message={`Now upload ${downloaded.value} to the LMS. If you change anything, download it again.`}
          />
        )}
      </div>
    </div>
  );
}
