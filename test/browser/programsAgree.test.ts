// The grader plays its gestures at a stand-in for a page. Here a real browser gets them from its own mouse, finger
// and keys, in the real frame, and must show the same.
import { describe, expect, test } from 'vitest';
import { EXERCISES } from '../../src/exercise/manifest.ts';
import { resultOf } from '../../src/exercise/ourResults.ts';
import { sceneFor, scriptAt } from '../../src/exercise/runtimes/three/files.ts';
import { frameHtml } from '../../src/ui/program/frameHtml.ts';
import { frameScripts } from '../../src/ui/program/frameScripts.ts';
import { clientOf } from './programSupport.ts';
import { useSiteWithoutPixels } from './support.ts';

const open = useSiteWithoutPixels();

/** It fills the window. `page` keeps the large script that all programs of one exercise share. */
async function start(page, scripts) {
  const isNew = page.shared !== scripts[0];
  page.shared = scripts[0];
  await page.evaluate(
    ([html, shared, own]) =>
      new Promise((resolve, reject) => {
        window.shared = shared ?? window.shared;
        const frame = Object.assign(document.createElement('iframe'), {
          sandbox: 'allow-scripts',
          srcdoc: html,
        });
        frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
        onmessage = ({ data, source }) => {
          if (data.kind === 'waiting')
            source.postMessage({ scripts: [window.shared, ...own] }, '*');
          if (data.kind === 'error') reject(new Error(data.message));
          if (data.kind === 'sight') resolve();
        };
        // The page's own parts stay, because its search box may still be starting.
        for (const part of document.body.children) part.style.display = 'none';
        document.body.append(frame);
      }),
    [frameHtml('light'), isNew ? scripts[0] : null, scripts.slice(1)],
  );
  // Playwright's own ways to wait would each put a large script into the new frame.
  const [frame] = page.mainFrame().childFrames();
  await expect.poll(() => frame.evaluate(() => 'files' in window)).toBe(true);
  return frame;
}

async function reallyPlayed(page, session, { folder }, code, { size, pixelRatio, gestures }) {
  const setWindow = ({ width, height }) => page.setViewportSize({ width, height });
  await setWindow(size);
  await page.mouse.move(1, 1);
  const ratio = `Object.defineProperty(window, 'devicePixelRatio', { value: ${pixelRatio} });`;
  const [shared, ...own] = frameScripts({
    'scene.js': sceneFor(folder),
    'main.js': code,
    'observe.js': scriptAt(`${folder}/observe.js`),
  });
  const frame = await start(page, [shared, ratio, ...own]);
  const frames = () =>
    frame.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await frames();

  const looks = [];
  let [client, isFinger] = [{ x: 1, y: 1 }, false];
  const goTo = (to) => (isFinger ? touch('touchMove', to) : page.mouse.move(to.x, to.y));
  for (const gesture of [...gestures, { kind: 'look' }]) {
    const { kind, aim } = gesture;
    const from = client;
    if (aim) client = await clientOf(frame, aim, client);
    if (aim && kind !== 'drag') isFinger = kind === 'tap' || kind === 'touch';

    if (kind === 'drag')
      await goTo({
        x: Math.round((from.x + client.x) / 2),
        y: Math.round((from.y + client.y) / 2),
      });
    if (aim && (kind === 'drag' || !isFinger)) await goTo(client);
    if (kind === 'press' || kind === 'click') await page.mouse.down();
    if (kind === 'touch' || kind === 'tap') await touch('touchStart', client);
    if (kind === 'click' || kind === 'tap' || kind === 'release')
      await (isFinger ? touch('touchEnd') : page.mouse.up());
    if (kind === 'cancel') await touch('touchCancel');
    if (kind === 'key')
      await frame.evaluate(() => window.focus()).then(() => page.keyboard.press(gesture.key));
    if (kind === 'resize')
      await setWindow(gesture.size).then(() =>
        frame.waitForFunction((width) => innerWidth === width, gesture.size.width),
      );
    if (kind === 'scroll')
      await frame.evaluate((y) => {
        document.body.style.paddingBottom = '100vh';
        scrollTo(0, y);
      }, gesture.y);
    await frames();
    if (kind === 'look')
      looks.push(await frame.evaluate(() => window.files['observe.js'].observe()));
  }
  // It would go on drawing while the grader works.
  await page.evaluate(() => document.querySelector('body > iframe').remove());
  return looks;
}

/** The case that the student would be shown. */
async function firstFailingCase(exercise, wrong) {
  for (const visit of exercise.cases) {
    const right = await resultOf(exercise, exercise.solution, visit);
    if (!exercise.answer.same(await resultOf(exercise, wrong, visit), right)) return visit;
  }
}

describe.each(EXERCISES.filter(({ runtime }) => runtime === 'three'))('$id', (exercise) => {
  test('the real frame and the grader agree on the solution, and on each named mistake', async () => {
    const page = await open('404.html');
    const session = await page.context().newCDPSession(page);
    const expectAgreement = async (name, code, visit) => {
      const [real, graded] = [
        await reallyPlayed(page, session, exercise, code, visit),
        await resultOf(exercise, code, visit),
      ];
      if (!exercise.answer.same(real, graded)) expect.soft(real, name).toEqual(graded);
    };

    for (const visit of exercise.cases)
      await expectAgreement('the solution', exercise.solution, visit);
    for (const {
      id,
      versions: [wrong],
    } of exercise.mistakes) {
      await expectAgreement(id, wrong, await firstFailingCase(exercise, wrong));
    }
  });
});
