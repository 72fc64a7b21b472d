import { Fragment, type JSX } from 'preact';
import { whatIsUnfinished } from '../../course/assignment/assignment.ts';
import type { Office } from '../../course/desk/Office.ts';
import { Button } from '../forms/Button.tsx';
import { FileButton } from '../forms/FileButton.tsx';
import { siteLink } from '../shell/links.ts';
import { builtAssignments } from '../teach/library.ts';
import { bytesOf, fetchSample } from './browserOffice.ts';

const SAMPLE_FILES = ['assignment.json', 'canvas.csv', 'canvas.zip', 'moodle.csv', 'moodle.zip'];

export function DropZone({ office }: { readonly office: Office }): JSX.Element {
  return (
    <div class="drop-zone stack">
      <p>
        <b>Drop the assignment’s file, your roster, and the LMS’s zip, in any order.</b> Loose
        hand-ins and an assistant’s grading go here too.
      </p>
      <div class="toolbar">
        <FileButton
          name="Assignment, roster and hand-in files"
          multiple
          isPrimary
          onFiles={(files) => void office.drop(bytesOf(files))}
        >
          Choose files…
        </FileButton>
        <Button onClick={() => void office.drop(fetchSample())}>Try a made-up class</Button>
      </div>
      <OtherAssignments office={office} />
      <p class="note">
        The roster is Canvas’s gradebook export, or Moodle’s offline grading worksheet. The made-up
        class’s files:{' '}
        {SAMPLE_FILES.map((name, i) => (
          <Fragment key={name}>
            {i > 0 && ', '}
            <a href={siteLink(`teach/sample/${name}`)} download>
              {name}
            </a>
          </Fragment>
        ))}
        .
      </p>
    </div>
  );
}

/** Those that were built or graded in this browser need no file. */
function OtherAssignments({ office }: { readonly office: Office }): JSX.Element | null {
  const current = office.desk.value?.state.value.grading.assignment;
  const graded = office.listings.value.filter(({ id }) => id !== current?.id);
  const built = builtAssignments().filter(
    (each) =>
      !whatIsUnfinished(each) &&
      (each.id === current?.id
        ? each.editedAt > current.editedAt
        : !graded.some(({ id }) => id === each.id)),
  );
  return built.length + graded.length === 0 ? null : (
    <div class="toolbar" data-shelf>
      <span class="note">Or grade:</span>
      {built.map((assignment) => (
        <Button key={assignment.id} onClick={() => void office.use(assignment)}>
          {assignment.title}
          {assignment.id === current?.id && ' (its later edition)'}
        </Button>
      ))}
      {graded.map(({ id, title }) => (
        <Button key={id} onClick={() => void office.resume(id)}>
          {title}
        </Button>
      ))}
    </div>
  );
}
