import { multiply, transformPoint } from '../../src/picker/matrix.ts';
import { ndcToScreen } from '../../src/picker/screen.ts';

/** For `open`. A program draws without end, which software WebGL cannot keep up with. */
export function slowFrames(page) {
  return page.addInitScript(() => {
    if (location.href !== 'about:srcdoc') return;
    window.requestAnimationFrame = (callback) => setTimeout(() => callback(performance.now()), 80);
    window.cancelAnimationFrame = clearTimeout;
  });
}

/** For a test that looks at the scene and not at its pixels. WebGL runs, and only counts what it would draw. */
export function withoutPixels(page) {
  return page.addInitScript(() => {
    window.draws = 0;
    for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'clear'])
      WebGL2RenderingContext.prototype[name] = () => void window.draws++;
  });
}

/** Compiling shaders is much of a page's start. figures.test.ts and downloads.test.ts compile the real ones. */
export function withoutShaders(page) {
  return page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader) {
      shaderSource.call(this, shader, '#version 300 es\nvoid main() {}');
    };
  });
}

/** In software, smooth edges take a quarter of the drawing's time. */
export function withoutAntialiasing(page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, antialias: false });
    };
  });
}

export async function programIn(page) {
  return (await page.waitForSelector('.program-stage iframe')).contentFrame();
}

/** Where a gesture's aim is in the frame, in whole pixels. */
export async function clientOf(frame, aim, from) {
  if (aim.by) return { x: from.x + aim.by.x, y: from.y + aim.by.y };
  const { rect, projection, view } = await frame.evaluate((selector) => {
    const { camera } = window.files['scene.js'];
    const rect = document.querySelector(selector).getBoundingClientRect().toJSON();
    return {
      rect,
      projection: camera.projectionMatrix.elements,
      view: camera.matrixWorldInverse.elements,
    };
  }, aim.selector ?? 'canvas');
  const ndc = aim.selector
    ? { x: 0, y: 0 }
    : transformPoint(multiply(projection, view), aim.worldPoint);
  const pixel = ndcToScreen(ndc, rect);
  return { x: Math.round(rect.left + pixel.x), y: Math.round(rect.top + pixel.y) };
}

/** With the real mouse, in the program on the page's stage. */
export async function clickIn(page, aim) {
  const frame = await programIn(page);
  // A frame hears of its place and size only once the page has been painted, which lags behind a scroll.
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  const corner = await page.locator('.program-stage iframe').boundingBox();
  await frame.waitForFunction((width) => {
    const canvas = document.querySelector('canvas');
    const fitted = canvas.clientWidth * devicePixelRatio;
    return Math.abs(innerWidth - width) < 2 && Math.abs(canvas.width - fitted) < 2;
  }, corner.width);
  const { x, y } = await clientOf(frame, aim);
  await page.mouse.click(corner.x + x, corner.y + y);
  return frame;
}
