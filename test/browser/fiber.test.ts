// The recipe in docs/picker.md, just as it stands there, with drei's PivotControls.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useSite } from './support.ts';

const open = useSite([], { drawsPixels: false, compilesShaders: true });
/** Inside the checkout, so that its packages and its own name can be imported. */
const root = resolve(mkdtempSync('dist/fiber-'));

const FILES = {
  'recipe.tsx': /```tsx\n(.*?)```/s.exec(readFileSync('docs/picker.md', 'utf8'))[1],
  'events.tsx': `import type { PointerEvent, TouchEvent } from 'react';
    import type { Camera } from 'three';
    import { Picker } from 'picklab';
    export const aim = (event: PointerEvent<HTMLCanvasElement> | TouchEvent<HTMLCanvasElement>, camera: Camera) =>
      new Picker().setFromEvent(event, event.currentTarget, camera);`,
  'main.jsx': `import { PivotControls } from '@react-three/drei/web/pivotControls';
    import { createRoot } from 'react-dom/client';
    import { PickingCanvas } from './recipe.tsx';
    const says = (name) => (event) => { event.stopPropagation(); window.clicked = name; };
    createRoot(document.querySelector('div')).render(
      <PickingCanvas orthographic camera={{ zoom: 50, position: [0, 0, 10] }}>
        <mesh position={[-3, 0, 3]} visible={false} onClick={says('hidden')}><boxGeometry args={[4, 4]} /></mesh>
        <mesh position={[-3, 0, 0]} onClick={says('wall')}><boxGeometry args={[4, 4]} /></mesh>
        <mesh position={[-3, 1, -3]} renderOrder={1} onClick={says('marker')}>
          <boxGeometry /><meshBasicMaterial depthTest={false} />
        </mesh>
        <PivotControls scale={2} userData={{ isPickProxy: true }} onDrag={({ elements }) => (window.slid = elements[12])} />
      </PickingCanvas>,
    );`,
  'index.html': `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
    <div style="width: 600px; height: 400px"></div><script type="module" src="./main.jsx"></script>`,
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      jsx: 'react-jsx',
      module: 'preserve',
      target: 'es2022',
      allowImportingTsExtensions: true,
      noEmit: true,
      skipLibCheck: true,
      types: [],
    },
    files: ['recipe.tsx', 'events.tsx'],
  }),
};

beforeAll(() => {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(`${root}/${name}`, text);
});
afterAll(() => rmSync(root, { recursive: true }));

test("Picker has the types that fiber asks for, and takes React's events", async () => {
  const checking = promisify(execFile)(process.execPath, [
    'node_modules/typescript-native/bin/tsc',
    '-p',
    root,
  ]);
  expect((await checking.catch((failure) => failure)).stdout).toBe('');
});

test('clicks go to what is seen, and an arrow of PivotControls drags', async ({
  onTestFinished,
}) => {
  const settings = { root, configFile: false, logLevel: 'silent' };
  await build(settings);
  const server = await preview({
    ...settings,
    preview: { host: '127.0.0.1', port: 0, allowedHosts: true },
  });
  onTestFinished(() => server.close());
  const page = await open('', { siteUrl: server.resolvedUrls.local[0] });
  const clickedAt = (x, y) =>
    page.mouse.click(x, y).then(() => page.evaluate(() => window.clicked));
  await expect.poll(() => clickedAt(150, 250)).toBe('wall');
  expect(await clickedAt(150, 150)).toBe('marker');

  await page.mouse.move(380, 200);
  await page.mouse.down();
  await page.mouse.move(430, 200, { steps: 3 });
  await page.mouse.up();
  expect(await page.evaluate(() => window.slid)).toBeCloseTo(1, 1);
});
