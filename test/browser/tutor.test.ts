import { expect, test } from 'vitest';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { expectText } from './pageSupport.ts';
import { LESSON, reach, RIGHT, UNFLIPPED } from './practiceSupport.ts';
import { expectAccessibleAndFitting, useSiteWithoutPixels } from './support.ts';
const open = useSiteWithoutPixels();
const valuesIn = (section) =>
  section
    .locator('.cm-line[data-values]')
    .evaluateAll((lines) => lines.map((line) => line.dataset.values));

test('two mistakes are both named, and a slip has its line marked', async () => {
  const page = await open(LESSON);
  const { section, enter, run, expectVerdict } = await reach(page);
  await enter(UNFLIPPED.replace(/pixel\.(.)/g, '(pixel.$1 + 0.5)'));
  await run();
  await expectVerdict('y is not flipped');
  await expectVerdict('Also: ');

  await enter(RIGHT.replace('size.width', 'size.widht'));
  await run();
  await expectVerdict(
    '`size.widht` does not exist; `size` has `width` and `height`.'.replaceAll('`', ''),
  );
  expect(await section.locator('.cm-lintRange-error').allTextContents()).toEqual([
    'x: (2 * pixel.x) / size.widht - 1,',
  ]);
  await expectText(section.locator('.is-parting'), /How far across the pixel is/);
});

test('values stand beside their lines, turn by turn, until the code changes', async () => {
  const page = await open('lessons/screen-rectangles/');
  const { section, enter, run, code } = await reach(page, 'min-of-three');
  const looping = `export function minOfThree(a, b, c) {
  let least = -100;
  for (let i = 0; i < 3; i++) {
    least -= 1;
  }
  return least;
}`;
  await enter(looping);
  await run();
  await expect.poll(() => valuesIn(section)).toEqual(['least: -100', 'i: 0', 'least: -101']);
  expect(await code()).toBe(looping);
  await expectAccessibleAndFitting(page);

  await section.getByRole('slider', { name: 'Turn' }).press('End');
  expect(await valuesIn(section)).toEqual(['least: -100', 'i: 2', 'least: -103', 'returns: -103']);
  await enter(exerciseById('min-of-three').solutionCode);
  expect(await valuesIn(section)).toEqual([]);
});

test('TypeScript is fetched only once the reader types, and its hints do not block a Run', async () => {
  const fetched = [];
  const page = await open(LESSON, {
    hasTypes: true,
    before: (page) => page.on('request', (request) => fetched.push(request.url())),
  });
  const { section, enter, run, expectVerdict } = await reach(page);
  await section.locator('.cm-line').first().hover();
  await run();
  await expectVerdict('Not right yet');
  expect(fetched.filter((url) => url.includes('types.worker'))).toEqual([]);

  await enter(RIGHT.replace('return {', 'const unused: string = pixel;\n  return {'));
  await expectText(section.locator('.type-hint'), /^unused$/);
  await section.locator('.type-hint').hover();
  await expectText(
    page.locator('.type-card'),
    /const unused: string.*Hint: Type 'Vec2' is not assignable/s,
  );
  await section
    .locator('.cm-line', { hasText: 'pixel: Vec2' })
    .click({ position: { x: 35, y: 8 } });
  await page.keyboard.press('Control+i');
  await expectText(page.locator('.type-card'), /pixel: Vec2In screen pixels/);
  await run();
  await expectVerdict('Passed');
});
