import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Catalogue } from '../../exercise/catalogue.ts';
import { counted } from '../assignment/wording.ts';
import { Notice } from '../forms/Notice.tsx';
import { onDroppedFiles } from '../work/droppedFiles.ts';
import { bytesOf, fetchSample, openOffice } from './browserOffice.ts';
import { DeskView } from './DeskView.tsx';
import { DropZone } from './DropZone.tsx';
import { QuestionDialog } from './QuestionDialog.tsx';
import { WaitingFiles } from './WaitingFiles.tsx';

export function GradingPage({ catalogue }: { readonly catalogue: Catalogue }): JSX.Element {
  const [office] = useState(() => openOffice(catalogue));
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (page.current) onDroppedFiles(page.current, (files) => void office.drop(bytesOf(files)));
    const wantsSample = location.search === '?sample';
    if (wantsSample) history.replaceState(null, '', location.pathname);
    void (wantsSample ? office.drop(fetchSample()) : office.resume());
  }, []);

  const [desk, progress] = [office.desk.value, office.progress.value];
  return (
    <div ref={page} class="stack is-loose" data-desk data-busy={office.jobs.value > 0 || undefined}>
      <section class="stack">
        <DropZone office={office} />
        {desk?.isUnsaved.value && (
          <p class="feedback is-wrong" role="alert">
            This browser is not storing your grading. Download it, at the foot of the page, before
            you leave.
          </p>
        )}
        <div class="stack" role="status" data-log>
          {office.messages.value.map((message) => (
            <Notice {...message} />
          ))}
        </div>
        {progress && (
          <label class="field">
            <span>
              Graded {progress.done} of {counted(progress.total, 'hand-in')}
            </span>
            <progress value={progress.done} max={progress.total} />
          </label>
        )}
        <WaitingFiles office={office} />
      </section>
      {desk && <DeskView key={desk.id} office={office} desk={desk} />}
      <QuestionDialog />
    </div>
  );
}
