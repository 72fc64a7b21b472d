import type { JSX } from 'preact';
import type { Assignment } from '../../course/assignment/format.ts';
import type { RosterFile } from '../../course/desk/format.ts';
import type { Office } from '../../course/desk/Office.ts';
import { foreignAssignment, type Batch } from '../../course/grading/intake.ts';
import { Button } from '../forms/Button.tsx';
import { Notice } from '../forms/Notice.tsx';

/** What has been dropped, and belongs on a desk that is not open. */
export function WaitingFiles({ office }: { readonly office: Office }): JSX.Element | null {
  const { batches, rosters } = office.inbox.waiting.value;
  const assignment = office.desk.value?.state.value.grading.assignment;
  if (office.inbox.isEmpty || office.jobs.value > 0) return null;
  return (
    <Notice
      mood="neutral"
      heading={
        assignment ? 'These wait for their own assignment’s file' : 'Now add the assignment’s file'
      }
      message={`${assignment ? 'Nothing below has changed.' : 'Its points decide the grades.'} The copies of an assignment inside hand-ins are not trusted.`}
    >
      <ul class="checklist" data-waiting>
        {[...batches, ...rosters].map((thing) => (
          <li class="line">
            <span class="name">
              <b>{thing.name}</b> {assignment && whyWaiting(thing, assignment)}
            </span>
            {assignment && (
              <Button onClick={() => void office.insist(thing)}>Add it here anyway</Button>
            )}
            <Button
              onClick={() => {
                office.inbox.discard(thing);
              }}
            >
              Discard
            </Button>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function whyWaiting(thing: Batch | RosterFile, assignment: Assignment): string {
  if (!('arrivals' in thing)) return 'does not seem to be the roster of the hand-ins below.';
  const other = foreignAssignment(assignment, thing);
  return other?.id === assignment.id
    ? 'is for a part that only another edition has.'
    : `is for “${other?.title ?? ''}”.`;
}
