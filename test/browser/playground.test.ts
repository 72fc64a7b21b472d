import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { openStep, SITE_FOLDER } from '../../scripts/sitePages.ts';
import { heights, png, raw } from '../support/heightmapFiles.ts';
import {
  cubeGlb,
  cubeGltf,
  cubeMtl,
  cubeObj,
  cutOff,
  modelFile,
  texturePng,
} from '../support/modelFiles.ts';
import { canvasImage, expectAccessibleAndFitting, settled, slot, useSite } from './support.ts';

const open = useSite();
// Small, because the terrain is drawn in software.
const SMALL = { viewport: { width: 760, height: 900 } };

async function finished(page) {
  await page.waitForSelector('[data-file-status="opened"], [data-file-status="refused"]');
  await settled(page);
  return page.textContent('[data-file-status]');
}

async function choose(page, files) {
  await page.setInputFiles('input[type="file"]:not([accept])', files);
  return finished(page);
}

/** For a large file. Playwright would send its bytes as text, which the page takes seconds to decode. */
function onDisk({ name, buffer }) {
  const folder = mkdtempSync(join(tmpdir(), 'picklab-playground-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), buffer);
  return join(folder, name);
}

async function saved(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.click('[data-save-raw]'),
  ]);
  return modelFile(download.suggestedFilename(), readFileSync(await download.path()));
}

async function pressAt(page, view, across, down) {
  const canvas = page.locator(`[data-view="${view}"] canvas`);
  await canvas.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await canvas.boundingBox();
  await page.mouse.click(x + across * width, y + down * height);
  await settled(page);
}

async function heightAt(page, row, column) {
  await page.fill('[data-entry] [name="row"]', String(row));
  await page.fill('[data-entry] [name="column"]', String(column));
  return page.inputValue('[data-entry] [name="height"]:enabled');
}

async function setHeight(page, height) {
  await page.fill('[data-entry] [name="height"]', String(height));
  await page.press('[data-entry] [name="height"]', 'Enter');
}

function changedAt(before, after) {
  const places = [];
  for (let i = 0; i < after.length; i++) if (after[i] !== before[i]) places.push(i);
  return places;
}

test('a point cloud opens, is picked, and agrees with Raycaster', async () => {
  const page = await open('playground/', SMALL);
  const rows = Array.from(
    { length: 6400 },
    (_, i) => `${i % 80} ${Math.floor(i / 80)} ${Math.sin(i)}`,
  );
  const header = [
    'ply',
    'format ascii 1.0',
    'element vertex 6400',
    ...[...'xyz'].map((axis) => `property float ${axis}`),
    'end_header',
  ];
  expect(await choose(page, modelFile('scan.ply', [...header, ...rows].join('\n')))).toBe(
    'scan.ply: 6,400 points.',
  );
  expect(await slot(page, 'finalHit.ours')).toMatch(/\d/);
  expect(await slot(page, 'finalHit.theirs')).toBe(await slot(page, 'finalHit.ours'));
  await page.click('[data-fire]');
  await expect
    .poll(() => page.textContent('[data-agreement]'))
    .toMatch(/^640 of 640 rays agree: \d{2,} hit/);
});

