import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { figureSettled, SITE_FOLDER } from '../../scripts/sitePages.ts';
import { firstStepId, openingState } from '../../src/figure/model/figure.ts';
import { computeFrame, nameOfHit } from '../../src/figure/model/frame.ts';
import { FIGURE_PAGES } from '../support/lessons.ts';
import {
  colourCount,
  expectAccessibleAndFitting,
  PHONE,
  settled,
  slot,
  useSite,
  WIDE,
} from './support.ts';

const open = useSite();

const numbersIn = (text) =>
  text
    .replaceAll('−', '-')
    .match(/-?[\d.]+/g)
    ?.map(Number) ?? [];

/** The page shows the hit that we work out here, for a pointer that far across and down. */
async function expectPick(page, figure, across, down) {
  await settled(page);
  const stepId = firstStepId(figure);
  const state = openingState(figure, stepId);
  const pixel = { x: across * state.size.width, y: down * state.size.height };
  const frame = computeFrame(figure, stepId, { ...state, pixel });
  const { x, y, z } = frame.trace.hit.worldPoint;

  expect(await slot(page, 'hitName')).toBe(nameOfHit(frame, frame.trace.hit));
  for (const path of ['finalHit.ours', 'finalHit.theirs']) {
    expect(numbersIn(await slot(page, path))).toEqual(
      [x, y, z].map((value) => expect.closeTo(value, 2)),
    );
  }
}

/** All figures share their input code. These differ in their layout, or in how they count pixels. */
const TRIED_WITH_EVERY_INPUT = ['home', 'pointer', 'screen-to-ndc'];

async function expectToAnswerInput(page, { slug, figure }, screen) {
  const triesAll = TRIED_WITH_EVERY_INPUT.includes(slug);
  const canvas = page.locator('[data-view="camera"] canvas');
  await canvas.scrollIntoViewIfNeeded();
  await settled(page);
  const box = await canvas.boundingBox();
  const spot = (across, down) => {
    const [x, y] = [Math.round(box.x + across * box.width), Math.round(box.y + down * box.height)];
    return { x, y, across: (x - box.x) / box.width, down: (y - box.y) / box.height };
  };

  const [clicked, tapped] = [spot(0.6, 0.56), spot(0.48, 0.72)];
  if (triesAll || screen === WIDE) {
    await page.mouse.click(clicked.x, clicked.y);
    await expectPick(page, figure, clicked.across, clicked.down);
    await page.mouse.move(0, 0);
  }
  if (triesAll || screen === PHONE) {
    await page.touchscreen.tap(tapped.x, tapped.y);
    await expectPick(page, figure, tapped.across, tapped.down);
  }
  if (triesAll) {
    await page.press('[data-pointer]', 'ArrowRight');
    await expectPick(page, figure, tapped.across + 10 / 800, tapped.down);
  }

  const ratio = await canvas.evaluate(({ width, clientWidth }) => width / clientWidth);
  expect(ratio).toBe(screen.deviceScaleFactor);

  // On a phone it may be a thumbnail. Judge its picture at full size.
  if (box.width < 200) {
    await page.tap('[data-swap]');
    await expect.poll(() => canvas.evaluate(({ width }) => width)).toBeGreaterThan(400);
  }
  expect(await colourCount(page, 'camera')).toBeGreaterThan(200);
  if (box.width < 200) await page.tap('[data-swap]');
  await settled(page);
}

/** Runs in the page. Are the two views' pixels other than those that it last kept under this name? */
function differsFrom([name, newNames]) {
  const pixels = [...document.querySelectorAll('[data-view] canvas')].map((canvas) => [
    canvas.width,
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data,
  ]);
  const before = window[name] ?? [];
  for (const each of newNames) window[each] = pixels;
  // It compares bytes far faster than a loop does.
  return indexedDB.cmp(pixels, before) !== 0;
}

/** Like `openStep`, without Playwright's costly selectors and checks. A missed click still fails. */
async function clickStepLink(page, stepId) {
  const { x, y } = await page.evaluate((stepId) => {
    const link = document.querySelector(`[data-step-link][href="#${stepId}"]`);
    link.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = link.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, stepId);
  await page.mouse.click(x, y);
  await figureSettled(page, [`.figure[data-current-step="${stepId}"]`]);
}

/** Gives the focus to each of these in turn, if it can be seen. */
async function* focusEach(page, selector) {
  const focus = ([selector, place]) => {
    const element = [...document.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    )[place];
    element?.focus();
    return element !== undefined;
  };
  for (let place = 0; await page.evaluate(focus, [selector, place]); place++) yield;
}

async function expectEveryStepToDiffer(page, figure) {
  const stepIds = Object.keys(figure.steps);
  const expectChange = async (cause, { from, to }) => {
    await settled(page);
    expect(await page.evaluate(differsFrom, [from, to]), `${cause} changes the canvas`).toBe(true);
  };
  const [SINCE_LAST_STEP, SINCE_LAST_LOOK] = [
    { from: 'opening', to: ['opening', 'shown'] },
    { from: 'shown', to: ['shown'] },
  ];

  await page.click('[data-reset]');
  for (const stepId of stepIds) {
    if (stepIds.length > 1) await clickStepLink(page, stepId);
    await expectChange(`step ${stepId}`, SINCE_LAST_STEP);
    expect(await colourCount(page, 'observer'), stepId).toBeGreaterThan(50);

    for await (const _ of focusEach(page, '[data-handle]')) {
      await Promise.all(['ArrowRight', 'ArrowUp'].map((key) => page.keyboard.press(key)));
      await expectChange(`a handle in ${stepId}`, SINCE_LAST_LOOK);
    }
    for await (const _ of focusEach(page, `#${stepId} [data-option]:first-child`)) {
      await page.keyboard.press('Enter');
      await expectChange(`the prediction in ${stepId}`, SINCE_LAST_LOOK);
    }
  }
  // A comparison that always found a change would pass all of the above.
  expect(await page.evaluate(differsFrom, ['shown', []])).toBe(false);
}

async function gzippedScriptBytes(page) {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const files = urls
    .filter((url) => /\.(js|wasm)$/.test(url) && !/pagefind|ui-core/.test(url))
    .map((url) => readFileSync(SITE_FOLDER + new URL(url).pathname));
  const inline = await page.locator('script:not([src])').allTextContents();
  return [...files, inline.join()].reduce((sum, code) => sum + gzipSync(code).length, 0);
}

// Opening a page is most of the cost, in software WebGL. So each visit checks several things.
describe.each(FIGURE_PAGES)('$slug', ({ slug, path, figure }) => {
  test('wide, at pixel ratio 1: is light, answers input, changes each step, is accessible', async () => {
    const page = await open.inKeptTab(path, WIDE);
    const bytes = await gzippedScriptBytes(page);
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThanOrEqual(250_000);
    await expectToAnswerInput(page, { slug, figure }, WIDE);
    await expectEveryStepToDiffer(page, figure);
    await expectAccessibleAndFitting(page);
  });

  test('on a phone, at pixel ratio 2: answers input, fits, is accessible', async () => {
    const page = await open.inKeptTab(path, PHONE);
    await expectToAnswerInput(page, { slug, figure }, PHONE);
    await expectAccessibleAndFitting(page);
  });
});
