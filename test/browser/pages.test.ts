import { describe, expect, test } from 'vitest';
import { builtPages } from '../../scripts/sitePages.ts';
import { ALL_LESSONS, FIGURE_PAGES } from '../support/lessons.ts';
import { slowFrames } from './programSupport.ts';
import { expectAccessibleAndFitting, PHONE, useSiteWithoutPixels, WIDE } from './support.ts';

const open = useSiteWithoutPixels();

test('every lesson has a page, and the home page links to each', async () => {
  const page = await open('');
  const links = await page
    .locator('main a.card')
    .evaluateAll((cards) => cards.map((card) => card.pathname));
  expect(links).toEqual(ALL_LESSONS.map(({ path }) => `/${path}`));
  expect(builtPages()).toEqual(expect.arrayContaining(ALL_LESSONS.map(({ path }) => path)));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
});

// figures.test.ts does the same for the pages that have a figure, while it has them open.
// An embedded figure has its lesson's own parts, and sharing.test.ts tries the frame around them.
const otherPages = builtPages().filter(
  (path) => !path.startsWith('embed/') && !FIGURE_PAGES.some((page) => page.path === path),
);
describe.each([...otherPages, '404.html'])('/%s', (path) => {
  test.each([WIDE, PHONE])('is accessible and fits, $viewport.width px wide', async (screen) => {
    await expectAccessibleAndFitting(await open.inKeptTab(path, screen, { before: slowFrames }));
  });
});
