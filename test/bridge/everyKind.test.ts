import * as THREE from 'three';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';
import { describe, expect, test } from 'vitest';
import { shapeOf } from '../../src/bridge/shapes.ts';
import { Picker } from '../../src/index.ts';
import { expectClose } from '../support/close.ts';
import { KINDS } from '../support/everyKind.ts';
import { randomCamera, seededRandom } from '../support/randomScene.ts';

/** Two segments that share a vertex tie, and rounding may order them either way. */
const inStableOrder = (hits) =>
  hits.toSorted((a, b) =>
    Math.abs(a.distance - b.distance) > 1e-9 ? a.distance - b.distance : a.index - b.index,
  );

function expectSameHits(ours, theirs) {
  expect(ours.length).toBe(theirs.length);
  const sorted = inStableOrder(ours);
  inStableOrder(theirs).forEach((hit, i) => {
    if (Object.keys(sorted[i]).sort().join() !== Object.keys(hit).sort().join())
      expect.fail(`has ${Object.keys(sorted[i])}, not ${Object.keys(hit)}`);
    for (const [field, value] of Object.entries(hit)) {
      if (field === 'object' || value === null)
        expect(sorted[i][field] === value, field).toBe(true);
      else expectClose(sorted[i][field], value, 1e-7, field);
    }
  });
}

test.each(Object.keys(KINDS))(
  '%s: every field agrees with Raycaster, with and without prepare',
  (kind) => {
    const random = seededRandom(kind.length);
    let raysThatHit = 0;
    for (let round = 0; round < 24; round++) {
      const object = KINDS[kind](random);
      object.position.copy(random.vector(-0.4, 0.4));
      object.rotation.setFromVector3(random.vector(-3, 3));
      // A stretch over turned instances is a shear, which Raycaster gets wrong.
      object.scale.copy(
        object.isInstancedMesh || object.isBatchedMesh
          ? new THREE.Vector3(1.2, 1.2, 1.2)
          : random.vector(0.8, 1.6),
      );
      object.updateMatrixWorld(true);
      const camera = randomCamera(random);
      const casters = [
        new Picker(),
        Object.assign(new Picker(), { firstHitOnly: true }),
        new THREE.Raycaster(),
      ];
      if (round % 2 === 1) casters[0].prepare(object);

      for (let ray = 0; ray < 50; ray++) {
        const ndc = new THREE.Vector2(random.between(-0.8, 0.8), random.between(-0.8, 0.8));
        const [ours, nearest, theirs] = casters.map((caster) => {
          caster.params.Line.threshold = caster.params.Points.threshold = 0.5;
          if (round % 3 === 0) Object.assign(caster, { near: 2, far: 6 });
          caster.setFromCamera(ndc, camera);
          // An old Raycaster starts in the wrong place for an orthographic camera with WebGPU's depths.
          if (Number(THREE.REVISION) < 188) caster.ray.copy(casters[0].ray);
          return caster.intersectObject(object);
        });
        expectSameHits(ours, theirs);
        expectSameHits(nearest, ours.slice(0, 1));
        raysThatHit += Number(ours.length > 0);
      }
    }
    expect(raysThatHit).toBeGreaterThan(150);
  },
);

const downZ = (x = 0.1, y = 0.2, z = 5) =>
  new Picker(new THREE.Vector3(x, y, z), new THREE.Vector3(0, 0, -1));
const moved = (x, y = 0, z = 0) => new THREE.Matrix4().makeTranslation(x, y, z);
const plane = () => new THREE.PlaneGeometry(2, 2, 8, 8);

