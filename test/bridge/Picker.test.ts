import * as THREE from 'three';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Picker } from '../../src/index.ts';
import { expectClose } from '../support/close.ts';

afterEach(() => vi.restoreAllMocks());

function placed(object, change = () => undefined) {
  change(object);
  object.updateMatrixWorld(true);
  return object;
}
const plane = (change) => placed(new THREE.Mesh(new THREE.PlaneGeometry(2, 2)), change);
const box = (change) => placed(new THREE.Mesh(new THREE.BoxGeometry()), change);
const atZ5 = (camera) => placed(camera, () => camera.position.set(0, 0, 5));
const wall = () => plane((mesh) => mesh.scale.set(50, 40, 1));
const downZ = (x = 0.1, y = 0.2) =>
  new Picker(new THREE.Vector3(x, y, 5), new THREE.Vector3(0, 0, -1));

describe('the ray', () => {
  test('meets the wall of the running example', () => {
    const picker = new Picker();
    picker.setFromCamera({ x: 0.5, y: 0.5 }, atZ5(new THREE.PerspectiveCamera(90, 2, 1, 100)));
    expectClose(picker.intersectObject(wall())[0], {
      distance: 7.5,
      point: { x: 5, y: 2.5, z: 0 },
    });
    expect(picker.ray).toBeInstanceOf(THREE.Ray);
  });

  test('starts in the plane of an orthographic camera', () => {
    const picker = new Picker();
    const camera = atZ5(new THREE.OrthographicCamera(-10, 10, 5, -5, 1, 100));
    picker.setFromCamera({ x: 0.5, y: 0.5 }, camera);
    expectClose(picker.ray, { origin: { x: 5, y: 2.5, z: 5 }, direction: { x: 0, y: 0, z: -1 } });
    expect(picker.camera).toBe(camera);
  });

  test('needs a camera, and says so', () => {
    expect(() => new Picker().setFromCamera({ x: 0, y: 0 })).toThrow(/must be a three.js camera/);
  });

  test.each([0.5, 2, 1e-8])('measures true distance with a direction of length %f', (length) => {
    const picker = downZ();
    picker.ray.direction.multiplyScalar(length);
    expectClose(picker.intersectObject(plane())[0].distance, 5);
  });

  test.each([
    ['a NaN origin', [NaN, 0, 5], [0, 0, -1]],
    ['an infinite origin', [0, 0, Infinity], [0, 0, -1]],
    ['a NaN direction', [0, 0, 5], [0, NaN, -1]],
    ['an infinite direction', [0, 0, 5], [0, 0, -Infinity]],
    ['no direction', [0, 0, 0.5], [0, 0, 0]],
  ])('hits nothing with %s', (_, origin, direction) => {
    const picker = new Picker(new THREE.Vector3(...origin), new THREE.Vector3(...direction));
    expect(picker.intersectObject(box())).toEqual([]);
  });
});

describe('hits', () => {
  test('carry every field', () => {
    expectClose(downZ().intersectObject(plane())[0], {
      distance: 5,
      point: { x: 0.1, y: 0.2, z: 0 },
      faceIndex: 0,
      face: { a: 0, b: 2, c: 1, materialIndex: 0, normal: { x: 0, y: 0, z: 1 } },
      barycoord: { x: 0.05, y: 0.4, z: 0.55 },
      uv: { x: 0.55, y: 0.6 },
      normal: { x: 0, y: 0, z: 1 },
    });
  });

  test('on a shared edge name both faces, or one with firstHitOnly', () => {
    const picker = downZ(0, 0);
    expect(picker.intersectObject(plane()).map((hit) => hit.faceIndex)).toEqual([0, 1]);
    picker.firstHitOnly = true;
    expect(picker.intersectObjects([plane(), plane()])).toHaveLength(1);
  });

  test('are ordered by world distance, whatever the scales', () => {
    const small = box((mesh) => mesh.translateZ(2).scale.setScalar(0.5));
    const large = box((mesh) => mesh.translateZ(-2).scale.setScalar(4));
    const hits = downZ().intersectObjects([large, small]);
    expect(hits.map((hit) => hit.distance)).toEqual([2.75, 5]);
  });

  test('count at exactly near and far, and never behind the origin', () => {
    const count = (near, far, mesh) =>
      Object.assign(downZ(), { near, far }).intersectObject(mesh).length;
    expect([count(5, 5, plane()), count(5.001, 9, plane()), count(0, 4.999, plane())]).toEqual([
      1, 0, 0,
    ]);
    expect(
      count(
        -9,
        9,
        plane((mesh) => mesh.translateZ(6)),
      ),
    ).toBe(0);
  });

  test('are added to a list that is passed in', () => {
    const list = downZ().intersectObject(plane());
    expect(downZ().intersectObject(box(), true, list)).toBe(list);
    expect(list.map((hit) => hit.distance)).toEqual([4.5, 5]);
  });

  test('come from children only when recursive', () => {
    const group = placed(new THREE.Group().add(plane()));
    expect(downZ().intersectObject(group)).toHaveLength(1);
    expect(downZ().intersectObject(group, false)).toHaveLength(0);
  });
});

