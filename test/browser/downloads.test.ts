// Builds each program's download with Vite, as its reader would, and clicks it.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { click, on } from '#kit/program';
import { EXERCISES } from '../../src/exercise/manifest.ts';
import { assembleAsJavaScript } from '../../src/exercise/ownPicker/assemble.ts';
import { sceneFor, scriptAt } from '../../src/exercise/runtimes/three/files.ts';
import pageHtml from '../../src/exercise/runtimes/three/page.html?raw';
import { projectFiles } from '../../src/ui/program/project.ts';
import { playedFiles, PROGRAMS } from '../support/programs.ts';
import { expectText } from './pageSupport.ts';
import { useSite } from './support.ts';

const open = useSite([], { drawsPixels: false, compilesShaders: true });

const filesIn = (folder, main = scriptAt(`${folder}/main.js`), more = {}) => ({
  'scene.js': sceneFor(folder),
  ...more,
  'main.js': main,
});
const DOWNLOADS = Object.entries({
  ...Object.fromEntries(
    PROGRAMS.map(({ slug, name, folder }) => [`${slug}-${name}`, filesIn(folder)]),
  ),
  ...Object.fromEntries(
    EXERCISES.filter(({ runtime }) => runtime === 'three').map(({ id, folder, solutionCode }) => [
      id,
      filesIn(folder, solutionCode),
    ]),
  ),
  'own-picker': filesIn('/lessons/programs/own-picker', undefined, {
    'my-picker.js': assembleAsJavaScript({}),
  }),
  typed: filesIn(
    '/lessons',
    "import { say } from './scene.js';\nonclick = ({ clientX }: MouseEvent): void => say(`At ${clientX}`);",
  ),
});

/** Inside the checkout, so that its packages stand in for `npm install`. A package test does a real one. */
const root = resolve(mkdtempSync('dist/downloads-'));
const SETTINGS = { root, configFile: false, logLevel: 'silent', base: './' };
let server;

