import type { JSX } from 'preact';
import { whatIsUnfinished } from '../../../course/assignment/assignment.ts';
import type { Built } from '../../../course/assignment/built.ts';
import type { Catalogue } from '../../../exercise/catalogue.ts';
import { Changes } from '../../assignment/Changes.tsx';
import { Button } from '../../forms/Button.tsx';
import { library } from '../library.ts';
import { sentText } from '../StateBadges.tsx';
import { downloadEdition } from './giveOut.ts';

interface Props {
  readonly built: Built;
  readonly catalogue: Catalogue;
}

/** The latest comes first. */
export function Editions({ built: { editions, draft }, catalogue }: Props): JSX.Element | null {
  const last = editions.at(-1);
  if (!last) return null;
  const rows = editions.map((edition, i) => {
    const { assignment } = edition;
    const before = editions[i - 1]?.assignment;
    return (
      <li key={assignment.editedAt} class="stack">
        <p>
          <b>Edition {i + 1}</b> <span class="note">{sentText(edition)}</span>
        </p>
        {before && <Changes before={before} after={assignment} catalogue={catalogue} />}
        <div class="toolbar">
          {!whatIsUnfinished(assignment) && (
            <Button
              onClick={() => {
                downloadEdition(assignment, i + 1);
              }}
            >
              Download edition {i + 1}
              {assignment.key && ', with the key'}
            </Button>
          )}
          {!draft && edition !== last && (
            <Button
              onClick={() => {
                library.revise(assignment);
              }}
            >
              Go back to it
            </Button>
          )}
        </div>
      </li>
    );
  });
  return (
    <div class="card" data-editions>
      <h3>Editions</h3>
      <ul class="checklist">
        {draft && (
          <li class="stack">
            <p>
              <b>Edition {editions.length + 1}</b> <span class="note">Not sent</span>
            </p>
            <Changes before={last.assignment} after={draft} catalogue={catalogue} />
          </li>
        )}
        {rows.reverse()}
      </ul>
    </div>
  );
}
