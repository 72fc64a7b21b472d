import type { JSX } from 'preact';
import type { Desk } from '../../course/desk/Desk.ts';
import { reviewDecisions } from '../../course/grading/rulings.ts';
import { Button } from '../forms/Button.tsx';

/** What the review has settled. Each can be taken back. */
export function Decided({ desk }: { readonly desk: Desk }): JSX.Element | null {
  const decided = reviewDecisions(desk.assessment.value, desk.state.value.grading.decisions);
  return decided.length === 0 ? null : (
    <details>
      <summary>Decided ({decided.length})</summary>
      <ul class="checklist">
        {decided.map(({ text, path, undo }) => (
          <li key={undo[0]?.topic} class="line">
            <span class="name">
              {text} <span class="note">{path}</span>
            </span>
            <Button
              onClick={() => {
                desk.decide(undo);
              }}
            >
              Undo
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