describe.each([false, true])(
  'prepared: %s. It never answers from stale data, after',
  (isPrepared) => {
    const instanced = () => new THREE.InstancedMesh(plane(), new THREE.MeshBasicMaterial(), 2);
    const batched = () => {
      const mesh = new THREE.BatchedMesh(4, 400, 1600);
      mesh.addInstance(mesh.addGeometry(plane()));
      mesh.addGeometry(plane().translate(10, 0, 0));
      return mesh;
    };
    const morphing = (geometry = plane()) => {
      geometry.morphAttributes.position = [plane().translate(5, 0, 0).attributes.position];
      return geometry;
    };
    const EDITS = {
      'vertices move': [() => new THREE.Mesh(plane()), (mesh) => mesh.geometry.translate(10, 0, 0)],
      'the positions are replaced': [
        () => new THREE.Mesh(plane()),
        (mesh) =>
          mesh.geometry.setAttribute('position', plane().translate(10, 0, 0).attributes.position),
      ],
      'the index changes': [
        () =>
          new THREE.Mesh(
            new THREE.BufferGeometry()
              .setFromPoints(
                [0, 10]
                  .flatMap((x) => [
                    [x - 1, -1],
                    [x + 2, -1],
                    [x, 2],
                  ])
                  .map(([x, y]) => new THREE.Vector3(x, y, 0)),
              )
              .setIndex([0, 1, 2]),
          ),
        ({ geometry: { index } }) => (index.set([3, 4, 5]).needsUpdate = true),
      ],
      'the object moves': [() => new THREE.Mesh(plane()), (mesh) => mesh.translateX(10)],
      'a morph goes past 1': [
        () => new THREE.Mesh(morphing()),
        (mesh) => (mesh.morphTargetInfluences[0] = 2),
      ],
      'a bone moves': [
        () => KINDS.skinned(seededRandom(1)),
        (mesh) => mesh.skeleton.bones[0].translateX(10),
      ],
      'instances move': [
        instanced,
        (mesh) => {
          for (const i of [0, 1]) mesh.setMatrixAt(i, moved(10));
          mesh.instanceMatrix.needsUpdate = true;
        },
      ],
      "the instances' geometry moves": [instanced, (mesh) => mesh.geometry.translate(10, 0, 0)],
      'an instance morphs': [
        () => new THREE.InstancedMesh(morphing(), new THREE.MeshBasicMaterial(), 1),
        (mesh) => {
          mesh.setMorphAt(0, { morphTargetInfluences: [2] });
          mesh.morphTexture.needsUpdate = true;
        },
      ],
      'a batched instance moves': [batched, (mesh) => mesh.setMatrixAt(0, moved(10))],
      'a batched instance gets another geometry': [batched, (mesh) => mesh.setGeometryIdAt(0, 1)],
      'a batched geometry is replaced': [
        batched,
        (mesh) => mesh.setGeometryAt(0, plane().translate(10, 0, 0)),
      ],
      'a line moves': [() => new THREE.Line(plane()), (line) => line.geometry.translate(10, 0, 0)],
    };
    test.each(Object.entries(EDITS))('%s', (_, [make, edit]) => {
      const object = make();
      const hitsAt = () => {
        object.updateMatrixWorld(true);
        return [0.1, 10.1].map((x) => downZ(x).intersectObject(object).length > 0);
      };
      expect(hitsAt()).toEqual([true, false]);
      if (isPrepared) downZ().prepare(object);
      edit(object);
      expect(hitsAt()).toEqual([false, true]);
      downZ().prepare(object);
      expect(hitsAt()).toEqual([false, true]);
    });
  },
);

