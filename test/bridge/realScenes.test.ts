// What people report going wrong in real scenes, and the right answer to each.
// The scene is the running example: 800 × 400 pixels, a 90° camera at z = 5, and a wall at z = 0.
import * as THREE from 'three';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { DecalGeometry } from 'three/addons/geometries/DecalGeometry.js';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Picker } from '../../src/index.ts';
import { screenToNdc } from '../../src/picker/screen.ts';

const SIZE = { width: 800, height: 400 };
const at = (object, x, y, z) => (object.position.set(x, y, z), object.updateMatrixWorld(), object);
const lens = () => at(new THREE.PerspectiveCamera(90, 2, 1, 100), 0, 0, 5);
const mesh = (geometry, looks) => new THREE.Mesh(geometry, new THREE.MeshBasicMaterial(looks));
const wall = () => mesh(new THREE.PlaneGeometry(40, 40));
const box = (x, y, z, looks, side = 1) =>
  at(mesh(new THREE.BoxGeometry(side, side, side), looks), x, y, z);
const through = (...points) =>
  new THREE.BufferGeometry().setFromPoints(points.map((point) => new THREE.Vector3(...point)));
const near = (...values) => values.map((value) => expect.closeTo(value, 4));

function aimedAt([x, y], settings = {}, camera = lens()) {
  const picker = Object.assign(new Picker(), { visibleOnly: true, viewport: SIZE }, settings);
  picker.setFromCamera(screenToNdc({ x, y }, SIZE), camera);
  return picker;
}

/** It must be the same with and without `firstHitOnly`, and in either order. */
function firstHit(pixel, objects, settings, camera) {
  const picker = aimedAt(pixel, settings, camera);
  const [first] = picker.intersectObjects(objects);
  picker.firstHitOnly = true;
  for (const list of [objects, objects.toReversed()])
    expect(
      picker.intersectObjects(list).map(({ object, distance }) => [object.id, distance]),
    ).toEqual(first ? [[first.object.id, first.distance]] : []);
  return first;
}
const pointHit = (...args) => firstHit(...args)?.point.toArray();
afterEach(() => vi.restoreAllMocks());

describe("a map layer's camera", () => {
  function folded(camera, worldFromMap = new THREE.Matrix4()) {
    const plain = new THREE.Camera();
    plain.projectionMatrix
      .copy(camera.projectionMatrix)
      .multiply(camera.matrixWorld.clone().invert())
      .multiply(worldFromMap);
    return plain;
  }

  test.each([false, true])('hits what it draws, with visibleOnly %s', (visibleOnly) => {
    const { point, distance } = firstHit(
      [600, 100],
      [box(2, 1, 2.5)],
      { visibleOnly },
      folded(lens()),
    );
    expect([...point, distance]).toEqual(near(2, 1, 3, 3));
  });

  test.each([
    ['perspective', () => new THREE.PerspectiveCamera(40, 2, 1, 100)],
    ['orthographic', () => new THREE.OrthographicCamera(-4, 4, 2, -2, 1, 100)],
  ])('may be turned, scaled, mirrored and %s', (_, make) => {
    const camera = make();
    camera.position.set(-3, 4, -6);
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    const target = box(0, 0, 0, { side: THREE.DoubleSide }, 2);
    const expected = firstHit([420, 190], [target], {}, camera).point;
    const map = folded(camera, new THREE.Matrix4().makeScale(1e3, -1e3, 1e3));
    target.scale.setScalar(1e-3);
    target.updateMatrixWorld();
    for (const visibleOnly of [false, true])
      expect(pointHit([420, 190], [target], { visibleOnly }, map).map((x) => 1e3 * x)).toEqual(
        near(expected.x, -expected.y, expected.z),
      );
  });
});

