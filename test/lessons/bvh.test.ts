import { expect, test } from 'vitest';
import {
  CRYSTAL_FACES,
  CRYSTAL_TREE,
  LEAVES,
} from '../../lessons/5-fast-and-practical/1-bvh/crystals.ts';
import { cutAfter } from '../../lessons/5-fast-and-practical/1-bvh/cutDiagram.ts';
import figure from '../../lessons/5-fast-and-practical/1-bvh/figure.ts';
import { walkOf } from '../../lessons/5-fast-and-practical/1-bvh/walk.ts';
import { runLap } from '../../lessons/5-fast-and-practical/1-bvh/race.ts';
import { Random } from '../../src/exercise/random.ts';
import { readControl } from '../../src/figure/model/controls.ts';
import { intersectBox } from '../../src/picker/box.ts';
import { pointAt } from '../../src/picker/ray.ts';
import { surfaceArea } from '../../src/picker/tree.ts';
import { cross, normalize, scale, add, vec3 } from '../../src/picker/vector.ts';
import { frameOf, shown } from '../support/lessons.ts';

const value = (...args) => Number(shown('bvh', ...args));
const readoutIn = (stepId, changes) =>
  figure.steps[stepId].readout(frameOf('bvh', stepId, changes));

test('64 triangles make eight leaves, each one whole crystal, and a million would make 17 levels', () => {
  expect(CRYSTAL_FACES).toHaveLength(64);
  const crystalsIn = ({ faces }) => new Set(faces.map(({ faceIndex }) => faceIndex >> 3)).size;
  expect(LEAVES.map(crystalsIn)).toEqual(Array(8).fill(1));
  expect(Math.ceil(Math.log2(1e6 / 8))).toBe(17);
});

test('the opening rays show every rule', () => {
  expect(value('two-boxes', 'halfTests')).toBe(32);
  const told = [3, 5, 6, 7].map((visits) => shown('bvh', 'walk', 'latest', { visits }));
  expect(told).toEqual([
    'The ray misses G–H.',
    'The triangles of F give nothing new.',
    'The triangles of E give a new best hit.',
    'A–D starts beyond the best hit. The walk is over.',
  ]);
});

test('the slider counts the boxes that are shown as visited, and never runs past the walk', () => {
  const counted = (state) => readControl('visits', figure.controls.visits, state);
  expect(counted(frameOf('bvh', 'walk', { visits: 15 }).state)).toBe(7);
  for (let x = 5; x < 800; x += 70) {
    for (const visits of [1, 4, 15]) {
      const frame = frameOf('bvh', 'walk', { visits, pixel: { x, y: 190 } });
      expect(counted(frame.state)).toBe(Math.min(visits, walkOf(frame).length));
    }
  }
  // A second count could differ from it while the pointer hovers.
  expect(Object.keys(readoutIn('walk')).join()).not.toMatch(/box/i);
});

test('a moved crystal is lost until the boxes are refitted, and swells them as it strays', () => {
  expect(readoutIn('refit')).toEqual({
    'Pointing at': 'E',
    'The walk finds': 'none',
    Surface: '100%',
  });
  for (const crystalFromAbove of [
    { x: 0.75, y: -1.1 },
    { x: -1.3, y: 2.4 },
    { x: 1.3, y: -2.4 },
  ]) {
    for (let x = 205; x < 700; x += 20) {
      const rows = readoutIn('refit', { refits: true, crystalFromAbove, pixel: { x, y: 150 } });
      expect(rows['The walk finds']).toBe(rows['Pointing at']);
    }
  }
  const surfaceAt = (x, y) =>
    parseInt(readoutIn('refit', { refits: true, crystalFromAbove: { x, y } }).Surface);
  expect(surfaceAt(-0.45, 1.3)).toBe(100);
  expect(surfaceAt(0.75, -1.1)).toBeGreaterThan(110);
  expect(surfaceAt(1.3, -2.4)).toBeGreaterThan(surfaceAt(0.75, -1.1));
});

test("the first hit found is on the table, behind the walk's hit, which is Raycaster's", () => {
  const { worldRay } = frameOf('bvh', 'first-hit').trace;
  const hits = walkOf(frameOf('bvh', 'first-hit')).flatMap(({ best }) => best?.t ?? []);
  expect(pointAt(worldRay, hits[0]).y).toBeLessThan(0.001);
  expect(hits[0]).toBeGreaterThan(hits.at(-1) + 1);
  expect(readoutIn('first-hit', { revealed: true })).toMatchObject({
    'First t found': hits[0].toFixed(2),
    'Nearest t': hits.at(-1).toFixed(2),
  });
  expect(shown('bvh', 'first-hit', 'treeHit.gap')).toMatch(/^0$|10⁻¹/);
});

test('the cheapest cut is at the gap, and cheapest cuts make a far cheaper picture', () => {
  const costs = [1, 2, 3, 4, 5, 6, 7].map((crystals) => cutAfter(crystals).cost);
  expect(costs.indexOf(Math.min(...costs)) + 1).toBe(2);
  const meanBy = (rule) => Number(readoutIn('heat', { rule })['Picture’s mean']);
  expect(meanBy('cheapest')).toBeLessThan(meanBy('half') / 2);
});

test("random lines enter a child as often as its share of the parent's surface", () => {
  const random = new Random('lines');
  const any = () => random.between(-1, 1, 1e-6);
  const wholeLine = { near: -Infinity, far: Infinity };
  const [child] = CRYSTAL_TREE.children;
  const counts = { parent: 0, child: 0 };
  for (let i = 0; i < 100_000; i++) {
    const direction = vec3(any(), any(), any());
    if (Math.hypot(direction.x, direction.y, direction.z) > 1) continue;
    const across = normalize(cross(direction, vec3(0, 1, 0)));
    const origin = add(
      scale(across, 3 * any()),
      scale(normalize(cross(direction, across)), 3 * any()),
    );
    counts.parent += Number(
      intersectBox({ origin, direction }, CRYSTAL_TREE.box, wholeLine) !== null,
    );
    counts.child += Number(intersectBox({ origin, direction }, child.box, wholeLine) !== null);
  }
  expect(counts.child / counts.parent).toBeCloseTo(
    surfaceArea(child.box) / surfaceArea(CRYSTAL_TREE.box),
    1.5,
  );
});

test('a lap of the race has rays that hit and rays that miss, and its pickers agree', () => {
  const lap = runLap(1000, frameOf('bvh', 'race').state);
  expect(lap).toMatchObject({ triangles: 1000, isAgreed: true });
  expect(lap.hits).toBeGreaterThanOrEqual(3);
  expect(lap.hits).toBeLessThan(8);
});
