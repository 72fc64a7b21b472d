import type { JSX } from 'preact';
import { titleOfPart } from '../../course/assignment/assignment.ts';
import type { Desk } from '../../course/desk/Desk.ts';
import { mistakesCsv, plainCsv } from '../../course/grading/exports.ts';
import { feedbackFiles } from '../../course/grading/feedback.ts';
import { withheldIn } from '../../course/grading/handBack.ts';
import { safeName } from '../../course/safeName.ts';
import { writeZip, type NamedBytes } from '../../files/zip.ts';
import { counted } from '../assignment/wording.ts';
import { Button } from '../forms/Button.tsx';
import { download } from '../work/download.ts';
import { GradebookForm } from './GradebookForm.tsx';

const UPLOAD = {
  canvas: 'In Canvas, open the assignment and choose “Re-Upload Submissions”.',
  moodle:
    'In Moodle, choose “Upload multiple feedback files in a zip”, after you have imported the grades.',
};

export function Results({ desk }: { readonly desk: Desk }): JSX.Element {
  const [assessment, { catalogue }] = [desk.assessment.value, desk];
  const { assignment, part, roster } = assessment;
  const stem = safeName(titleOfPart(assignment, part));
  const feedback = feedbackFiles(
    assessment,
    catalogue,
    withheldIn(part, desk.state.value.grading.decisions),
  );
  const [forLms, byHand] = [
    feedback.filter(({ isForLms }) => isForLms),
    feedback.filter(({ isForLms }) => !isForLms),
  ];
  const zipOf = (name: string, files: readonly NamedBytes[]) => (): void => {
    void writeZip(files).then((zip) => {
      download(`${stem}-${name}.zip`, zip, 'application/zip');
    });
  };
  return (
    <section class="stack" data-export>
      <h2>Results</h2>
      {roster && (
        <div class="card stack">
          <h3>Grades</h3>
          <GradebookForm key={part.id} desk={desk} roster={roster} />
        </div>
      )}
      <div class="card stack">
        <h3>Feedback and spreadsheets</h3>
        <p class="note">
          {forLms.length > 0 &&
            `The LMS can take ${counted(forLms.length, 'feedback file')} at once. ${roster ? UPLOAD[roster.lms] : ''} `}
          {byHand.length > 0 &&
            `The LMS’s upload cannot take ${counted(byHand.length, 'file')}, each named for its student. Their grade is not in the gradebook, they have no upload to attach it to, or it is for one member of a group.`}
        </p>
        <div class="toolbar">
          {forLms.length > 0 && (
            <Button onClick={zipOf('feedback', forLms)}>Feedback to upload</Button>
          )}
          {byHand.length > 0 && (
            <Button onClick={zipOf('other-feedback', byHand)}>Feedback to send by hand</Button>
          )}
          <Button
            onClick={() => {
              download(`${stem}-scores.csv`, plainCsv(assessment, catalogue), 'text/csv');
            }}
          >
            Plain CSV
          </Button>
          <Button
            onClick={() => {
              download(`${stem}-mistakes.csv`, mistakesCsv(assessment, catalogue), 'text/csv');
            }}
          >
            Mistakes as CSV
          </Button>
        </div>
      </div>
    </section>
  );
}
