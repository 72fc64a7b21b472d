import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { titleOfPart } from '../../course/assignment/assignment.ts';
import type { Assessment } from '../../course/grading/assess.ts';
import { handBack, noteWithheld, type HandBack } from '../../course/grading/handBack.ts';
import { safeName } from '../../course/safeName.ts';
import { counted } from '../assignment/wording.ts';
import { Button } from '../forms/Button.tsx';
import { Notice } from '../forms/Notice.tsx';
import { download } from '../work/download.ts';
import { askAboutImport } from './askAboutImport.ts';
import type { ColumnProps } from './ColumnQuestions.tsx';

export function GradebookDownload({ desk, roster, settings }: ColumnProps): JSX.Element {
  const assessment = desk.assessment.value;
  const last = useSignal<{ file: HandBack; from: Assessment } | null>(null);
  const { obstacle } = handBack(assessment, roster, settings.choices, desk.catalogue);
  const stem = `${safeName(titleOfPart(assessment.assignment, assessment.part))}-gradebook`;

  async function save(): Promise<void> {
    const file = await askAboutImport(desk, roster, settings.column);
    if (!file || file.obstacle) return;
    download(`${stem}.csv`, file.bytes, 'text/csv');
    desk.decide(noteWithheld(assessment.part, file));
    last.value = { file, from: desk.assessment.value };
  }

  // The report is of the file as it was, so it goes once anything has changed.
  const file = last.value?.from === assessment ? last.value.file : null;
  const { secondBytes } = file ?? {};
  const waiting = assessment.standings.filter(
    ({ state }) => state === 'review' || state === 'to-mark',
  ).length;
  return (
    <>
      <div class="toolbar">
        <Button isPrimary disabled={obstacle !== null} onClick={() => void save()}>
          {roster.lms === 'canvas'
            ? 'Download the Canvas gradebook'
            : 'Download the Moodle worksheet'}
        </Button>
        {secondBytes && (
          <Button
            isPrimary
            onClick={() => {
              download(`${stem}-2.csv`, secondBytes, 'text/csv');
            }}
          >
            Download the second file
          </Button>
        )}
      </div>
      <div role="status">
        {obstacle && (
          <Notice mood="neutral" heading="No grade can be written yet" message={obstacle} />
        )}
        {file && (
          <Notice
            mood={waiting + file.leftOut.length > 0 ? 'neutral' : 'right'}
            heading={`${counted(file.entries.length, 'grade')} filled in`}
            message="Import the file in the LMS. It names no other grade, so it changes no other."
          >
            <ul>
              {waiting > 0 && (
                <li>Left out, because they wait for you: {counted(waiting, 'student')}.</li>
              )}
              {file.leftOut.map(({ name, why }) => (
                <li>
                  Left out: {name} {why}.
                </li>
              ))}
              {file.advice.map((line) => (
                <li>{line}</li>
              ))}
            </ul>
          </Notice>
        )}
      </div>
    </>
  );
}