describe('lines and points are hit where they are drawn', () => {
  const dots = (looks, ...points) =>
    new THREE.Points(through(...points), new THREE.PointsMaterial(looks));
  /** The last whole pixel to the right of the middle that still hits. */
  const reachOf = (object, settings, camera) =>
    Array.from({ length: 60 }, (_, i) => i).findLast((i) =>
      firstHit([400 + i, 200], [object], settings, camera),
    );

  test('a far point of 20 px is hit, and a near one 72 px away is not', () => {
    const points = dots({ size: 20, sizeAttenuation: false }, [0, 0, -45], [0.8, 0, 3]);
    expect(
      aimedAt([408, 200])
        .intersectObject(points)
        .map(({ index }) => index),
    ).toEqual([0]);
  });

  test.each([
    ['a point of 20 px', () => dots({ size: 20, sizeAttenuation: false }, [0, 0, -20]), {}, 14],
    [
      'the same, with no tolerance',
      () => dots({ size: 20, sizeAttenuation: false }, [0, 0, -20]),
      { tolerance: 0 },
      10,
    ],
    [
      'the same, with no viewport',
      () => dots({ size: 20, sizeAttenuation: false }, [0, 0, -20]),
      { viewport: null },
      5,
    ],
    ['a point of size 1, 5 away', () => dots({ size: 1 }, [0, 0, 0]), {}, 24],
    ['a line that runs past the eye', () => new THREE.Line(through([0, -1, 9], [0, 1, -9])), {}, 4],
  ])('%s', (_, make, settings, pixels) => {
    for (const scale of [
      [1, 1, 1],
      [100, 1, 1],
      [0.001, 1, 1],
    ]) {
      const object = make();
      object.scale.set(...scale);
      expect(reachOf(at(object, 0, 0, 0), settings)).toBe(pixels);
    }
  });

  test('a line is hit just beyond where the near plane cuts it, wherever the camera stands', () => {
    for (let z = 3; z < 5; z += 0.07) {
      const line = at(new THREE.Line(through([-1, 0, 0], [1, 0, -2])), 0, 0, z);
      expect(firstHit([398, 200], [line], {}, at(lens(), 0, 0, z)), `z ${z}`).toBeDefined();
    }
  });

  test('a changed threshold is a true distance, under any scale', () => {
    const line = new THREE.Line(through([-1, 0, 0], [1, 0, 0]));
    line.scale.x = 10;
    const params = { ...new Picker().params, Line: { threshold: 0.1 } };
    expect(pointHit([400, 198], [at(line, 0, 0, 0)], { params })).toEqual(near(0, 0, 0));
    expect(pointHit([400, 195.7], [line], { params })).toBeUndefined();
  });

  test('a grid takes only the clicks that are on its lines', () => {
    const objects = [box(0, 0, 0), at(new THREE.GridHelper(6, 3), 0, -0.5, 0)];
    expect(firstHit([400, 200], objects).distance).toBeCloseTo(4.5);
    expect(firstHit([400, 247], objects).object).toBe(objects[1]);
  });

  describe.each([
    ['line', (y) => new THREE.Line(through([-3, y, 0], [3, y, 0]))],
    ['point', (y) => dots({ size: 1, sizeAttenuation: false }, [0, y, 0])],
  ])('a %s by a slanting floor', (_, make) => {
    const camera = at(lens(), 0, 2, 5);
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    const floor = at(wall().rotateX(-Math.PI / 2), 0, 0, 0);
    const isHitFrom = (gaps, thin) =>
      gaps.map((gap) => firstHit([400, 200 + gap], [floor, thin], {}, camera).object === thin);

    test.each([0, 0.005])('is hit from both sides at a height of %s', (y) => {
      expect(isHitFrom([-6, -3, -1, 1, 3, 6], make(y))).toEqual([
        false,
        true,
        true,
        true,
        true,
        false,
      ]);
    });
    test('is not hit through it', () => {
      expect(isHitFrom([3, 4, 5], make(-0.05))).toEqual([false, false, false]);
    });
  });

  test('of two near misses, the nearer to the pointer wins, unless the other is drawn on top', () => {
    const close = new THREE.Line(through([-1, 0.025, 0], [1, 0.025, 0]));
    const front = new THREE.Line(through([-1, -0.076, 1], [1, -0.076, 1]));
    expect(firstHit([400, 200], [close, front]).object).toBe(close);
    front.material.depthTest = false;
    expect(firstHit([400, 200], [close, front]).object).toBe(front);
  });

  test.each([
    [-3, 3],
    [3, -3],
    [-300, 3],
  ])('a line from z = %s to %s, seen end-on, is hit at its nearer end', (from, to) => {
    const plan = at(new THREE.OrthographicCamera(-10, 10, 5, -5, 0.1, 100), 0, 0, 5);
    const post = new THREE.Line(through([0, 0, from], [0, 0, to]));
    expect(pointHit([401, 200], [wall(), post], {}, plan)).toEqual(near(0, 0, 3));
  });

  test('a fat line gets the tolerance too, and the params are left as they were', () => {
    const geometry = new LineGeometry().setPositions([0, -2, 0, 0, 2, 0]);
    const line = new Line2(geometry, new LineMaterial({ linewidth: 3 }));
    line.material.resolution.set(SIZE.width, SIZE.height);
    expect([reachOf(line), reachOf(line, { tolerance: 0 })]).toEqual([5, 1]);
    const picker = aimedAt([400, 200]);
    picker.intersectObject(line);
    expect(picker.params).toEqual(new Picker().params);
  });

  test('the point under the pointer wins over a nearer one beside it', () => {
    const points = dots({ size: 4, sizeAttenuation: false }, [0.05, 0, 3], [0, 0, 1]);
    expect(firstHit([400, 200], [points, wall()]).index).toBe(1);
    expect(firstHit([410, 200], [points, wall()]).index).toBe(0);
  });
});

