import type { JSX } from 'preact';
import type { Desk } from '../../course/desk/Desk.ts';
import type { Assessment } from '../../course/grading/assess.ts';
import type { Ruling } from '../../course/grading/grading.ts';
import type { Paper } from '../../course/grading/papers.ts';
import { accept, clearGroups, giveTo, keepMarks } from '../../course/grading/rulings.ts';
import { counted } from '../assignment/wording.ts';
import { Button } from '../forms/Button.tsx';
import { Decided } from './Decided.tsx';
import type { Read } from './Reading.tsx';
import { LapsedOverride, ReviewRow } from './ReviewRow.tsx';

export function ReviewList({
  desk,
  read,
}: {
  readonly desk: Desk;
  readonly read: Read;
}): JSX.Element {
  const assessment = desk.assessment.value;
  const open = assessment.papers.filter(({ concerns }) => concerns.length > 0);
  const lapsed = assessment.standings.filter(({ override }) => override?.lapse);
  const count = open.length + lapsed.length;
  return (
    <section class="stack" data-review>
      <h2>To review ({count})</h2>
      <p class="note">
        {count === 0
          ? 'Nothing needs a decision.'
          : 'These students get no grade until you decide, unless they also have a good file.'}
      </p>
      <div class="toolbar">
        {bulkActions(assessment).map(([label, rulings]) => (
          <Button
            key={label}
            onClick={() => {
              desk.decide(rulings);
            }}
          >
            {label}
          </Button>
        ))}
      </div>
      {count > 0 && (
        <ul class="card checklist">
          {lapsed.map((standing) => (
            <LapsedOverride key={standing.person.key} desk={desk} standing={standing} read={read} />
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
function bulkActions(assessment: Assessment): [label: string, rulings: Ruling[]][] {
  const having = (kind: string): Paper[] =>
    assessment.papers.filter(({ concerns }) => concerns.some((concern) => concern.kind === kind));
  const accepting = (kind: string) => (paper: Paper) =>
    accept(
      paper,
      paper.concerns.filter((concern) => concern.kind === kind),
    );
  const repriced = having('changed').filter(({ concerns }) =>
    concerns.every(({ mark }) => mark?.isSameWork ?? true),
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
      (n) => `Accept all ${String(n)} from an earlier link, with 0 for what they lack`,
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
