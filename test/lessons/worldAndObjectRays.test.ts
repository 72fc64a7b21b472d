// What view-to-world, world-to-object and conventions claim, checked against three.js.
import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { dot, normalToWorld, transformDirection, vec3 } from '#picker';
import { stretchBy } from '../../lessons/shared/stretch.ts';
import { frameOf, LESSONS, shown } from '../support/lessons.ts';

const lessonOf = (slug) => LESSONS.find((lesson) => lesson.slug === slug);
const readoutOf = (slug, stepId, changes = {}) =>
  lessonOf(slug).figure.steps[stepId].readout(frameOf(slug, stepId, changes));
const about = (numbers) => numbers.map((number) => expect.closeTo(number, 9));

function rayFrom(camera, x = 0.5, y = 0.5) {
  const raycaster = new THREE.Raycaster();
  raycaster.setFromCamera(new THREE.Vector2(x, y), camera);
  return raycaster;
}

describe.each([
  ['a perspective', () => new THREE.PerspectiveCamera(90, 2, 1, 100)],
  ['an orthographic', () => new THREE.OrthographicCamera(-10, 10, 5, -5, 1, 100)],
])('%s camera whose grandparent has just moved', (_, makeCamera) => {
  /** Where the pick meets the wall z = 0, which was (5, 2.5, 0) before the move. */
  function pickAfter(refresh) {
    const camera = makeCamera();
    camera.position.z = 5;
    const car = new THREE.Group().add(new THREE.Group().add(camera));
    car.updateMatrixWorld();
    car.position.x = 3;
    refresh(camera);
    const wall = new THREE.Plane(new THREE.Vector3(0, 0, 1));
    return rayFrom(camera).ray.intersectPlane(wall, new THREE.Vector3()).toArray();
  }

  test('picks from its old place with no call, and after updateMatrixWorld, even forced', () => {
    expect(pickAfter(() => undefined)).toEqual(about([5, 2.5, 0]));
    for (const force of [false, true])
      expect(pickAfter((camera) => camera.updateMatrixWorld(force))).toEqual(about([5, 2.5, 0]));
  });

  test('picks from its new place after updateWorldMatrix(true, false)', () => {
    const refresh = (camera) => camera.updateWorldMatrix(true, false);
    expect(pickAfter(refresh)).toEqual(about([8, 2.5, 0]));
  });
});

describe('view-to-world', () => {
  test('shows the stale ray picking something else, until the parents are refreshed', () => {
    const { 'Stale C picks': stale, 'Fresh C picks': fresh } = readoutOf('view-to-world', 'stale');
    expect(fresh).toBe(shown('view-to-world', 'stale', 'hitName'));
    expect(stale).not.toBe(fresh);
    const after = readoutOf('view-to-world', 'parent', { revealed: true });
    expect(after.updateWorldMatrix).toBe(fresh);
    expect(after.updateMatrixWorld).not.toBe(fresh);
  });

  test('the whole wall is at t = 5 until the direction is normalised', () => {
    for (const pixel of [
      { x: 170, y: 120 },
      { x: 400, y: 200 },
    ]) {
      expect(readoutOf('view-to-world', 'normalise', { pixel })['The hit’s t']).toBe('5');
      const rows = readoutOf('view-to-world', 'normalise', { pixel, normalised: true });
      expect(rows['The hit’s t']).toBe(rows['Its distance']);
    }
  });

  test.each([
    [5, 1e-15],
    [10_000, 1e-12],
  ])('with the eye %d units out, rounding parts the two directions by about %d', (x, gap) => {
    const camera = new THREE.PerspectiveCamera(45, 2, 0.1, 100).translateX(x).rotateY(0.6);
    camera.updateMatrixWorld();
    const gaps = [-0.9, -0.6, -0.3, 0.2, 0.5, 0.8].map((ndcX) =>
      new THREE.Vector3(ndcX, 0.5, 0.5)
        .applyMatrix4(camera.projectionMatrixInverse)
        .transformDirection(camera.matrixWorld)
        .distanceTo(rayFrom(camera, ndcX).ray.direction),
    );
    expect(Math.abs(Math.log10(Math.max(...gaps) / gap))).toBeLessThan(1);
  });

  test('V is the inverse of C only while the camera is not scaled', () => {
    const camera = new THREE.PerspectiveCamera();
    const rig = new THREE.Group().add(camera);
    const scaleOfProduct = (scale) => {
      rig.scale.setScalar(scale);
      camera.updateWorldMatrix(true, false);
      return camera.matrixWorld.clone().multiply(camera.matrixWorldInverse).elements[0];
    };
    expect([1, 2].map(scaleOfProduct)).toEqual(about([1, 2]));
  });
});

