import type { ExerciseWork, KeptCode, SavedCode } from '../../course/format.ts';
import { find } from '../../figure/live/dom.ts';
import { shownTime } from '../work/shownTime.ts';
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
  hasLapsed: boolean,
  restore: (code: string) => void,
): void {
  const versions: [string, SavedCode | null][] = [
    [hasLapsed ? 'Passed before the cases changed' : 'Last passing version', passing],
    ...kept
      .filter(({ code }) => code !== passing?.code)
      .reverse()
      .map((version): [string, SavedCode] => [REASONS[version.reason], version]),
  ];
  const items = versions.flatMap(([title, version]) => {
    if (!version || version.code === draft?.code) return [];
    const restoreButton = button('Restore', () => {
      restore(version.code);
    });
    return element(
      'li',
      '',
      element('p', '', `${title}, ${shownTime(version.savedAt)}`),
      codeBlock(version.code),
      restoreButton,
    );
  });
  box.hidden = items.length === 0;
  find(box, 'ul').replaceChildren(...items);
}
