import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isPast, readDue, typedDue, USUAL_TIME } from '../../../course/assignment/due.ts';
import type { Part } from '../../../course/assignment/format.ts';
import { dueText } from '../../assignment/wording.ts';
import { Button } from '../../forms/Button.tsx';

/** What is wrong with each part's date as it stands typed, by the part's id. It stops the sending. */
export type DueProblems = Signal<Readonly<Record<string, string | undefined>>>;

interface Props {
  readonly part: Part;
  readonly problems: DueProblems;
  readonly onInput: (due: string | null) => void;
}

/** The boxes keep their own text, since a half-typed date has no value that could be put back. */
export function DueField({ part: { id, due }, problems, onInput }: Props): JSX.Element {
  const [date, time] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const typedLast = useRef<string | null>();
  const problem = problems.value[id];
  const report = (text?: string): void => {
    if (problems.peek()[id] !== text) problems.value = { ...problems.peek(), [id]: text };
  };
  const show = (instant: string | null): void => {
    if (date.current) date.current.value = typedDue(instant).date;
    if (time.current) time.current.value = typedDue(instant).time;
    typedLast.current = instant;
    report();
  };
  useLayoutEffect(() => {
    if (due !== typedLast.current) show(due);
  }, [due]);
  useLayoutEffect(
    () => () => {
      report();
    },
    [],
  );

  const read = ({ type, target }: Event): void => {
    const typed = { date: textIn(date.current), time: textIn(time.current) };
    const isAtTime = target === time.current && type !== 'focusout';
    if (typed.date && typed.time === '' && !isAtTime && time.current)
      time.current.value = USUAL_TIME;
    const result = readDue(typed);
    report('problem' in result ? result.problem : undefined);
    if ('due' in result && result.due !== due) onInput((typedLast.current = result.due));
  };
  const clear = (): void => {
    show(null);
    onInput(null);
  };
  // A date box sends no input event while it is partly filled, so keys are watched too.
  const events = { onInput: read, onKeyUp: read, onFocusOut: read };
  return (
    <div class="stack due">
      <div class="row">
        <label class="field">
          <span>Due date</span>
          <input
            ref={date}
            type="date"
            max="8999-12-31"
            aria-invalid={Boolean(problem)}
            {...events}
          />
        </label>
        <label class="field">
          <span>Time, in {Intl.DateTimeFormat().resolvedOptions().timeZone}</span>
          <input ref={time} type="time" {...events} />
        </label>
        <Button disabled={due === null && !problem} onClick={clear}>
          Clear the date
        </Button>
      </div>
      <p class={problem || isPast(due) ? 'note is-wrong' : 'note'} role="status">
        {problem ?? `${dueText(due)}.${isPast(due) ? ' That is in the past.' : ''}`}
      </p>
    </div>
  );
}

function textIn(input: HTMLInputElement | null): string | null {
  return !input || input.validity.badInput ? null : input.value;
}
