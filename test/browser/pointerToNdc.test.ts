// The oracle is the browser's own layout: a marker is drawn at a known point of the picture, and the
// pointer goes to wherever that marker ends up.

import { expect, test } from 'vitest';
import { withLibrary } from './library.ts';
import { useSite } from './support.ts';

const open = useSite();

const TARGET = { x: 0.5, y: -0.25 };

/** A page that holds a 400 × 200 canvas with a red spot at TARGET, and the built library. */
function openCanvas({ canvas = '', parent = '', scroll = 0, ...options }) {
  const html = `<body style="margin: 0; height: 3000px">
    <div style="margin: ${120 + scroll}px 0 0 170px; width: 600px; ${parent}">
      <canvas width="400" height="200" style="touch-action: none; ${canvas}"></canvas>
    </div>
    <script type="module">
      import { pointerToNdc } from '/lib/index.js';
      const canvas = document.querySelector('canvas');
      const context = canvas.getContext('2d');
      context.fillStyle = '#f00';
      context.fillRect(297, 122, 6, 6);
      window.seen = {};
      for (const type of ['pointerdown', 'click', 'touchstart', 'touchend']) {
        addEventListener(type, (event) => (seen[type] = { ...pointerToNdc(event, canvas) }));
      }
      Object.assign(window, { pointerToNdc, canvas });
      scrollTo(0, ${scroll});
    </script>`;
  const before = withLibrary(html);
  return open('canvas', { before, viewport: { width: 900, height: 600 }, ...options });
}

/** Where the red spot is on the screen, from a screenshot. */
async function findSpot(page) {
  const png = await page.screenshot({ scale: 'css' });
  return page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const sum = { x: 0, y: 0, weight: 0 };
    for (let i = 0; i < data.length / 4; i++) {
      const redness = data[4 * i] - data[4 * i + 1];
      sum.x += redness * ((i % image.width) + 0.5);
      sum.y += redness * (Math.floor(i / image.width) + 0.5);
      sum.weight += redness;
    }
    return { x: sum.x / sum.weight, y: sum.y / sum.weight };
  }, png.toString('base64'));
}

/** Within a pixel of the smallest picture below. */
function expectTarget(ndc) {
  expect(Math.abs(ndc.x - TARGET.x)).toBeLessThan(0.008);
  expect(Math.abs(ndc.y - TARGET.y)).toBeLessThan(0.016);
}

const FRAME = 'border: solid #000; border-width: 5px 30px 12px 20px; padding: 17px 3px 9px 26px;';

test.each([
  ['away from the corner', {}],
  ['on a scrolled page', { scroll: 900 }],
  ['at pixel ratio 2', { deviceScaleFactor: 2, canvas: 'width: 300px' }],
  ['stretched', { canvas: 'width: 500.5px; height: 333px' }],
  ['with uneven border and padding', { canvas: FRAME }],
  [
    'with box-sizing: border-box',
    { canvas: `${FRAME} box-sizing: border-box; width: 500px; height: 300px` },
  ],
  ['scaled by its parent', { canvas: FRAME, parent: 'transform: scale(0.8, 1.3)' }],
  ['turned', { canvas: `${FRAME} rotate: 25deg` }],
  ['mirrored', { canvas: `${FRAME} transform: scaleX(-1)` }],
  ['in a skewed parent', { canvas: FRAME, parent: 'transform: skewX(20deg)' }],
  ['in perspective', { canvas: `${FRAME} transform: perspective(700px) rotateY(30deg)` }],
  ['zoomed', { canvas: FRAME, parent: 'zoom: 1.25' }],
  ['zoomed and turned', { canvas: `${FRAME} rotate: -15deg`, parent: 'zoom: 1.25' }],
  ['letterboxed', { canvas: 'width: 400px; height: 400px; object-fit: contain' }],
  [
    'cropped',
    { canvas: 'width: 400px; height: 300px; object-fit: cover; object-position: right 10px top' },
  ],
  ['right to left', { canvas: FRAME, parent: 'direction: rtl' }],
])('a canvas %s', async (_, layout) => {
  const page = await openCanvas(layout);
  const { x, y } = await findSpot(page);
  await page.mouse.click(x, y);
  expectTarget(await page.evaluate(() => window.seen.pointerdown));
});

test('a finger, also once it has lifted, and a pen', async () => {
  const page = await openCanvas({ canvas: FRAME });
  const { x, y } = await findSpot(page);
  await page.touchscreen.tap(x, y);
  for (const type of ['pointerdown', 'touchstart', 'touchend']) {
    expectTarget(await page.evaluate((type) => window.seen[type], type));
  }

  await page.evaluate(() => delete window.seen.pointerdown);
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchMouseEvent', {
    type: 'mousePressed',
    x,
    y,
    button: 'left',
    pointerType: 'pen',
  });
  expectTarget(await page.evaluate(() => window.seen.pointerdown));
});

test('a locked pointer is at the crosshair', async () => {
  const page = await openCanvas({});
  await page.evaluate(() =>
    window.canvas.addEventListener('click', () => window.canvas.requestPointerLock()),
  );
  const { x, y } = await findSpot(page);
  await page.mouse.click(x, y);
  await page.waitForFunction(() => document.pointerLockElement);
  await page.mouse.down();
  expect(await page.evaluate(() => window.seen.pointerdown)).toMatchObject({ x: 0, y: 0 });
});

test('a hidden canvas gives no position, and a key event is refused', async () => {
  const page = await openCanvas({ canvas: 'display: none' });
  await page.mouse.click(200, 200);
  expect(await page.evaluate(() => window.seen.pointerdown.x)).toBeNaN();
  const withKey = page.evaluate(() =>
    window.pointerToNdc(new KeyboardEvent('keydown'), window.canvas),
  );
  await expect(withKey).rejects.toThrow('the event has no position');
});
