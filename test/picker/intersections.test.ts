import { describe, expect, test } from 'vitest';
import { boxAround, intersectBox } from '../../src/picker/box.ts';
import { intersectMesh } from '../../src/picker/intersectMesh.ts';
import { IDENTITY } from '../../src/picker/matrix.ts';
import { WHOLE_RAY } from '../../src/picker/ray.ts';
import { scale, vec3 } from '../../src/picker/vector.ts';
import { intersectWatertight } from '../../src/picker/watertight.ts';
import { expectClose } from '../support/close.ts';

const ray = (origin, direction = [0, 0, -1]) => ({
  origin: vec3(...origin),
  direction: vec3(...direction),
});

describe('a box', () => {
  const box = boxAround([-1, -1, -1, NaN, 0, 0, 1, 1, 1]);

  test.each([
    ['from outside', ray([0, 0, 5]), { near: 4, far: 6 }],
    ['from inside', ray([0, 0, 0]), { near: 0, far: 1 }],
    ['along a wall', ray([1, 0, 5]), { near: 4, far: 6 }],
    ['along a wall, at speed −0', ray([-1, 0, 5], [-0, 0, -1]), { near: 4, far: 6 }],
    ['beside it', ray([1.01, 0, 5]), null],
    ['pointing away', ray([0, 0, -5]), null],
    ['past a corner', ray([0, 0, 5], [1, 0, -1]), null],
  ])('is tested %s', (_, boxRay, expected) => {
    expect(intersectBox(boxRay, box, WHOLE_RAY)).toEqual(expected);
  });

  test('around nothing is never hit', () => {
    expect(intersectBox(ray([0, 0, 5], [1, 1, -1]), boxAround([]), WHOLE_RAY)).toBeNull();
  });

  test('that is missed spares every triangle', () => {
    let reads = 0;
    const positions = new Proxy([0, 0, 0, 1, 0, 0, 0, 1, 0], {
      get: (target, key) => (reads++, target[key]),
    });
    const spans = [{ start: 0, end: 3, side: 'both', materialIndex: 0 }];
    const mesh = { positions, indices: null, spans, objectBounds: box, worldFromObject: IDENTITY };
    intersectMesh(ray([3, 0, 5]), mesh, WHOLE_RAY);
    expect(reads).toBe(0);
    intersectMesh(ray([0, 0, 5]), mesh, WHOLE_RAY);
    expect(reads).toBe(9);
  });
});

describe('the watertight test', () => {
  const corners = [vec3(0, 0, 0), vec3(4, 0, 0), vec3(0, 2, 0)];

  test.each([1e-9, 1, 1e9])('weighs b by u and c by v at scale %f', (size) => {
    const scaled = corners.map((corner) => scale(corner, size));
    const hit = intersectWatertight(ray([size, size, 3 * size], [0, 0, -size]), ...scaled);
    expectClose(hit, { t: 3, u: 0.25, v: 0.5 });
  });

  test.each([
    ['the back', ray([1, 1, -3], [0, 0, 1]), true],
    ['an edge', ray([2, 1, 3]), true],
    ['a corner', ray([4, 0, 3]), true],
    ['its own origin', ray([1, 1, 0]), true],
    ['just outside', ray([2, 1.000001, 3]), false],
    ['behind the origin', ray([1, 1, -3]), false],
    ['edge-on', ray([-1, 1, 0], [1, 0, 0]), false],
    ['NaN', ray([NaN, 1, 3]), false],
  ])('decides %s', (_, triangleRay, hits) => {
    expect(intersectWatertight(triangleRay, ...corners) !== null).toBe(hits);
  });

  test('misses a triangle with no area', () => {
    expect(intersectWatertight(ray([1, 0, 3]), corners[0], corners[1], vec3(2, 0, 0))).toBeNull();
  });
});
