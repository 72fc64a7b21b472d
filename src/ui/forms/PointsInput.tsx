import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly name: string;
  readonly value: number | null;
  readonly most: number;
  readonly placeholder?: string;
  readonly onInput: (value: number | null) => void;
  /** Told of a number over `most`, which is not taken, and of null once the box holds something else. */
  readonly onTooLarge?: (value: number | null) => void;
}

/** An empty box is null, and anything that is not a number is NaN. */
function numberIn(typed: string): number | null {
  if (typed.trim() === '') return null;
  return /^\s*\d*[.,]?\d*\s*$/.test(typed) ? Number(typed.replace(',', '.')) : NaN;
}

/** Takes a decimal point or comma. A bad number stays in sight, and the value from before it counts. */
export function PointsInput({
  name,
  value,
  most,
  placeholder,
  onInput,
  onTooLarge,
}: Props): JSX.Element {
  /** Null unless the reader is typing, or has left something that was refused. */
  const typed = useSignal<string | null>(null);
  // Typing 15 passes through 1, which must not stay if 15 is refused.
  const before = useRef(value);
  const isValid = (text: string): boolean =>
    (numberIn(text) ?? 0) <= most || numberIn(text) === value;
  const isRefused = !isValid(typed.value ?? '');
  const isAskedAbout = onTooLarge && Number(numberIn(typed.value ?? '')) > most;

  function take(text: string): void {
    if (typed.value === null) before.current = value;
    typed.value = text;
    const number = numberIn(text);
    if (isValid(text)) onInput(number);
    else if (value !== before.current) onInput(before.current);
    onTooLarge?.(!isValid(text) && Number(number) > most ? number : null);
  }

  return (
    <>
      <input
        class="points"
        type="text"
        inputMode="decimal"
        aria-label={name}
        aria-invalid={isRefused}
        placeholder={placeholder}
        value={typed.value ?? String(value ?? '')}
        onInput={({ currentTarget }) => {
          take(currentTarget.value);
        }}
        onBlur={() => {
          if (!isRefused) typed.value = null;
        }}
      />
      {isRefused && !isAskedAbout && !/^[.,]$/.test(typed.value ?? '') && (
        <span class="refusal" role="alert">
          Not counted. Type a number from 0 to {most}.
        </span>
      )}
    </>
  );
}
