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
