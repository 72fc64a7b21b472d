// What the export does not say about a column. Each answer is kept with the grading.
import type { JSX } from 'preact';
import { totalOf } from '../../course/assignment/assignment.ts';
import type { Desk } from '../../course/desk/Desk.ts';
import type { ColumnSettings } from '../../course/grading/handBack.ts';
import { textOf } from '../../course/lms/cells.ts';
import { NO_FEEDBACK_COLUMN } from '../../course/lms/moodleImport.ts';
import type { Roster } from '../../course/lms/roster.ts';
import { counted } from '../assignment/wording.ts';
import { Checkbox, SelectField } from '../forms/Fields.tsx';
import { PointsInput } from '../forms/PointsInput.tsx';

export interface ColumnProps {
  readonly desk: Desk;
  readonly roster: Roster;
  readonly settings: ColumnSettings;
}

export function ColumnQuestions({ desk, roster, settings }: ColumnProps): JSX.Element {
  const { column, thresholds, choices } = settings;
  const total = totalOf(desk.part.value.items);
  const set =
    (name: Parameters<ColumnSettings['set']>[0]) =>
    (value: boolean | (number | null)[]): void => {
      desk.decide(settings.set(name, value));
    };
  const isPassFail = settings.is('pass-fail');
  const stepName = (i: number): string =>
    column.scale ? `Least points for “${column.scale[i + 1] ?? ''}”` : 'Least points that pass';
  return (
    <>
      <div class="row">
        {roster.lms === 'canvas' && isPassFail !== null && (
          <SelectField
            label="Canvas displays it as"
            value={String(isPassFail)}
            options={[
              ['false', 'Points, a percentage or a letter'],
              ['true', 'Complete or incomplete'],
            ]}
            onInput={(value) => {
              set('pass-fail')(value === 'true');
            }}
          />
        )}
        {thresholds.map((least, i) => (
          <label key={i} class="field is-narrow">
            <span>{stepName(i)}</span>
            <PointsInput
              name={stepName(i)}
              value={least}
              most={total}
              onInput={(value) => {
                set('thresholds')(thresholds.with(i, value));
              }}
            />
          </label>
        ))}
      </div>
      {thresholds.length === 0 && column.maximum !== null && column.maximum !== total && (
        <Checkbox
          label={`Scale from ${counted(total, 'point')} to the column’s ${String(column.maximum)}`}
          value={choices.scales}
          onInput={set('scales')}
        />
      )}
      {settings.is('individually') !== null && (
        <Checkbox
          label="Canvas assigns grades to each member of a group individually"
          value={choices.isGradedIndividually}
          onInput={set('individually')}
        />
      )}
      {roster.lms === 'moodle' &&
        (roster.feedbackColumn === -1 ? (
          <p class="note">{NO_FEEDBACK_COLUMN}</p>
        ) : (
          <Checkbox
            label={`Also fill empty feedback comments, in the column “${textOf(roster.headers[roster.feedbackColumn])}”`}
            value={choices.addsComments}
            onInput={set('comments')}
          />
        ))}
    </>
  );
}
