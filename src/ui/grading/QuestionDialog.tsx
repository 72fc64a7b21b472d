import type { JSX } from 'preact';
import type { Change } from '../../course/grading/changes.ts';
import { Button } from '../forms/Button.tsx';
import { Dialog } from '../forms/Dialog.tsx';
import { openQuestion } from './browserOffice.ts';

export function QuestionDialog(): JSX.Element | null {
  if (!openQuestion.value) return null;
  const { title, text, changes, choices, answer } = openQuestion.value;
  const cancel = (): void => {
    answer(null);
  };
  return (
    <Dialog
      class={`ask question${changes.length > 0 ? ' is-wide' : ''}`}
      name={title}
      onClose={cancel}
    >
      <div class="stack">
        <h2>{title}</h2>
        <p>{text}</p>
        {changes.length > 0 && <ChangeTable changes={changes} />}
        <div class="toolbar">
          {choices.map((choice, i) => (
            <Button
              isPrimary={i === 0}
              onClick={() => {
                answer(i);
              }}
            >
              {choice}
            </Button>
          ))}
          <Button onClick={cancel}>Cancel</Button>
        </div>
      </div>
    </Dialog>
  );
}

function ChangeTable({ changes }: { readonly changes: readonly Change[] }): JSX.Element {
  const hasParts = new Set(changes.map(({ part }) => part)).size > 1;
  return (
    <div class="card scrolls" tabIndex={0} role="region" aria-label="What would change">
      <table class="students">
        <thead>
          <tr>
            <th>Student</th>
            <th>Now</th>
            <th>After</th>
          </tr>
        </thead>
        <tbody>
          {changes.map(({ part, who, what, before, after }) => (
            <tr>
              <th scope="row">
                {who} <span class="note">{hasParts ? `${part}: ${what}` : what}</span>
              </th>
              <td>{before}</td>
              <td>{after}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
