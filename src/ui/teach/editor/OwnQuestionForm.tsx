import type { JSX } from 'preact';
import { MOST, type OwnQuestion } from '../../../course/assignment/format.ts';
import type { CourseData } from '../../assignment/courseData.ts';
import { Button } from '../../forms/Button.tsx';
import { TextArea, TextField } from '../../forms/Fields.tsx';
import { WithFormulas } from '../../forms/WithFormulas.tsx';
import { FigureField } from './FigureField.tsx';
import { OptionFields } from './OptionFields.tsx';
import { PointsField } from './PointsField.tsx';

interface Props {
  readonly question: OwnQuestion;
  readonly number: number;
  /** Its key. */
  readonly right: string;
  readonly course: CourseData;
  readonly onChange: (change: (stored: OwnQuestion) => OwnQuestion) => void;
  readonly onKey: (right: string) => void;
  readonly onRemove: () => void;
}

export function OwnQuestionForm({
  question,
  number,
  right,
  course,
  onChange,
  onKey,
  onRemove,
}: Props): JSX.Element {
  const setter =
    (field: 'prompt' | 'points' | 'tolerance' | 'figure') =>
    (value: unknown): void => {
      onChange((stored) => ({ ...stored, [field]: value }));
    };
  return (
    <div class="own-question stack" role="group" aria-label={`Your question ${String(number)}`}>
      <div class="row">
        <TextArea
          label={`Your question ${String(number)}`}
          note="Put a formula between dollar signs, as in $x_1 / w$."
          value={question.prompt}
          maxLength={MOST.prompt}
          onInput={setter('prompt')}
        />
        <PointsField value={question.points} onInput={setter('points')} />
        <Button onClick={onRemove}>Remove…</Button>
      </div>
      {question.prompt.includes('$') && (
        <p class="prompt as-typed">
          <WithFormulas text={question.prompt} />
        </p>
      )}
      {question.kind === 'choice' ? (
        <OptionFields
          {...{ question, right, onKey }}
          onChange={(change) => {
            onChange((stored) =>
              stored.kind === 'choice' ? { ...stored, options: change(stored.options) } : stored,
            );
          }}
        />
      ) : (
        <div class="row">
          <TextField label="The answer" value={right} maxLength={200} onInput={onKey} />
          <TextField
            label="How far off it may be"
            value={question.tolerance}
            maxLength={200}
            onInput={setter('tolerance')}
          />
        </div>
      )}
      <FigureField figure={question.figure} course={course} onInput={setter('figure')} />
    </div>
  );
}
