import { describe, expect, test } from 'vitest';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { LESSON, reach, RIGHT, UNFLIPPED } from './practiceSupport.ts';
import {
  canvasImage,
  expectAccessibleAndFitting,
  PHONE,
  settled,
  slot,
  useSiteWithoutPixels,
} from './support.ts';

const open = useSiteWithoutPixels();

async function tabTo(page, selector, key = 'Tab') {
  for (let presses = 0; presses < 120; presses++) {
    if (await page.evaluate((selector) => document.activeElement.matches(selector), selector))
      return;
    await page.keyboard.press(key);
  }
  throw new Error(`The keyboard never reached ${selector}.`);
}

describe('a lesson, as a student does it', () => {
  test('by keyboard alone', async () => {
    const page = await open(LESSON);
    const section = page.locator('#exercise-screen-to-ndc');
    const verdict = () => section.locator('[data-verdict]').textContent();
    const steps = await page.locator('[data-step]').count();
    for (let step = 1; step < steps; step++) await page.keyboard.press('ArrowRight');
    await page.waitForSelector('#exercise-screen-to-ndc[data-ready]');

    await tabTo(page, '[data-question] input');
    await page.keyboard.type('0 0,3\n');
    expect(await page.textContent('[data-question] [data-verdict]')).toContain('NDC counts up');
    await page.keyboard.press('Control+a');
    await page.keyboard.type('(0, -3/10)\n');
    expect(await page.textContent('[data-question] [data-verdict]')).toContain('Right');

    await tabTo(page, '.cm-content');
    await page.keyboard.press('Control+a');
    await page.keyboard.type(
      'export const screenToNdc = (p, s) => ({ x: 2 * p.x / s.width - 1, y: 2 * p.y / s.height - 1 })',
    );
    await page.keyboard.press('Control+Enter');
    await expect.poll(verdict).toContain('y is not flipped');

    for (let i = 0; i < ' - 1 })'.length; i++) await page.keyboard.press('ArrowLeft');
    await page.keyboard.type(' * -1 + 2');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    expect(await page.evaluate(() => document.activeElement.textContent.trim())).toBe('Run');
    await page.keyboard.press('Enter');
    await expect.poll(verdict).toContain('Passed');

    await page.reload();
    expect(await (await reach(page)).code()).toContain('* -1 + 2 - 1');
    await expect
      .poll(() => page.locator('[data-passed]:visible').allInnerTexts())
      .toEqual(['✓ Answered', '✓ Passed']);
    expect(await page.inputValue('[data-question] input')).toBe('(0, -3/10)');
  });

  test('on a phone, 360 × 640', async () => {
    const page = await open(LESSON, { ...PHONE, isMobile: true });
    const exercise = await reach(page);
    expect(await exercise.content.getAttribute('autocorrect')).toBe('off');
    await exercise.enter(UNFLIPPED);
    expect(await page.isVisible('.figure')).toBe(false);
    await exercise.section.locator('[data-run]').tap();
    await exercise.expectVerdict('y is not flipped');
    await expect.poll(() => page.isVisible('.figure')).toBe(true);
    await exercise.section.locator('[data-next-hint]').tap();
    await expectAccessibleAndFitting(page);

    await exercise.enter('export const screenToNdc = (p, s) => ({ x: 2 * p.x / s.width - 1, y: 1 ');
    await exercise.section.locator('[data-symbols]').getByText('-').tap();
    await page.keyboard.insertText(' 2 * p.y / s.height })');
    await exercise.section.locator('[data-run]').tap();
    await exercise.expectVerdict('Passed');

    await page.tap('[data-question] input');
    await page.keyboard.type('0 ');
    await page.tap('[data-minus]');
    await page.keyboard.type('.3');
    await page.tap('[data-check]');
    expect(await page.textContent('[data-question] [data-verdict]')).toContain('Right');

    await page.reload();
    const again = await reach(page);
    expect(await again.code()).toContain('y: 1 - 2 * p.y');
    await expect
      .poll(() => page.locator('[data-passed]:visible').allInnerTexts())
      .toEqual(['✓ Answered', '✓ Passed']);
    expect(await again.section.locator('[data-hints] li:visible').count()).toBe(1);
  });
});

test('a verdict does not outlive what it was about, in this tab or another', async () => {
  const page = await open(LESSON);
  const { section, enter, run, expectVerdict } = await reach(page);
  const state = async () => [
    await section.locator('[data-verdict] .is-right').count(),
    await section.locator('[data-passed]').innerText(),
  ];
  await enter(UNFLIPPED);
  await run();
  await expectVerdict('y is not flipped');
  await enter(RIGHT);
  await expectVerdict('Before the code changed');
  expect(await section.locator('[data-live-title]').textContent()).toContain('your earlier code');
  await run();
  await expect.poll(state).toEqual([1, '✓ Passed']);
  await section.locator('[data-restart]').click();
  expect(await state()).toEqual([0, '✓ Passed earlier']);
  await section.locator('[data-undo]').click();
  expect(await state()).toEqual([1, '✓ Passed']);

  const answer = page.locator('[data-question] input');
  const mark = () => page.textContent('[data-question] [data-verdict]');
  const answerRightly = async () => {
    await answer.fill('0 -0.3');
    await answer.press('Enter');
    expect(await mark()).toContain('Right');
  };
  await answerRightly();
  await page.click('[data-minus]');
  expect(await mark()).toBe('');
  await answerRightly();

  const other = await open(LESSON, { context: page.context() });
  await (await reach(other)).enter('export const screenToNdc = () => ({ x: 0, y: 0 });');
  await other.fill('[data-question] input', '1 1');
  await expect.poll(state).toEqual([0, '✓ Passed earlier']);
  await expect.poll(mark).toBe('');
});

