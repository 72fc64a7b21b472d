import type { ExerciseWork, KeptCode, SavedCode } from '../../course/format.ts';
import { find } from '../../figure/page/dom.ts';
import { button, codeBlock, element } from '../forms/elements.ts';

const REASONS: Record<KeptCode['reason'], string> = {
  replaced: 'Before you replaced it',
  'other-tab': 'From another tab',
  import: 'Kept during an import',
};

/** Lists the saved code that differs from the draft. */
export function showVersions(
  box: HTMLElement,
  { draft, passing, kept }: ExerciseWork,
  restore: (code: string) => void,
): void {
  const versions: [string, SavedCode | null][] = [
    ['Last passing version', passing],
    ...kept
      .filter(({ code }) => code !== passing?.code)
      .reverse()
      .map((version): [string, SavedCode] => [REASONS[version.reason], version]),
  ];
  const items = versions.flatMap(([title, version]) => {
    if (!version || version.code === draft?.code) return [];
    const time = new Date(version.savedAt).toLocaleString(undefined, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const restoreButton = button('Restore', () => {
      restore(version.code);
    });
    return element(
      'li',
      '',
      element('p', '', `${title}, ${time}`),
      codeBlock(version.code),
      restoreButton,
    );
  });
  box.hidden = items.length === 0;
  find(box, 'ul').replaceChildren(...items);
}
