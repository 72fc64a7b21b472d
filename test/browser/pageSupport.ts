import { expect } from 'vitest';

export const named = (page, name) => page.getByRole('button', { name, exact: true });
export const expectText = (locator, words, timeout) =>
  expect.poll(() => locator.textContent(), timeout && { timeout }).toMatch(words);
export const pathOf = (href) => href.replace(/^http:\/\/[^/]+\//, '');

export async function signIn(page, name, id) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Student id', { exact: true }).fill(id);
  await named(page, 'Continue').click();
}

export async function send(page) {
  expect(await page.getByLabel('Link for students').count()).toBe(0);
  await named(page, 'Copy the link').click();
  await expectText(page.locator('[data-share]'), /The link is selected/);
  const { value, selectionEnd, selectionStart } = await page
    .getByLabel('Link for students')
    .evaluate(({ value, selectionEnd, selectionStart }) => ({
      value,
      selectionEnd,
      selectionStart,
    }));
  expect([selectionStart, selectionEnd]).toEqual([0, value.length]);
  return value;
}

/** The sheet that this button prints. */
export async function printed(page, button) {
  await page.evaluate(() => {
    window.sheet = null;
    window.print = () => {
      window.sheet = document.querySelector('.print-sheet');
      window.printedAddress = location.href;
    };
  });
  await button.click();
  await page.waitForFunction(() => window.sheet);
  return page.locator('.print-sheet');
}
