import type { ComponentChildren, JSX } from 'preact';

export interface NoticeText {
  readonly mood: 'right' | 'wrong' | 'neutral';
  readonly heading: string;
  readonly message?: string;
}

export function Notice({
  mood,
  heading,
  message,
  children,
}: NoticeText & { readonly children?: ComponentChildren }): JSX.Element {
  return (
    <div class={`feedback is-${mood}`}>
      <strong>{heading}</strong>
      {message && (
        <p>
          <WithCode text={message} />
        </p>
      )}
      {children}
    </div>
  );
}

/** Words between backticks are code. */
export function WithCode({ text }: { readonly text: string }): JSX.Element {
  return <>{text.split('`').map((part, i) => (i % 2 === 1 ? <code>{part}</code> : part))}</>;
}
