import type { JSX } from 'preact';
import { differ, type Edition } from '../../../course/assignment/built.ts';
import type { Assignment } from '../../../course/assignment/format.ts';
import { ask } from '../../forms/ask.ts';
import { Button } from '../../forms/Button.tsx';
import { open } from '../address.ts';
import { library } from '../library.ts';

interface Props {
  readonly draft: Assignment;
  readonly editions: readonly Edition[];
}

/** Stands over the form for as long as its edits are to an assignment that students already have. */
export function NewEdition({ draft, editions }: Props): JSX.Element | null {
  const last = editions.at(-1)?.assignment;
  if (!last) return null;
  const discard = (): void => {
    library.discardDraft(draft.id);
  };
  const askToDiscard = (): void => {
    if (!differ(last, draft)) discard();
    else
      ask('Discard your changes?', 'The edition that you sent stays as it is.', [
        ['Discard them', discard],
      ]);
  };
  return (
    <div class="feedback is-waiting stack" data-new-edition>
      <strong>
        You are making edition {editions.length + 1} of “{last.title}”
      </strong>
      <p>
        It replaces the one that students have, once they open its link. For another week’s work,
        make a new assignment.
      </p>
      <div class="toolbar">
        <Button
          onClick={() => {
            open(library.splitOff(draft));
          }}
        >
          Make this a new assignment
        </Button>
        <Button onClick={askToDiscard}>Discard the changes…</Button>
      </div>
    </div>
  );
}
