import type { JSX } from 'preact';
import { keyOfItem, titleOfItem } from '../../course/assignment/assignment.ts';
import type { HandIn } from '../../course/assignment/format.ts';
import { answerAsText, isOwn } from '../../course/assignment/ownQuestions.ts';
import type { Desk } from '../../course/desk/Desk.ts';
import type { Result } from '../../course/grading/format.ts';
import type { Paper } from '../../course/grading/papers.ts';
import { mark, setAside } from '../../course/grading/rulings.ts';
import { forfeitOf, type ItemScore } from '../../course/grading/score.ts';
import { ItemTitle } from '../assignment/ItemTitle.tsx';
import { counted } from '../assignment/wording.ts';
import { StrayWriting, WrittenWork } from '../assignment/WrittenWork.tsx';
import { Button } from '../forms/Button.tsx';
import { PointsInput } from '../forms/PointsInput.tsx';
import { WithFormulas } from '../forms/WithFormulas.tsx';

interface Props {
  readonly desk: Desk;
  readonly paper: Paper;
}

export function MarkedWork({ desk, paper }: Props): JSX.Element | null {
  const {
    submission: { path, handIn },
    scores,
    replaced,
  } = paper;
  if (!handIn || !scores) return null;
  const signatures = [handIn.student, ...handIn.members].map(({ name, id }) => `${name} (${id})`);
  // Writing is what the instructor came to mark.
  const writingFirst = scores.toSorted(
    (a, b) => Number('text' in b.item) - Number('text' in a.item),
  );
  const forfeit = forfeitOf(scores);
  return (
    <>
      <div class="line">
        <p class="name note">
          {path} · Signed {signatures.join(', ')}
          {replaced.length > 0 &&
            ` · It takes the place of ${counted(replaced.length, 'earlier file')}`}
        </p>
        <Button
          onClick={() => {
            desk.decide(setAside(paper));
          }}
        >
          Set this file aside
        </Button>
      </div>
      {forfeit && <p class="feedback">{forfeit}</p>}
      <ol class="checklist">
        {writingFirst.map((score) => (
          <MarkedItem
            key={keyOfItem(score.item)}
            desk={desk}
            paper={paper}
            handIn={handIn}
            score={score}
          />
        ))}
      </ol>
      <StrayWriting assignment={desk.assessment.value.assignment} texts={handIn.texts} />
    </>
  );
}

function MarkedItem({
  desk,
  paper,
  handIn,
  score: { item, result, points, isByHand },
}: Props & { readonly handIn: HandIn; readonly score: ItemScore }): JSX.Element {
  const title = titleOfItem(item, desk.catalogue);
  const lapsed = paper.concerns.find((concern) => concern.mark?.item === item);
  const asked = handIn.assignment.parts
    .flatMap(({ items }) => items)
    .find((each) => keyOfItem(each) === keyOfItem(item));
  return (
    <li>
      <div class="line">
        <b class="name as-typed">
          <ItemTitle item={item} catalogue={desk.catalogue} />
        </b>
        <PointsInput
          name={`Points for ${title}`}
          value={isByHand ? points : null}
          most={item.points}
          placeholder={String(points ?? '?')}
          onInput={(value) => {
            desk.decide(mark(paper, item, value));
          }}
        />
        <span class="note">of {item.points}</span>
      </div>
      {lapsed && <p class="note">{lapsed.text}</p>}
      {asked?.kind === 'written' && asked.text !== title && (
        <p class="note as-typed">In their edition, it read: “{asked.text}”</p>
      )}
      {isOwn(item) && (
        <p class="note as-typed">
          Your key:{' '}
          <WithFormulas
            text={answerAsText(item, desk.assessment.value.assignment.key?.[item.id]) ?? ''}
          />
        </p>
      )}
      {'text' in item ? (
        <WrittenWork item={item} work={handIn} />
      ) : (
        result && (
          <Verdict
            result={result}
            hasFormulas={item.kind === 'choice'}
            code={item.kind === 'exercise' ? handIn.exercises[item.id]?.code : undefined}
          />
        )
      )}
    </li>
  );
}

function Verdict({
  result: { outcome, text },
  hasFormulas,
  code,
}: {
  readonly result: Result;
  readonly hasFormulas: boolean;
  readonly code: string | undefined;
}): JSX.Element {
  const isRight = outcome === 'right';
  return (
    <details open={!isRight && outcome !== 'missing'}>
      <summary class={isRight ? undefined : 'is-wrong'}>
        {isRight ? '✓ Right' : outcome === 'missing' ? text : '✕ Not right'}
      </summary>
      <p class="as-typed note">{hasFormulas ? <WithFormulas text={text} /> : text}</p>
      {code !== undefined && (
        <pre class="plain-code" tabIndex={0}>
          {code}
        </pre>
      )}
    </details>
  );
}
