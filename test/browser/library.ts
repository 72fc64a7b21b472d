import { readFileSync } from 'node:fs';

const FILES = { lib: 'dist/lib', three: 'node_modules/three/build' };

/** For `open`: a page of this HTML, which may import `three` and `/lib/index.js`. */
export function withLibrary(body) {
  const html = `<!doctype html><link rel="icon" href="data:,">
    <script type="importmap">{ "imports": { "three": "/three/three.module.js" } }</script>${body}`;
  return async (page) => {
    await page.route('**/canvas', (route) =>
      route.fulfill({ body: html, contentType: 'text/html' }),
    );
    await page.route(/\/(lib|three)\//, (route) => {
      const [, folder, ...rest] = new URL(route.request().url()).pathname.split('/');
      return route.fulfill({
        body: readFileSync([FILES[folder], ...rest].join('/')),
        contentType: 'text/javascript',
      });
    });
  };
}
