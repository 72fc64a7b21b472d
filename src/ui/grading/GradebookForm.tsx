import type { JSX } from 'preact';
import type { Desk } from '../../course/desk/Desk.ts';
import { chooseColumn, columnFor, ColumnSettings } from '../../course/grading/handBack.ts';
import { NO_GRADE_COLUMN, type Roster } from '../../course/lms/roster.ts';
import { SelectField } from '../forms/Fields.tsx';
import { Notice } from '../forms/Notice.tsx';
import { ColumnQuestions } from './ColumnQuestions.tsx';
import { GradebookDownload } from './GradebookDownload.tsx';

export function GradebookForm({
  desk,
  roster,
}: {
  readonly desk: Desk;
  readonly roster: Roster;
}): JSX.Element {
  const { decisions } = desk.state.value.grading;
  const { part } = desk.assessment.value;
  const { gradeColumns, lms } = roster;
  if (gradeColumns.length === 0)
    return (
      <Notice mood="wrong" heading="There is no column to fill" message={NO_GRADE_COLUMN[lms]} />
    );

  const column = columnFor(desk.assessment.value, roster, decisions);
  const settings = column && new ColumnSettings(part, roster, column, decisions);
  return (
    <>
      <div class="row">
        <SelectField
          label="Column to fill"
          value={String(column?.index ?? '')}
          options={[
            ...(column ? [] : [['', 'Choose…'] as const]),
            ...gradeColumns.map(({ index, header }) => [String(index), header] as const),
          ]}
          onInput={(value) => {
            desk.decide(
              chooseColumn(
                part,
                gradeColumns.find(({ index }) => String(index) === value),
              ),
            );
          }}
        />
      </div>
      {settings && <ColumnQuestions desk={desk} roster={roster} settings={settings} />}
      {settings && (
        <GradebookDownload key={column.index} desk={desk} roster={roster} settings={settings} />
      )}
    </>
  );
}
