import type { JSX } from 'preact';
import { MOST } from '../../../course/assignment/format.ts';
import { PointsInput } from '../../forms/PointsInput.tsx';

interface Props {
  readonly value: number;
  readonly onInput: (points: number) => void;
}

/** What an item is worth. An empty box is 0. */
export function PointsField({ value, onInput }: Props): JSX.Element {
  return (
    <label class="field is-narrow">
      <span>Points</span>
      <PointsInput
        name="Points"
        value={value}
        most={MOST.points}
        onInput={(points) => {
          onInput(points ?? 0);
        }}
      />
    </label>
  );
}
