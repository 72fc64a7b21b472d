import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import {
  ensureChromium,
  launchChromium,
  QUICKEST_WEBGL,
  shellOrChromium,
} from '../../scripts/chromium.ts';
import { BUSY, figureSettled } from '../../scripts/sitePages.ts';
import { axeViolations } from './accessibility.ts';
import { withoutAntialiasing, withoutPixels, withoutShaders } from './programSupport.ts';

// Browsers trust localhost as if it were HTTPS. Under this name the same server is plain HTTP, as
// it is on a lab's network. No other name resolves.
const LAB_HOST = 'lab.test';
const RESOLVER = `--host-resolver-rules=MAP ${LAB_HOST} 127.0.0.1, MAP * ~NOTFOUND`;

// Most of a test's code runs only briefly, so optimising it costs more than it saves.
const SHORT_LIVED =
  '--js-flags=--no-turbofan --invocation-count-for-maglev=3000 --wasm-tiering-budget=150000000';

/** A worker's files share them, and with them the compiled shaders. They end with the worker. */
const BROWSERS = new Map();

const addressOf = (path, siteUrl) => siteUrl.replace('127.0.0.1', LAB_HOST) + path;

export const WIDE = {
  viewport: { width: 1280, height: 800 },
  deviceScaleFactor: 1,
  colorScheme: 'light',
};
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  colorScheme: 'dark',
};

/** Starting TypeScript after every typed answer would keep a core busy. */
function withoutTypes(page) {
  return page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(/types\.worker/.test(url) ? 'data:text/javascript,' : url, options);
      }
    };
  });
}

/** Gives a test file its browser. Any console error, failed request or other host fails the test. */
export function useSite(browserArguments = [], { locksPointer = false, ...usual } = {}) {
  let browser;
  let problems = [];
  const keptTabs = new Map();
  beforeAll(async () => {
    const program = locksPointer ? ensureChromium() : shellOrChromium();
    const webgl = locksPointer ? [] : QUICKEST_WEBGL;
    const flags = [RESOLVER, SHORT_LIVED, ...webgl, ...browserArguments];
    const key = [program, ...flags].join();
    if (!BROWSERS.has(key)) BROWSERS.set(key, launchChromium(flags, program));
    browser = await BROWSERS.get(key);
  });
  afterEach(async () => {
    const seen = problems;
    const kept = [...keptTabs.values()].map((page) => page.context());
    await Promise.all(browser.contexts().map((each) => kept.includes(each) || each.close()));
    problems = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => Promise.all(browser.contexts().map((context) => context.close())));

  async function newContext({ expectsErrors, ...options } = {}) {
    const context = await browser.newContext({
      ...WIDE,
      hasTouch: true,
      reducedMotion: 'reduce',
      ...options,
    });
    context.on('weberror', (error) => problems.push(error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error' && !expectsErrors?.test(message.text()))
        problems.push(message.text());
    });
    context.on(
      'response',
      (response) =>
        response.status() >= 400 && problems.push(`${response.status()} ${response.url()}`),
    );
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (/^(http|ws)/.test(protocol) && hostname !== LAB_HOST)
        problems.push(`Asked for ${request.url()}`);
    });
    return context;
  }

  /** `before` may prepare the page before it loads. Pages that share a `context` are tabs. */
  async function open(
    path,
    {
      before,
      context,
      hasTypes = false,
      drawsPixels = usual.drawsPixels ?? true,
      siteUrl = inject('siteUrl'),
      waits = true,
      ...options
    } = {},
  ) {
    const page = await (context ?? (await newContext(options))).newPage();
    await withoutAntialiasing(page);
    if (!drawsPixels) await withoutPixels(page);
    if (!drawsPixels && !usual.compilesShaders) await withoutShaders(page);
    if (!hasTypes) await withoutTypes(page);
    await before?.(page);
    await page.goto(addressOf(path, siteUrl));
    if (waits && options.javaScriptEnabled !== false) await settled(page);
    return page;
  }

  /** For a tour of many pages: a used tab opens the next for less work. Its storage is emptied in between. */
  open.inKeptTab = async (path, screen, options) => {
    const page = keptTabs.get(screen);
    if (!page) return keptTabs.set(screen, await open(path, { ...screen, ...options })).get(screen);
    const address = addressOf(path, inject('siteUrl'));
    // The last page may store something as it goes, and would be laid out again for the new screen.
    await page.goto(new URL('/favicon.svg', address).href);
    await page.mouse.move(0, 0);
    await page.setViewportSize(screen.viewport);
    await page.emulateMedia({ colorScheme: screen.colorScheme });
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(address);
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await session.detach();
    await page.goto(address);
    await settled(page);
    return page;
  };
  return open;
}

/** Drawing in software takes a good part of a test's time. One that looks at a canvas asks for `drawsPixels`. */
export const useSiteWithoutPixels = () => useSite([], { drawsPixels: false });

/** Events that the browser holds back for the next frame have arrived, and been drawn. */
export async function settled(page) {
  const isBusy = await page.evaluate(async (busy) => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    // The frame's other callbacks, and its observers, come first.
    await new Promise((done) => setTimeout(done));
    return document.querySelector(busy) !== null;
  }, BUSY);
  if (isBusy) await figureSettled(page);
}

export function slot(page, path) {
  return page.locator(`.figure [data-slot="${path}"]`).first().textContent();
}

/** A fingerprint of its pixels. */
export function canvasImage(page, view) {
  return page.evaluate((view) => {
    const canvas = document.querySelector(`[data-view="${view}"] canvas`);
    const { width, height } = canvas;
    const pixels = new Uint32Array(
      canvas.getContext('2d').getImageData(0, 0, width, height).data.buffer,
    );
    let hash = 0;
    for (let i = 0; i < pixels.length; i++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ pixels[i], 16777619);
    return `${width} × ${height}: ${hash}`;
  }, view);
}

/** A blank canvas has one, and one with only marks a few dozen. A lit scene has hundreds, and the count stops at 256. */
export function colourCount(page, view) {
  return page.evaluate((view) => {
    const canvas = document.querySelector(`[data-view="${view}"] canvas`);
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const [pixels, colours] = [new Uint32Array(data.buffer), new Set()];
    for (let i = 0; i < pixels.length && colours.size < 256; i++)
      if (pixels[i] !== pixels[i - 1]) colours.add(pixels[i]);
    return colours.size;
  }, view);
}

/** With everything unfolded. It leaves the page that way. */
export async function expectAccessibleAndFitting(page) {
  await page.evaluate(() => {
    for (const listing of document.querySelectorAll('details.listing, .derivation, .skip-check'))
      listing.open = true;
    for (const explanation of document.querySelectorAll('.explanation')) explanation.hidden = false;
  });
  const faults = await page.evaluate(() => {
    const textsOf = (selector, isFaulty) =>
      [...document.querySelectorAll(selector)]
        .filter(isFaulty)
        .map(({ textContent }) => textContent.slice(0, 60));
    return {
      tooWide: textsOf(
        'html, .formula',
        ({ scrollWidth, clientWidth, tagName }) =>
          scrollWidth > clientWidth + (tagName === 'HTML' ? 0 : 2),
      ),
      // Chromium lets these pass, but Firefox reports them as errors.
      malformed: textsOf(
        'mfrac, msub, msup, mover, munder',
        ({ children }) => children.length !== 2,
      ),
    };
  });
  expect(faults).toEqual({ tooWide: [], malformed: [] });
  expect(await axeViolations(page)).toEqual([]);
}