test('Tab reaches a question and an exercise before their code has loaded, and nothing typed is lost', async () => {
  const { promise: isLetThrough, resolve: letThrough } = Promise.withResolvers();
  const page = await open(LESSON, {
    before: (page) =>
      page.route(/mountQuestion|ExercisePanel/, (route) =>
        isLetThrough.then(() => route.continue()),
      ),
  });
  await tabTo(page, '[data-question] input');
  await page.keyboard.type('0 -0.3\n');
  await tabTo(page, '[data-editor] pre');
  letThrough();
  await expect.poll(() => page.textContent('[data-question] [data-verdict]')).toContain('Right');
  await page.waitForSelector('.cm-content:focus');

  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.textContent.trim())).toBe('Run');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  const { code } = await reach(page);
  const { starterCode } = exerciseById('screen-to-ndc');
  expect(await code()).toBe(starterCode);
  await page.locator('.cm-line').first().click();
  await page.keyboard.press('Tab');
  expect(await code()).toBe(`  ${starterCode}`);
});

test('the editor and the sandbox each load only when needed', async () => {
  const urls = [];
  const page = await open(LESSON, {
    before: (page) => page.context().on('request', (request) => urls.push(request.url())),
  });
  const loaded = () =>
    [/ExercisePanel/, /worker/].map((name) => urls.some((url) => name.test(url)));
  expect(loaded()).toEqual([false, false]);
  const exercise = await reach(page);
  expect(loaded()).toEqual([true, false]);
  await exercise.content.focus();
  await expect.poll(loaded).toEqual([true, true]);
});

test('the editor completes helpers, shows signatures, logs and errors, and can start over and undo', async () => {
  const page = await open(LESSON);
  const { section, enter, code, run, expectVerdict } = await reach(page);
  await enter('');
  await page.keyboard.press('Delete');
  await page.keyboard.type('transformPo');
  await expect
    .poll(() => page.textContent('.cm-tooltip-autocomplete'))
    .toContain('transformPoint(matrix: Mat4, point: Vec3): Vec3');
  await page.keyboard.type('int(m, ');
  await expect.poll(() => section.locator('.signature b').textContent()).toBe('point: Vec3');

  for (const [before, typed, result] of [
    ['const x = size.', 'width', 'const x = size.width\n'],
    ['const { a } = triangle; const p = ', 'a', 'const { a } = triangle; const p = a\n'],
    ['const x = size.', 'wid', 'const x = size.width'],
  ]) {
    await enter(before);
    await page.keyboard.type(typed);
    await page.waitForSelector('.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)');
    // The list ignores keys just after it opens.
    await page.waitForTimeout(150);
    await page.keyboard.press('Enter');
    expect(await code()).toBe(result);
  }

  const broken =
    "export function screenToNdc(pixel) {\n  console.log('<b>x</b>', pixel.x);\n  return nope;\n}";
  await enter(broken);
  await run();
  await expectVerdict('on line 3');
  expect(await section.locator('.cm-lintRange-error').allTextContents()).toContain('return nope;');
  expect(await section.locator('.logs pre').textContent()).toBe('<b>x</b> 600');

  await section.locator('[data-restart]').click();
  expect(await code()).toBe(exerciseById('screen-to-ndc').starterCode);
  await section.locator('[data-undo]').click();
  expect(await code()).toBe(broken);

  expect(await section.locator('[data-solution] pre').isVisible()).toBe(false);
  await section.locator('[data-solution] summary').click();
  expect(await section.locator('[data-solution] pre').innerText()).toContain('size.width');
});

test("the student's result follows the pointer in the figure, and a failing case loads into it", async () => {
  const page = await open(LESSON, { drawsPixels: true });
  const { section, enter, run, expectVerdict } = await reach(page);
  const live = (part) => section.locator(`[data-${part}]`).textContent();
  const alone = await canvasImage(page, 'observer');

  await enter(
    RIGHT.replace('return {', 'if (size.width === 500) return { x: 0, y: 0 };\n return {').replace(
      '- 1,',
      '- 1 + Number(pixel.x === 510),',
    ),
  );
  await run();
  await expectVerdict('Not right yet');
  await expect.poll(() => live('got')).toBe('{ x: 0.25, y: 0.2 }');
  await settled(page);
  expect((await canvasImage(page, 'observer')) === alone).toBe(false);

  await page.press('[data-pointer]', 'ArrowRight');
  await expect.poll(() => live('got')).toBe('{ x: 1.275, y: 0.2 }');
  expect(await live('expected')).toBe('{ x: 0.275, y: 0.2 }');

  await section.getByText('Show this case in the figure').click();
  await expect.poll(() => live('expected')).toBe('{ x: 0.996, y: 0.998 }');
  expect([await slot(page, 'pixel'), await slot(page, 'size.width')]).toEqual([
    '(499, 0.5)',
    '500',
  ]);
});

test('code that hangs the worker is stopped while the page goes on, and the next run works', async () => {
  const page = await open(LESSON);
  const { enter, run, expectVerdict } = await reach(page);
  await enter('export const screenToNdc = () => [].indexOf.call({ length: 2 ** 50 }, 1);');
  await run();
  await page.press('[data-pointer]', 'ArrowRight');
  await expect.poll(() => slot(page, 'pixel')).toBe('(510, 160)');
  await expectVerdict('did not finish');
  await enter(RIGHT);
  await run();
  await expectVerdict('Passed');
});
