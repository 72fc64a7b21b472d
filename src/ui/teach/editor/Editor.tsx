import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { latestOf, type Built } from '../../../course/assignment/built.ts';
import type { CourseData } from '../../assignment/courseData.ts';
import { Outline } from '../Outline.tsx';
import { Editions } from '../send/Editions.tsx';
import { SendPanel } from '../send/SendPanel.tsx';
import { shownTitle, StateBadges } from '../StateBadges.tsx';
import { DraftForm } from './DraftForm.tsx';
import type { DueProblems } from './DueField.tsx';
import { NewEdition } from './NewEdition.tsx';
import { SentChoice } from './SentChoice.tsx';

interface Props {
  readonly built: Built;
  readonly course: CourseData;
}

/** One assignment. What was sent can only be read, until the instructor says what an edit is for. */
export function Editor({ built, course }: Props): JSX.Element {
  const { draft, editions } = built;
  const assignment = latestOf(built);
  const dueProblems: DueProblems = useSignal({});
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.closest('section')?.scrollIntoView();
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <section class="stack" data-builder>
      <header class="editor-heading">
        <a href="#">← Your assignments</a>
        <h2 ref={heading} tabIndex={-1}>
          {shownTitle(assignment)} <StateBadges built={built} />
        </h2>
      </header>
      <div class="builder">
        {draft ? (
          <div class="stack" data-form>
            <NewEdition draft={draft} editions={editions} />
            <DraftForm draft={draft} course={course} dueProblems={dueProblems} />
          </div>
        ) : (
          <div class="stack">
            <SentChoice assignment={assignment} />
            <div class="card outline">
              <Outline assignment={assignment} course={course} heading="h3" />
            </div>
          </div>
        )}
        <div class="stack share">
          <SendPanel built={built} course={course} dueProblems={dueProblems} />
          <Editions built={built} catalogue={course.catalogue} />
        </div>
      </div>
    </section>
  );
}
