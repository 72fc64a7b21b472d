// What is on the desk: the assignment, the roster and the hand-ins.
import type { ComponentChildren, JSX } from 'preact';
import { totalOf } from '../../course/assignment/assignment.ts';
import type { Desk } from '../../course/desk/Desk.ts';
import type { Office } from '../../course/desk/Office.ts';
import { isSameFile, rosterFileFor } from '../../course/desk/state.ts';
import { CODE_PAGES, namesToCheck } from '../../course/lms/codePages.ts';
import { LMS_NAMES } from '../../course/lms/roster.ts';
import { counted } from '../assignment/wording.ts';
import { Button } from '../forms/Button.tsx';
import { SelectField } from '../forms/Fields.tsx';

interface Props {
  readonly office: Office;
  readonly desk: Desk;
}

export function SetupTiles({ office, desk }: Props): JSX.Element {
  const { assignment, submissions } = desk.state.value.grading;
  const part = desk.part.value;
  const count = submissions.filter(({ partId }) => partId === part.id).length;
  const lastStep = desk.history.value.at(-1);
  const edition = new Date(assignment.editedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <section class="stack">
      <div class="tiles" data-setup>
        <Tile heading="Assignment" title={assignment.title}>
          <p class="note">
            {counted(totalOf(part.items), 'point')}
            {assignment.editedAt > 0 && ` · edition of ${edition}`}
          </p>
          {assignment.parts.length > 1 && (
            <SelectField
              label="Part"
              value={part.id}
              options={assignment.parts.map(({ id, title }) => [id, title])}
              onInput={(partId) => {
                desk.show(assignment.parts.find(({ id }) => id === partId) ?? part);
              }}
            />
          )}
        </Tile>
        <RosterTile office={office} desk={desk} />
        <Tile heading="Hand-ins" title={count === 0 ? 'None yet' : counted(count, 'file')}>
          <p class="note">
            A later zip updates only its own students. If that would change a grade, you see it
            first.
          </p>
        </Tile>
      </div>
      {lastStep && (
        <div class="line" data-last-step>
          <span class="name note">Last step: {lastStep.label}</span>
          <Button onClick={() => void office.undo()}>Undo this step</Button>
        </div>
      )}
    </section>
  );
}

function RosterTile({ office, desk }: Props): JSX.Element {
  const [file, { roster, assignment }] = [desk.rosterFile.value, desk.assessment.value];
  if (!file || !roster) {
    return (
      <Tile heading="Roster" title="None yet">
        <p class="note">
          Add your Canvas gradebook or Moodle worksheet. Without one, you get a plain CSV.
        </p>
      </Tile>
    );
  }
  const names = namesToCheck(roster);
  const parts = assignment.parts.filter((part) =>
    isSameFile(rosterFileFor(desk.state.value, part), file),
  );
  return (
    <Tile heading="Roster" title={file.name}>
      <p class="note">
        {LMS_NAMES[roster.lms]}, {counted(roster.people.length, 'student')}
      </p>
      {names && (
        <>
          <p class="note">
            The file is not Unicode, so its letters are a guess. They read:{' '}
            <b data-names>{names.join(' · ')}</b>
          </p>
          <SelectField
            label="If these names look wrong, choose their language"
            value={roster.encoding}
            options={Object.entries(CODE_PAGES)}
            onInput={(encoding) =>
              void office.setRoster(`Reading ${file.name} as ${encoding}`, parts, {
                ...file,
                encoding,
              })
            }
          />
        </>
      )}
      <div class="toolbar">
        <Button onClick={() => void office.setRoster(`Taking ${file.name} away`, parts, null)}>
          Take it away
        </Button>
      </div>
    </Tile>
  );
}

function Tile({
  heading,
  title,
  children,
}: {
  readonly heading: string;
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="card stack">
      <p class="eyebrow">{heading}</p>
      <b>{title}</b>
      {children}
    </div>
  );
}
