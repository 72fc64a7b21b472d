import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { openStep } from '../../scripts/sitePages.ts';
import { expectText, named, pathOf, printed } from './pageSupport.ts';
import { downloaded } from './practiceSupport.ts';
import { expectAccessibleAndFitting, PHONE, settled, slot, useSite } from './support.ts';

const open = useSite();
const openWithoutPixels = (path, options) => open(path, { ...options, drawsPixels: false });

/** The view from outside, as a few dozen pixels. Antialiasing may differ with what was drawn before. */
const shadesOf = (page) =>
  page.locator('[data-view="observer"] canvas').evaluate((canvas) => {
    const context = new OffscreenCanvas(12, 8).getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(canvas, 0, 0, 12, 8);
    return [canvas.width, ...context.getImageData(0, 0, 12, 8).data];
  });
const near = (shade) => expect.closeTo(shade, -0.7);

test('a link, a frame with no storage and a picture all show the figure as it was set up', async () => {
  const page = await open('lessons/pipeline/');
  await openStep(page, 'depth');
  await page.locator('#depth input').fill('2');
  await page.press('[data-pointer]', 'ArrowLeft');
  await page.press('[data-view] [data-orbit]', 'ArrowUp');
  await named(page, 'The same pixel').click();
  await page.click('[data-swap]');
  await settled(page);
  const [pixel, picture] = [await slot(page, 'pixel'), await shadesOf(page)];
  await named(page, 'Share').click();
  await named(page, 'Copy link').click();
  await expectText(page.locator('.share-figure'), 'Copied.');
  const [link, code] = await page
    .locator('.share-figure input')
    .evaluateAll((all) => all.map(({ value }) => value));

  await page.evaluate(() => {
    window.texts = new Set();
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      if (this.getTransform().a > 2.9) window.texts.add(args[0]);
      fillText.apply(this, args);
    };
  });
  const png = await downloaded(page, named(page, 'Save as PNG'));
  expect([png.name, decode(png.bytes).width]).toEqual(['picklab-pipeline-depth.png', 2520]);
  expect(await page.evaluate(() => [...window.texts].join())).toMatch(
    /behind the eye.*Seen from outside/,
  );
  expect(await shadesOf(page)).toEqual(picture.map(near));

  const other = await open(pathOf(link));
  expect(await shadesOf(other)).toEqual(picture.map(near));
  expect(await other.locator('#depth input').inputValue()).toBe('2');
  await other.goto(link.slice(0, -9));
  await expectText(other.getByRole('alert').filter({ hasText: 'link' }), /damaged or cut off/);
  await settled(other);
  expect(await other.getAttribute('.figure', 'data-current-step')).toBe('depth');
  expect(await other.locator('#depth input').inputValue()).not.toBe('2');

  await other.goto(new URL('/site.json', link).href);
  await other.setContent(code.replace('<iframe', '<iframe sandbox="allow-scripts"'));
  const frame = other.frameLocator('iframe');
  await frame
    .locator('.figure[data-current-step="depth"][data-status="idle"] canvas')
    .first()
    .waitFor();
  expect(await slot(frame, 'pixel')).toBe(pixel);
  await frame.locator('#depth input').fill('4');
  await named(frame, 'Reset').click();
  await expect.poll(() => frame.locator('#depth input').inputValue()).toBe('2');
  expect(await frame.locator('#depth > p, header:visible, .storage-warning').count()).toBe(0);
});

test('the home page’s figure has a link too, and an embedded program runs on a phone', async () => {
  const home = await openWithoutPixels('');
  await home.getByLabel('Orthographic').check();
  await named(home, 'Share').click();
  const link = await home.getByLabel('Link', { exact: true }).inputValue();
  expect(await (await openWithoutPixels(pathOf(link))).getByLabel('Orthographic').isChecked()).toBe(
    true,
  );

  const embed = await openWithoutPixels('embed/pipeline/#world', PHONE);
  await expectAccessibleAndFitting(embed);
  await embed.evaluate(() => (location.hash = '#in-three-js'));
  await embed.waitForSelector('.program-stage[data-status="running"]');
  expect(await embed.evaluate(() => localStorage.length)).toBe(0);
});

