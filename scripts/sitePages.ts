import { globSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Locator, Page } from 'playwright-core';

export const SITE_FOLDER = 'dist/site';

/** The path of every built page, without the base: '' for the home page, then `lessons/pipeline/`… */
export function builtPages(folder: string = SITE_FOLDER): string[] {
  return globSync('**/index.html', { cwd: folder })
    .map((file) => `${dirname(file).replaceAll('\\', '/')}/`.replace('./', ''))
    .sort();
}

export const BUSY = `.figure:not([data-status="idle"]),
  .program-stage:not([hidden]):is([data-status="starting"], [data-status="replaying"])`;

/** Waits until the page's figure, if it has one, has drawn all that was asked of it, and each of `present` is there. */
export async function figureSettled(page: Page, present: readonly string[] = []): Promise<void> {
  await page.waitForFunction(
    ([busy, wanted]) =>
      wanted.every((selector) => document.querySelector(selector)) && !document.querySelector(busy),
    [BUSY, present] as const,
  );
}

export function stepIds(page: Page): Promise<string[]> {
  return page.locator('[data-step]').evaluateAll((steps) => steps.map((step) => step.id));
}

export async function openStep(
  page: Page,
  stepId: string,
  click = (link: Locator): Promise<void> => link.click(),
): Promise<void> {
  const link = page.locator(`[data-step-link][href="#${stepId}"]`);
  // An exercise has no link in the bar.
  if ((await link.count()) > 0) await click(link);
  else
    await page.locator(`#${stepId}`).evaluate((section) => {
      section.scrollIntoView();
    });
  await figureSettled(page, [
    `#${stepId}:is([data-ready], :not([data-exercise]))`,
    `.figure[data-current-step="${stepId}"]`,
  ]);
}
