import type { JSX } from 'preact';
import { totalOf } from '../../course/assignment/assignment.ts';
import type { Desk } from '../../course/desk/Desk.ts';
import type { Standing } from '../../course/grading/standing.ts';
import { CONCERNS, type Concern } from '../../course/grading/concerns.ts';
import type { Ruling } from '../../course/grading/grading.ts';
import type { Paper } from '../../course/grading/papers.ts';
import { accept, keepMarks, override, setAside } from '../../course/grading/rulings.ts';
import { Badge } from '../forms/Badge.tsx';
import { Button } from '../forms/Button.tsx';
import { OwnerChooser } from './OwnerChooser.tsx';
import type { Read } from './Reading.tsx';

interface Props {
  readonly desk: Desk;
  readonly read: Read;
}

export function ReviewRow({ desk, paper, read }: Props & { readonly paper: Paper }): JSX.Element {
  const {
    submission: { key, path, handIn },
    concerns,
    owners,
    scores,
  } = paper;
  const has = (...kinds: Concern['kind'][]): boolean =>
    concerns.some(({ kind }) => kinds.includes(kind));
  const signed = handIn
    ? `Signed “${handIn.student.name}” (${handIn.student.id})`
    : 'Unknown sender';
  const needsOwners =
    has('unmatched', 'group', 'signed') || (has('duplicate') && desk.part.value.isGroup);
  return (
    <li class="review-row">
      <div class="stack">
        <b>{owners.map(({ name }) => name).join(' · ') || signed}</b>
        {concerns.map(({ kind, text }) => (
          <p>
            <Badge mood={kind === 'group' && !text ? 'waiting' : 'wrong'}>{CONCERNS[kind]}</Badge>{' '}
            {text}
          </p>
        ))}
        <p class="note">
          {path}
          {handIn && ` · made ${new Date(handIn.madeAt).toLocaleString()}`}
        </p>
        {needsOwners && (
          <OwnerChooser key={owners.map((owner) => owner.key).join()} desk={desk} paper={paper} />
        )}
      </div>
      <div class="toolbar">
        {(scores ?? owners.length > 0) && (
          <Button
            onClick={() => {
              read({ fileKey: key, personKey: owners[0]?.key });
            }}
          >
            {scores ? 'Read it' : 'Grade by hand'}
          </Button>
        )}
        {waysOut(paper).map(([label, rulings]) => (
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
    </li>
  );
}

/** Each button settles only what it names. */
function waysOut(paper: Paper): [label: string, rulings: Ruling[]][] {
  const accepting = (...kinds: Concern['kind'][]): Ruling[] =>
    accept(
      paper,
      paper.concerns.filter(({ kind }) => kinds.includes(kind)),
    );
  const isRepriced = paper.concerns.some(
    ({ mark }) => mark?.outOf && mark.outOf !== mark.item.points,
  );
  const ways: [string, Ruling[]][] = [
    ['Keep my marks', keepMarks(paper, { scales: false })],
    ['Scale my marks', isRepriced ? keepMarks(paper, { scales: true }) : []],
    ['Mark it afresh', accepting('changed')],
    ['Accept its marks', accepting('same-id', 'own-only', 'timed-out', 'old-link')],
    ['Grade it by this edition', accepting('later-edition')],
    ['Grade it as this part', accepting('wrong-part')],
    ['Set aside', setAside(paper)],
  ];
  return ways.filter(([, rulings]) => rulings.length > 0);
}

export function LapsedOverride({
  desk,
  standing,
  read,
}: Props & { readonly standing: Standing }): JSX.Element {
  const set = (points: number | null) => (): void => {
    desk.decide(override(desk.part.value, standing, points));
  };
  return (
    <li class="review-row">
      <div class="stack">
        <b>{standing.person.name}</b>
        <p>
          <Badge mood="wrong">{CONCERNS.changed}</Badge> {standing.override?.lapse}
        </p>
      </div>
      <div class="toolbar">
        <Button
          onClick={() => {
            read({ personKey: standing.person.key });
          }}
        >
          Read it
        </Button>
        {standing.override && standing.override.points <= totalOf(desk.part.value.items) && (
          <Button onClick={set(standing.override.points)}>Keep my grade</Button>
        )}
        <Button onClick={set(null)}>Drop my grade</Button>
      </div>
    </li>
  );
}