describe('a tree', () => {
  const SOUPS = {
    'a sphere': () => new THREE.IcosahedronGeometry(1, 9),
    'a flat grid': () => new THREE.PlaneGeometry(2, 2, 32, 32),
    'one triangle many times': () =>
      new THREE.PlaneGeometry(2, 2).setIndex(Array(300).fill([0, 2, 1]).flat()),
    'sizes from 1 to 1e-30': () =>
      new THREE.BufferGeometry().setFromPoints(
        Array.from({ length: 300 }, (_, i) =>
          new THREE.Vector3(i % 3 === 1 ? 1 : 0, i % 3 === 2 ? 1 : 0, 0.1).multiplyScalar(
            0.5 ** Math.floor(i / 3),
          ),
        ),
      ),
    'a flat grid far from its origin': () => plane().translate(0, 0, 1e10),
    'a NaN vertex': () =>
      plane().setAttribute('position', plane().attributes.position.setX(40, NaN)),
    'an infinite vertex': () =>
      plane().setAttribute('position', plane().attributes.position.setX(40, Infinity)),
    'a range that starts mid-triangle': () =>
      Object.assign(plane(), { drawRange: { start: 1, count: 300 } }),
  };
  test.each(Object.entries(SOUPS))(
    'changes no hit on %s, even along axes and through vertices',
    (_, make) => {
      const random = seededRandom(3);
      const [plain, prepared] = [0, 1].map(
        () => new THREE.Mesh(make(), new THREE.MeshBasicMaterial({ side: THREE.DoubleSide })),
      );
      new Picker().prepare(prepared);
      const { position } = plain.geometry.attributes;
      let hits = 0;
      for (let i = 0; i < 600; i++) {
        const direction = random.oneOf([
          random.vector(-1, 1).normalize(),
          new THREE.Vector3(0, 0, -1),
          new THREE.Vector3(1, 0, -0),
        ]);
        const target = random.chance(0.5)
          ? random.vector(-1, 1)
          : new THREE.Vector3().fromBufferAttribute(
              position,
              Math.floor(random.between(0, position.count)),
            );
        const picker = Object.assign(
          new Picker(target.addScaledVector(direction, -random.oneOf([0, 4, 1e9])), direction),
          { firstHitOnly: random.chance(0.5) },
        );
        const [expected, found] = [plain, prepared].map((mesh) =>
          picker
            .intersectObject(mesh)
            .map(({ faceIndex, distance }) => [faceIndex, distance].join()),
        );
        expect(found).toEqual(expected);
        hits += Number(found.length > 0);
      }
      expect(hits).toBeGreaterThan(100);
    },
  );

  test('leaves the geometry untouched, and keeps under 9 bytes a triangle', () => {
    const mesh = new THREE.Mesh(new THREE.TorusKnotGeometry(1, 0.3, 200, 25));
    const before = structuredClone({ ...mesh.geometry.toJSON(), keys: Object.keys(mesh.geometry) });
    new Picker().prepare(mesh);
    expect({ ...mesh.geometry.toJSON(), keys: Object.keys(mesh.geometry) }).toEqual(before);
    const { boxes, order } = shapeOf(mesh).bvh;
    expect((boxes.byteLength + order.byteLength) / 10_000).toBeLessThan(9);
  });
});

test('a unit sphere is hit from 1e9 away, and a hit at exactly near and far counts in a tree', () => {
  const sphere = new THREE.Mesh(new THREE.IcosahedronGeometry(1, 2));
  const random = seededRandom(9);
  for (let i = 0; i < 400; i++) {
    if (i === 200) new Picker().prepare(sphere);
    const origin = random.vector(-1, 1).setLength(1e9);
    const picker = new Picker(origin, random.vector(-0.4, 0.4).sub(origin));
    const [{ distance }] = picker.intersectObject(sphere);
    expect(
      Object.assign(picker, { near: distance, far: distance }).intersectObject(sphere),
    ).toHaveLength(1);
  }
});

test('a subclass that moves its vertices as it reads them is picked where they go', () => {
  class Lifted extends THREE.Mesh {
    getVertexAttribute(name, index, target) {
      super.getVertexAttribute(name, index, target);
      return name === 'position' ? target.setZ(this.userData.lift) : target;
    }
  }
  // Before r188, this was the method to change.
  if (!THREE.Mesh.prototype.getVertexAttribute)
    Lifted.prototype.getVertexPosition = function (index, target) {
      return target
        .fromBufferAttribute(this.geometry.attributes.position, index)
        .setZ(this.userData.lift);
    };
  const mesh = new Lifted(plane());
  const distanceAt = (lift) =>
    downZ().intersectObject(Object.assign(mesh, { userData: { lift } }))[0].distance;
  expect([1, 2].map(distanceAt)).toEqual([4, 3]);
});

test("a controller's ray is Raycaster's", () => {
  const controller = new THREE.Group().translateX(2).rotateY(1);
  controller.updateMatrixWorld();
  expectClose(
    new Picker().setFromXRController(controller).ray,
    new THREE.Raycaster().setFromXRController(controller).ray,
  );
});

test('a fat line picks itself, with our ray and camera', () => {
  const line = new Line2(
    new LineGeometry().setPositions([-1, 0, 0, 1, 0, 0]),
    new LineMaterial({ worldUnits: true, linewidth: 0.5 }),
  );
  const picker = new Picker();
  const camera = new THREE.PerspectiveCamera().translateZ(5);
  camera.updateMatrixWorld();
  picker.setFromCamera({ x: 0, y: 0 }, camera);
  picker.visibleOnly = true;
  expectClose(picker.intersectObject(line)[0].distance, 5);
  line.material.visible = false;
  expect(picker.intersectObject(line)).toEqual([]);
});

