import type { JSX } from 'preact';
import { totalOf } from '../../course/assignment/assignment.ts';
import type { Desk } from '../../course/desk/Desk.ts';
import type { Standing } from '../../course/grading/standing.ts';
import { CONCERNS, type Concern } from '../../course/grading/concerns.ts';
import type { Ruling } from '../../course/grading/grading.ts';
import type { Paper } from '../../course/grading/papers.ts';
import {
  accept,
  comment,
  commentToGroup,
  keepMarks,
  override,
  setAside,
} from '../../course/grading/rulings.ts';
import { Badge } from '../forms/Badge.tsx';
import { Button } from '../forms/Button.tsx';
import { WithFormulas } from '../forms/WithFormulas.tsx';
import { OwnerChooser } from './OwnerChooser.tsx';
import type { Read } from './Reading.tsx';
import { RulingButtons, type Way } from './RulingButtons.tsx';

interface Props {
  readonly desk: Desk;
  readonly read: Read;
}

const QUOTES_A_QUESTION: readonly Concern['kind'][] = ['old-link', 'unread-answer', 'changed'];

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
            {QUOTES_A_QUESTION.includes(kind) ? <WithFormulas text={text} /> : text}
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
        <RulingButtons desk={desk} ways={waysOut(paper)} />
      </div>
    </li>
  );
}

/** Each button settles only what it names. */
function waysOut(paper: Paper): Way[] {
  const accepting = (...kinds: Concern['kind'][]): Ruling[] =>
    accept(
      paper,
      paper.concerns.filter(({ kind }) => kinds.includes(kind)),
    );
  const isRepriced = paper.concerns.some(
    ({ mark }) => mark?.outOf && mark.outOf !== mark.item.points,
  );
  const hasOldComment = paper.concerns.some(({ kind }) => kind === 'old-comment');
  return [
    ['Keep my marks', keepMarks(paper, { scales: false })],
    ['Scale my marks', isRepriced ? keepMarks(paper, { scales: true }) : []],
    ['Mark it afresh', accepting('changed')],
    ['Keep the comment', hasOldComment ? commentToGroup(paper, paper.groupComment) : []],
    ['Drop the comment', hasOldComment ? commentToGroup(paper, '') : []],
    [
      'Accept its marks',
      accepting('same-id', 'own-only', 'timed-out', 'old-link', 'unread-answer'),
    ],
    ['Grade it by this edition', accepting('later-edition')],
    ['Grade it as this part', accepting('wrong-part')],
    ['Set aside', setAside(paper)],
  ];
}

/** An override or a comment that was made before something changed. */
export function LapsedRow({
  desk,
  standing,
  read,
}: Props & { readonly standing: Standing }): JSX.Element {
  const { person, override: own, commentLapse } = standing;
  const part = desk.part.value;
  const ways: Way[] = [
    [
      'Keep my grade',
      own?.lapse && own.points <= totalOf(part.items) ? override(part, standing, own.points) : [],
    ],
    ['Drop my grade', own?.lapse ? override(part, standing, null) : []],
    ['Keep my comment', commentLapse ? comment(part, standing, standing.comment) : []],
    ['Drop my comment', commentLapse ? comment(part, standing, '') : []],
  ];
  return (
    <li class="review-row">
      <div class="stack">
        <b>{person.name}</b>
        {own?.lapse && (
          <p>
            <Badge mood="wrong">{CONCERNS.changed}</Badge> {own.lapse}
          </p>
        )}
        {commentLapse && (
          <p>
            <Badge mood="wrong">{CONCERNS['old-comment']}</Badge> {commentLapse}
          </p>
        )}
      </div>
      <div class="toolbar">
        <Button
          onClick={() => {
            read({ personKey: person.key });
          }}
        >
          Read it
        </Button>
        <RulingButtons desk={desk} ways={ways} />
      </div>
    </li>
  );
}
