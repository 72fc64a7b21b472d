// Saves every page and step: wide, at phone width and on two projectors, light and dark.
// Words narrow it down: `npm run screenshots -- pipeline wide-light`.
import type { Locator, Page } from 'playwright-core';
import { serveSite } from '../src/cli/siteServer.ts';
import { launchChromium } from './chromium.ts';
import { builtPages, figureSettled, openStep, SITE_FOLDER, stepIds } from './sitePages.ts';

const SCREENS = {
  wide: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true },
  'present-small': { viewport: { width: 1024, height: 768 } },
  'present-large': { viewport: { width: 1920, height: 1080 } },
};

// After a screenshot at scale 2, Chromium looks for a frame at half the mouse's coordinates,
// and hands a program the click that was meant for the page.
async function clickWithoutMouse(element: Locator): Promise<void> {
  await element.scrollIntoViewIfNeeded();
  await element.dispatchEvent('click');
}

async function savePage(page: Page, folder: string): Promise<void> {
  await figureSettled(page);
  await page.screenshot({ path: `${folder}/page.png`, fullPage: true });
  for (const [index, stepId] of (await stepIds(page)).entries()) {
    const name = `${folder}/${String(index + 1)}-${stepId}`;
    await openStep(page, stepId, clickWithoutMouse);
    await page.screenshot({ path: `${name}.png` });

    // A prediction is answered, and an exercise is run with its starter code.
    const action = page
      .locator(`#${stepId} [data-option], #${stepId}[data-exercise] [data-run]`)
      .first();
    if ((await action.count()) === 0) continue;
    await clickWithoutMouse(action);
    await page.waitForSelector(
      `#${stepId} :is(.explanation, [data-live]):not([hidden]), .program-stage[data-status="replayed"]`,
    );
    await figureSettled(page);
    await page.screenshot({ path: `${name}-answered.png` });
  }
}

/** Every press of the clicker, up to the recap. */
async function saveSlides(page: Page, folder: string): Promise<void> {
  await page.waitForSelector('.present-bar');
  for (let press = 1, isLast = false; !isLast; press++) {
    await figureSettled(page);
    const id = await page.getAttribute('.is-slide', 'id');
    await page.screenshot({ path: `${folder}/${String(press)}-${String(id)}.png` });
    isLast = id === 'recap';
    await page.keyboard.press('PageDown');
  }
}

const words = process.argv.slice(2);
const { url, server } = await serveSite(SITE_FOLDER, 0, '127.0.0.1');
const browser = await launchChromium();
try {
  for (const path of builtPages().filter((each) => !each.startsWith('embed/'))) {
    for (const [screen, options] of Object.entries(SCREENS)) {
      for (const colorScheme of ['light', 'dark'] as const) {
        const folder = `screenshots/${path || 'home/'}${screen}-${colorScheme}`;
        const isPresented = screen.startsWith('present');
        if (isPresented && !path.startsWith('lessons/')) continue;
        if (!words.every((word) => folder.includes(word))) continue;

        const page = await browser.newPage({ ...options, colorScheme, reducedMotion: 'reduce' });
        page.on('pageerror', console.error);
        await page.goto(url + path + (isPresented ? '?present' : ''));
        await (isPresented ? saveSlides : savePage)(page, folder);
        await page.close();
        console.log(folder);
      }
    }
  }
} finally {
  await browser.close();
  server.close();
}
