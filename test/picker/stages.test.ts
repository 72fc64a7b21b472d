import * as fc from 'fast-check';
import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { invert } from '../../src/picker/invert.ts';
import * as matrix from '../../src/picker/matrix.ts';
import { ndcToViewDirection, ndcToViewRay } from '../../src/picker/ndcToView.ts';
import { clientToCanvas, moveCursor } from '../../src/picker/pointer.ts';
import { followVertex } from '../../src/picker/project.ts';
import { pointAt } from '../../src/picker/ray.ts';
import { ndcToScreen, screenToNdc } from '../../src/picker/screen.ts';
import { cross, dot, length, vec3 } from '../../src/picker/vector.ts';
import { normalToWorld, worldToObjectRay } from '../../src/picker/worldToObject.ts';
import { expectClose } from '../support/close.ts';

const number = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
const vector = (min, max) =>
  fc.tuple(number(min, max), number(min, max), number(min, max)).map((v) => vec3(...v));
const anyMatrix = fc.array(number(-3, 3), { minLength: 16, maxLength: 16 });
const placement = fc.tuple(vector(-9, 9), vector(-3, 3), vector(0.2, 4)).map(([at, turn, size]) => {
  const rotation = new THREE.Quaternion().setFromEuler(new THREE.Euler().setFromVector3(turn));
  return new THREE.Matrix4().compose(at, rotation, size).elements;
});
const threeMatrix = (elements) => new THREE.Matrix4().fromArray(elements);
const check = (...parts) => fc.assert(fc.property(...parts));
const SIZE = { width: 800, height: 400 };

describe('matrices', () => {
  test('multiply as three.js does', () => {
    check(anyMatrix, anyMatrix, (a, b) => {
      expectClose(matrix.multiply(a, b), threeMatrix(a).multiply(threeMatrix(b)).elements);
    });
  });

  test('are undone by their inverse', () => {
    check(anyMatrix, (m) => {
      fc.pre(Math.abs(threeMatrix(m).determinant()) > 0.01);
      expectClose(matrix.multiply(invert(m), m), matrix.IDENTITY);
    });
  });

  test('that flatten space have no finite inverse', () => {
    expect(invert(new THREE.Matrix4().makeScale(1, 0, 1).elements).some(Number.isFinite)).toBe(
      false,
    );
  });
});

describe('the pointer', () => {
  test.each([
    ['an offset canvas', { x: 700, y: 150 }, { left: 100, top: 50 }],
    ['a border', { x: 620, y: 120 }, { inset: { x: 20, y: 20 } }],
    ['a scaled border', { x: 310, y: 240 }, { inset: { x: 20, y: 20 }, scale: { x: 0.5, y: 2 } }],
  ])('is found in %s', (_, client, layout) => {
    const plain = { left: 0, top: 0, inset: { x: 0, y: 0 }, scale: { x: 1, y: 1 } };
    expect(clientToCanvas(client, { ...plain, ...layout })).toEqual({ x: 600, y: 100 });
  });

  test('leaves an edge at once when it is locked', () => {
    const atEdge = moveCursor({ x: 790, y: 5 }, { x: 500, y: -500 }, SIZE);
    expect(moveCursor(atEdge, { x: -10, y: 10 }, SIZE)).toEqual({ x: 790, y: 10 });
  });
});

describe('screen and NDC', () => {
  test('put the top left corner at (−1, 1)', () => {
    expect(screenToNdc({ x: 0, y: 0 }, SIZE)).toEqual({ x: -1, y: 1 });
    expect(screenToNdc({ x: 600, y: 100 }, SIZE)).toEqual({ x: 0.5, y: 0.5 });
  });

  test('undo each other', () => {
    check(vector(-99, 999), ({ x, y }) => {
      expectClose(ndcToScreen(screenToNdc({ x, y }, SIZE), SIZE), { x, y });
    });
  });
});

describe('the view ray', () => {
  test('is the same by the shortcut for a centred perspective camera', () => {
    check(vector(-1, 1), number(10, 150), number(0.3, 3), (ndc, fov, aspect) => {
      const { elements } = new THREE.PerspectiveCamera(fov, aspect, 0.1, 50).projectionMatrix;
      const direction = ndcToViewDirection(ndc, elements);
      expectClose(ndcToViewRay(ndc, elements), { origin: vec3(0, 0, 0), direction });
    });
  });

  test('works with a far plane at infinity', () => {
    const projection = [0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -2, 0];
    expectClose(ndcToViewRay({ x: 0.5, y: 0.5 }, projection).direction, vec3(1, 0.5, -1));
  });
});

describe('object space', () => {
  test('gives each t the same point as world space', () => {
    check(placement, vector(-9, 9), vector(-1, 1), number(0, 20), (m, origin, direction, t) => {
      const objectPoint = pointAt(worldToObjectRay({ origin, direction }, m), t);
      expectClose(matrix.transformPoint(m, objectPoint), pointAt({ origin, direction }, t));
    });
  });

  test('keeps normals at right angles to the surface', () => {
    check(placement, vector(-1, 1), vector(-1, 1), (m, along, across) => {
      fc.pre(length(cross(along, across)) > 0.01);
      const normal = normalToWorld(cross(along, across), m);
      expectClose(dot(normal, matrix.transformDirection(m, along)), 0);
      expectClose(length(normal), 1);
    });
  });
});

test('a vertex behind the eye has no pixel', () => {
  const projection = new THREE.PerspectiveCamera(90, 2, 1, 100).projectionMatrix.elements;
  const matrices = { worldFromObject: matrix.IDENTITY, viewFromWorld: matrix.IDENTITY, projection };
  expectClose(followVertex(vec3(5, 2.5, -5), matrices, SIZE).pixel, { x: 600, y: 100 });
  expect(followVertex(vec3(5, 2.5, 5), matrices, SIZE).pixel).toBeNull();
});
