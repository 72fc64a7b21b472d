import type { JSX } from 'preact';
import { totalOf } from '../../../course/assignment/assignment.ts';
import { latestOf, type Built } from '../../../course/assignment/built.ts';
import { counted, timeText } from '../../assignment/wording.ts';
import { ask } from '../../forms/ask.ts';
import { Button } from '../../forms/Button.tsx';
import { addressOf, open } from '../address.ts';
import { library } from '../library.ts';
import { sentText, shownTitle, StateBadges } from '../StateBadges.tsx';

export function BuiltList(): JSX.Element | null {
  const all = library.all.value;
  return all.length === 0 ? null : (
    <section class="stack" data-library>
      <h2>Your assignments</h2>
      <ul class="card checklist">
        {all.map((built) => (
          <Row key={latestOf(built).id} built={built} />
        ))}
      </ul>
    </section>
  );
}

function Row({ built }: { readonly built: Built }): JSX.Element {
  const assignment = latestOf(built);
  const { id, parts, editedAt } = assignment;
  const last = built.editions.at(-1);
  const points = totalOf(parts.flatMap(({ items }) => items));
  return (
    <li class="line built-row">
      <div class="name">
        <a href={addressOf(id)}>{shownTitle(assignment)}</a> <StateBadges built={built} />
        <p class="note">
          {counted(parts.length, 'part')} · {counted(points, 'point')} ·{' '}
          <span>{last ? sentText(last) : `Edited ${timeText(editedAt)}`}</span>
        </p>
      </div>
      <div class="toolbar">
        <Button
          onClick={() => {
            open(id);
          }}
        >
          Edit
        </Button>
        <Button
          onClick={() => {
            open(library.copy(assignment));
          }}
        >
          Copy
        </Button>
        <Button
          onClick={() => {
            askToDelete(built);
          }}
        >
          Delete…
        </Button>
      </div>
    </li>
  );
}

function askToDelete(built: Built): void {
  const assignment = latestOf(built);
  ask(
    `Delete “${shownTitle(assignment)}” here?`,
    built.editions.length > 0
      ? 'Its links go on working, but its editions are gone from this browser for good. You need its file to grade it.'
      : 'It has not been sent, so there is no other copy of it.',
    [
      [
        'Delete it',
        () => {
          library.remove(assignment.id);
        },
      ],
    ],
  );
}
