import { expect, test } from 'vitest';
import { at } from '#kit/program';
import { openStep } from '../../scripts/sitePages.ts';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { expectText } from './pageSupport.ts';
import { downloaded, reach } from './practiceSupport.ts';
import { clickIn, programIn, slowFrames } from './programSupport.ts';
import { expectAccessibleAndFitting, PHONE, settled, useSiteWithoutPixels } from './support.ts';

const open = useSiteWithoutPixels();

const LESSON = 'lessons/first-pick/';
const BALL = at('', -0.55, 0.95, 1.5);
const RIGHT = exerciseById('first-pick').solutionCode;
const UNFLIPPED = RIGHT.replace('1 - (2 * y) / rect.height', '(2 * y) / rect.height - 1');

const redIn = (frame) =>
  frame.evaluate(() =>
    window.files['scene.js'].shapes
      .filter(({ material }) => material.color.getHex() === 0xff0000)
      .map(({ name }) => name),
  );
const expectToTurnRed = (page, names) =>
  expect.poll(async () => redIn(await clickIn(page, BALL))).toEqual(names);
const part = (page, name) => page.locator(`[data-stage-${name}]`);
const codeIn = async (section) => (await section.locator('.cm-line').allTextContents()).join('\n');

/** In the page's first program. */
async function runCode(page, code) {
  await page.locator('.program .cm-content').first().focus();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(code);
  await page.keyboard.press('Control+Enter');
  await settled(page);
}

