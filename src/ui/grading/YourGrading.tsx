import type { JSX } from 'preact';
import type { Desk } from '../../course/desk/Desk.ts';
import type { Office } from '../../course/desk/Office.ts';
import { jsonBytes } from '../../course/readJson.ts';
import { safeName } from '../../course/safeName.ts';
import { Button } from '../forms/Button.tsx';
import { download } from '../work/download.ts';
import { ask } from './browserOffice.ts';

export function YourGrading({
  office,
  desk,
}: {
  readonly office: Office;
  readonly desk: Desk;
}): JSX.Element {
  const save = (): void => {
    const { grading } = desk.state.value;
    download(
      `${safeName(grading.assignment.title)}-grading.json`,
      jsonBytes(grading),
      'application/json',
    );
  };
  const erase = async (): Promise<void> => {
    const text =
      'The hand-ins, the roster and your marks go from this browser for good. Download the grading first, if you may need it.';
    if (
      (await ask({ title: 'Erase this grading?', text, changes: [], choices: ['Erase it'] })) === 0
    )
      await office.erase();
  };
  return (
    <section class="stack">
      <h2>Your grading</h2>
      <p class="note">
        It is stored in this browser. Download it as a backup, or to share the marking: an assistant
        drops it on this page, and you merge theirs in the same way. Code that has been graded keeps
        its result, even under a later Picklab, until you run it again.
      </p>
      <div class="toolbar">
        <Button onClick={save}>Download the grading</Button>
        <Button onClick={() => void office.regrade()}>Run all the code again</Button>
        <Button onClick={() => void erase()}>Erase it…</Button>
      </div>
    </section>
  );
}
