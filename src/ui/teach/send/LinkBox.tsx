import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Assignment } from '../../../course/assignment/format.ts';
import { linkTo } from './giveOut.ts';

interface Props {
  readonly edition: Assignment;
  /** Each new value selects the link. */
  readonly selectedFor: object | null;
}

export function LinkBox({ edition, selectedFor }: Props): JSX.Element | null {
  const href = useSignal('');
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    void linkTo(edition).then((link) => (href.value = link));
  }, [edition]);
  useLayoutEffect(() => {
    if (selectedFor) box.current?.select();
  }, [selectedFor, href.value]);
  return href.value === '' ? null : (
    <label class="field">
      <span>Link for students</span>
      <input ref={box} type="text" readOnly value={href.value} />
    </label>
  );
}
