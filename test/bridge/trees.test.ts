// Trees, sieves and bounds only save time. So whatever happens to a scene, they must change no hit.
import * as THREE from 'three';
import { describe, expect, test, vi } from 'vitest';
import { shapeOf } from '../../src/bridge/shapes.ts';
import { Picker } from '../../src/index.ts';
import { KINDS } from '../support/everyKind.ts';
import { randomCamera, seededRandom } from '../support/randomScene.ts';

const summary = (hits) =>
  hits.map(({ object, distance, faceIndex, index, instanceId }) =>
    [object.name, distance, faceIndex, index, instanceId].join(),
  );
const SETTINGS = [
  {},
  { firstHitOnly: true },
  { visibleOnly: true },
  { visibleOnly: true, firstHitOnly: true },
];

/** Returns how many of the picks hit. `plain` is a list of objects that were never prepared. */
function expectSamePicks(random, prepared, plain, count = 24) {
  const camera = randomCamera(random);
  let hitCount = 0;
  for (let i = 0; i < count; i++) {
    const picker = Object.assign(new Picker(), SETTINGS[i % 4], { tolerance: 12 });
    if (!picker.visibleOnly || i % 8 > 3)
      picker.params.Line.threshold = picker.params.Points.threshold = 0.1;
    picker.setFromCamera({ x: random.between(-0.6, 0.6), y: random.between(-0.6, 0.6) }, camera);
    const all = picker.sort(plain.flatMap((object) => picker.intersectObject(object, false)));
    const expected = summary(picker.firstHitOnly ? all.slice(0, 1) : all);
    expect(summary(picker.intersectObject(prepared))).toEqual(expected);
    hitCount += Number(expected.length > 0);
  }
  return hitCount;
}

describe.each([THREE.Mesh, THREE.Points, THREE.Line, THREE.LineLoop, THREE.LineSegments])(
  'a tree over a $name',
  (Kind) => {
    const make = () => {
      const object = new Kind(new THREE.SphereGeometry(1.5, 24, 16)).rotateX(0.4);
      object.scale.set(1.3, 0.6, 1);
      object.updateMatrixWorld();
      return object;
    };
    const edit = (objects, change) => {
      const { array } = objects[0].geometry.attributes.position;
      change(array);
      for (const {
        geometry: {
          attributes: { position },
        },
      } of objects)
        position.copyArray(array).needsUpdate = true;
    };

    test('changes no hit through many edits, large and small', () => {
      const random = seededRandom(5);
      const [prepared, plain] = [make(), make()];
      let hitCount = 0;
      for (const reach of [0, 0.05, 0.05, 0.4, 0.4, 3, 0.05, -0.9, 0.05, 0.05]) {
        edit([prepared, plain], (array) => {
          if (reach < 0) array.forEach((value, i) => (array[i] = value * 0.4));
          else
            for (let i = 0; i < 150; i++)
              array[Math.floor(random.between(0, array.length))] += random.between(-reach, reach);
        });
        for (const { geometry } of [prepared, plain])
          geometry.setDrawRange(reach === 0.4 ? 7 : 0, 2000);
        new Picker().prepare(prepared);
        expect(shapeOf(prepared).bvh).not.toBeNull();
        hitCount += expectSamePicks(random, prepared, [plain]);
      }
      expect(hitCount).toBeGreaterThan(40);
    });

    test('is refitted after a small edit, and built again once that has made it poor', () => {
      const [object, random] = [make(), seededRandom(1)];
      const orderAfter = (change) => {
        edit([object], change);
        new Picker().prepare(object);
        return shapeOf(object).bvh.order;
      };
      const first = orderAfter(() => {});
      expect(orderAfter((array) => (array[300] += 0.1))).toBe(first);
      expect(
        orderAfter((array) => array.forEach((_, i) => (array[i] = random.between(-1, 1)))),
      ).not.toBe(first);
    });
  },
);

function town(seed) {
  const random = seededRandom(seed);
  const kinds = [...Object.keys(KINDS).filter((kind) => kind !== 'lod'), ...Array(30).fill('box')];
  const objects = kinds.map((kind, i) => {
    const object = kind === 'box' ? new THREE.Mesh(new THREE.BoxGeometry()) : KINDS[kind](random);
    object.position.copy(random.vector(-2, 2));
    object.scale.copy(random.vector(0.2, 0.9));
    return Object.assign(object.rotateZ(i), { name: `${kind} ${i}` });
  });
  // Two in one place tie.
  objects.at(-1).copy(objects.at(-2)).name = 'twin';
  const groups = [objects.slice(0, 20), objects.slice(20)].map((some) =>
    new THREE.Group().add(...some),
  );
  groups[1].scale.x = 1.7;
  const scene = new THREE.Scene().add(...groups);
  scene.updateMatrixWorld();
  return { scene, groups, objects };
}

