import { describe, expect, test } from 'vitest';
import { openStep } from '../../scripts/sitePages.ts';
import { canvasImage, colourCount, PHONE, settled, slot, useSite, WIDE } from './support.ts';

const open = useSite();
const openToLock = useSite([], { locksPointer: true });

/** Counts draw calls and animation frames, and keeps hold of the WebGL context. */
function spy(page) {
  return page.addInitScript(() => {
    window.counts = { draws: 0, frames: 0 };
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      window.counts.draws++;
      window.loser ??= this.getExtension('WEBGL_lose_context');
      drawElements.apply(this, args);
    };
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (window.counts.frames++, request(callback));
  });
}

const counts = (page) => page.evaluate(() => window.counts);
const currentStep = (page) => page.getAttribute('.figure', 'data-current-step');

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function swipe(page, from, by) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  for (const part of [0.25, 0.5, 0.75, 1]) {
    const touchPoints = [{ x: from.x + part * by.x, y: from.y + part * by.y }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await settled(page);
}

describe('drawing', () => {
  test('stops while idle', async () => {
    const page = await open('lessons/pipeline/', {
      before: spy,
      reducedMotion: 'no-preference',
      drawsPixels: false,
    });
    await openStep(page, 'world');
    await page.waitForTimeout(1000);
    const before = await counts(page);
    await page.waitForTimeout(700);
    expect(before.draws).toBeGreaterThan(0);
    expect(await counts(page)).toEqual(before);
  });

  // A rule such as `a:has(b) > *`, with no class or tag at its end, makes Chromium restyle every element at each change.
  test('restyles the figure’s numbers, and not the whole lesson', async () => {
    const page = await open('lessons/pipeline/', { drawsPixels: false });
    const browser = page.context().browser();
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await page.hover('[data-view="camera"] canvas');
    await settled(page);
    const restyled = JSON.parse(await browser.stopTracing())
      .traceEvents.filter(({ name }) => name === 'UpdateLayoutTree')
      .map(({ args }) => args.elementCount ?? 0);
    expect(Math.max(...restyled)).toBeGreaterThan(0);
    expect(Math.max(...restyled)).toBeLessThan((await page.locator('*').count()) / 10);
  });

  test('stops off screen, and catches up on return', async () => {
    const page = await open('', { ...PHONE, before: spy });
    await page.locator('footer').last().scrollIntoViewIfNeeded();
    await settled(page);
    await settled(page);
    const { draws } = await counts(page);
    await page.locator('[data-control="orthographic"] input').evaluate((input) => input.click());
    await settled(page);
    expect((await counts(page)).draws).toBe(draws);

    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(async () => (await counts(page)).draws).toBeGreaterThan(draws);
  });

  test.each([
    ['reduce', false],
    ['no-preference', true],
  ])('with motion set to %s, a change of step glides: %s', async (reducedMotion, glides) => {
    const page = await open('lessons/screen-to-ndc/', { reducedMotion });
    await page.evaluate(() => {
      window.widths = [];
      document
        .querySelector('.figure')
        .addEventListener('picklab:pick', ({ detail }) =>
          window.widths.push(detail.state.size.width),
        );
    });
    await openStep(page, 'example');
    const widths = await page.evaluate(() => window.widths);
    expect(widths.at(-1)).toBe(500);
    expect(widths.some((width) => width > 500 && width < 800)).toBe(glides);
  });

  test.each([
    ['where it is on the screen', 'IntersectionObserver'],
    ['its fonts', 'fonts'],
    ['its fonts, where no event announces them', 'silent fonts'],
  ])('is not idle until it knows %s', async (_, late) => {
    const before = (page) =>
      page.addInitScript((late) => {
        const arrival = new Promise((arrive) => (window.arrive = arrive));
        if (late.endsWith('fonts')) {
          const { fonts } = document;
          Object.defineProperty(fonts, 'status', { value: 'loading', configurable: true });
          Object.defineProperty(fonts, 'ready', { value: arrival });
          arrival.then(() => {
            delete fonts.status;
            if (late === 'fonts') fonts.dispatchEvent(new Event('loadingdone'));
          });
        } else {
          const { observe } = IntersectionObserver.prototype;
          IntersectionObserver.prototype.observe = function (element) {
            arrival.then(() => observe.call(this, element));
          };
        }
        addEventListener('picklab:pick', () => (window.hasPicked = true), { capture: true });
      }, late);
    const page = await open('', { before, drawsPixels: false, waits: false });
    await page.waitForFunction(() => window.hasPicked);
    await page.waitForTimeout(300);
    expect(await page.getAttribute('.figure', 'data-status')).toBe('drawing');
    await page.evaluate(() => window.arrive());
    await settled(page);
    expect(await page.evaluate(() => window.draws)).toBeGreaterThan(0);
  });

  test('recovers from a lost context', async () => {
    const page = await open('', { before: spy });
    const before = await canvasImage(page, 'observer');
    await page.evaluate(() => window.loser.loseContext());
    await expect.poll(() => page.textContent('.notice')).toContain('paused its 3D graphics');
    await page.evaluate(() => window.loser.restoreContext());
    await expect.poll(() => page.textContent('.notice')).toBe('');
    await settled(page);
    expect((await canvasImage(page, 'observer')) === before).toBe(true);
  });

  test('follows the theme', async () => {
    const page = await open('');
    const light = await canvasImage(page, 'observer');
    await page.selectOption('[data-theme-select]', 'dark');
    await settled(page);
    expect((await canvasImage(page, 'observer')) === light).toBe(false);
    expect(await colourCount(page, 'observer')).toBeGreaterThan(200);
  });

  test('shows a second trace that comes back late from a worker', async () => {
    const page = await open('');
    const images = () => canvasImage(page, 'observer');
    await page.evaluate(() => {
      const figure = document.querySelector('.figure');
      const source = `onmessage = ({ data: { trace } }) => { trace.hit = null; trace.worldRay.direction.y += 0.1; postMessage(trace) }`;
      const worker = new Worker(URL.createObjectURL(new Blob([source])));
      const answer = (detail) =>
        figure.dispatchEvent(new CustomEvent('picklab:second-trace', { detail }));
      figure.addEventListener('picklab:pick', ({ detail }) => (window.pick = detail));
      worker.onmessage = ({ data }) => answer({ label: 'yours', trace: data });
      Object.assign(window, { worker, answer });
    });
    await page.press('[data-pointer]', 'ArrowLeft');
    await settled(page);
    const alone = await images();
    await page.evaluate(() => window.worker.postMessage(window.pick));
    await expect.poll(async () => (await images()) === alone).toBe(false);
    await page.evaluate(() => window.answer(null));
    await expect.poll(async () => (await images()) === alone).toBe(true);
  });
});

describe('steps', () => {
  test('follow the address, the scroll, the buttons and the keys', async () => {
    const page = await open('lessons/pipeline/#clip');
    await expect.poll(() => currentStep(page)).toBe('clip');
    await page.click('[data-next]');
    await expect.poll(() => currentStep(page)).toBe('stretch');
    await page.keyboard.press('ArrowLeft');
    await expect.poll(() => currentStep(page)).toBe('clip');
    await page.mouse.move(200, 400);
    await page.mouse.wheel(0, -5000);
    await expect.poll(() => currentStep(page)).toBe('click');
  });

  test('keep the figure in sight on a phone, in 40% of the height', async () => {
    const page = await open('lessons/pipeline/', PHONE);
    await openStep(page, 'divide');
    const figure = await page.locator('.figure').boundingBox();
    expect(figure.y).toBe(0);
    expect(figure.height).toBeLessThanOrEqual(0.4 * 640);
    expect((await page.locator('#divide h2').boundingBox()).y).toBeGreaterThanOrEqual(
      figure.height,
    );
  });
});

describe('the reader', () => {
  test('changes the camera with the controls, and gets it back with Reset', async () => {
    const page = await open('');
    const opening = await slot(page, 'viewRay.direction');
    await page.locator('[data-control="fov"] input').fill('80');
    await expect.poll(() => slot(page, 'viewRay.direction')).not.toBe(opening);
    await page.check('[data-control="orthographic"] input');
    await expect.poll(() => slot(page, 'viewRay.direction')).toBe('(0, 0, −1)');
    expect(await slot(page, 'referenceName')).toBe(await slot(page, 'hitName'));
    await page.click('[data-reset]');
    await expect.poll(() => slot(page, 'viewRay.direction')).toBe(opening);
  });

  test('lights a shape by pointing at its symbol', async () => {
    const page = await open('lessons/pipeline/');
    const plain = await canvasImage(page, 'observer');
    await page.hover('#click [data-shape="hit"]');
    await expect.poll(async () => (await canvasImage(page, 'observer')) === plain).toBe(false);
    await page.hover('h1');
    await expect.poll(async () => (await canvasImage(page, 'observer')) === plain).toBe(true);
  });

  test('drags a handle with a finger, and scrolls the page anywhere else', async () => {
    const page = await open('', PHONE);
    const opening = await slot(page, 'worldRay.origin');
    await page
      .locator('[data-handle]')
      .evaluate((handle) => handle.scrollIntoView({ block: 'center' }));
    const scrolled = await page.evaluate(() => scrollY);
    await swipe(page, await centreOf(page.locator('[data-handle]')), { x: 20, y: 30 });
    expect(await slot(page, 'worldRay.origin')).not.toBe(opening);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);

    const pixel = await slot(page, 'pixel.x');
    const { x, y } = await centreOf(page.locator('[data-view="camera"]'));
    await swipe(page, { x: x - 90, y: y + 60 }, { x: 0, y: -120 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
    expect(await slot(page, 'pixel.x')).toBe(pixel);
  });

  test('steers a clamped cursor under a real pointer lock', async () => {
    const page = await openToLock('lessons/pointer/#lock');
    await page.click('#lock [data-lock]');
    await page.waitForFunction(() => document.pointerLockElement);
    const { x, y } = await centreOf(page.locator('#lock [data-lock]'));
    await page.mouse.move(x + 900, y, { steps: 3 });
    await expect.poll(() => slot(page, 'pixel')).toMatch(/^\(800, /);
    await page.mouse.move(x + 850, y);
    await expect.poll(() => slot(page, 'pixel')).toMatch(/^\(750, /);
  });
});

test.each([
  ['a phone', PHONE, 'observer'],
  ['a wide screen', WIDE, 'camera'],
])(
  'on %s, a word whose shape is only in the small view swaps the views if that is a thumbnail',
  async (_, screen, lead) => {
    const page = await open('lessons/selection/', screen);
    const leadAfter = async (shape) => {
      await page.locator(`#marquee [data-shape="${shape}"]`).first().click();
      return page.getAttribute('.figure', 'data-lead');
    };
    await openStep(page, 'marquee');
    expect(await leadAfter('marquee')).toBe('camera');
    expect(await leadAfter('small-frustum')).toBe(lead);
  },
);