describe('what is seen comes first', () => {
  const marker = (renderOrder, looks) => Object.assign(box(7, 3.5, -2.5, looks), { renderOrder });

  test.each([
    ['drawn after the wall with no depth test', () => marker(1, { depthTest: false }), 10.5],
    ['drawn before it', () => marker(-1, { depthTest: false }), 7.5],
    [
      'see-through, and so drawn last',
      () => marker(-1, { depthTest: false, transparent: true }),
      10.5,
    ],
    ['drawn after it, but with the test', () => marker(1), 7.5],
    [
      'in a group that is drawn after it',
      () =>
        Object.assign(new THREE.Group().add(marker(-1, { depthTest: false })), { renderOrder: 1 }),
      10.5,
    ],
  ])('a marker behind a wall, %s', (_, make, distance) => {
    const scene = new THREE.Scene().add(wall(), make());
    expect(firstHit([600, 100], scene.children).distance).toBeCloseTo(distance);
    new Picker().prepare(scene, { still: true });
    expect(firstHit([600, 100], [scene]).distance).toBeCloseTo(distance);
    expect(firstHit([600, 100], [scene], { visibleOnly: false }).distance).toBeCloseTo(7.5);
  });

  test('of two see-through panes, the one whose middle is nearer is painted last', () => {
    const pane = () =>
      mesh(new THREE.PlaneGeometry(4, 4), { transparent: true, depthWrite: false });
    const panes = [pane(), at(pane().rotateY(-Math.PI / 4), 0, 0, -0.1)];
    expect(firstHit([430, 199], panes).object).toBe(panes[0]);
  });

  test.each([
    ['map', [new Uint16Array(4), 1, 1, THREE.RGBAFormat, THREE.HalfFloatType]],
    ['alphaMap', [Uint8Array.of(255, 0), 1, 1, THREE.RGFormat]],
  ])('a clear %s of another format lets the ray through', (name, texture) => {
    const clear = box(0, 0, 0, { [name]: new THREE.DataTexture(...texture), alphaTest: 0.5 });
    expect(firstHit([400, 200], [clear])).toBeUndefined();
  });

  test.each([
    ['pulled forward', { polygonOffset: true, polygonOffsetFactor: -4 }, {}],
    ['on a model that is pushed back', {}, { polygonOffset: true, polygonOffsetFactor: 1 }],
  ])('a decal that is %s is hit all over', (_, decalLooks, modelLooks) => {
    const decal = mesh(undefined, decalLooks);
    const model = mesh(new THREE.SphereGeometry(3, 24, 16), modelLooks);
    const [place, size] = [new THREE.Vector3(0, 0, 3), new THREE.Vector3(2, 2, 2)];
    decal.geometry = new DecalGeometry(model, place, new THREE.Euler(0, 0, 0.3), size);
    for (let x = 350; x < 450; x += 3)
      expect(firstHit([x, 183], [model, decal]).object, `at ${x}`).toBe(decal);
  });

  test('clear texels and an opacity of 0 let the ray through', () => {
    const map = new THREE.DataTexture(Uint8Array.of(9, 9, 9, 0, 9, 9, 9, 255), 2, 1);
    const sprite = new THREE.Sprite(new THREE.SpriteMaterial({ map, alphaTest: 0.5 }));
    sprite.scale.setScalar(2);
    expect(pointHit([600, 100], [wall(), at(sprite, 3.5, 1.5, 2)])).toEqual(near(5, 2.5, 0));
    expect(pointHit([600, 100], [wall(), at(sprite, 2.5, 1.5, 2)])).toEqual(near(3, 1.5, 2));
    expect(
      pointHit([600, 100], [wall(), box(3, 1.5, 1.5, { transparent: true, opacity: 0 })]),
    ).toEqual(near(5, 2.5, 0));
  });

  test("a material's planes cut only while local clipping is on", () => {
    const cut = [box(0, 0, 0, { clippingPlanes: [new THREE.Plane(undefined, -9)] })];
    expect(firstHit([400, 200], cut)).toBeUndefined();
    expect(firstHit([400, 200], cut, { localClippingEnabled: false }).distance).toBeCloseTo(4.5);
  });

  test('a hidden stand-in is hit if it says that it is one', () => {
    const proxy = Object.assign(box(0, 0, 0), { visible: false, userData: { isPickProxy: true } });
    expect(firstHit([400, 200], [proxy]).distance).toBeCloseTo(4.5);
  });
});

