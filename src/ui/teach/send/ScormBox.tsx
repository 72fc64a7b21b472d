import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Assignment } from '../../../course/assignment/format.ts';
import { howItIsScored, whatGoesByHandIn } from '../../../course/scorm/advice.ts';
import { scormPackage } from '../../../course/scorm/package.ts';
import { safeName } from '../../../course/safeName.ts';
import { Button } from '../../forms/Button.tsx';
import { siteLink } from '../../shell/links.ts';
import { download } from '../../work/download.ts';
import { library } from '../library.ts';

async function fetchSiteFile(name: string): Promise<Uint8Array> {
  const response = await fetch(new URL(name, new URL(siteLink(), location.href)));
  if (!response.ok) throw new Error(`${name} did not load.`);
  return new Uint8Array(await response.arrayBuffer());
}

export function ScormBox({ assignment }: { readonly assignment: Assignment }): JSX.Element {
  const [status, isPacking] = [useSignal(''), useSignal(false)];
  const pack = async (): Promise<void> => {
    const edition = library.send(assignment.id);
    if (!edition) return;
    [status.value, isPacking.value] = ['Packing the course…', true];
    try {
      const name = `${safeName(edition.title)}-scorm.zip`;
      download(name, await scormPackage(edition, fetchSiteFile), 'application/zip');
      status.value = `Add a SCORM activity in your LMS, and upload ${name} as it is. Leave its maximum grade at 100.`;
    } catch (error) {
      status.value = `No package was made. ${(error as Error).message} Check your connection, and try again.`;
    }
    isPacking.value = false;
  };
  return (
    <div class="scorm-box stack">
      <h3>Or put it inside your LMS</h3>
      <p class="note">
        A SCORM package is one zip that holds the whole course, so you need no host.{' '}
        {howItIsScored(assignment)}
      </p>
      <p class="note">{whatGoesByHandIn(assignment)}</p>
      <div class="toolbar">
        <Button disabled={isPacking.value} onClick={() => void pack()}>
          Download a SCORM package
        </Button>
      </div>
      <p class="facts" role="status">
        {status.value || null}
      </p>
    </div>
  );
}