function unpack(name, files) {
  for (const { name: file, bytes } of projectFiles(name, files)) {
    const path = `${root}/${name}/${file}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  if (!existsSync(`${root}/${name}/picklab`)) return;
  mkdirSync(`${root}/${name}/node_modules`);
  symlinkSync('../picklab', `${root}/${name}/node_modules/picklab`);
}

/** Does to the project from an empty folder what ship-it tells its reader to do. */
function growIntoPlanner(fresh, grown) {
  const lesson = 'lessons/3-picking-in-a-real-app/4-ship-it';
  const [start] = readFileSync(`${fresh}/main.js`, 'utf8').split('const raycaster');
  const [aim] = /^function aim.*?^}/ms.exec(
    readFileSync(`${lesson}/programs/hidden/main.js`, 'utf8'),
  );
  const [planner] = /const controls.*/s.exec(
    readFileSync(`${lesson}/programs/planner/main.js`, 'utf8'),
  );
  cpSync(fresh, grown, { recursive: true });
  cpSync(`${lesson}/select.js`, `${grown}/select.js`);
  writeFileSync(
    `${grown}/main.js`,
    `import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
    import { select } from './select.js';
    ${start}
    ${planner
      .replace(/new Picker.*\n.*\n.*/, 'new THREE.Raycaster();')
      .replace(/^function aim.*?^}/ms, aim.replace('raycaster', 'picker'))}
    window.furniture = furniture;`,
  );
}

beforeAll(async () => {
  for (const [name, files] of DOWNLOADS) unpack(name, files);
  // The listing of ship-it goes into the planner's download, as that lesson says.
  unpack('react', Object.fromEntries(DOWNLOADS)['ship-it-planner']);
  cpSync('lessons/3-picking-in-a-real-app/4-ship-it/Planner.jsx', `${root}/react/Planner.jsx`);
  const [styles] = /<style>.*<\/style>/s.exec(pageHtml);
  writeFileSync(
    `${root}/react/index.html`,
    `<!doctype html><link rel="icon" href="data:,">${styles}<div id="root"></div><script type="module" src="./Planner.jsx"></script>`,
  );
  cpSync('lessons/3-picking-in-a-real-app/4-ship-it/fresh', `${root}/fresh`, { recursive: true });
  growIntoPlanner(`${root}/fresh`, `${root}/grown`);
  // Ours would turn JSX into Preact.
  writeFileSync(`${root}/tsconfig.json`, '{}');

  // One build for all is far quicker, because they share three.js.
  const names = [...DOWNLOADS.map(([name]) => name), 'react', 'fresh', 'grown'];
  await build({
    ...SETTINGS,
    build: { rolldownOptions: { input: names.map((name) => `${root}/${name}/index.html`) } },
  });
  for (const name of names.filter((each) => existsSync(`${root}/${each}/public`)))
    cpSync(`${root}/${name}/public`, `${root}/dist/${name}`, { recursive: true });
  server = await preview({
    ...SETTINGS,
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 0, allowedHosts: true },
  });
});
afterAll(async () => {
  await server?.close();
  rmSync(root, { recursive: true });
});

const openDownloads = (path) =>
  open(path, {
    siteUrl: server.resolvedUrls.local[0],
    viewport: { width: 720, height: 440 },
  });
const withoutNumbers = (text) => text.replace(/[-−]?[\d.,]+(e-?\d+)?/g, '#');

test('each has the same files unchanged, draws, and answers a click as it does in the grader', async () => {
  const headers = {};
  for (const [name, files] of DOWNLOADS) {
    // These use the GPU or many picks, which the grader's page has not or is slow at.
    headers[name] = /gpu-picking|ship-it-(measure|mesh-bvh|picker)/.test(name)
      ? null
      : (await playedFiles(files, [click(on('', 'canvas'))]))[0];
  }
  const page = await openDownloads('typed/');
  const base = new URL('..', page.url()).href;
  for (const [name, files] of DOWNLOADS) {
    const header = headers[name];
    for (const [file, code] of Object.entries(files))
      expect(
        readFileSync(
          `${root}/${name}/${name === 'typed' ? file.replace('main.js', 'main.ts') : file}`,
          'utf8',
        ),
      ).toBe(code);
    await page.goto(`${base}${name}/`);
    const drawn = await page.evaluate(() => window.draws);
    await expect.poll(() => page.evaluate(() => window.draws)).toBeGreaterThan(drawn + 20);
    const headerText = () => page.evaluate(() => document.querySelector('header').textContent);

    const before = await headerText();
    await expect
      .poll(
        async () => {
          await page.mouse.click(360, 232);
          const text = await headerText();
          return header === null ? text !== before : withoutNumbers(text);
        },
        { message: name, timeout: 5000 },
      )
      .toBe(header === null || withoutNumbers(header));
  }
});

test('the project from an empty folder keeps its size on a sharp screen, and paints the cube that is clicked', async () => {
  const page = await open('fresh/', {
    siteUrl: server.resolvedUrls.local[0],
    deviceScaleFactor: 2,
    before: (page) =>
      page.addInitScript(() => {
        const { uniform3f } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.uniform3f = function (place, red, green, blue) {
          window.hasOrange ||= red === 1 && green > 0.3 && green < 0.5 && blue === 0;
          uniform3f.call(this, place, red, green, blue);
        };
      }),
  });
  await page.setViewportSize({ width: 600, height: 300 });
  await expect
    .poll(() => page.$eval('canvas', ({ clientWidth, width }) => [clientWidth, width]))
    .toEqual([600, 1200]);
  expect(await page.evaluate(() => window.hasOrange)).toBeFalsy();
  await page.mouse.click(300, 150);
  await page.waitForFunction(() => window.hasOrange);
});

test("grown into the planner by the lesson's recipe, it selects and drags a cube", async () => {
  const page = await openDownloads('grown/');
  const middleCube = () =>
    page.evaluate(() => {
      const { material, position } = window.furniture.children[1];
      return { colour: material.color.getHexString(), hasMoved: position.x > 0.3 };
    });
  await page.mouse.click(360, 220);
  await expect.poll(middleCube).toEqual({ colour: 'ffa500', hasMoved: false });
  await page.mouse.down();
  await page.mouse.move(440, 220);
  await page.mouse.up();
  await page.mouse.click(5, 5);
  await expect.poll(middleCube).toEqual({ colour: 'ffffff', hasMoved: true });
});

test('the planner in react-three-fiber selects, orbits and drags', async () => {
  const page = await openDownloads('react/');
  const header = page.locator('header');
  const dragBy = async ([x, y], across) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + across, y, { steps: 3 });
    await page.mouse.up();
  };
  const [TABLE, FLOOR] = [
    [390, 232],
    [260, 310],
  ];
  await expect
    .poll(() => page.mouse.click(...TABLE).then(() => header.textContent()))
    .toBe('Selected: table');
  await page.mouse.click(...FLOOR);
  await expectText(header, /nothing/);

  // A drag selects nothing, and the table is then found where it was dropped.
  await dragBy(TABLE, 170);
  await page.mouse.click(...TABLE);
  await expectText(header, /nothing/);
  await page.mouse.click(TABLE[0] + 170, TABLE[1]);
  await expectText(header, /table/);

  // An orbit keeps the selection, and takes the table away from under that pixel.
  await dragBy(FLOOR, 200);
  await expectText(header, /table/);
  await page.mouse.click(TABLE[0] + 170, TABLE[1]);
  await expect.poll(() => header.textContent()).not.toMatch(/table/);
});
