import type { JSX } from 'preact';
import type { Desk } from '../../course/desk/Desk.ts';
import type { Ruling } from '../../course/grading/grading.ts';
import { Button } from '../forms/Button.tsx';

export type Way = readonly [label: string, rulings: readonly Ruling[]];

/** A button for each way that would decide something. */
export function RulingButtons({
  desk,
  ways,
}: {
  readonly desk: Desk;
  readonly ways: readonly Way[];
}): JSX.Element {
  const open = ways.filter(([, rulings]) => rulings.length > 0);
  return (
    <>
      {open.map(([label, rulings]) => (
        <Button
          key={label}
          onClick={() => {
            desk.decide(rulings);
          }}
        >
          {label}
        </Button>
      ))}
    </>
  );
}