describe('world-to-object', () => {
  test('a halved normal stays at right angles to a doubled tangent, and a doubled one does not', () => {
    const stretched = (factor, vector) => transformDirection(stretchBy(factor, 1, 1), vector);
    const tangent = stretched(2, vec3(1, -1, 0));
    expect([2, 0.5].map((factor) => dot(stretched(factor, vec3(1, 1, 0)), tangent))).toEqual([
      3, 0,
    ]);
  });

  test.each([0, Math.PI / 2, Math.PI])('M gives the true normal on an axis, at %f', (angle) => {
    expect(shown('world-to-object', 'normals', 'angles.naive', { angle })).toBe('90');
  });

  test.each([0, 25, 45])('the transpose of a turn by %d° is the opposite turn', (turn) => {
    const rows = readoutOf('world-to-object', 'transpose', { turn });
    const [angle, transposed] = Object.values(rows).map((row) => parseFloat(row.replace('−', '-')));
    expect([angle, transposed]).toEqual(about([turn, -turn]));
  });

  test('the inverse alone is right until the model turns', () => {
    const angle = (name, turn) =>
      shown('world-to-object', 'inverse-transpose', `angles.${name}`, { turn });
    expect(angle('inverted', 0)).toBe('90');
    expect(Number(angle('inverted', 25))).toBeLessThan(45);
    expect([0, 25, 45].map((turn) => angle('normal', turn))).toEqual(['90', '90', '90']);
  });

  test('the normal matrix points out of a mirrored model under a stretched parent', () => {
    const mesh = new THREE.Mesh(new THREE.IcosahedronGeometry(1, 1)).rotateY(0.6);
    mesh.scale.x = -1;
    const parent = new THREE.Group().add(mesh);
    parent.scale.set(3, 1, 0.5);
    parent.updateMatrixWorld();
    const camera = new THREE.PerspectiveCamera().translateZ(5);
    camera.updateMatrixWorld();
    const [{ face, point }] = rayFrom(camera, 0.2, 0.1).intersectObject(mesh);

    const normalMatrix = new THREE.Matrix3().getNormalMatrix(mesh.matrixWorld);
    const worldNormal = face.normal.clone().applyNormalMatrix(normalMatrix);
    const { x, y, z } = normalToWorld(face.normal, mesh.matrixWorld.elements);
    expect(worldNormal.toArray()).toEqual(about([x, y, z]));
    expect(worldNormal.dot(point)).toBeGreaterThan(0);
    for (const corner of [face.a, face.b, face.c]) {
      const worldCorner = mesh.localToWorld(mesh.getVertexPosition(corner, new THREE.Vector3()));
      expect(worldCorner.sub(point).dot(worldNormal)).toBeCloseTo(0, 6);
    }
  });
});

describe('conventions', () => {
  test('fromArray keeps the order of 16 numbers, and set transposes them', () => {
    const numbers = Array.from({ length: 16 }, (_, index) => index);
    expect(new THREE.Matrix4().fromArray(numbers).elements).toEqual(numbers);
    expect(new THREE.Matrix4().set(...numbers).transpose().elements).toEqual(numbers);
  });

  test("Direct3D's order in memory waits for the prediction", () => {
    const index = (revealed) =>
      readoutOf('conventions', 'memory', { api: 'direct3d', revealed })['The eye starts at index'];
    expect([false, true].map(index)).toEqual(['?', '12']);
  });

  test("the recipe's t is the same all over the wall, and is the distance only at the centre", () => {
    const rows = (pixel) => readoutOf('conventions', 'distance', { pixel });
    expect(rows({ x: 400, y: 300 })).toMatchObject({ t: '5', Distance: '5' });
    expect(rows({ x: 600, y: 150 })).toMatchObject({ t: '5', Distance: '6.51' });
  });
});
