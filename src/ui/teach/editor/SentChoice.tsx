import type { JSX } from 'preact';
import type { Assignment } from '../../../course/assignment/format.ts';
import { Button } from '../../forms/Button.tsx';
import { open } from '../address.ts';
import { library } from '../library.ts';

export function SentChoice({ assignment }: { readonly assignment: Assignment }): JSX.Element {
  const revise = (): void => {
    library.revise(assignment);
    // This button gives way to the form, once that is drawn.
    requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-form] input')?.focus());
  };
  return (
    <div class="card stack" data-sent>
      <h3>This assignment has been sent. To edit it, say what the edit is for.</h3>
      <div class="tiles">
        <div class="choice">
          <b>Another week, or another term</b>
          <p>
            Start from a copy. Students get empty boxes and new numbers. This assignment and its
            link stay as they are.
          </p>
          <Button
            onClick={() => {
              open(library.copy(assignment));
            }}
          >
            Make a new assignment
          </Button>
        </div>
        <div class="choice">
          <b>A correction, or more time</b>
          <p>
            Students keep their answers and their numbers. Once they open the new link, it replaces
            this edition for them.
          </p>
          <Button onClick={revise}>Make a new edition</Button>
        </div>
      </div>
    </div>
  );
}
