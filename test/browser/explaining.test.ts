import { expect, test } from 'vitest';
import { expectText } from './pageSupport.ts';
import { expectAccessibleAndFitting, PHONE, useSiteWithoutPixels } from './support.ts';

const open = useSiteWithoutPixels();

test('a term shows its meaning on a tap, on focus and on hover, and leads to its step', async () => {
  const page = await open('lessons/pipeline/#divide', PHONE);
  const term = page.locator('#divide [role="term"]', { hasText: 'frustum' });
  const meaning = page.locator(`#${await term.getAttribute('aria-describedby')}`);
  for (const show of ['hover', 'focus', 'tap']) {
    await page.mouse.move(0, 0);
    await page.keyboard.press('Escape');
    await meaning.waitFor({ state: 'hidden' });
    await term[show]();
    await meaning.waitFor();
  }
  const [word, box] = [await term.boundingBox(), await meaning.boundingBox()];
  expect(Math.abs(box.y - word.y - word.height)).toBeLessThan(8);
  await expectText(meaning, 'a pyramid with its tip cut off');
  await expectAccessibleAndFitting(page);
  await meaning.getByRole('link').tap();
  await page.waitForSelector('.figure[data-current-step="stretch"]');
});

test('the primer’s check goes by first tries, and a wrong option leads to its step', async () => {
  const page = await open('lessons/vectors/');
  const outcome = async (isFirstWrong) => {
    await page.reload();
    await page.waitForSelector('.figure[data-status="idle"]');
    await page.click('#check summary');
    if (isFirstWrong) {
      await page.locator('#check button:not([data-is-right])').first().click();
      expect(await page.locator('#check .is-wrong:visible a').getAttribute('href')).toMatch(
        /vectors\/#\w/,
      );
    }
    for (const right of await page.locator('#check [data-is-right]').all()) await right.click();
    return page.locator('[data-outcome]:visible').textContent();
  };
  expect(await outcome(true)).toMatch(/worth your/);
  expect(await outcome(false)).toMatch(/can skip/);
});