describe.each([false, true])('filter, with visibleOnly %s', (visibleOnly) => {
  test('gives the nearest hit that passes, in another object or the same one', () => {
    const [pane, back] = [at(wall(), 0, 0, 2), wall()];
    expect(
      pointHit([600, 100], [pane, back], { visibleOnly, filter: ({ object }) => object !== pane }),
    ).toEqual(near(5, 2.5, 0));
    const filter = ({ distance }) => distance > 5;
    const own = box(0.1, 0, 0, { side: THREE.DoubleSide });
    expect(firstHit([400, 200], [own], { visibleOnly, filter }).distance).toBeCloseTo(5.5);
    own.raycast = (...args) => THREE.Mesh.prototype.raycast.apply(own, args);
    expect(firstHit([400, 200], [own], { visibleOnly, filter }).distance).toBeCloseTo(5.5);
  });

  test('may itself pick', () => {
    const ball = mesh(new THREE.SphereGeometry(2, 40, 20), { side: THREE.DoubleSide });
    new Picker().prepare(ball);
    const filter = () => aimedAt([440, 170]).intersectObject(ball).length === 2;
    expect(aimedAt([390, 205], { visibleOnly, filter }).intersectObject(ball)).toHaveLength(2);
  });
});

describe('snap', () => {
  const snapped = (pixel, ...objects) => {
    const snap = aimedAt(pixel).snap(new THREE.Group().add(...objects), 10);
    return snap && [snap.kind, ...snap.point, snap.pixels];
  };
  const cube = (looks) => box(0, 0, 0, looks, 2);

  test('takes a corner from outside the outline, and else an edge', () => {
    expect(snapped([454, 147], cube(), wall())).toEqual(['vertex', ...near(1, 1, 1, 5)]);
    expect(snapped([456, 175], cube())).toEqual(['edge', ...near(1, 0.5, 1, 6)]);
    expect(snapped([462, 175], cube())).toBeNull();
  });

  test('takes nothing that is hidden, nor the line between two triangles of a flat face', () => {
    expect(snapped([433, 167], cube({ side: THREE.DoubleSide }))).toBeNull();
    expect(snapped([401, 200], cube())).toBeNull();
    expect(snapped([454, 147], cube(), at(wall(), 0, 0, 3))).toBeNull();
    expect(snapped([454, 147], cube({ visible: false }))).toBeNull();
    expect(
      snapped([440, 160], at(mesh(new THREE.PlaneGeometry(2, 2)).rotateY(Math.PI), 0, 0, 0)),
    ).toBeNull();
  });

  test("takes what is drawn on top, and what lies in an orthographic camera's own plane", () => {
    expect(
      snapped(
        [454, 147],
        Object.assign(cube({ depthTest: false }), { renderOrder: 1 }),
        at(wall(), 0, 0, 3),
      ),
    ).toEqual(['vertex', ...near(1, 1, 1, 5)]);
    const flat = new THREE.OrthographicCamera(-4, 4, 2, -2, -10, 10);
    expect(
      aimedAt([503, 100], {}, flat)
        .snap(mesh(new THREE.PlaneGeometry(2, 2)), 10)
        .point.toArray(),
    ).toEqual(near(1, 1, 0));
  });

  test('finds no edge in a flat face whose vertices have been rounded', () => {
    const geometry = new THREE.PlaneGeometry(4, 4, 20, 20)
      .rotateX(0.4)
      .rotateY(0.3)
      .translate(1e3, 1e3, 1e3);
    const face = at(mesh(geometry), -1e3, -1e3, -1e3);
    const kinds = Array.from(
      { length: 40 },
      (_, i) => aimedAt([380 + i, 190 + i / 3]).snap(face, 1)?.kind,
    );
    expect(kinds).not.toContain('edge');
  });

  test('works on instances, lines and points, with or without a tree', () => {
    const crowd = new THREE.InstancedMesh(cube().geometry, cube().material, 2);
    crowd.setMatrixAt(0, new THREE.Matrix4().setPosition(-5, 0, 0));
    crowd.setMatrixAt(1, new THREE.Matrix4());
    for (const object of [
      crowd,
      new THREE.Line(through([1, 1, 1], [0, 1, 1])),
      new THREE.Points(through([1, 1, 1])),
    ]) {
      expect(snapped([454, 147], object)).toEqual(['vertex', ...near(1, 1, 1, 5)]);
      new Picker().prepare(object);
      expect(snapped([454, 147], object)).toEqual(['vertex', ...near(1, 1, 1, 5)]);
    }
    expect(aimedAt([454, 147]).snap(crowd, 10).instanceId).toBe(1);
  });
});

