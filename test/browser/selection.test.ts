import { expect, test } from 'vitest';
import figure from '../../lessons/5-fast-and-practical/4-selection/figure.ts';
import { openStep } from '../../scripts/sitePages.ts';
import { aimedAt } from '../../src/exercise/situation.ts';
import { openingState } from '../../src/figure/model/figure.ts';
import { add, distance, vec3 } from '../../src/picker/vector.ts';
import { settled, useSite } from './support.ts';

const open = useSite([], { drawsPixels: false, locksPointer: true });

// The smaller the canvas, the sooner software draws it.
const SMALL = { viewport: { width: 420, height: 700 } };

/** Keeps the state of the figure's last frame. */
function spy(page) {
  return page.addInitScript(() => {
    addEventListener('picklab:pick', ({ detail }) => (window.state = detail.state), true);
  });
}

async function gameOf(page) {
  await settled(page);
  return page.evaluate(() => window.state.game);
}

async function enter(page, stepId) {
  await openStep(page, stepId);
  return measure(page, stepId);
}

/** A step's opening state, and ways to find its pixels and units in the window. */
async function measure(page, stepId) {
  const state = openingState(figure, stepId);
  const box = await page.locator('[data-view="camera"] canvas').boundingBox();
  const zoom = box.width / state.size.width;
  const atPixel = ({ x, y }) => [box.x + zoom * x, box.y + zoom * y];
  const onUnit = (unit, shift = vec3(0, 0.25, 0)) =>
    atPixel(aimedAt(state, add(state.game.places[unit], shift)).pixel);
  return { state, atPixel, onUnit };
}

async function dragMouse(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

async function dragFinger(page, [x, y], [toX, toY]) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', { x, y });
  for (const part of [0.5, 1])
    await send('touchMove', { x: x + part * (toX - x), y: y + part * (toY - y) });
  await send('touchEnd');
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function expectHoverAndClicks(page) {
  const { onUnit } = await enter(page, 'select');
  await page.mouse.move(...onUnit('knight'));
  await expect.poll(() => page.textContent('#select [data-slot="hovered"]')).toBe('knight');
  const [x, y] = onUnit('knight');
  await dragMouse(page, [x - 3, y], [x, y]);
  await page.keyboard.down('Shift');
  await page.mouse.click(...onUnit('scout'));
  await page.keyboard.up('Shift');
  expect((await gameOf(page)).selected).toEqual(['knight', 'scout']);

  await page.touchscreen.tap(...onUnit('mage'));
  expect((await gameOf(page)).selected).toEqual(['mage']);
  await page.check('#select [data-control="holdsShift"] input');
  // Reaching the switch has scrolled the page.
  await page.touchscreen.tap(...(await measure(page, 'select')).onUnit('guard'));
  expect((await gameOf(page)).selected).toEqual(['mage', 'guard']);
}

async function expectDragNotToClick(page) {
  const { atPixel, onUnit } = await enter(page, 'click-or-drag');
  const [x, y] = onUnit('knight');
  await dragMouse(page, [x - 3, y], [x, y]);
  expect((await gameOf(page)).selected).toEqual(['knight']);
  await dragMouse(page, atPixel({ x: 600, y: 300 }), onUnit('mage'));
  expect((await gameOf(page)).selected).toEqual(['knight']);
}

async function expectMarquees(page) {
  const { atPixel } = await enter(page, 'marquee');
  // It ends below the canvas.
  await dragMouse(page, atPixel({ x: 760, y: 120 }), atPixel({ x: 470, y: 440 }));
  expect((await gameOf(page)).selected).toEqual(['guard', 'scout']);

  const corner = atPixel({ x: 100, y: 340 });
  await page.touchscreen.tap(...corner);
  await settled(page);
  await dragFinger(page, corner, atPixel({ x: 350, y: 150 }));
  expect((await gameOf(page)).selected).toEqual(['mage', 'archer']);
}

async function expectUnitToFollow(page) {
  const { state, onUnit } = await enter(page, 'drag');
  await dragMouse(page, onUnit('knight', vec3(0, 0.6, 0)), onUnit('knight', vec3(-1, 0.6, 0)));
  const dropped = (await gameOf(page)).places.knight;
  expect(distance(dropped, add(state.game.places.knight, vec3(-1, 0, 0)))).toBeLessThan(0.05);

  await press(page, 'Space', 'ArrowRight', 'ArrowRight');
  expect((await gameOf(page)).places.knight.x).toBeGreaterThan(dropped.x + 0.05);
  await press(page, 'Escape');
  expect((await gameOf(page)).places.knight).toEqual(dropped);
}

async function expectKeysToCommand(page) {
  const { state } = await enter(page, 'keys');
  await page.focus('[data-pointer]');
  await press(page, 'Enter', 'n', 'Shift+Enter', 'a');
  const { selected, places } = await gameOf(page);
  expect(selected).toEqual(['scout', 'mage']);
  expect(places.scout.x).toBeCloseTo(state.game.places.scout.x - 0.5, 9);
  await page.tap('#keys [data-key="escape"]');
  expect((await gameOf(page)).selected).toEqual([]);
}

async function expectShotThroughCrosshair(page) {
  await enter(page, 'crosshair');
  await page.click('#crosshair [data-lock]');
  await page.waitForFunction(() => document.pointerLockElement);
  await page.mouse.down();
  await page.mouse.up();
  expect((await gameOf(page)).fallen).toEqual(['mage', 'knight']);
  await page.evaluate(() => document.exitPointerLock());

  await page.focus('#crosshair [data-pad]');
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  expect((await gameOf(page)).fallen).toEqual(['mage']);
}

async function expectSwipeToScroll(page) {
  const { state, onUnit } = await enter(page, 'drag');
  const before = await page.evaluate(() => scrollY);
  const [x, y] = onUnit('guard');
  await dragFinger(page, [x, y], [x, y - 40]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  expect(await gameOf(page)).toEqual(state.game);
}

test('the game of the lesson on selection answers a mouse, a finger and keys', async () => {
  const page = await open('lessons/selection/', { ...SMALL, before: spy });
  // This step has moved to another lesson, and its anchor says where.
  expect(await page.locator('#select #tap').count()).toBe(1);
  await expectHoverAndClicks(page);
  await expectDragNotToClick(page);
  await expectMarquees(page);
  await expectUnitToFollow(page);
  await expectKeysToCommand(page);
  await expectShotThroughCrosshair(page);
  await expectSwipeToScroll(page);
});
