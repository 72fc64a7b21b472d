import type { JSX } from 'preact';
import { changesBetween } from '../../course/assignment/editions.ts';
import type { Assignment } from '../../course/assignment/format.ts';
import type { Catalogue } from '../../exercise/catalogue.ts';
import { WithFormulas } from '../forms/WithFormulas.tsx';

interface Props {
  readonly before: Assignment;
  readonly after: Assignment;
  readonly catalogue: Catalogue;
}

export function Changes({ before, after, catalogue }: Props): JSX.Element {
  const changes = changesBetween(before, after, catalogue);
  return changes.length === 0 ? (
    <p class="note">It asks the same as the edition before.</p>
  ) : (
    <ul class="changes">
      {changes.map((change) => (
        <li>
          <WithFormulas text={change} />
        </li>
      ))}
    </ul>
  );
}
