import type { JSX } from 'preact';
import { keyOfItem, SCORINGS } from '../../../course/assignment/assignment.ts';
import { isPast } from '../../../course/assignment/due.ts';
import { Badge } from '../../forms/Badge.tsx';
import { partFacts } from '../wording.ts';
import { HandInBox } from './HandInBox.tsx';
import { ItemRow } from './ItemRow.tsx';
import { Members } from './Members.tsx';
import type { PartProps } from './partProps.ts';

/** One part of an assignment: its checklist, its boxes to write in, and its hand-in. */
export function PartCard(props: PartProps): JSX.Element {
  const { part, sitting } = props;
  const { student } = sitting.saved.value;
  return (
    <section class="card stack" data-part={part.id}>
      <header>
        <h2>
          {part.title} {isPast(part.due) && <Badge mood="waiting">Past its due date</Badge>}
        </h2>
        <p class="facts">{partFacts(part)}</p>
        <p class="note">{SCORINGS[part.scoring]}.</p>
      </header>
      <ol class="checklist">
        {part.items.map((item) => (
          <ItemRow key={keyOfItem(item)} item={item} {...props} />
        ))}
      </ol>
      {student && part.isGroup && <Members sitting={sitting} />}
      {student && <HandInBox student={student} {...props} />}
    </section>
  );
}
