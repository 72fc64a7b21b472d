import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly onClick: () => void;
  readonly isPrimary?: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ onClick, isPrimary, disabled, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? 'button is-primary' : 'button'}
      disabled={disabled}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