test('a handout has a picture of each step and no control or answer, from its own page or the browser’s Print', async () => {
  const page = await open('handout/#lesson=screen-to-ndc', { colorScheme: 'dark' });
  await page.locator('[data-print]').waitFor({ timeout: 120_000 });
  const steps = await page.locator('.step:not(.practice)').count();
  const colours = (all) =>
    all.map((picture) => {
      const context = new OffscreenCanvas(200, 80).getContext('2d');
      context.drawImage(picture, 0, 0, 200, 80);
      return new Set(new Uint32Array(context.getImageData(0, 0, 200, 80).data.buffer)).size;
    });
  const counts = await page.locator('.step-picture').evaluateAll(colours);
  expect(counts.filter((count) => count > 300)).toHaveLength(steps);
  const unwanted =
    '.lesson :is(input, button:not([data-option]), details, .explanation, .hints, .practice .editor):visible';
  const answers = page.locator('.printed-answer:visible');
  await page.emulateMedia({ media: 'print' });
  expect([await page.locator(unwanted).count(), await answers.count()]).toEqual([0, 0]);
  await page.emulateMedia({ media: 'screen' });
  await page.getByLabel('Add the answer to each prediction').check();
  await page.emulateMedia({ media: 'print' });
  expect(await answers.count()).toBe(await page.locator('[data-predict]').count());
  await expectText(answers.first(), /^Answer: .{80}/s);
  expect(await page.locator(unwanted).count()).toBe(0);

  const lesson = await openWithoutPixels('lessons/screen-to-ndc/#flip', { colorScheme: 'dark' });
  await lesson.locator('#flip [data-is-right]').click();
  await lesson.press('[data-pointer]', 'ArrowLeft');
  await settled(lesson);
  const pixel = await slot(lesson, 'pixel');
  const pdf = await lesson.pdf();
  expect(pdf.toString('latin1').match(/\/Width 1000\b/g).length).toBeGreaterThanOrEqual(steps - 1);
  await settled(lesson);
  expect([await slot(lesson, 'pixel'), await lesson.getAttribute('html', 'data-theme')]).toEqual([
    pixel,
    'dark',
  ]);
  await lesson.emulateMedia({ media: 'print' });
  expect(await lesson.locator(unwanted).count()).toBe(0);
});

test('a week’s plan fits a screen, and leads to its quiz and its homework', async () => {
  const page = await openWithoutPixels('teach/plans/');
  const heights = await page
    .locator('.plan')
    .evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight));
  expect(Math.max(...heights)).toBeLessThan(720);
  await page.click('nav [href="#pointer-to-ray"]');
  await expect
    .poll(async () => (await page.locator('#pointer-to-ray').boundingBox()).y)
    .toBeLessThan(80);
  await page.locator('#pointer-to-ray').getByRole('link', { name: 'Quiz' }).click();
  await page.getByLabel('Title').fill('<b>Week 1');
  await page.getByLabel('Number of variants').fill('301');
  await expectText(page.locator('.facts'), /from 1 to 300/);
  await page.getByLabel('Number of variants').fill('3');
  const quiz = await printed(page, named(page, 'Print the quiz'));
  expect(await quiz.locator('header').allTextContents()).toEqual(
    [1, 2, 3].map((n) => `<b>Week 1Variant ${n}`),
  );
  const [asked, code] = [
    await quiz.locator('li').allTextContents(),
    await page.getByLabel('Code').inputValue(),
  ];
  expect(await quiz.textContent()).not.toContain(code);
  expect(await page.evaluate(() => window.printedAddress)).toMatch(/\/teach\/quiz\/$/);
  // A second print, before the first has ended, must not lose the code.
  await printed(page, named(page, 'Print the answer key'));
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));

  await page.reload();
  expect(await page.getByLabel('Code').inputValue()).toBe(code);
  const key = await printed(page, named(page, 'Print the answer key'));
  const answered = await key.locator('.asked').allTextContents();
  expect(asked.map((text, i) => text.slice(0, answered[i].length))).toEqual(answered);

  await page.goBack();
  await page.locator('#pointer-to-ray').getByRole('link', { name: 'Set it' }).click();
  await expectText(page.locator('[data-builder] h2'), 'Picklab 1');
  await page.reload();
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
});