describe('meshes', () => {
  test('are hit at the far corner of a shear, which Raycaster misses', () => {
    const child = new THREE.Mesh(new THREE.BoxGeometry(2, 2, 2)).rotateZ(Math.PI / 4);
    const parent = placed(new THREE.Group().add(child), (group) => group.scale.set(4, 1, 1));
    expectClose(downZ(5.3, 0.01).intersectObject(parent)[0].distance, 4);
  });

  test('are hit where their vertices were moved to', () => {
    const mesh = plane();
    expect(downZ(10.1).intersectObject(mesh)).toHaveLength(0);
    mesh.geometry.translate(10, 0, 0);
    expect(downZ(10.1).intersectObject(mesh)).toHaveLength(1);
    expect([mesh.geometry.boundingBox, mesh.geometry.boundingSphere]).toEqual([null, null]);
  });

  test.each([
    ['no vertices', (mesh) => (mesh.geometry = new THREE.BufferGeometry())],
    ['no material', (mesh) => (mesh.material = undefined)],
    ['a scale of zero', (mesh) => (mesh.scale.z = 0)],
    ['a list of materials and no groups', (mesh) => (mesh.material = [mesh.material])],
    ['an incomplete triangle', (mesh) => mesh.geometry.setDrawRange(0, 2)],
    ['an index past the last vertex', (mesh) => mesh.geometry.setIndex([0, 2, 9])],
    [
      'a group whose material is missing',
      (mesh) => {
        mesh.material = [mesh.material];
        mesh.geometry.addGroup(0, 6, 3);
      },
    ],
  ])('with %s give no hit', (_, change) => {
    expect(downZ().intersectObject(plane(change))).toEqual([]);
  });
});

describe('other objects', () => {
  test('with their own raycast are handed the picker, and can shield their children', () => {
    const picker = downZ();
    const parent = placed(new THREE.Group().add(plane()));
    parent.raycast = vi.fn(() => false);
    expect(picker.intersectObject(parent)).toEqual([]);
    expect(parent.raycast).toHaveBeenCalledWith(picker, []);
  });

  test('need a camera if they are sprites, or if only what is drawn counts', () => {
    expect(() => downZ().intersectObject(new THREE.Sprite())).toThrow(/sprite faces the camera/);
    expect(() => Object.assign(downZ(), { visibleOnly: true }).intersectObject(plane())).toThrow(
      /visibleOnly needs a camera/,
    );
  });
});

test("a pick runs none of three's ray, triangle, unproject or inverse code", () => {
  const camera = atZ5(new THREE.PerspectiveCamera(90, 2, 1, 100));
  const mesh = wall();
  const methodsOf = (owner) =>
    Object.getOwnPropertyNames(owner)
      .filter((name) => name !== 'constructor' && typeof owner[name] === 'function')
      .map((name) => [owner, name]);
  const spies = [
    ...[THREE.Ray.prototype, THREE.Raycaster.prototype].flatMap(methodsOf),
    ...[THREE.Triangle, THREE.Triangle.prototype].flatMap(methodsOf),
    [THREE.Vector3.prototype, 'unproject'],
    [THREE.Matrix4.prototype, 'invert'],
    [THREE.Matrix3.prototype, 'invert'],
    [THREE.Mesh.prototype, '_computeIntersections'],
  ].map(([owner, name]) => vi.spyOn(owner, name));
  camera.projectionMatrixInverse.elements.fill(NaN);
  camera.matrixWorldInverse.elements.fill(NaN);

  const picker = new Picker();
  picker.setFromCamera({ x: 0.5, y: 0.5 }, camera);
  expect(picker.intersectObject(mesh)).toHaveLength(1);
  expect(spies.filter((spy) => spy.mock.calls.length > 0)).toEqual([]);
});
