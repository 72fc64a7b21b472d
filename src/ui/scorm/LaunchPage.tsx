import { useSignal } from '@preact/signals';
import type { JSX, TargetedEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { readFragment } from '../../course/assignment/link.ts';
import type { Catalogue } from '../../exercise/catalogue.ts';
import { Button } from '../forms/Button.tsx';
import { Notice } from '../forms/Notice.tsx';
import { toggleFullScreen } from '../shell/fullScreen.ts';
import { siteLink } from '../shell/links.ts';
import { Launch } from './Launch.ts';
import type { Pause } from './Reporter.ts';

const PAUSES: Record<Pause, { heading: string; message: string }> = {
  elsewhere: {
    heading: 'You have earned points in another browser',
    message:
      'Your work here is saved. Reload to add the two together: this browser reports nothing until you do.',
  },
  break: {
    heading: 'Welcome back',
    message:
      'Your work is saved. Reload to carry on, so that anything you have earned in another browser meanwhile still counts.',
  },
  refused: {
    heading: 'Your latest score did not reach the LMS',
    message:
      'You may be offline, or signed out. Your work is saved in this browser, and its score is sent when you open this activity here again.',
  },
};

export function LaunchPage({ catalogue }: { readonly catalogue: Catalogue }): JSX.Element | null {
  const launch = useSignal<Launch | string | null>(null);
  useEffect(() => {
    const { packaged } = document.documentElement.dataset;
    if (!packaged)
      launch.value =
        'This page starts a SCORM package. An instructor makes one on the teaching page.';
    else
      readFragment(packaged, catalogue)
        .then((assignment) => (launch.value = new Launch(assignment, catalogue)))
        .catch((error: unknown) => (launch.value = (error as Error).message));
  }, []);
  if (typeof launch.value === 'string')
    return <Notice mood="neutral" heading="No assignment" message={launch.value} />;
  return launch.value && <Framed launch={launch.value} />;
}

function Framed({ launch }: { readonly launch: Launch }): JSX.Element {
  const { id, title } = launch.assignment;
  const pause = launch.reporter?.pause.value;
  const href = siteLink(`assignment/#id=${id}`);
  const site = useRef<HTMLIFrameElement | null>(null);
  const reopen = (): void => {
    launch.reopen(site.current?.contentWindow?.location.href ?? href);
  };
  const watch = ({ currentTarget }: TargetedEvent<HTMLIFrameElement>): void => {
    for (const type of ['pointermove', 'pointerdown', 'keydown', 'scroll'])
      currentTarget.contentWindow?.addEventListener(
        type,
        () => launch.reporter?.noteActivity(),
        true,
      );
  };
  return (
    <>
      <div class="launch-bar">
        <a href={href} target="picklab-site">
          {title}
        </a>
        <span role="status" data-score>
          {standingOf(launch)}
        </span>
        {document.fullscreenEnabled && (
          <button type="button" class="as-link" onClick={() => void toggleFullScreen()}>
            Full screen
          </button>
        )}
      </div>
      {pause && (
        <div class="launch-pause stack" role="alert">
          <Notice mood={pause === 'refused' ? 'wrong' : 'neutral'} {...PAUSES[pause]} />
          <Button isPrimary onClick={reopen}>
            Reload and carry on
          </Button>
        </div>
      )}
      <iframe
        ref={(frame) => {
          site.current = frame;
          if (frame) Object.assign(frame, { lms: launch });
        }}
        name="picklab-site"
        title={title}
        src={launch.firstAddress}
        allow="fullscreen"
        inert={Boolean(pause)}
        onLoad={watch}
      />
    </>
  );
}

function standingOf({ student, reporter, memory }: Launch): string {
  const storage = memory
    ? ' This browser blocks storage, so your code lasts only until you leave.'
    : '';
  if (!student || !reporter) return `No LMS answered, so no score is reported.${storage}`;
  const { scorebook, earnsCredit, percent } = reporter;
  if (scorebook.possible === 0)
    return `${student.name}. This is all handed in as a file.${storage}`;
  const score = `${student.name}: ${String(percent.value)}% in the gradebook.`;
  return `${score}${earnsCredit ? '' : ' The LMS has opened this for a look only, and records nothing now.'}${storage}`;
}