test('models open, are framed whatever their units, and agree with Raycaster; bad files change nothing', async () => {
  const page = await open('playground/', SMALL);
  const scripts = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const code = scripts
    .filter((url) => url.endsWith('.js'))
    .map((url) => readFileSync(SITE_FOLDER + new URL(url).pathname));
  expect(code.filter((script) => script.includes('big5hkscs')).length, 'text decoders').toBe(0);

  const zipped = [cubeObj({ mtl: 'cube.mtl' }), cubeMtl(), texturePng()].map(({ name, buffer }) => [
    name,
    buffer,
  ]);
  expect(await choose(page, modelFile('cube.zip', zipSync(Object.fromEntries(zipped))))).toBe(
    'cube.obj: 12 triangles in 2 meshes.',
  );
  expect(await choose(page, await cubeGlb({ compression: 'draco', textured: true }))).toMatch(
    /12 triangles in 1 mesh\.$/,
  );
  const usual = await slot(page, 'finalHit.ours');

  // The support code fails this test at any request to another host.
  const linked = await cubeGltf({ textured: true, textureUri: 'http://elsewhere.test/a.png' });
  expect(await choose(page, linked.slice(0, 2))).toMatch(/12 triangles.*elsewhere\.test/);

  const { buffer } = cubeObj({ mtl: 'gone.mtl' });
  const farAway = buffer
    .toString()
    .replace(/^v (\S+) (\S+) (\S+)/gm, (_, x, y, z) => `v ${x * 512 + 65536} ${y * 512} ${z * 512}`)
    .replace(/^o .*/m, 'o <img src=x>');
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], '<b>far<b>.OBJ'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, farAway);
  expect(await finished(page)).toMatch(/^<b>far<b>\.OBJ: 12 triangles.*gone\.mtl/);
  expect(await slot(page, 'finalHit.ours')).toBe(usual);
  expect(await slot(page, 'finalHit.theirs')).toBe(usual);
  expect(await slot(page, 'inFile')).toMatch(/^\(65\d\d\d/);
  expect(await slot(page, 'took.ours')).toMatch(/^[\d.]+ [µm]s$/);

  await page.click('[data-fire]');
  await expect
    .poll(() => page.textContent('[data-agreement]'))
    .toMatch(/^640 of 640 rays agree: [1-9]\d\d hit/);
  await settled(page);

  const before = await canvasImage(page, 'camera');
  for (const [file, cause] of [
    [modelFile('empty.raw', ''), /is empty/],
    [cutOff(await cubeGlb(), 40), /cut off/],
    [[modelFile('tree.fbx', 'FBX'), texturePng()], /Cannot open "tree\.fbx"/],
    [modelFile('notes.docx', 'words'), /A model is \.gltf/],
  ]) {
    expect(await choose(page, file)).toMatch(cause);
    expect(await canvasImage(page, 'camera')).toBe(before);
  }
});

test('a RAW that is not square is asked about, and an entry set in it outlasts rereading and a reload', async () => {
  const page = await open('playground/', SMALL);
  // This first edit comes before the code that keeps edits has loaded.
  await page.check('[data-control="tool"] [value="raise"]');
  await page.press('[data-pointer]', 'Enter');
  expect(
    await choose(page, modelFile('wide.raw', raw(heights(64, 32, 60000), 'UInt16BE'))),
  ).toContain('look like 64 × 32');
  await expectAccessibleAndFitting(page);
  await page.click('[data-layout] button');
  expect(await finished(page)).toMatch(/64 × 32, 16-bit big-endian.*Your edited "island\.raw"/);

  expect(await heightAt(page, 3, 40)).toBe(String(heights(64, 32, 60000)[3 * 64 + 40]));
  await setHeight(page, 65536);
  expect(await page.textContent('[data-entry-note]')).toContain('from 0 to 65535');
  await setHeight(page, 12345);
  await page.click('[data-layout] button');
  await finished(page);
  expect(await heightAt(page, 3, 40)).toBe('12345');

  await page.selectOption('[name="byteOrder"]', 'little');
  await page.click('[data-layout] button');
  expect(await finished(page)).toMatch(/16-bit little-endian.*Your edited "wide\.raw"/);
  await page.selectOption('[data-maps]', { index: 2 });
  expect(await finished(page)).toBe('Opened wide.raw as you left it.');
  await expect.poll(() => page.locator('[data-maps] option').count()).toBe(3);

  await page.reload();
  await finished(page);
  expect(await heightAt(page, 3, 40)).toBe('12345');
  expect((await saved(page)).buffer.readUInt16LE(2 * (3 * 64 + 40))).toBe(12345);
});