test('a program runs, shows its rays, logs and errors, and is saved', async () => {
  const page = await open(LESSON, { before: slowFrames, drawsPixels: true });
  const section = page.locator('.program').first();
  await expectToTurnRed(page, ['ball']);
  await expectText(
    part(page, 'rays'),
    /^Ray through NDC\(.*\)Hits, by distanceball [\d.]+, pillar/,
  );
  const colours = () =>
    page.locator('.program-outside canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  await expect.poll(colours).toBeGreaterThan(200);

  const note = section.locator('[data-not-run]');
  await section.locator('.cm-content').press('Space');
  await expectText(note, /The code has changed/);
  await runCode(page, UNFLIPPED);
  await expectText(note, /^$/);
  await clickIn(page, at('', -1.2, 1.85, -0.7));
  await expectText(part(page, 'rays'), /But the pointer is at/);

  const typed =
    "import { shapes } from './scene.js';\nconst count: number = shapes.length;\nconsole.log('<b>', count, shapes[1], new Set([7]));\nshapes[9].name;";
  await runCode(page, typed);
  await expectText(part(page, 'console'), /^<b> 5 "Mesh ball" \[7\]$/);
  await expectText(part(page, 'problem'), /^Line 4: TypeError/);
  expect(await section.locator('.cm-lintRange-error').allTextContents()).toEqual([
    'shapes[9].name;',
  ]);
  const zip = await downloaded(page, section.locator('[data-download]'));
  expect([zip.name, zip.text.includes('main.ts')]).toEqual(['first-pick-whole.zip', true]);

  for (const [code, words] of [
    ['\nconst a = ;', /^Line 2: /],
    ['\n\nlet a; let a;', /^Line 3: SyntaxError/],
    ["import _ from 'lodash'; _();", /^Line 1: .*"lodash" cannot be imported here.*OrbitControls/],
  ]) {
    await runCode(page, code);
    await expectText(part(page, 'problem'), words);
  }

  await runCode(page, '');
  await page.keyboard.type('new THREE.Rayc');
  await expectText(page.locator('.cm-tooltip-autocomplete'), /Raycaster/);
  await page.keyboard.type('aster().setFromC');
  await expectText(page.locator('.cm-tooltip-autocomplete'), /setFromCamera/);

  await runCode(page, RIGHT.replace('0xff0000', '0x0000ff'));
  const other = await open(LESSON, { context: page.context(), before: slowFrames });
  expect(await codeIn(other.locator('.program').first())).toContain('0x0000ff');
  await expect
    .poll(async () =>
      (await clickIn(other, BALL)).evaluate(() =>
        window.files['scene.js'].shapes[1].material.color.getHex(),
      ),
    )
    .toBe(0x0000ff);
  await other.locator('[data-restart]').first().click();
  await expect.poll(() => codeIn(section)).toBe(RIGHT);
});

test('a program reaches no storage, page or network, and an endless loop freezes and loses nothing', async () => {
  const served = [];
  const page = await open(LESSON, { before: slowFrames, expectsErrors: /Content Security Policy/ });
  page
    .context()
    .on('response', (response) => response.url().includes('?leak') && served.push(response.url()));
  const leak = JSON.stringify(new URL('../../favicon.svg?leak', page.url()).href);
  await runCode(
    page,
    `const tries = [() => localStorage.length, () => indexedDB.open('a'), () => document.cookie, () => parent.document.title,
      () => fetch(${leak}), () => new RTCPeerConnection(),
      () => new Promise((onload, onerror) => Object.assign(new Image(), { onload, onerror, src: ${leak} })),
      () => new Promise((onload, onerror) => { const request = Object.assign(new XMLHttpRequest(), { onload, onerror }); request.open('GET', ${leak}); request.send(); })];
    const results = await Promise.allSettled(tries.map(async (attempt) => attempt()));
    console.log(results.map(({ status }) => status).join());
    setTimeout(() => (location.href = ${leak}), 200);`,
  );
  await expectText(part(page, 'console'), /^(rejected,){7}rejected$/);
  await expect.poll(async () => (await programIn(page)).url()).not.toBe('about:srcdoc');
  expect(served).toEqual([]);

  const endless = "console.log('mine');\nfor (;;) try { while (true); } catch {}";
  await runCode(page, endless);
  await expectText(part(page, 'problem'), /^Line 2: .*a loop that never ends/);
  await page.reload();
  await expect.poll(() => codeIn(page.locator('.program').first())).toBe(endless);
});

test('a failing exercise names its mistake and replays the gesture, and a right one passes', async () => {
  const page = await open(LESSON, { before: slowFrames });
  const { section, enter, run, expectVerdict } = await reach(page, 'first-pick');
  await page.evaluate(() =>
    addEventListener('picklab:replayed', ({ detail }) => (window.looks = detail), true),
  );

  await enter(
    RIGHT.replace('const [hit] =', 'const hits =').replace('if (hit)', 'for (const hit of hits)'),
  );
  await run();
  await expectVerdict('Every shape along the ray turns red');
  await expectText(
    section.locator('[data-details]'),
    /Click the cone.*ExpectedRed shapes: pillar, ball, cone\.YoursRed shapes: pillar, ball, cone, box\./,
  );
  await expectText(part(page, 'gesture'), /^Click the cone.*Look at it now/);
  expect((await page.evaluate(() => window.looks)).at(-1)['Red shapes']).toBe(
    'pillar, ball, cone, box',
  );
  expect(await (await programIn(page)).locator('svg').isVisible()).toBe(true);
  await expectAccessibleAndFitting(page);

  await enter(RIGHT);
  await run();
  await expectVerdict('Passed');
  await settled(page);
  await expectToTurnRed(page, ['ball']);
});

test('on a phone, a closing program takes the place of the figure, and gives it back', async () => {
  const page = await open('lessons/screen-to-ndc/', { ...PHONE, before: slowFrames });
  const isShown = () =>
    Promise.all(
      ['[data-view="camera"]', '.program-stage iframe', '.program-outside'].map((it) =>
        page.isVisible(it),
      ),
    );
  await openStep(page, 'in-three-js');
  expect(await isShown()).toEqual([false, true, false]);
  await page.tap('[data-show-ray]');
  await settled(page);
  await expectText((await clickIn(page, BALL)).locator('header'), /picks: ball/);
  expect(await isShown()).toEqual([false, true, true]);
  await openStep(page, 'flip');
  expect(await isShown()).toEqual([true, false, false]);
});

test("on /progress/, the reader's picker drives a program, and downloads as JavaScript", async () => {
  const page = await open('progress/', { before: slowFrames });
  const { name, text } = await downloaded(page, page.locator('[data-download-picker="js"]'));
  const module = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  expect([name, typeof module.pick]).toEqual(['my-picker.js', 'function']);

  await page.locator('#program [data-run]').click();
  await page.waitForSelector('.program-stage[data-status="running"]');
  await page.locator('.program-stage').scrollIntoViewIfNeeded();
  await expectText((await clickIn(page, BALL)).locator('header'), /^The ball, triangle \d+/);
});

test('a search leads to the step that teaches it', async () => {
  const page = await open('library/');
  await expectText(page.locator('article'), /npm install.*visibleOnly/s);
  await page.click('[data-open-modal]');
  const firstResult = () =>
    page
      .locator('.pagefind-ui__result-link')
      .first()
      .evaluate(({ pathname, hash }) => pathname + hash);
  for (const [words, place] of [
    ['OrbitControls', /^\/lessons\/drag-and-orbit\/#[\w-]+$/],
    ['hover', /^\/lessons\/hover-and-select\/#[\w-]+$/],
    ['glTF', /^\/lessons\/loaded-models\/#[\w-]+$/],
    ['intersectObject', /^\/lessons\/first-pick\/#hits$/],
    ['InstancedMesh', /^\/lessons\/loaded-models\/#instances$/],
  ]) {
    await page.fill('.pagefind-ui__search-input', words);
    await expect.poll(firstResult, { message: words, timeout: 5000 }).toMatch(place);
  }
});
