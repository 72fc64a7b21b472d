import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Desk } from '../../course/desk/Desk.ts';
import type { Assessment } from '../../course/grading/assess.ts';
import type { Ruling } from '../../course/grading/grading.ts';
import type { Paper } from '../../course/grading/papers.ts';
import { accept, clearGroups, giveTo, keepMarks } from '../../course/grading/rulings.ts';
import { counted } from '../assignment/wording.ts';
import { Decided } from './Decided.tsx';
import type { Read } from './Reading.tsx';
import { LapsedRow, ReviewRow } from './ReviewRow.tsx';
import { RulingButtons, type Way } from './RulingButtons.tsx';

export function ReviewList({
  desk,
  read,
}: {
  readonly desk: Desk;
  readonly read: Read;
}): JSX.Element {
  const assessment = desk.assessment.value;
  const open = assessment.papers.filter(({ concerns }) => concerns.length > 0);
  const lapsed = assessment.standings.filter(
    ({ override, commentLapse }) => override?.lapse ?? commentLapse,
  );
  const count = open.length + lapsed.length;
  // The button that settles something goes with it, and would take the keyboard's place along.
  const heading = useRef<HTMLHeadingElement>(null);
  const keepFocus = (): void => {
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    });
  };
  return (
    <section class="stack" data-review onClick={keepFocus}>
      <h2 ref={heading} tabIndex={-1}>
        To review ({count})
      </h2>
      <p class="note">
        {count === 0
          ? 'Nothing needs a decision.'
          : 'These students get no grade until you decide, unless they also have a good file.'}
      </p>
      <div class="toolbar">
        <RulingButtons desk={desk} ways={bulkActions(assessment)} />
      </div>
      {count > 0 && (
        <ul class="card checklist">
          {lapsed.map((standing) => (
            <LapsedRow key={standing.person.key} desk={desk} standing={standing} read={read} />
          ))}
          {open.map((paper) => (
            <ReviewRow key={paper.submission.key} desk={desk} paper={paper} read={read} />
          ))}
        </ul>
      )}
      <Decided desk={desk} />
    </section>
  );
}

/** What one cause has done to many hand-ins can be settled at once. */
function bulkActions(assessment: Assessment): Way[] {
  const having = (kind: string): Paper[] =>
    assessment.papers.filter(({ concerns }) => concerns.some((concern) => concern.kind === kind));
  const accepting = (kind: string) => (paper: Paper) =>
    accept(
      paper,
      paper.concerns.filter((concern) => concern.kind === kind),
    );
  const repriced = having('changed').filter(({ concerns }) =>
    concerns.every(({ mark }) => !mark || (mark.isSameWork && mark.outOf !== mark.item.points)),
  );
  const actions: [Paper[], number, (count: number) => string, (paper: Paper) => Ruling[]][] = [
    [
      clearGroups(assessment),
      1,
      (n) => `Confirm ${counted(n, 'group')} whose members all match`,
      (paper) => giveTo(paper, paper.owners),
    ],
    [
      repriced,
      2,
      (n) => `Keep my marks for all ${String(n)} whose points changed`,
      (paper) => keepMarks(paper, { scales: false }),
    ],
    [
      repriced,
      2,
      (n) => `Scale my marks for all ${String(n)}`,
      (paper) => keepMarks(paper, { scales: true }),
    ],
    [
      having('old-link'),
      2,
      (n) => `Accept all ${String(n)} from an earlier link, as they are marked now`,
      accepting('old-link'),
    ],
    [
      having('later-edition'),
      2,
      (n) => `Grade all ${String(n)} from a later edition by this one`,
      accepting('later-edition'),
    ],
  ];
  return actions
    .filter(([papers, fewest]) => papers.length >= fewest)
    .map(([papers, , label, rule]) => [label(papers.length), papers.flatMap(rule)]);
}
