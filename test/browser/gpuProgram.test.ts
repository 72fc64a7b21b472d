// The program that closes `gpu-picking` reads a pixel back, which the stand-in for a page cannot do.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { figureSettled, openStep } from '../../scripts/sitePages.ts';
import { slowFrames } from './programSupport.ts';
import { useSite } from './support.ts';

const open = useSite();

const CODE = readFileSync(
  'lessons/5-fast-and-practical/2-gpu-picking/programs/in-three/main.js',
  'utf8',
);
/** From the canvas's centre, in shares of its height. */
const PLACES = { ball: [-0.2, 0.08], pillar: [-0.18, -0.25], ring: [-0.59, 0], sky: [0.7, -0.4] };

async function openProgram(code) {
  const page = await open('lessons/gpu-picking/', { before: slowFrames });
  await openStep(page, 'in-three-js');
  const frame = page.frameLocator('iframe');
  const header = () => frame.locator('header').textContent();
  await expect.poll(header).toBe('Click a shape');
  if (code) {
    await page.locator('#in-three-js .cm-content').focus();
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(code.replace('Click a shape', 'Edited'));
    await page.locator('#in-three-js [data-run]').click();
    await figureSettled(page);
    await expect.poll(header).toBe('Edited');
  }
  return async function expectPick(place, words) {
    const { x, y, width, height } = await frame.locator('canvas').boundingBox();
    const [right, down] = PLACES[place];
    await page.mouse.click(x + width / 2 + height * right, y + height / 2 + height * down);
    await expect.poll(header).toBe(words);
  };
}

test('it reads the id under the pointer', async () => {
  const expectPick = await openProgram();
  await expectPick('ball', 'Id 2: ball');
  await expectPick('sky', 'Id 0: nothing');
  await expectPick('ring', 'Id 5: ring');
  await expectPick('pillar', 'Id 1: pillar');
});

test('an id given as a hex colour reads back as 0', async () => {
  const expectPick = await openProgram(CODE.replace('Color(0, 0, id / 255)', 'Color(id)'));
  // The ring has the largest id, so it is the last to round down.
  await expectPick('ring', 'Id 0: nothing');
});