describe('what cannot be read', () => {
  test.each([
    ['freed positions', ({ attributes }) => (attributes.position.array = null)],
    ['a freed index', ({ index }) => (index.array = null)],
    [
      'a GLBufferAttribute',
      (geometry) =>
        geometry.setAttribute('position', new THREE.GLBufferAttribute({}, 5126, 3, 4, 24)),
    ],
    ['copies that a shader places', (geometry) => (geometry.isInstancedBufferGeometry = true)],
  ])('%s: it is skipped, and that is said once', (_, spoil) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const spoilt = Object.assign(box(3, 1.5, 1.5), { name: 'scan' });
    const scene = new THREE.Scene().add(
      wall(),
      spoilt,
      ...Array.from({ length: 8 }, () => box(-9, 0, 0)),
    );
    expect(pointHit([600, 100], [scene])).toEqual(near(3, 1.5, 2));
    spoil(spoilt.geometry);
    for (const still of [false, true]) {
      new Picker().prepare(scene, { still });
      expect(pointHit([600, 100], [scene])).toEqual(near(5, 2.5, 0));
    }
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/"scan".*pick it on the GPU/)]]);
  });

  test('a freed morph of the normals does not break the pick', () => {
    const { geometry } = wall();
    geometry.morphAttributes = {
      position: [geometry.attributes.position.clone()],
      normal: [geometry.attributes.normal.clone()],
    };
    const morphed = Object.assign(mesh(geometry), { morphTargetInfluences: [0.5] });
    geometry.morphAttributes.normal[0].array = null;
    expect(pointHit([600, 100], [morphed])).toEqual(near(5, 2.5, 0));
  });

  test('freed normals and uvs only leave those fields out', () => {
    const lean = wall();
    lean.geometry.attributes.uv.array = lean.geometry.attributes.normal.array = null;
    expect(firstHit([600, 100], [lean])).not.toHaveProperty('uv');
  });
});

test('a scene may be promised still before its first picture', () => {
  const boxes = Array.from({ length: 50 }, (_, i) => {
    const each = mesh(new THREE.BoxGeometry());
    each.position.set(2 * i, 0, 2);
    return each;
  });
  const scene = new THREE.Scene().add(...boxes);
  new Picker().prepare(scene, { still: true });
  scene.updateMatrixWorld();
  expect(firstHit([560, 203], [scene]).object).toBe(boxes[1]);
});

test('a patched Mesh.prototype.raycast is not handed what cannot be read', () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { raycast } = THREE.Mesh.prototype;
  vi.spyOn(THREE.Mesh.prototype, 'raycast').mockImplementation(raycast);
  const [behind, freed] = [wall(), box(0, 0, 2)];
  freed.geometry.computeBoundingSphere();
  freed.geometry.attributes.position.array = null;
  const copies = mesh(new THREE.InstancedBufferGeometry().copy(new THREE.BoxGeometry()));
  expect(firstHit([402, 203], [behind, freed, copies]).object).toBe(behind);
});

test('a patched Mesh.prototype.raycast is respected, whether it is patched before or after Picker is loaded', async () => {
  const { raycast } = THREE.Mesh.prototype;
  onTestFinished(() => void (THREE.Mesh.prototype.raycast = raycast));
  THREE.Mesh.prototype.raycast = function (_, hits) {
    hits.push({ distance: 42, point: new THREE.Vector3(), object: this });
  };
  const scene = new THREE.Scene().add(...Array.from({ length: 9 }, () => box(-9, 0, 0)));
  expect(firstHit([600, 100], [scene], { visibleOnly: false }).distance).toBe(42);
  const { objectKind } = await import('../../src/bridge/objectKind.ts?late');
  expect([wall(), new THREE.InstancedMesh(), new THREE.Points()].map(objectKind)).toEqual([
    'custom',
    'custom',
    'points',
  ]);
});
