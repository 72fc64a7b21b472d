import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { titleOfPart } from '../../course/assignment/assignment.ts';
import type { Desk } from '../../course/desk/Desk.ts';
import { tallyMistakes, type ItemTally } from '../../course/grading/mistakes.ts';
import { Button } from '../forms/Button.tsx';
import { WithCode } from '../forms/Notice.tsx';
import { printSheet } from '../forms/printSheet.ts';
import { WithFormulas } from '../forms/WithFormulas.tsx';

export function ClassMistakes({ desk }: { readonly desk: Desk }): JSX.Element {
  const assessment = desk.assessment.value;
  const tallies = tallyMistakes(assessment, desk.catalogue);
  const card = useRef<HTMLDivElement>(null);
  const print = (): void => {
    void printSheet(
      <>
        <h1>Mistakes in {titleOfPart(assessment.assignment, assessment.part)}</h1>
        <MistakeChart tallies={tallies} />
      </>,
    );
  };
  return (
    <section class="stack">
      <div class="line">
        <h2 class="name">Which mistakes the class made</h2>
        {document.fullscreenEnabled && (
          <Button onClick={() => void card.current?.requestFullscreen()}>Full screen</Button>
        )}
        <Button onClick={print}>Print</Button>
      </div>
      <div ref={card} class="card" data-chart>
        <MistakeChart tallies={tallies} />
      </div>
    </section>
  );
}

/** Bars on one scale, so that exercises can be compared. It names no student, so it can be projected. */
function MistakeChart({ tallies }: { readonly tallies: readonly ItemTally[] }): JSX.Element {
  const longest = Math.max(
    1,
    ...tallies.flatMap(({ mistakes }) => mistakes.map(({ handedIn, mended }) => handedIn + mended)),
  );
  const bar = (className: string, count: number, meaning: string): JSX.Element | false =>
    count > 0 && (
      <span class={className} style={{ width: `${String((100 * count) / longest)}%` }}>
        {count}
        <span class="sr-only"> {meaning}.</span>
      </span>
    );
  return (
    <div class="chart">
      <p class="legend">
        <span>
          <i class="handed-in" />
          Still in the hand-in
        </span>
        <span>
          <i class="mended" />
          Met on the way and mended, as the hand-ins report
        </span>
      </p>
      <div class="tallies">
        {tallies.map(({ title, isOwn, right, notStarted, total, mistakes }) => (
          <div class="tally">
            <h3>{isOwn ? <WithFormulas text={title} /> : title}</h3>
            <p class="note">
              {right} of {total} right{notStarted > 0 && `, ${String(notStarted)} not started`}
            </p>
            {mistakes.map(({ name, handedIn, mended }) => (
              <div class="mistake">
                <span>{isOwn ? <WithFormulas text={name} /> : <WithCode text={name} />}</span>
                <span class="bars">
                  {bar('handed-in', handedIn, 'handed it in')}
                  {bar('mended', mended, 'mended it')}
                </span>
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
