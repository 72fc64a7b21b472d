import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { find } from '../../figure/live/dom.ts';
import { Button } from '../forms/Button.tsx';
import { FileButton } from '../forms/FileButton.tsx';
import { Notice } from '../forms/Notice.tsx';
import { onDroppedFiles } from '../work/droppedFiles.ts';
import type { FileNews } from './fileNews.ts';
import { openFiles } from './openFiles.ts';
import type { Visit } from './Visit.ts';

export function FileBox({ visit }: { readonly visit: Visit }): JSX.Element {
  const news = useSignal<readonly FileNews[]>([]);
  const status = useRef<HTMLDivElement>(null);
  const open = (files: File[]): void => {
    news.value = [];
    void openFiles(files, visit, (latest) => (news.value = [...news.value, latest]));
  };
  useLayoutEffect(() => {
    onDroppedFiles(find(document, '[data-assignment]'), (files) => void files.then(open));
  }, []);
  // A file can be dropped anywhere on the page, and opening it may push this box down.
  useLayoutEffect(() => {
    if (news.value.length > 0) status.current?.scrollIntoView({ block: 'nearest' });
  }, [news.value]);

  const bringBack = (file: FileNews): void => {
    file.bringBack?.();
    const message = 'What you had changed or removed is back, beside what was here.';
    const done = { mood: 'right', heading: file.heading, message } as const;
    news.value = news.value.map((each) => (each === file ? done : each));
  };
  return (
    <section class="card stack">
      <h2>Open a file</h2>
      <p class="note">
        Your work is stored in this browser only. Your own hand-in file restores it here. A
        partner’s merges with yours, for a group part. An assignment’s file opens that assignment.
      </p>
      <div class="toolbar">
        <FileButton name="Hand-in or assignment files" multiple onFiles={open}>
          Choose files…
        </FileButton>
      </div>
      <div ref={status} class="stack" role="status" data-open-status>
        {news.value.map((file) => (
          <Notice {...file}>
            {file.bringBack && (
              <Button
                onClick={() => {
                  bringBack(file);
                }}
              >
                Bring back what I changed or removed
              </Button>
            )}
          </Notice>
        ))}
      </div>
    </section>
  );
}