test.each([{}, { still: true }])(
  'a scene of every kind, prepared with %j, is picked as its objects are one by one',
  (options) => {
    const random = seededRandom(2);
    const [prepared, plain] = [town(7), town(7)];
    const CHANGES = [
      () => {},
      ({ groups }) => groups[0].translateX(1),
      ({ objects }) => objects.slice(12, 30).forEach(({ geometry }) => geometry.translate(0, 2, 0)),
      ({ objects }) =>
        objects.slice(12, 30).forEach((mesh) => (mesh.geometry = new THREE.SphereGeometry(2))),
    ];
    let hitCount = 0;
    for (const change of CHANGES) {
      for (const each of [prepared, plain]) {
        change(each);
        each.scene.updateMatrixWorld();
      }
      // Without the promise, no `prepare` is needed after a change.
      if (options.still || change === CHANGES[0]) new Picker().prepare(prepared.scene, options);
      for (const { objects } of [prepared, plain]) objects[25].visible = !objects[25].visible;
      hitCount += expectSamePicks(random, prepared.scene, plain.objects, 60);
    }
    expect(hitCount).toBeGreaterThan(100);
  },
);

describe('a still scene', () => {
  const picker = new Picker(new THREE.Vector3(20.1, 0.2, 5), new THREE.Vector3(0, 0, -1));
  picker.camera = new THREE.PerspectiveCamera();
  const isHit = ({ scene }) => (
    scene.updateMatrixWorld(),
    picker.intersectObject(scene).length > 0
  );
  const still = () => {
    const made = town(3);
    picker.prepare(made.scene, { still: true });
    return made;
  };

  test('looks only at the meshes on the way', () => {
    const made = still();
    const tests = made.objects.slice(10).map(({ layers }) => vi.spyOn(layers, 'test'));
    expect(isHit(made)).toBe(false);
    for (const spy of tests) expect(spy).not.toHaveBeenCalled();
  });

  test('notices what is added, and a plain prepare of any part ends the promise', () => {
    const [grown, moved] = [still(), still()];
    grown.groups[0].add(new THREE.Mesh(new THREE.BoxGeometry()).translateX(20));
    moved.objects[15].position.set(20, 0, 0);
    moved.objects[15].scale.setScalar(1);
    picker.prepare(moved.groups[0]);
    expect([grown, moved].map(isHit)).toEqual([true, true]);
  });
});

describe('a skin', () => {
  test('is posed only if the ray comes near its bones', () => {
    const crowd = [0, 10, 20].map((x) => KINDS.skinned(seededRandom(1)).translateX(x));
    const posings = crowd.map(
      (mesh) => (mesh.updateMatrixWorld(true), vi.spyOn(mesh, 'applyBoneTransform')),
    );
    const hits = new Picker(
      new THREE.Vector3(10.1, 0, 5),
      new THREE.Vector3(0, 0, -1),
    ).intersectObjects(crowd);
    expect(hits[0].object).toBe(crowd[1]);
    expect(posings.map(({ mock }) => mock.calls.length > 0)).toEqual([false, true, false]);
  });

  test.each([
    [
      'a morph',
      ({ geometry }, mesh) => {
        geometry.morphAttributes.position = [
          geometry.clone().translate(4, 0, 0).attributes.position,
        ];
        mesh.morphTargetInfluences = [-2];
      },
    ],
    [
      'weights that add up to 2',
      ({
        geometry: {
          attributes: { skinWeight },
        },
      }) => skinWeight.array.forEach((w, i) => (skinWeight.array[i] = 2 * w)),
    ],
    [
      'a negative weight',
      ({
        geometry: {
          attributes: { skinWeight },
        },
      }) => skinWeight.array.forEach((w, i) => (skinWeight.array[i] = [3, -2, 0, 0][i % 4])),
    ],
  ])('is hit where Raycaster hits it, with %s', (_, change) => {
    const mesh = KINDS.skinned(seededRandom(1)).translateX(3);
    mesh.material.side = THREE.DoubleSide;
    mesh.skeleton.bones[1].translateX(2);
    change(mesh, mesh);
    mesh.updateMatrixWorld(true);
    const counts = (caster) =>
      Array.from({ length: 120 }, (_, i) => {
        caster.set(new THREE.Vector3(i / 4 - 14.93, 0.3, 9), new THREE.Vector3(0, 0, -1));
        return caster.intersectObject(mesh).length;
      });
    expect(counts(new Picker())).toEqual(counts(new THREE.Raycaster()));
    expect(Math.max(...counts(new Picker()))).toBeGreaterThan(0);
  });
});

test('prepareAsync lets the page go on, and can be called off', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 20));
  const [built, abandoned] = [0, 1].map(() => new THREE.Mesh(new THREE.SphereGeometry()));
  const controller = new AbortController();
  const building = [
    new Picker().prepareAsync(built),
    new Picker().prepareAsync(abandoned, controller),
  ];
  expect(shapeOf(built).bvh).toBeNull();
  controller.abort();
  await Promise.all(building);
  expect([built, abandoned].map((mesh) => shapeOf(mesh).bvh !== null)).toEqual([true, false]);
});
