import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button.tsx';

interface Props {
  /** What the files are, for a screen reader. */
  readonly name: string;
  readonly multiple?: boolean;
  readonly isPrimary?: boolean;
  readonly onFiles: (files: File[]) => void;
  readonly children: ComponentChildren;
}

export function FileButton({ name, multiple, isPrimary, onFiles, children }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button isPrimary={isPrimary} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        aria-label={name}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // So that the same file may be chosen twice in a row.
          currentTarget.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
