import type { JSX } from 'preact';
import { withoutFigure } from '../../../course/assignment/askedBefore.ts';
import type { OwnQuestion } from '../../../course/assignment/format.ts';
import { letterOf, whyNotANumber } from '../../../course/assignment/ownQuestions.ts';
import { Button } from '../../forms/Button.tsx';
import { TextField } from '../../forms/Fields.tsx';
import { WithFormulas } from '../../forms/WithFormulas.tsx';
import { QuestionFigure } from '../QuestionFigure.tsx';
import { toleranceText } from '../wording.ts';
import type { PartProps } from './partProps.ts';

type Props = Pick<PartProps, 'sitting' | 'course'> & { readonly question: OwnQuestion };

/** The instructor's own question. This page has no key, so it can say only whether the answer can be read. */
export function OwnQuestionBox({ question, sitting, course }: Props): JSX.Element {
  const { id, figure } = question;
  const { answers, earlierWords = {} } = sitting.saved.value;
  const given = answers[id] ?? '';
  const answer = sitting.answer.bind(sitting, id);
  return (
    <>
      {id in earlierWords && (
        <div class="feedback is-waiting" data-reworded>
          <strong>This question or its figure has changed since you answered. It read:</strong>
          <p class="as-typed">
            <WithFormulas text={withoutFigure(earlierWords[id] ?? '')} />
          </p>
          <Button onClick={sitting.acceptNewWords.bind(sitting, id)}>My answer stands</Button>
        </div>
      )}
      {figure && <QuestionFigure figure={figure} course={course} />}
      {question.kind === 'choice' ? (
        <div role="radiogroup" aria-label="Your answer">
          {question.options.map((option, i) => (
            <label key={option.id} class="tick">
              <input
                type="radio"
                name={id}
                checked={given === option.id}
                onChange={answer.bind(null, option.id)}
              />
              <span class="as-typed">
                <b>{letterOf(i)}.</b> <WithFormulas text={option.text} />
              </span>
            </label>
          ))}
        </div>
      ) : (
        <>
          <TextField
            label={`Your answer, ${toleranceText(question)}`}
            value={given}
            maxLength={200}
            onInput={answer}
          />
          <p class="note" role="status">
            {given.trim() ? whyNotANumber(given) : null}
          </p>
        </>
      )}
    </>
  );
}
