import { expect, test } from 'vitest';
import { slot, useSite } from './support.ts';

const open = useSite(['--disable-3d-apis']);

test('without WebGL the figure says why it is missing, and the numbers stay live', async () => {
  const page = await open('lessons/screen-to-ndc/#across');
  expect(await page.textContent('.notice')).toContain('WebGL 2');
  const ndc = page.locator('#across .katex-html [data-slot="ndc.x"]');
  expect(await ndc.textContent()).toBe('0.25');
  await page.press('[data-pointer]', 'ArrowRight');
  await expect.poll(() => ndc.textContent()).toBe('0.275');
  expect(await slot(page, 'hitName')).toBe('teapot');
});

test('without JavaScript the formulas still hold their opening numbers', async () => {
  const page = await open('lessons/screen-to-ndc/', { javaScriptEnabled: false });
  expect(await page.textContent('#across .katex-html [data-slot="ndc.x"]')).toBe('0.25');
});
