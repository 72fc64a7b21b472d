import { expect, test } from 'vitest';
import { expectText, named } from './pageSupport.ts';
import { programIn, slowFrames } from './programSupport.ts';
import { expectAccessibleAndFitting, settled, useSiteWithoutPixels } from './support.ts';

const open = useSiteWithoutPixels();
const PROJECTOR = { viewport: { width: 1024, height: 768 } };

async function present(path, options = PROJECTOR) {
  const page = await open(path, options);
  await page.waitForSelector('.present-bar');
  return page;
}
const expectSlide = (page, title) => expectText(page.locator('.present-bar h2'), title);

test('a lecture by keys: a show of hands, its answer, and a window of notes that follows and leads', async () => {
  const page = await present('lessons/pipeline/?present#screen');
  const [notes] = await Promise.all([
    page.context().waitForEvent('page'),
    page.keyboard.press('n'),
  ]);
  await expectText(notes.locator('h1'), 'Flatten onto the screen');
  // The meanings of its terms are tooltips, and no part of the sentence.
  const prose = await page
    .locator('#screen > p')
    .first()
    .evaluate((paragraph) => {
      const copy = paragraph.cloneNode(true);
      for (const meaning of copy.querySelectorAll('[role="tooltip"]')) meaning.remove();
      return copy.textContent;
    });
  await expectText(notes.locator('[data-text]'), prose);
  expect(await page.locator('#screen > p:visible').count()).toBe(0);
  expect(await page.locator('#screen .formula.is-live').isVisible()).toBe(true);

  // A slider that was just used does not keep the arrows.
  await page.locator('#screen input').click();
  await page.keyboard.press('ArrowLeft');
  await expectSlide(page, 'Divide by w');
  await page.keyboard.press('End');
  await expectSlide(page, 'Recap');
  await page.evaluate(() => (location.hash = '#depth'));
  await expectSlide(page, 'A pixel is a ray');

  const question = page.locator('#depth .predict');
  for (const [key, window] of [
    ['Space', page],
    ['PageDown', notes],
  ]) {
    expect(await question.isVisible()).toBe(false);
    await window.keyboard.press(key);
    await question.waitFor();
    expect(await question.locator('.is-answer').count()).toBe(0);
    await expectText(notes.locator('nav'), 'Next: The answer');
    await window.keyboard.press(key);
    await expectText(question.locator('.is-answer'), 'The same pixel');
    // Back hides it again, for the next class.
    await page.keyboard.press('PageUp');
  }
  await page.keyboard.press('Space');
  await expectAccessibleAndFitting(page);
  await expectAccessibleAndFitting(notes);

  await page.keyboard.press('Escape');
  await settled(page);
  expect(page.url()).toMatch(/pipeline\/#depth$/);
  expect(await page.getAttribute('.figure', 'data-current-step')).toBe('depth');
  await notes.locator('[data-waiting]').waitFor();
  await named(page, 'Present').dispatchEvent('click');
  await expectSlide(page, 'A pixel is a ray');
});

test.each([PROJECTOR, { viewport: { width: 1920, height: 1080 } }])(
  'at $viewport.width, labels are large, and a handle stays under the hand',
  async (screen) => {
    const page = await present('lessons/view-to-world/?present', {
      ...screen,
      before: (page) =>
        page.addInitScript(() => {
          const { fillText } = CanvasRenderingContext2D.prototype;
          CanvasRenderingContext2D.prototype.fillText = function (...args) {
            if (args[0] === 'eye')
              window.labelSize = /[\d.]+(?=px)/.exec(this.font)[0] * this.getTransform().a;
            fillText.apply(this, args);
          };
        }),
    });
    await settled(page);
    const { width, height } = screen.viewport;
    expect(await page.evaluate(() => window.labelSize)).toBeGreaterThan(height / 42);
    const view = await page.locator('[data-view="observer"]').boundingBox();
    expect((view.width * view.height) / (width * height)).toBeGreaterThan(0.55);

    const handle = page.locator('[data-handle]:visible').first();
    const box = await handle.boundingBox();
    await handle.hover();
    await page.mouse.down();
    await page.mouse.move(box.x + box.width / 2 + 30, box.y + box.height / 2 + 12);
    await settled(page);
    const moved = await handle.boundingBox();
    expect(Math.hypot(moved.x - box.x - 30, moved.y - box.y - 12)).toBeLessThan(3);
  },
);

test('a program is presented with its code, and the clicker still works after a click in either', async () => {
  const page = await present('lessons/hover-and-select/?present#each-frame', {
    ...PROJECTOR,
    before: slowFrames,
  });
  await page.waitForSelector('.program-stage[data-status="running"]');
  const frame = await programIn(page);
  const turn = () =>
    frame.evaluate(() => JSON.stringify(window.files['scene.js'].camera.matrixWorld));
  const before = await turn();
  // The frame has a process of its own, and takes clicks only once the browser has placed it.
  const focusesByClick = async () => {
    await page.mouse.click(500, 300);
    return frame.evaluate(() => document.hasFocus());
  };
  await expect.poll(focusesByClick).toBe(true);
  // This program has a use for the arrows.
  await page.keyboard.press('ArrowRight');
  await expect.poll(turn).not.toBe(before);
  await expectSlide(page, 'Hover once a frame');
  // This key ends the frame that it goes to. The browser would wait for ever for that frame to take its release.
  await page.keyboard.down('PageDown');
  await expectSlide(page, 'Bring what has moved up to date');
  await page.keyboard.up('PageDown');
  for (const next of ['Update the parents first', 'Do not pick through a button']) {
    await page.waitForSelector('.program-stage[data-status="running"]');
    await page.keyboard.press('PageDown');
    await expectSlide(page, next);
  }

  await page.keyboard.press('c');
  const editor = page.locator('#overlay .cm-content');
  await editor.click();
  await page.keyboard.type(' // c n ');
  await expectText(editor, '// c n ');
  await page.keyboard.press('PageDown');
  await expectSlide(page, 'Pin a label to the piece');
});
