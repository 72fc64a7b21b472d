import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { colourCount, settled, useSite } from './support.ts';

const open = useSite();

let script;
beforeAll(async () => {
  const lib = { entry: 'test/browser/figureAlone.js', formats: ['iife'], name: 'alone' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    build: { lib, write: false },
  });
  script = output[0].code;
});

test('two figures run in bare elements, and one opens as the other stands', async () => {
  const page = await open('404.html');
  await page.addScriptTag({ content: script });
  await page.evaluate(() => {
    window.stopper = new AbortController();
    window.mount = (options) => {
      const element = document.createElement('div');
      document.querySelector('main').prepend(element);
      const store = window.alone.mountFigure(element, window.alone.figure, options);
      store.onFrame(({ trace }) => (element.dataset.ndc = [trace.ndc.x, trace.ndc.y]));
      return store;
    };
    window.first = window.mount({ signal: window.stopper.signal });
    window.first.open(Object.keys(window.alone.figure.steps)[2]);
  });
  await settled(page);
  expect(await colourCount(page, 'camera')).toBeGreaterThan(200);
  const figures = (name) =>
    page
      .locator('.figure')
      .evaluateAll((all, name) => all.map(({ dataset }) => dataset[name]), name);
  const [opening] = await figures('ndc');
  await page.press('[data-pointer]', 'ArrowRight');
  await settled(page);
  const [moved] = await figures('ndc');
  expect(moved).not.toBe(opening);

  const json = await page.evaluate(() => JSON.stringify(window.first.snapshot()));
  await page.evaluate((json) => void window.mount({ snapshot: JSON.parse(json) }), json);
  await settled(page);
  expect(await figures('ndc')).toEqual([moved, moved]);
  expect(await figures('currentStep')).toEqual(Array(2).fill(JSON.parse(json).stepId));

  // Each keeps its own state, and one that is stopped draws no more.
  await page.locator('[data-pointer]').first().press('ArrowLeft');
  await page.evaluate(() => {
    window.stopper.abort();
    window.first.set({ pixel: { x: 0, y: 0 } });
  });
  await settled(page);
  expect(await figures('ndc')).toEqual([opening, moved]);
});
