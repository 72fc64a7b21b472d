import { expect, test } from 'vitest';
import { builtPages } from '../../scripts/sitePages.ts';
import { ALL_LESSONS, FIGURE_PAGES } from '../support/lessons.ts';
import { axeViolations } from './accessibility.ts';
import { slowFrames } from './programSupport.ts';
import {
  expectAccessibleAndFitting,
  PHONE,
  settled,
  useSiteWithoutPixels,
  WIDE,
} from './support.ts';

const open = useSiteWithoutPixels();

/** three.js leaves this mark as it loads. */
const hasThree = (page) => page.evaluate(() => '__THREE__' in window);
const MAY_DRAW = /^(lessons|doctor|handout|playground|progress|teach\/quiz)\//;

test('every lesson has a page, and the home page links to each', async () => {
  const page = await open('');
  const links = await page
    .locator('main a.card')
    .evaluateAll((cards) => cards.map((card) => card.pathname));
  expect(links).toEqual(ALL_LESSONS.map(({ path }) => `/${path}`));
  expect(builtPages()).toEqual(expect.arrayContaining(ALL_LESSONS.map(({ path }) => path)));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(await hasThree(page)).toBe(true);
});

test('axe still sees a pale token and a nameless button, and leaves the page as it found it', async () => {
  const page = await open('lessons/pointer/');
  const prose = () => page.locator('.prose.text').evaluate(({ textContent }) => textContent);
  await page.evaluate(() => {
    const listing = document.querySelector('.expressive-code');
    for (const folded of document.querySelectorAll('details.listing')) folded.open = true;
    const words = [...listing.querySelectorAll('.code span[style]')];
    words.findLast(({ textContent }) => /\w\w/.test(textContent)).style.color = '#eee';
    listing.after(document.createElement('button'));
  });
  const before = await prose();
  const rules = (await axeViolations(page)).map((violation) => violation.split(':')[0]);
  expect(rules).toEqual(expect.arrayContaining(['color-contrast', 'button-name']));
  expect(await prose()).toBe(before);
});

// figures.test.ts does the same for the pages that have a figure, while it has them open.
// An embedded figure has its lesson's own parts, and sharing.test.ts tries the frame around them.
const otherPages = builtPages().filter(
  (path) => !path.startsWith('embed/') && !FIGURE_PAGES.some((page) => page.path === path),
);
test.each([...otherPages, '404.html'])(
  '/%s is light, accessible and fits, on a dark phone and on a light wide screen',
  async (path) => {
    const page = await open.inKeptTab(path, PHONE, { before: slowFrames });
    const expectFitOn = async ({ viewport, colorScheme }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await page.waitForSelector(`html[data-theme="${colorScheme}"]`);
      await settled(page);
      await expectAccessibleAndFitting(page);
    };
    await expectFitOn(PHONE);
    await expectFitOn(WIDE);
    if (!MAY_DRAW.test(path)) expect(await hasThree(page), 'loads three.js').toBe(false);
  },
);
