import * as fc from 'fast-check';
import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { intersectWithThree } from '../../src/bridge/compare.ts';
import { readMesh } from '../../src/bridge/readMesh.ts';
import { intersectBox, slabRange } from '../../src/picker/box.ts';
import { multiply } from '../../src/picker/matrix.ts';
import { trianglesOf } from '../../src/picker/mesh.ts';
import { nearestHits } from '../../src/picker/nearestHits.ts';
import { intersectPlane } from '../../src/picker/plane.ts';
import { pointAt, WHOLE_RAY } from '../../src/picker/ray.ts';
import {
  pickByRectangles,
  projectTriangles,
  rectangleAround,
} from '../../src/picker/screenRectangles.ts';
import { intersectSphere, sphereRoots } from '../../src/picker/sphere.ts';
import {
  add,
  distance,
  length,
  normalize,
  scale,
  subtract,
  vec3,
} from '../../src/picker/vector.ts';
import { intersectWatertight } from '../../src/picker/watertight.ts';
import { expectClose } from '../support/close.ts';

// Odd steps keep these away from exact ties, which have tests of their own.
const coordinate = fc.integer({ min: -3000, max: 3000 }).map((n) => (n + 0.37) / 1009);
const point = fc.tuple(coordinate, coordinate, coordinate).map((xyz) => vec3(...xyz));
const ray = fc.record({ origin: point, direction: point.map(normalize) });
const DOWN_Z = { origin: vec3(0, 0, 5), direction: vec3(0, 0, -1) };

function expectSamePoint(ray, t, shape) {
  const theirs = intersectWithThree(ray, shape);
  expect(t === null).toBe(theirs === null);
  if (theirs) expectClose(pointAt(ray, t), theirs, 1e-7);
}

describe('a plane', () => {
  test('is met where three.js meets it', () => {
    fc.assert(
      fc.property(ray, point, point, (ray, point, normal) => {
        fc.pre(distance(point, ray.origin) > 0);
        expectSamePoint(ray, intersectPlane(ray, { point, normal }), { point, normal });
      }),
    );
  });

  test('is missed by a parallel ray, beside it or in it, and met at t = 0 from a point on it', () => {
    const at = (x) => ({ point: vec3(x, 0, 0), normal: vec3(1, 0, 0) });
    expect([1, -1, 0].map((x) => intersectPlane(DOWN_Z, at(x)))).toEqual([null, null, null]);
    expect(intersectPlane(DOWN_Z, { point: DOWN_Z.origin, normal: vec3(0, 0, -1) })).toBe(0);
  });
});

describe('a sphere', () => {
  const radius = fc.integer({ min: 5, max: 40 }).map((tenths) => tenths / 10);

  test('is met where three.js meets it, from outside and inside', () => {
    fc.assert(
      fc.property(ray, point, radius, (ray, centre, radius) => {
        expectSamePoint(ray, intersectSphere(ray, { centre, radius }), { centre, radius });
      }),
    );
  });

  test('has both roots on its surface, at any scale and for any length of direction', () => {
    fc.assert(
      fc.property(
        point,
        point,
        radius,
        fc.constantFrom(1e-6, 1, 1e6),
        (origin, inward, radius, size) => {
          const sphere = { centre: vec3(size, 0, 0), radius: radius * size };
          const target = add(sphere.centre, scale(normalize(inward), sphere.radius / 2));
          const aimed = {
            origin: scale(origin, size),
            direction: subtract(target, scale(origin, size)),
          };
          const { near, far } = sphereRoots(aimed, sphere);
          for (const t of [near, far])
            expectClose(distance(pointAt(aimed, t), sphere.centre) / sphere.radius, 1);
        },
      ),
    );
  });

  test.each([
    ['ahead', vec3(0, 0, 0), 4],
    ['around the origin', vec3(0, 0, 5.5), 0.5],
    ['behind', vec3(0, 0, 7), null],
    ['touched', vec3(1, 0, 0), 5],
    ['with the origin on its surface', vec3(0, 0, 4), 0],
  ])('%s', (_, centre, t) => {
    expect(intersectSphere(DOWN_Z, { centre, radius: 1 })).toBe(t);
  });

  test('is not hit by a ray with no direction', () => {
    expect(
      intersectSphere(
        { ...DOWN_Z, direction: vec3(0, 0, 0) },
        { centre: DOWN_Z.origin, radius: 1 },
      ),
    ).toBeNull();
  });
});

