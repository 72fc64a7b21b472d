import type { ComponentChildren, JSX } from 'preact';

export type BadgeMood = 'right' | 'wrong' | 'waiting' | 'neutral';

interface Props {
  readonly mood?: BadgeMood;
  readonly children: ComponentChildren;
}

export function Badge({ mood = 'neutral', children }: Props): JSX.Element {
  return <span class={`pill is-${mood}`}>{children}</span>;
}
