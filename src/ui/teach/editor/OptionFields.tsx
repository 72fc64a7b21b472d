import type { JSX } from 'preact';
import { newOption } from '../../../course/assignment/edits.ts';
import { MOST, type ChoiceQuestion } from '../../../course/assignment/format.ts';
import { letterOf } from '../../../course/assignment/ownQuestions.ts';
import { Button } from '../../forms/Button.tsx';
import { TextField } from '../../forms/Fields.tsx';
import { WithFormulas } from '../../forms/WithFormulas.tsx';

type Options = ChoiceQuestion['options'];

interface Props {
  readonly question: ChoiceQuestion;
  readonly right: string;
  readonly onChange: (change: (stored: Options) => Options) => void;
  readonly onKey: (right: string) => void;
}

export function OptionFields({ question, right, onChange, onKey }: Props): JSX.Element {
  const { options } = question;
  const add = (): void => {
    onChange((stored) => [...stored, newOption()].slice(0, MOST.options));
  };
  const remove = (id: string): void => {
    onChange((stored) =>
      stored.length > 2 ? stored.filter((option) => option.id !== id) : stored,
    );
  };
  const reword = (id: string, text: string): void => {
    onChange((stored) => stored.map((option) => (option.id === id ? { id, text } : option)));
  };
  return (
    <>
      {options.map(({ id, text }, i) => (
        <div key={id} class="row">
          <TextField
            label={`Option ${letterOf(i)}`}
            value={text}
            maxLength={MOST.prompt}
            onInput={reword.bind(null, id)}
          />
          <label class="tick">
            <input
              type="radio"
              name={question.id}
              checked={id === right}
              onChange={onKey.bind(null, id)}
            />
            <span>{letterOf(i)} is right</span>
          </label>
          <Button disabled={options.length <= 2} onClick={remove.bind(null, id)}>
            Remove {letterOf(i)}
          </Button>
          {text.includes('$') && (
            <p class="typeset">
              <WithFormulas text={text} />
            </p>
          )}
        </div>
      ))}
      <div class="toolbar">
        <Button disabled={options.length >= MOST.options} onClick={add}>
          Add an option
        </Button>
      </div>
    </>
  );
}