describe('a box', () => {
  test('is entered where three.js enters it; from inside, the range starts at 0', () => {
    fc.assert(
      fc.property(ray, point, (ray, centre) => {
        const box = {
          min: subtract(centre, vec3(2.1, 1.6, 2.4)),
          max: add(centre, vec3(2.1, 1.6, 2.4)),
        };
        const range = intersectBox(ray, box, WHOLE_RAY);
        expectSamePoint(ray, range && (range.near > 0 ? range.near : range.far), box);
      }),
    );
  });

  test('a parallel ray is in a slab always or never, and one along a wall is in it', () => {
    const from = (x) => slabRange(DOWN_Z, { min: vec3(x, -1, -1), max: vec3(x + 1, 1, 1) }, 'x');
    const always = { near: -Infinity, far: Infinity };
    expect([-0.5, 0, -1, 0.1].map(from)).toEqual([always, always, always, null]);
  });
});

describe('screen rectangles', () => {
  const pixel = fc.record({ x: coordinate, y: coordinate });
  const triangle = fc.record({ a: pixel, b: pixel, c: pixel });

  test('have at least twice the area of their triangle, and never miss a point of it', () => {
    fc.assert(
      fc.property(triangle, ({ a, b, c }) => {
        const { min, max } = rectangleAround({ a, b, c });
        const doubleArea = Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
        expect((max.x - min.x) * (max.y - min.y)).toBeGreaterThanOrEqual(doubleArea - 1e-12);
        for (const corner of [a, b, c])
          expect(pickByRectangles(corner, [{ a, b, c }])).not.toBeNull();
      }),
    );
  });

  test('a triangle behind the eye is mirrored into the picture, and says so', () => {
    const camera = new THREE.PerspectiveCamera(90, 2);
    const project = (z) => {
      const mesh = readMesh(new THREE.Mesh(new THREE.PlaneGeometry(2, 2).translate(3, 0, z)));
      return projectTriangles(
        mesh,
        multiply(camera.projectionMatrix.elements, camera.matrixWorldInverse.elements),
        { width: 800, height: 400 },
      )[0];
    };
    expectClose(rectangleAround(project(-5)), { min: { x: 480, y: 160 }, max: { x: 560, y: 240 } });
    expectClose(rectangleAround(project(5)), { min: { x: 240, y: 160 }, max: { x: 320, y: 240 } });
    expect([-5, 5].map((z) => project(z).reachesBehind)).toEqual([false, true]);
  });
});

test("the nearest hits on a list of triangles are Raycaster's first few", () => {
  const knot = new THREE.Mesh(
    new THREE.TorusKnotGeometry(1, 0.4, 24, 5),
    new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }),
  );
  const triangles = trianglesOf(readMesh(knot));
  fc.assert(
    fc.property(point, point, fc.nat(5), (origin, towards, limit) => {
      const direction = subtract(scale(towards, 0.3), origin);
      const aimed = { origin, direction: scale(direction, 1 / length(direction)) };
      const raycaster = new THREE.Raycaster(
        new THREE.Vector3().copy(origin),
        new THREE.Vector3().copy(aimed.direction),
      );
      const theirs = raycaster.intersectObject(knot).slice(0, limit);
      const ours = nearestHits(aimed, triangles, limit, intersectWatertight);
      expectClose(
        ours.map(({ t }) => t),
        theirs.map(({ distance }) => distance),
      );
      expect(ours).toHaveLength(theirs.length);
    }),
  );
});