test('2049 × 2049 opens with progress, is sculpted in one place, and saves a RAW that opens unchanged', async () => {
  const page = await open('playground/', SMALL);
  const file = modelFile(
    'big.r16',
    raw(
      heights(2049, 2049, 40000, (x, y) => 0.5 + 0.4 * Math.sin(x / 190) * Math.cos(y / 270)),
      'UInt16LE',
    ),
  );
  await page.locator('progress').evaluate((bar) => {
    window.shares = new Set();
    new MutationObserver(() => window.shares.add(bar.value)).observe(bar, { attributes: true });
  });
  expect(await choose(page, onDisk(file))).toMatch(
    /2049 × 2049.*does not state its columns, rows and byte order/,
  );
  expect(await page.evaluate(() => window.shares.size)).toBeGreaterThan(10);

  await page.check('[data-control="tool"] [value="raise"]');
  await pressAt(page, 'camera', 0.5, 0.6);
  expect(await slot(page, 'finalHit.ours')).toBe(await slot(page, 'finalHit.theirs'));
  const [column, , row] = (await slot(page, 'inFile')).match(/[\d.]+/g).map(Number);

  const sculpted = await saved(page);
  const changed = changedAt(file.buffer, sculpted.buffer).map((byte) => byte >> 1);
  expect(changed.length).toBeGreaterThan(50_000);
  expect(
    changed.every((i) => Math.hypot((i % 2049) - column, Math.floor(i / 2049) - row) < 200),
  ).toBe(true);

  await choose(page, onDisk(sculpted));
  expect((await saved(page)).buffer.equals(sculpted.buffer)).toBe(true);
});

test('in the lessons, painting the image moves the ground, and sculpting the ground paints the image', async () => {
  const page = await open('lessons/heightmaps/', { viewport: { width: 1000, height: 600 } });
  const island = await saved(page);
  expect(island.name).toBe('island_129x129_8bit_le.raw');
  await pressAt(page, 'observer', 0.5, 0.6);
  expect(changedAt(island.buffer, (await saved(page)).buffer).length).toBeGreaterThan(100);
  await page.click('[data-undo-edits]');
  await page.click('dialog button:text("Undo all edits")');
  await page.waitForSelector('[data-file-status] :text("Undid all edits")');
  expect((await saved(page)).buffer.equals(island.buffer)).toBe(true);

  expect(
    await choose(
      page,
      modelFile(
        'mine.png',
        png(9, 5, (x, y) => [20 * x + y]),
      ),
    ),
  ).toContain('9 × 5, 8-bit');
  expect(await heightAt(page, 4, 2)).toBe('44');

  // A slider in a step that has been left shows what the figure will go back to.
  await openStep(page, 'entries');
  await page.fill('[data-control="byte"] input', '255');
  await openStep(page, 'vertices');
  await page.fill('[data-control="spacing"] input', '0.5');
  expect(await page.locator('#vertices [data-slot="byte"]').first().textContent()).toBe('255');
  await openStep(page, 'texture');
  expect(await page.inputValue('[data-control="byte"] input')).toBe('255');
  expect(await page.inputValue('[data-control="spacing"] input')).toBe('0.9');
  await page.setInputFiles(
    '[data-own-image] input',
    modelFile(
      'blue.png',
      png(2, 2, () => [0, 0, 255], { type: 2 }),
    ),
  );
  const centre = () =>
    page
      .locator('[data-view="camera"] canvas')
      .evaluate((canvas) => [
        ...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
      ]);
  await expect
    .poll(async () => (await centre()).map((part) => part > 100))
    .toEqual([false, false, true, true]);

  await page.goto(page.url().replace(/heightmaps.*/, 'picking-terrain/'));
  await openStep(page, 'sculpt');
  await page.mouse.move(0, 0);
  const [image, hit] = [await canvasImage(page, 'observer'), await slot(page, 'finalHit.ours')];
  await page.press('[data-pointer]', 'Enter');
  await settled(page);
  expect(await canvasImage(page, 'observer')).not.toBe(image);
  expect(await slot(page, 'finalHit.ours')).not.toBe(hit);
  expect(await slot(page, 'finalHit.ours')).toBe(await slot(page, 'finalHit.theirs'));

  await openStep(page, 'unit');
  await page.locator('[data-view="camera"] canvas').tap({ position: { x: 330, y: 170 } });
  await settled(page);
  expect(await slot(page, 'hitName')).toBe('unit');
});
