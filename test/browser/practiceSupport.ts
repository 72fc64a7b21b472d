import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { openStep } from '../../scripts/sitePages.ts';
import { exerciseById } from '../../src/exercise/manifest.ts';

export const LESSON = 'lessons/screen-to-ndc/';
export const RIGHT = exerciseById('screen-to-ndc').solutionCode;
export const UNFLIPPED = RIGHT.replace(
  '1 - (2 * pixel.y) / size.height',
  '(2 * pixel.y) / size.height - 1',
);

/** One exercise on a page, once its editor has loaded. */
export async function reach(page, id = 'screen-to-ndc') {
  await openStep(page, `exercise-${id}`);
  const section = page.locator(`#exercise-${id}`);
  const content = section.locator('.cm-content');
  const verdict = section.locator('[data-verdict]');
  return {
    section,
    content,
    code: async () => (await section.locator('.cm-line').allTextContents()).join('\n'),
    async enter(code) {
      await content.focus();
      await content.press('Control+a');
      await content.page().keyboard.insertText(code);
    },
    run: () => section.locator('[data-run]').click(),
    expectVerdict: (words) => expect.poll(() => verdict.textContent()).toContain(words),
  };
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: String(bytes) };
}
