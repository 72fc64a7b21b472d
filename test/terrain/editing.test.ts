import { describe, expect, test, vi } from 'vitest';
import heightmaps from '../../lessons/4-terrain/1-heightmaps/figure.ts';
import { computeFrame } from '../../src/figure/model/frame.ts';
import { valuesOf } from '../../src/figure/model/values.ts';
import { FigureStore } from '../../src/figure/live/FigureStore.ts';
import { Ground } from '../../src/figure/terrain/Ground.ts';
import { Landscape } from '../../src/figure/terrain/Landscape.ts';
import { vec3 } from '../../src/picker/vector.ts';
import {
  heightProblem,
  heightText,
  placeProblem,
  stuckText,
} from '../../src/ui/terrain/entryWords.ts';

const [COLUMNS, ROWS] = [21, 17];
const AT = { row: 6, column: 9 };

function landscapeOf(bits, heightAt) {
  const samples = Float32Array.from({ length: COLUMNS * ROWS }, (_, i) =>
    heightAt(Math.floor(i / COLUMNS), i % COLUMNS),
  );
  return new Landscape(() => ({ name: 'a.raw', columns: COLUMNS, rows: ROWS, bits, samples }));
}

/** Where a ray from above meets the ground at an entry, in the world. */
function pickedHeight(landscape, at) {
  const { x, z } = landscape.surfaceAt(at);
  const ray = { origin: vec3(x, 50, z), direction: vec3(0, -1, 0) };
  return landscape.pickers.ours(ray, []).worldPoint.y;
}

describe('the brush', () => {
  test.each([
    ['flat at 100', 8, () => 100],
    ['flat at 255', 8, () => 255],
    ['flat at 32768', 16, () => 32768],
    ['of floats, flat at 0', 32, () => 0],
    ['whose lowest ground is 27000', 16, (row) => 27000 + 900 * Math.abs(row - AT.row)],
    ['whose lowest ground is −40', 16, (row) => -40 + 50 * Math.abs(row - AT.row)],
  ])('digs in a map %s, and the pit stays above the table', (_, bits, heightAt) => {
    const landscape = landscapeOf(bits, heightAt);
    landscape.dab(AT, -1);
    expect(landscape.ground.entryAt(AT)).toBeLessThan(heightAt(AT.row));
    expect(landscape.stuckAt).toBeNull();
    for (let i = 0; i < 80; i++) landscape.dab(AT, -1);
    expect(pickedHeight(landscape, AT)).toBeGreaterThan(0);
    expect(pickedHeight(landscape, AT)).toBeLessThan(pickedHeight(landscape, { ...AT, column: 3 }));
  });

  test.each([
    [8, 0, -1, false, 'height of 0, because this 8-bit map holds whole numbers from 0 to 255.'],
    [8, 255, 1, false, 'height of 255, because this 8-bit'],
    [8, 100, 1, true, 'height of 0, because this 8-bit'],
    [16, 1000, -1, false, 'height of 617, to keep the ground in view'],
    [32, NaN, 1, false, 'no data under the brush'],
  ])('says why it stops: %i bits at %f', (bits, height, direction, isInverted, words) => {
    const landscape = landscapeOf(bits, (row) => (row === 0 ? height || 0 : height));
    landscape.setInverted(isInverted);
    for (let i = 0; i < 80; i++) landscape.dab(AT, direction);
    expect(stuckText(landscape.ground, landscape.stuckAt)).toContain(words);
  });

  test('leaves a map looking the same when it is built again with its edits', () => {
    const landscape = landscapeOf(8, () => 100);
    landscape.dab(AT, 1);
    const { opened, ground } = landscape;
    const again = new Ground(opened, false, ground.toSamples().samples).builtAtOnce();
    expect([again.range, again.usualRelief]).toEqual([ground.range, ground.usualRelief]);
    expect(again.entryAt(AT)).toBe(108);
  });
});

describe('one entry', () => {
  test.each([false, true])(
    'is read and set in the units of the file, inverted: %s',
    (isInverted) => {
      const landscape = landscapeOf(8, (row, column) => 10 * row + column);
      landscape.setInverted(isInverted);
      expect(landscape.ground.entryAt(AT)).toBe(69);
      const before = pickedHeight(landscape, AT);
      landscape.setEntry(AT, 255);
      expect(landscape.ground.toSamples().samples).toEqual(
        landscape.opened.samples.with(AT.row * COLUMNS + AT.column, 255),
      );
      expect(pickedHeight(landscape, AT) > before).toBe(!isInverted);
    },
  );

  test.each([0, 65535])('keeps the map in view when it is set to %i, and back', (height) => {
    const landscape = landscapeOf(16, (row) => 30000 + row);
    const { range } = landscape.ground;
    landscape.setEntry(AT, height);
    for (const at of [AT, { row: 2, column: 2 }]) {
      expect(pickedHeight(landscape, at)).toBeGreaterThan(0);
      expect(pickedHeight(landscape, at)).toBeLessThan(1.25);
    }
    landscape.setEntry(AT, 30006);
    expect(landscape.ground.range).toEqual(range);
  });

  test('fills a void, which then has its triangles', () => {
    const landscape = landscapeOf(32, (row, column) => (row === 6 && column === 9 ? NaN : row));
    expect(heightText(landscape.ground.entryAt(AT))).toBe('');
    landscape.setEntry(AT, 6.1);
    expect(heightText(landscape.ground.entryAt(AT))).toBe('6.1');
    expect(landscape.ground.mesh.geometry.index.array).toContain(AT.row * COLUMNS + AT.column);
  });

  test('must be on the map, and a height that its file can hold', () => {
    const { ground } = landscapeOf(8, () => 7);
    expect([0, 255].map((height) => heightProblem(ground, height))).toEqual([null, null]);
    for (const height of [-1, 256, 1.5, NaN])
      expect(heightProblem(ground, height)).toContain('whole numbers from 0 to 255');
    expect(placeProblem(ground, { row: 16, column: 20 })).toBeNull();
    for (const row of [-1, 17, 0.5, NaN])
      expect(placeProblem(ground, { row, column: 0 })).toMatch(/row .* 0 to 16/);
    expect(placeProblem(ground, { row: 0, column: 21 })).toMatch(/column .* 0 to 20/);
  });
});

test('in the lesson, a changed entry and Invert last through every step, until Reset', () => {
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  const store = new FigureStore(heightmaps);
  store.set({ isInverted: true });
  store.open('entries');
  store.set(heightmaps.controls.byte.write(255, store.state));
  store.open('vertices');
  const values = valuesOf(heightmaps, computeFrame(heightmaps, 'vertices', store.state));
  expect(values).toMatchObject({ row: 1, column: 3, byte: 255, vertex: { y: 255 * 0.005 } });

  for (const stepId of [...Object.keys(heightmaps.steps), 'entries']) store.open(stepId);
  expect([store.state.bytes[8], store.state.isInverted]).toEqual([255, true]);
  store.open('entries');
  expect(store.state.bytes[8]).toBe(120);
  vi.unstubAllGlobals();
});
