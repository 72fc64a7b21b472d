import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { totalOf } from '../../course/assignment/assignment.ts';
import { MOST } from '../../course/assignment/format.ts';
import type { Desk } from '../../course/desk/Desk.ts';
import type { Standing } from '../../course/grading/standing.ts';
import type { Paper } from '../../course/grading/papers.ts';
import { comment, commentToGroup, override } from '../../course/grading/rulings.ts';
import { counted } from '../assignment/wording.ts';
import { Button } from '../forms/Button.tsx';
import { TextArea } from '../forms/Fields.tsx';
import { Notice } from '../forms/Notice.tsx';
import { PointsInput } from '../forms/PointsInput.tsx';

interface Props {
  readonly desk: Desk;
  readonly standing: Standing;
  readonly paper: Paper | undefined;
}

export function WholeGrade({ desk, standing, paper }: Props): JSX.Element {
  const part = desk.part.value;
  const total = totalOf(part.items);
  /** More than the part is worth is usually a slip, so it counts only once it is confirmed. */
  const excess = useSignal<number | null>(null);
  const set = (points: number | null): void => {
    excess.value = null;
    desk.decide(override(part, standing, points));
  };
  const alert = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (excess.value !== null) alert.current?.scrollIntoView({ block: 'nearest' });
  }, [excess.value]);
  const isGroup = paper?.scores && (part.isGroup || paper.owners.length > 1);
  return (
    <>
      {isGroup && (
        <TextArea
          label="Comment for the whole group"
          value={paper.groupComment}
          maxLength={MOST.text}
          onInput={(text) => {
            desk.decide(commentToGroup(paper, text));
          }}
        />
      )}
      <div class="row">
        <TextArea
          label={isGroup ? 'Comment for this student only' : 'Comment for this student'}
          value={standing.comment}
          maxLength={MOST.text}
          onInput={(text) => {
            desk.decide(comment(part, standing, text));
          }}
        />
        <label class="field is-narrow">
          <span>Override the whole grade</span>
          <PointsInput
            name="Override the whole grade"
            value={standing.state === 'overridden' ? standing.points : null}
            most={total}
            onInput={set}
            onTooLarge={(points) => (excess.value = points)}
          />
        </label>
      </div>
      {standing.override?.lapse && <p class="note">{standing.override.lapse}</p>}
      {standing.commentLapse && <p class="note">{standing.commentLapse}</p>}
      <div role="alert" ref={alert}>
        {excess.value !== null && (
          <Notice
            mood="wrong"
            heading={`Give ${String(excess.value)} for a part of ${counted(total, 'point')}?`}
            message="It does not count until you say so."
          >
            <Button
              onClick={() => {
                set(excess.value);
              }}
            >
              Yes, give {excess.value}
            </Button>
          </Notice>
        )}
      </div>
    </>
  );
}
