import { expect, test } from 'vitest';
import { openStep } from '../../scripts/sitePages.ts';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { reach } from './practiceSupport.ts';
import { settled, useSite } from './support.ts';

const open = useSite();

// The smaller the canvas, the sooner software draws it.
const SMALL = { viewport: { width: 420, height: 700 } };
const ID = 'repair-split-view';

/** How many pixels of the camera's view have the colour of the student's marks. */
async function inkOfYours(page) {
  await settled(page);
  return page.locator('[data-view="camera"] canvas').evaluate((canvas) => {
    const hex = getComputedStyle(canvas).getPropertyValue('--tone-yours').trim().slice(1);
    const tone = hex.match(/../g).map((byte) => parseInt(byte, 16));
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4)
      if (tone.every((value, channel) => Math.abs(data[i + channel] - value) < 30)) count++;
    return count;
  });
}

test('each wrong cause is ruled out by a reason of its own', async () => {
  const page = await open('lessons/bug-clinic/', SMALL);
  await openStep(page, 'origin');
  const card = page.locator('#origin [data-patient]:visible');
  const verdictOn = async (name) => {
    await card.getByRole('button', { name }).press('Enter');
    return card.locator('.verdict').textContent();
  };
  expect(await verdictOn('with w = 0')).toContain('This one never changes');
  expect(await verdictOn('never subtracts the eye')).toContain('the error would be slight');
  expect(await verdictOn('never divides')).toBe('Right.');
});

test('a patient is chosen, diagnosed and repaired, and its arrows go', async () => {
  const page = await open('lessons/bug-clinic/', SMALL);
  await openStep(page, 'shift');
  await page.locator(`#shift input[value="${ID}"]`).press('Space');
  const card = page.locator('#shift [data-patient]:visible');
  expect(await card.getAttribute('data-patient')).toBe(ID);

  await card.getByRole('button', { name: 'never subtracts' }).press('Enter');
  expect(await card.locator('.verdict').textContent()).toContain('point to the right');
  expect(await card.locator('.explanation').isVisible()).toBe(false);
  await card.locator('[data-is-right]').press('Enter');
  await card.getByRole('link').press('Enter');
  expect(page.url()).toContain(`#exercise-${ID}`);

  const exercise = await reach(page, ID);
  await exercise.section.locator('[data-live="wrong"]').waitFor();
  const arrows = await inkOfYours(page);
  expect(arrows).toBeGreaterThan(1000);
  const offBy = page.locator('[data-own-readout] dd').last();
  expect(await offBy.textContent()).toBe('(−120, 0)');

  await exercise.enter(exerciseById(ID).solutionCode);
  await exercise.run();
  await exercise.expectVerdict('Passed');
  await exercise.section.locator('[data-live="right"]').waitFor();
  // The ring at the pointer and its label are left.
  const left = await inkOfYours(page);
  expect(await offBy.textContent()).toBe('(0, 0)');
  expect(left).toBeGreaterThan(0);
  expect(left).toBeLessThan(arrows / 4);
});
