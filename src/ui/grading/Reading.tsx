// One student's work, to read and to mark.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { totalOf } from '../../course/assignment/assignment.ts';
import type { Desk } from '../../course/desk/Desk.ts';
import { STATES, type Standing } from '../../course/grading/standing.ts';
import { bringBack } from '../../course/grading/rulings.ts';
import { Button } from '../forms/Button.tsx';
import { Dialog } from '../forms/Dialog.tsx';
import { MarkedWork } from './MarkedWork.tsx';
import { RulingButtons } from './RulingButtons.tsx';
import { WholeGrade } from './WholeGrade.tsx';

/** A file's key picks one of several, or one that has no student yet. */
export interface ReadingPlace {
  readonly personKey: string | undefined;
  readonly fileKey?: string;
}

/** Null closes the reading. */
export type Read = (place: ReadingPlace | null) => void;

export function Reading({
  desk,
  place,
  read,
}: {
  readonly desk: Desk;
  readonly place: ReadingPlace;
  readonly read: Read;
}): JSX.Element {
  const { part, papers, standings } = desk.assessment.value;
  const at = standings.findIndex(({ person }) => person.key === place.personKey);
  const standing = standings[at];
  const paper =
    papers.find(({ submission }) => submission.key === place.fileKey) ?? standing?.paper;
  const toMark = [...standings.slice(at + 1), ...standings.slice(0, Math.max(0, at))].find(
    (other) => other.state === 'to-mark' && other.paper !== paper,
  );
  const points = standing?.points ?? null;

  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.closest('dialog')?.scrollTo(0, 0);
    heading.current?.focus();
  }, [place]);

  const close = (): void => {
    read(null);
  };
  const goTo = (text: string, next: Standing | undefined): JSX.Element => (
    <Button
      disabled={!next}
      onClick={() => {
        read({ personKey: next?.person.key });
      }}
    >
      {text}
    </Button>
  );
  return (
    <Dialog class="reading" name="A student’s work" onClose={close}>
      <header class="line">
        <div class="name">
          <h2 ref={heading} tabIndex={-1}>
            {standing?.person.name ?? paper?.submission.handIn?.student.name}
          </h2>
          <p class="score" role="status">
            {points === null
              ? STATES[standing?.state ?? 'review']
              : `${String(points)} of ${String(totalOf(part.items))}`}
          </p>
        </div>
        {goTo('Previous', standings[at - 1])}
        {goTo('Next', standings[at + 1])}
        {goTo('Next to mark', toMark)}
        <Button onClick={close}>Close</Button>
      </header>
      <div class="stack" key={[place.personKey, paper?.submission.key].join()}>
        {standing?.status && <p class="note">{standing.status.replace(/( - +)+-?$/, '')}</p>}
        {paper?.scores ? (
          <MarkedWork desk={desk} paper={paper} />
        ) : (
          <p>There is no readable hand-in for this part.</p>
        )}
        {standing && (
          <RulingButtons
            desk={desk}
            ways={standing.setAside.map((upload) => [
              `Bring back ${upload.submission.path}`,
              bringBack(upload),
            ])}
          />
        )}
        {standing && <WholeGrade desk={desk} standing={standing} paper={paper} />}
      </div>
    </Dialog>
  );
}
