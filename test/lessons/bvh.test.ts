import { expect, test } from 'vitest';
import {
  CRYSTAL_FACES,
  CRYSTAL_TREE,
  LEAVES,
} from '../../lessons/5-fast-and-practical/1-bvh/crystals.ts';
import { cutAfter } from '../../lessons/5-fast-and-practical/1-bvh/cutDiagram.ts';
import { runLap } from '../../lessons/5-fast-and-practical/1-bvh/race.ts';
import { Random } from '../../src/exercise/random.ts';
import { intersectBox } from '../../src/picker/box.ts';
import { pointAt } from '../../src/picker/ray.ts';
import { surfaceArea } from '../../src/picker/tree.ts';
import { cross, normalize, scale, add, vec3 } from '../../src/picker/vector.ts';
import { frameOf, shown } from '../support/lessons.ts';

const value = (...args) => Number(shown('bvh', ...args));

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

test("the first hit found is on the table, behind the walk's hit, which is Raycaster's", () => {
  const { worldRay } = frameOf('bvh', 'first-hit').trace;
  expect(pointAt(worldRay, value('first-hit', 'first.t')).y).toBeLessThan(0.001);
  expect(value('first-hit', 'first.t')).toBeGreaterThan(value('first-hit', 'best.t') + 1);
  expect(shown('bvh', 'first-hit', 'treeHit.gap')).toMatch(/^0$|10⁻¹/);
});

test('the cheapest cut is at the gap, and cheapest cuts make a far cheaper picture', () => {
  const costs = [1, 2, 3, 4, 5, 6, 7].map((crystals) => cutAfter(crystals).cost);
  expect(costs.indexOf(Math.min(...costs)) + 1).toBe(2);
  expect(value('heat', 'picture.meanTests', { rule: 'cheapest' })).toBeLessThan(
    value('heat', 'picture.meanTests') / 2,
  );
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
