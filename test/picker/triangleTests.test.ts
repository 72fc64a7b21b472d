import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  intersectByAreas,
  piecesAddUp,
  signedAreas,
  unsignedArea,
} from '../../src/picker/areaTest.ts';
import { intersectMollerTrumbore, solveForWeights } from '../../src/picker/mollerTrumbore.ts';
import { pointAt } from '../../src/picker/ray.ts';
import { blendCorners } from '../../src/picker/triangle.ts';
import { cross, dot, normalize, scale, subtract, vec3 } from '../../src/picker/vector.ts';
import { intersectWatertight } from '../../src/picker/watertight.ts';
import { expectClose } from '../support/close.ts';

const TESTS = {
  'Möller-Trumbore': intersectMollerTrumbore,
  'the area test': intersectByAreas,
  watertight: intersectWatertight,
};

const coordinate = fc.integer({ min: -3000, max: 3000 }).map((n) => n / 1009);
const point = fc.tuple(coordinate, coordinate, coordinate).map((xyz) => vec3(...xyz));
const weight = fc.integer({ min: -30, max: 90 }).map((n) => n / 100 + 0.003);

/** A ray aimed at known weights, at least 0.003 from every edge, on a triangle that it does not graze. */
const shot = fc
  .record({
    a: point,
    b: point,
    c: point,
    origin: point,
    u: weight,
    v: weight,
    isAhead: fc.boolean(),
  })
  .filter(({ a, b, c, origin }) => {
    const normal = cross(subtract(b, a), subtract(c, a));
    return (
      unsignedArea(a, b, c) > 0.05 && Math.abs(dot(normalize(normal), subtract(origin, a))) > 0.05
    );
  });

describe.each(Object.entries(TESTS))('%s', (_, intersect) => {
  test.each([1e-6, 1e-3, 1, 1e3, 1e6])(
    'finds the aimed-at weights at scale %d, so all three agree',
    (size) => {
      let hits = 0;
      const property = fc.property(shot, ({ u, v, isAhead, ...points }) => {
        const [a, b, c, origin] = [points.a, points.b, points.c, points.origin].map((point) =>
          scale(point, size),
        );
        const target = blendCorners({ a, b, c }, u, v);
        const ray = {
          origin,
          direction: scale(normalize(subtract(target, origin)), isAhead ? 1 : -1),
        };
        const hit = intersect(ray, a, b, c);
        expect(hit !== null).toBe(isAhead && u > 0 && v > 0 && u + v < 1);
        if (!hit) return;
        hits++;
        expectClose(hit, { u, v });
        expectClose(scale(pointAt(ray, hit.t), 1 / size), scale(target, 1 / size));
      });
      fc.assert(property, { numRuns: 600 });
      expect(hits).toBeGreaterThan(40);
    },
  );

  const [a, b, c] = [vec3(0, 0, 0), vec3(4, 0, 0), vec3(0, 4, 0)];
  const down = (x, y, z = 2) => ({ origin: vec3(x, y, z), direction: vec3(0, 0, -1) });

  test.each([
    ['an edge', down(2, 2), { t: 2, u: 0.5, v: 0.5 }],
    ['a corner', down(4, 0), { t: 2, u: 1, v: 0 }],
    ['a point at its own origin', down(1, 1, 0), { t: 0, u: 0.25, v: 0.25 }],
    [
      'the back',
      { origin: vec3(1, 1, -3), direction: vec3(0, 0, 2) },
      { t: 1.5, u: 0.25, v: 0.25 },
    ],
  ])('hits %s', (_, ray, hit) => {
    expectClose(intersect(ray, a, b, c), hit, 0);
  });

  test.each([
    ['a parallel ray', { origin: vec3(-1, 1, 1), direction: vec3(1, 0, 0) }, [a, b, c]],
    ['a ray in the plane', { origin: vec3(-1, 1, 0), direction: vec3(1, 0, 0) }, [a, b, c]],
    ['corners in a line', down(1, 0), [a, b, vec3(2, 0, 0)]],
    ['a single point', down(0, 0), [a, a, a]],
    ['a ray that is NaN', down(NaN, 1), [a, b, c]],
    ['a ray with no direction', { origin: vec3(1, 1, 0), direction: vec3(0, 0, 0) }, [a, b, c]],
  ])('misses with %s', (_, ray, corners) => {
    expect(intersect(ray, ...corners)).toBeNull();
  });

  test('misses a triangle with two equal corners, even when aimed at it', () => {
    fc.assert(
      fc.property(point, point, point, (a, b, origin) => {
        const ray = {
          origin,
          direction: subtract(blendCorners({ a, b, c: b }, 0.25, 0.25), origin),
        };
        expect([intersect(ray, a, b, b), intersect(ray, a, a, b), intersect(ray, a, b, a)]).toEqual(
          [null, null, null],
        );
      }),
    );
  });
});

test('the determinant is positive from the front', () => {
  fc.assert(
    fc.property(shot, ({ a, b, c, origin }) => {
      const { det } = solveForWeights({ origin, direction: subtract(a, origin) }, a, b, c);
      expect(det > 0).toBe(dot(cross(subtract(b, a), subtract(c, a)), subtract(origin, a)) > 0);
    }),
  );
});

test('signed pieces are the weights times the whole; unsigned ones add up only inside', () => {
  fc.assert(
    fc.property(shot, ({ a, b, c, u, v }) => {
      const point = blendCorners({ a, b, c }, u, v);
      expectClose(
        signedAreas(point, a, b, c),
        [1 - u - v, u, v].map((weight) => weight * unsignedArea(a, b, c)),
      );
      expect(piecesAddUp(point, a, b, c, 1e-9)).toBe(u > 0 && v > 0 && u + v < 1);
    }),
  );
});
