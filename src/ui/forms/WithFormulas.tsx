import { signal } from '@preact/signals';
import type Katex from 'katex';
import type { JSX } from 'preact';

/** As in Pandoc, a formula starts and ends tight against its dollar signs, so “$5 and $6” is only text. */
const FORMULA = /(\$\$[^$]+\$\$|(?<!\\)\$(?=\S)[^$\n]*[^$\s\\]\$(?!\d))/;
/** Untrusted, a formula can hold no link, image or markup. */
const SETTINGS = {
  trust: false,
  strict: false,
  throwOnError: false,
  errorColor: 'var(--tone-wrong)',
  maxSize: 10,
} as const;

const katex = signal<typeof Katex | null>(null);

/** Only a page that shows a formula needs the typesetter. Until it comes, the formula shows as it was typed. */
export async function loadTypesetter(): Promise<void> {
  katex.value = await import('katex').then(
    (module) => module.default,
    () => null,
  );
}

/** An instructor's text. All but its formulas stays text. */
export function WithFormulas({ text }: { readonly text: string }): JSX.Element {
  const pieces = text.split(FORMULA).map((piece, i) => {
    if (i % 2 === 0) return piece.replaceAll('\\$', '$');
    if (!katex.value) {
      void loadTypesetter();
      return piece;
    }
    const displayMode = piece.startsWith('$$');
    const html = katex.value.renderToString(piece.replace(/^\$+|\$+$/g, ''), {
      ...SETTINGS,
      displayMode,
    });
    return <span dangerouslySetInnerHTML={{ __html: html }} />;
  });
  return <>{pieces}</>;
}