describe('with visibleOnly', () => {
  function seenBy(camera, object, ndc = { x: 0, y: 0 }, settings = {}) {
    camera.position.z = 5;
    camera.updateMatrixWorld();
    object.updateMatrixWorld(true);
    const picker = Object.assign(new Picker(), { visibleOnly: true }, settings);
    picker.setFromCamera(ndc, camera);
    return picker.intersectObject(object).map(({ distance }) => Number(distance.toFixed(9)));
  }
  const lens = () => new THREE.PerspectiveCamera(90, 1, 1, 100);

  test('a shared vertex is one hit, on a mesh and on a line', () => {
    expect(seenBy(lens(), new THREE.Mesh(plane()))).toEqual([5]);
    expect(
      seenBy(
        lens(),
        new THREE.Line(
          new THREE.BufferGeometry().setFromPoints(
            [-1, 0, 1].map((x) => new THREE.Vector3(x, 0, 0)),
          ),
        ),
      ),
    ).toEqual([5]);
  });

  test('what an orthographic camera draws behind itself has a negative distance', () => {
    expect(
      seenBy(
        new THREE.OrthographicCamera(-1, 1, 1, -1, -10, 10),
        new THREE.Mesh(plane()).translateZ(8),
      ),
    ).toEqual([-3]);
  });

  test('a point behind the eye, a pointer off the picture and a hidden parent give nothing', () => {
    expect(
      seenBy(
        lens(),
        new THREE.Points(new THREE.BufferGeometry().setFromPoints([new THREE.Vector3(0, 0, 5.5)])),
      ),
    ).toEqual([]);
    expect(seenBy(lens(), new THREE.Mesh(plane().scale(50, 50, 1)), { x: 1.5, y: 0 })).toEqual([]);
    const [child] = Object.assign(new THREE.Group(), { visible: false }).add(
      new THREE.Mesh(plane()),
    ).children;
    expect(seenBy(lens(), child)).toEqual([]);
  });

  test('an object with its own raycast keeps the same rules', async () => {
    const own = () => {
      const mesh = new THREE.Mesh(
        new THREE.BoxGeometry(),
        new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }),
      );
      mesh.geometry.boundsTree = new MeshBVH(mesh.geometry);
      return Object.assign(mesh, { raycast: acceleratedRaycast });
    };
    const clippingPlanes = [new THREE.Plane(new THREE.Vector3(0, 0, -1), 0)];
    expect(seenBy(lens(), own())).toEqual([4.5, 5.5]);
    expect(seenBy(lens(), own(), undefined, { clippingPlanes, firstHitOnly: true })).toEqual([5.5]);
    expect(
      seenBy(new THREE.OrthographicCamera(-1, 1, 1, -1, -10, 10), own().translateZ(8)),
    ).toEqual([-3.5, -2.5]);
    // The oldest three.js has no such class.
    if (Number(THREE.REVISION) < 171) return;
    const { ClippingGroup } = await import('three/webgpu');
    expect(seenBy(lens(), new ClippingGroup().add(own()))).toEqual([4.5, 5.5]);
    expect(
      seenBy(lens(), Object.assign(new ClippingGroup(), { clippingPlanes }).add(own())),
    ).toEqual([5.5]);
  });

  test('separate segments at one depth both count, each by its own material', () => {
    const geometry = new THREE.BufferGeometry().setFromPoints(
      [0, 0.01].flatMap((y) => [-1, 1].map((x) => new THREE.Vector3(x, y, 0))),
    );
    const line = new THREE.LineSegments(geometry);
    expect(seenBy(lens(), line)).toEqual([5, 5]);
    geometry.addGroup(0, 2, 1);
    line.material = [new THREE.LineBasicMaterial({ visible: false }), line.material];
    expect(seenBy(lens(), line)).toEqual([5]);
  });

  test("layers chosen on the picker narrow the camera's", () => {
    const [camera, mesh, layers] = [lens(), new THREE.Mesh(plane()), new THREE.Layers()];
    camera.layers.enableAll();
    mesh.layers.set(1);
    layers.set(2);
    expect([seenBy(camera, mesh), seenBy(camera, mesh, undefined, { layers })]).toEqual([[5], []]);
  });
});
