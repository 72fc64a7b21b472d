// The figure of the lesson `raycaster-surprises`, the numbers that it prints, and the claims it makes in words.
import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { flaggedCells } from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/errorMap.ts';
import figure, {
  TOPICS,
} from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/figure.ts';
import {
  allowForShear,
  refreshBounds,
} from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/fixes/bounds.ts';
import {
  isClipped,
  isHole,
} from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/fixes/cutAway.ts';
import { fitDepthRange } from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/fixes/depthRange.ts';
import { bakeDisplacement } from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/fixes/displacement.ts';
import { shownHits } from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/fixes/hidden.ts';
import { refreshMatrices } from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/fixes/matrices.ts';
import {
  mouseToNdc,
  pressToNdc,
  soundHits,
  withoutScale,
} from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/fixes/ray.ts';
import {
  isSameHit,
  judge,
  wrongAt,
} from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/judge.ts';
import questions from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/questions.ts';
import { opening } from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/surprise.ts';
import { buildCamera } from '../../src/bridge/buildCamera.ts';
import { Picker } from '../../src/bridge/Picker.ts';
import { givenFor } from '../../src/exercise/question/question.ts';
import { Random } from '../../src/exercise/random.ts';
import { openingState } from '../../src/figure/model/figure.ts';
import { computeFrame } from '../../src/figure/model/frame.ts';
import { RUNNING_PICK } from '../../src/figure/model/runningExample.ts';
import { slotText, valuesOf } from '../../src/figure/model/values.ts';
import { rayGrid } from '../../src/figure/shapes/maps.ts';
import { vec3 } from '../../src/picker/vector.ts';
import { expectClose } from '../support/close.ts';

/** A step's frame once the reader has answered its prediction and chosen this case. */
function frameOf(stepId, id, changes = {}) {
  const chosen = opening(TOPICS[stepId], id);
  const state = { ...openingState(figure, stepId), revealed: true, ...chosen, ...changes };
  return computeFrame(figure, stepId, state);
}

describe('the figure', () => {
  // What is drawn, then what Raycaster and our picker find without the fix.
  const CASES = [
    ['hidden', 'object', 'teapot', 'crate', 'teapot'],
    ['hidden', 'parent', 'teapot', 'crate', 'teapot'],
    ['hidden', 'material', 'teapot', 'crate', 'teapot'],
    ['hidden', 'layer', 'teapot', 'crate', 'teapot'],
    ['hidden', 'level', 'ball', 'coarse ball', 'ball'],
    ['cut-away', 'plane', 'teapot', 'cover', 'teapot'],
    ['cut-away', 'alpha', 'teapot', 'fence', 'teapot'],
    ['displaced', 'ground', 'ground', 'ground', 'ground'],
    ['depth-range', 'default', 'wall', 'ball', 'wall'],
    ['depth-range', 'copied', 'wall', undefined, 'wall'],
    ['depth-range', 'behind', 'ball', 'wall', 'ball'],
    ['stale', 'object', 'gem', 'table', 'table'],
    ['stale', 'parent', 'gem', 'table', 'table'],
    ['stale', 'vertices', 'gem', 'table', 'gem'],
    ['stale', 'instance', 'gem', 'table', 'gem'],
    ['stale', 'bone', 'gem', 'table', 'gem'],
    ['shear', 'box', 'box', 'floor', 'box'],
    ['bad-rays', 'touch', 'cube', 'cone', undefined],
    ['bad-rays', 'scaled', 'cube', 'table', 'cube'],
  ];

  test('has no case but these', () => {
    const ids = Object.entries(TOPICS).flatMap(([stepId, { surprises }]) =>
      Object.keys(surprises).map((id) => [stepId, id]),
    );
    expect(ids).toEqual(CASES.map((row) => row.slice(0, 2)));
  });

  test.each(CASES)('%s, %s: opens with Raycaster wrong', (stepId, id, ...names) => {
    const surprise = TOPICS[stepId].surprises[id];
    const { drawn, theirHits, ours } = judge(surprise, frameOf(stepId, id));
    expect([drawn, theirHits[0], ours].map((hit) => hit?.object.name)).toEqual(names);
    expect(isSameHit(theirHits[0], drawn)).toBe(false);
    expect(isSameHit(ours, drawn)).toBe(!surprise.foolsPicker);
  });

  test.each(CASES)('%s, %s: the fix repairs the whole picture, and can be undone', (stepId, id) => {
    const wrongCount = (isFixed) => {
      const frame = frameOf(stepId, id, { isFixed });
      const { pixels } = rayGrid(frame, 19.7);
      return wrongAt(TOPICS[stepId].surprises[id], frame, pixels).filter(Boolean).length;
    };
    const before = wrongCount(false);
    expect(before).toBeGreaterThan(5);
    expect(wrongCount(true)).toBe(0);
    expect(wrongCount(false)).toBe(before);
  });

  test.each([
    ['cut-away', 'plane', 'plane.normal', '(0, 0, −1)'],
    ['cut-away', 'alpha', 'plane.side', '—'],
    ['displaced', 'ground', 'vertex.drawn', '(−1, 0.72, 0)'],
    ['depth-range', 'copied', 'viewRay.direction', '(1, 0.5, −1)'],
    ['depth-range', 'copied', 'stretch', '1.5'],
    ['depth-range', 'copied', 'hit.t', '7.5'],
    ['depth-range', 'copied', 'far', '6'],
    ['depth-range', 'copied', 'farDistance', '9'],
    ['shear', 'box', 'shear.usualRadius', '5.05'],
    ['shear', 'box', 'shear.farthestCorner', '(5.66, 0, 1)'],
    ['shear', 'box', 'shear.reach', '5.74'],
  ])('%s, %s: %s is %s', (stepId, id, path, text) => {
    expect(slotText(valuesOf(figure, frameOf(stepId, id)), path, 2)).toBe(text);
  });

  test.each([
    ['layers', 'hidden', 'layer', {}, ['100', '001', '001']],
    ['layers', 'hidden', 'layer', { isFixed: true }, ['100', '001', '100']],
    ['holes', 'cut-away', 'alpha', {}, ['teapot', 'fence', '0']],
    ['depth-range', 'depth-range', 'copied', {}, ['5', '7.5', '3 to 6']],
    ['depth-range', 'depth-range', 'copied', { isFixed: true }, ['5', '7.5', '4.5 to 9']],
    ['bad-rays', 'bad-rays', 'touch', {}, ['100', '100']],
  ])('the readout of %s (%s, %s, %j) is %j', (stepId, topic, id, changes, texts) => {
    expect(Object.values(figure.steps[stepId].readout(frameOf(topic, id, changes)))).toEqual(texts);
  });

  test("a NaN ray's hits have no place", () => {
    const { theirHits } = judge(TOPICS['bad-rays'].surprises.touch, frameOf('bad-rays', 'touch'));
    expect(theirHits[0].point.toArray()).toEqual([NaN, NaN, NaN]);
  });

  test('a case opens broken, even if the last one was fixed', () => {
    expect(figure.controls.range.write('behind')).toMatchObject({
      range: 'behind',
      isFixed: false,
    });
  });

  test('the masks are those that the text works with', () => {
    const { threeCamera, models, others } = frameOf('hidden', 'layer');
    const masks = [threeCamera, models[0], others[0].children[0], new THREE.Raycaster()];
    expect(masks.map(({ layers }) => layers.mask)).toEqual([4, 5, 1, 1]);
  });

  test('a camera scaled by (2, 1, 1) doubles x in NDC, and leaves y', () => {
    const { reference, threeCamera, trace } = frameOf('bad-rays', 'scaled');
    const landed = new THREE.Vector3().copy(reference.hit.worldPoint).project(threeCamera);
    expectClose(landed, { x: 2 * trace.ndc.x, y: trace.ndc.y });
  });
});

test('the map of errors finds a disc with a fifth of the rays', () => {
  let rays = 0;
  const cells = flaggedCells(RUNNING_PICK.size, (pixels) => {
    rays += pixels.length;
    return pixels.map(({ x, y }) => Math.hypot(x - 300, y - 180) < 120);
  });
  const area = cells.reduce((sum, [from, , to]) => sum + (to.x - from.x) * (to.y - from.y), 0);
  expectClose(area, Math.PI * 120 ** 2, 0.01);
  expect(rays).toBeLessThan((160 * 80) / 5);
});

function wall(z, looks = {}) {
  const mesh = new THREE.Mesh(
    new THREE.PlaneGeometry(40, 30),
    new THREE.MeshStandardMaterial(looks),
  );
  mesh.position.z = z;
  mesh.updateMatrixWorld();
  return mesh;
}

function plainTexture(red, alpha) {
  return new THREE.DataTexture(Uint8Array.of(red, 0, 0, alpha), 1, 1);
}

/** Raycaster and our picker, set from the running example's pointer. */
function casters(camera = buildCamera(RUNNING_PICK), ndc = new THREE.Vector2(0.5, 0.5)) {
  const both = [new THREE.Raycaster(), Object.assign(new Picker(), { visibleOnly: true })];
  for (const caster of both) caster.setFromCamera(ndc, camera);
  return both;
}

const ON_THE_WALL = { point: vec3(5, 2.5, 0), distance: 7.5 };
const TWO_NEARER = { point: vec3(3, 1.5, 2), distance: 4.5 };

describe('the running example', () => {
  test('both pickers use a stale camera matrix, until it is updated', () => {
    const camera = buildCamera(RUNNING_PICK);
    camera.position.x = 3;
    for (const caster of casters(camera))
      expectClose(caster.intersectObject(wall(0))[0], ON_THE_WALL);
    camera.updateMatrixWorld();
    for (const caster of casters(camera))
      expectClose(caster.intersectObject(wall(0))[0].point, vec3(8, 2.5, 0));
  });

  test('both pickers ignore a displacement, until it is baked', () => {
    const displaced = wall(0, { displacementMap: plainTexture(255, 255), displacementScale: 2 });
    for (const caster of casters()) expectClose(caster.intersectObject(displaced)[0], ON_THE_WALL);
    bakeDisplacement(displaced);
    for (const caster of casters()) expectClose(caster.intersectObject(displaced)[0], TWO_NEARER);
    expect(displaced.material.displacementScale).toBe(0);
  });

  test.each(['material', 'renderer'])(
    "a wall that the %s's plane cuts away stops only Raycaster",
    (owner) => {
      const planes = [new THREE.Plane(new THREE.Vector3(0, 0, -1), 1)];
      const [own, shared] = owner === 'material' ? [planes, []] : [null, planes];
      const walls = [wall(0), wall(2, { clippingPlanes: own })];
      const [raycaster, picker] = casters();
      picker.clippingPlanes = shared;
      const hits = raycaster.intersectObjects(walls);
      expectClose(hits[0], TWO_NEARER);
      expectClose(
        hits.find((hit) => !isClipped(hit, { clippingPlanes: shared, localClippingEnabled: true })),
        ON_THE_WALL,
      );
      expectClose(picker.intersectObjects(walls)[0], ON_THE_WALL);
    },
  );

  test.each([
    ['an empty texture', { map: plainTexture(0, 0), alphaTest: 0.5 }, ON_THE_WALL],
    ['opacity 0', { opacity: 0, transparent: true }, ON_THE_WALL],
    ['a wireframe', { wireframe: true }, TWO_NEARER],
  ])(
    '%s stops Raycaster, and our picker only if the fix does not see it either',
    (_name, looks, afterFilter) => {
      const [theirs, ours] = casters().map((caster) =>
        caster.intersectObjects([wall(0), wall(2, looks)]),
      );
      expectClose(theirs[0], TWO_NEARER);
      expectClose(
        theirs.find((hit) => !isHole(hit)),
        afterFilter,
      );
      expectClose(ours[0], afterFilter);
    },
  );

  test('a wall that writes no colour stops only Raycaster', () => {
    const walls = [wall(0), wall(2, { colorWrite: false })];
    const [raycaster, picker] = casters();
    expectClose(raycaster.intersectObjects(walls)[0], TWO_NEARER);
    expectClose(shownHits(raycaster, raycaster.camera, walls)[0], ON_THE_WALL);
    expectClose(picker.intersectObjects(walls)[0], ON_THE_WALL);
  });

  test('with the range fitted, just the depths from near to far are hit', () => {
    const camera = buildCamera({ ...RUNNING_PICK, far: 6 });
    const [raycaster] = casters(camera);
    const walls = [0.99, 1.01, 5.99, 6.01].map((depth) => wall(5 - depth));
    expect(raycaster.intersectObjects(walls)).toHaveLength(4);
    fitDepthRange(raycaster, camera);
    expectClose(raycaster, { near: 1.5, far: 9 });
    expect(raycaster.intersectObjects(walls).map(({ object }) => walls.indexOf(object))).toEqual([
      1, 2,
    ]);
  });

  test.each([
    [
      'a touch event',
      { changedTouches: [{ clientX: 700, clientY: 50 }] },
      RUNNING_PICK.size,
      { x: 0.75, y: 0.75 },
    ],
    ['a canvas of size 0', { clientX: 0, clientY: 0 }, { width: 0, height: 0 }, null],
  ])('with %s, Raycaster hits all 12 triangles of a box', (_name, event, size, fixed) => {
    const box = new THREE.Mesh(new THREE.BoxGeometry());
    const counts = casters(undefined, mouseToNdc(event, size)).map(
      (caster) => caster.intersectObject(box).length,
    );
    expect(counts).toEqual([12, 0]);
    expect(pressToNdc(event, size)).toEqual(fixed && new THREE.Vector2(fixed.x, fixed.y));
  });
});

describe('bounds', () => {
  test('a stale box is measured again too', () => {
    const mesh = wall(0);
    mesh.geometry.computeBoundingBox();
    const position = mesh.geometry.getAttribute('position');
    for (let i = 0; i < position.count; i++)
      position.setXYZ(i, position.getX(i) + 100, position.getY(i), 0);
    const raycaster = new THREE.Raycaster(
      new THREE.Vector3(101, 2, 5),
      new THREE.Vector3(0, 0, -1),
    );
    expect(raycaster.intersectObject(mesh)).toHaveLength(0);
    refreshBounds(mesh);
    expect(raycaster.intersectObject(mesh)).toHaveLength(1);
  });

  test('the enlarged sphere holds a cube under any matrix, and the usual one does not', () => {
    const random = new Random('shear');
    const [usual, enlarged] = [0, 1].map(() => new THREE.BoxGeometry(2, 2, 2));
    usual.computeBoundingSphere();
    allowForShear(new THREE.Mesh(enlarged));
    const matrices = Array.from({ length: 300 }, () =>
      new THREE.Matrix4().setFromMatrix3(
        new THREE.Matrix3().fromArray(Array.from({ length: 9 }, () => random.between(-3, 3, 0.01))),
      ),
    );
    const leaks = (geometry) =>
      matrices.filter((matrix) => {
        const { radius } = geometry.boundingSphere.clone().applyMatrix4(matrix);
        return geometry.clone().applyMatrix4(matrix).boundingSphere.radius > radius;
      }).length;
    expect(leaks(usual)).toBeGreaterThan(0);
    expect(leaks(enlarged)).toBe(0);
  });

  test("the question's radius is three's, and its corner is outside", () => {
    const question = questions.find(({ id }) => id === 'sheared-sphere');
    for (let seed = 0; seed < 40; seed++) {
      const given = givenFor(question, String(seed));
      const matrix = new THREE.Matrix4().makeBasis(given.a, given.b, vec3(0, 0, 1));
      const [radius, corner] = question.answer(given);
      expectClose(radius, new THREE.Sphere(undefined, Math.sqrt(3)).applyMatrix4(matrix).radius);
      expect(corner).toBeGreaterThan(radius);
    }
  });
});

/** Where a ray down −z at (x, y) first hits, or undefined. */
function hitAt(object, x, y = 0.1) {
  const ray = [new THREE.Vector3(x, y, 5), new THREE.Vector3(0, 0, -1)];
  return new THREE.Raycaster(...ray).intersectObject(object)[0];
}

/** A cube of side 2 as each kind of mesh. The instance and the bone leave it where it is. */
const CUBES = {
  Mesh: () => new THREE.Mesh(new THREE.BoxGeometry(2, 2, 2)),
  InstancedMesh: () =>
    new THREE.InstancedMesh(new THREE.BoxGeometry(2, 2, 2), new THREE.MeshBasicMaterial(), 1),
  SkinnedMesh() {
    const weights = Array.from({ length: 24 }).flatMap(() => [1, 0, 0, 0]);
    const geometry = new THREE.BoxGeometry(2, 2, 2)
      .setAttribute('skinIndex', new THREE.Uint16BufferAttribute(new Uint16Array(96), 4))
      .setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
    const mesh = new THREE.SkinnedMesh(geometry).add(new THREE.Bone());
    mesh.bind(new THREE.Skeleton(mesh.children));
    return mesh;
  },
};

describe.each(Object.keys(CUBES))('the fixes, on a %s', (kind) => {
  test("after a grandparent's move, updateMatrixWorld misses and the fix hits", () => {
    const mesh = CUBES[kind]();
    const top = new THREE.Group().add(new THREE.Group().add(mesh));
    top.updateMatrixWorld();
    expect(hitAt(mesh, 0.3).distance).toBe(4);
    top.position.x = 10;
    mesh.updateMatrixWorld(true);
    expect(hitAt(mesh, 10.3)).toBeUndefined();
    mesh.updateWorldMatrix(true, true);
    expect(hitAt(mesh, 10.3) === undefined).toBe(kind === 'SkinnedMesh');
    refreshMatrices(mesh);
    expectClose(hitAt(mesh, 10.3).point, vec3(10.3, 0.1, 1));
  });

  test('after an edit of the vertices, new spheres are not enough if there are boxes', () => {
    const mesh = CUBES[kind]();
    const owners = kind === 'Mesh' ? [mesh.geometry] : [mesh.geometry, mesh];
    for (const owner of owners) owner.computeBoundingBox();
    expect(hitAt(mesh, 0.3).distance).toBe(4);
    const position = mesh.geometry.getAttribute('position');
    for (let i = 0; i < position.count; i++) position.setX(i, position.getX(i) + 10);
    for (const owner of owners.toReversed()) owner.computeBoundingSphere();
    expect(hitAt(mesh, 10.3)).toBeUndefined();
    for (const owner of owners) owner.computeBoundingSphere();
    expect(hitAt(mesh, 10.3)).toBeUndefined();
    for (const owner of owners) owner.boundingSphere.center.set(0, 0, 0);
    refreshBounds(mesh);
    expectClose(hitAt(mesh, 10.3).point, vec3(10.3, 0.1, 1));
  });

  test('a sheared tip is hit once every sphere is enlarged, however often', () => {
    const mesh = CUBES[kind]();
    mesh.rotation.z = Math.PI / 4;
    new THREE.Group().add(mesh).scale.set(4, 1, 1);
    refreshMatrices(mesh);
    refreshBounds(mesh);
    if (kind !== 'SkinnedMesh') expect(hitAt(mesh, 5.5, 0.01)).toBeUndefined();
    allowForShear(mesh);
    allowForShear(mesh);
    expectClose(hitAt(mesh, 5.5, 0.01).distance, 4);
    expectClose(mesh.geometry.boundingSphere.radius, 3);
  });
});

describe('the fixes, on awkward cases', () => {
  const NDC = new THREE.Vector2(0.5, 0.5);

  test.each([
    [false, false],
    [false, true],
    [true, false],
    [true, true],
  ])('a camera (orthographic: %s, set by matrix: %s) in a scaled rig', (orthographic, byMatrix) => {
    const camera = buildCamera({ ...RUNNING_PICK, orthographic });
    const rig = new THREE.Group().add(camera);
    camera.matrixAutoUpdate = !byMatrix;
    rig.position.set(1, 2, 3);
    rig.rotation.y = 0.4;
    rig.scale.set(2, 3, 1);
    refreshMatrices(camera);
    const landing = (from) => {
      const [raycaster] = casters(from);
      fitDepthRange(raycaster, from);
      return [raycaster.near, raycaster.far].map((t) =>
        raycaster.ray.at(t, new THREE.Vector3()).project(camera),
      );
    };
    expectClose(landing(camera)[0].x, 1);
    expectClose(landing(withoutScale(camera)), [vec3(0.5, 0.5, -1), vec3(0.5, 0.5, 1)], 1e-6);
  });

  test('a negative near does not reach behind the origin, but the fix does', () => {
    const camera = buildCamera({ ...RUNNING_PICK, orthographic: true, near: -3 });
    const [raycaster] = casters(camera);
    raycaster.near = -3;
    expect(raycaster.intersectObject(wall(7))).toEqual([]);
    fitDepthRange(raycaster, camera);
    expectClose(raycaster.intersectObjects([wall(8.1), wall(7)])[0].distance, 1);
  });

  test.each([
    ['no clientX', {}, RUNNING_PICK.size, NaN],
    ['no touches', { changedTouches: [] }, RUNNING_PICK.size, NaN],
    ['a canvas of size 0', { clientX: 7, clientY: 9 }, { width: 0, height: 0 }, Infinity],
  ])('an event with %s is refused', (_name, event, size, ndcX) => {
    const ndc = mouseToNdc(event, size);
    expect(ndc.x).toBe(ndcX);
    expect(casters(undefined, ndc)[0].intersectObject(CUBES.Mesh())).toHaveLength(12);
    expect(pressToNdc(event, size)).toBeNull();
  });

  test.each([
    [0, 100],
    [1, Infinity],
  ])('a camera from %d to %d spoils the ray of a finite pointer', (near, far) => {
    const [raycaster] = casters(new THREE.PerspectiveCamera(90, 2, near, far), NDC);
    expect(raycaster.intersectObject(CUBES.Mesh())).toHaveLength(12);
    expect(soundHits(raycaster, [CUBES.Mesh()])).toEqual([]);
  });

  test.each([
    [false, true, true],
    [true, true, false],
    [false, false, false],
  ])(
    'one plane of two cuts, with clipIntersection %s and local clipping %s: %s',
    (clipIntersection, localClippingEnabled, isCut) => {
      const clippingPlanes = [-1, 1].map((z) => new THREE.Plane(new THREE.Vector3(0, 0, z), 1));
      const hit = hitAt(wall(2, { clippingPlanes, clipIntersection }), 1);
      expect(isClipped(hit, { clippingPlanes: [], localClippingEnabled })).toBe(isCut);
    },
  );

  test('neither the sphere nor the box rejects a ray of NaN', () => {
    const cube = CUBES.Mesh();
    cube.geometry.computeBoundingBox();
    const [raycaster] = casters(undefined, new THREE.Vector2(NaN, NaN));
    expect(raycaster.intersectObject(cube)).toHaveLength(12);
  });

  test("a filter by the camera's layers keeps a layer that was chosen for picking", () => {
    const [raycaster] = casters();
    raycaster.layers.set(1);
    const walls = [0b11, 0b10, 0b01].map((mask, z) => {
      const mesh = wall(z);
      mesh.layers.mask = mask;
      return mesh;
    });
    const hits = raycaster.intersectObjects(walls);
    const kept = hits.filter(({ object }) => object.layers.test(raycaster.camera.layers));
    expect(kept.map(({ object }) => walls.indexOf(object))).toEqual([0]);
  });

  test('an alphaMap makes holes by its green', () => {
    const alphaMap = plainTexture(255, 255);
    expect(isHole(hitAt(wall(0, { alphaMap, alphaTest: 0.5 }), 1))).toBe(true);
  });

  test('baking leaves alone a mesh that shares the material, and a scale applies afterwards', () => {
    const baked = wall(0, { displacementMap: plainTexture(255, 255), displacementScale: 2 });
    const other = baked.clone();
    baked.scale.z = 1.5;
    baked.updateMatrixWorld();
    bakeDisplacement(baked);
    expect([hitAt(baked, 1).point.z, hitAt(other, 1).point.z]).toEqual([3, 0]);
    expect(other.material.displacementScale).toBe(2);
  });

  test('a hidden grandparent and a hidden material of several are both seen', () => {
    const [raycaster] = casters();
    const nested = wall(2);
    new THREE.Group().add(new THREE.Group().add(nested)).visible = false;
    const materials = [0, 1, 2, 3, 4, 5].map(
      (i) => new THREE.MeshBasicMaterial({ visible: i !== 4 }),
    );
    const box = new THREE.Mesh(new THREE.BoxGeometry(40, 30, 2), materials);
    expectClose(shownHits(raycaster, raycaster.camera, [nested, box, wall(0)])[0], ON_THE_WALL);
  });
});

describe('rounding', () => {
  test.each([
    [1e6, false],
    [1e8, true],
  ])('from %d radii away, the sphere test loses hits: %s', (away, loses) => {
    const ball = new THREE.Mesh(new THREE.IcosahedronGeometry(1, 1));
    const random = new Random('far away');
    const within = (reach) =>
      new THREE.Vector3(...[0, 1, 2].map(() => random.signed(0.01, reach, 0.001)));
    const rays = Array.from({ length: 200 }, () => {
      const origin = within(1).setLength(away);
      return [origin, within(0.4).sub(origin).normalize()];
    });
    const misses = (Caster) =>
      rays.filter((ray) => new Caster(...ray).intersectObject(ball).length === 0).length;
    expect(misses(THREE.Raycaster) > 0).toBe(loses);
    expect(misses(Picker)).toBe(0);
  });

  test.each([
    ['sphere', new THREE.SphereGeometry(1, 16, 8), 4 * 17, 'z'],
    ['cylinder', new THREE.CylinderGeometry(1, 1, 2, 16), 0, 'x'],
  ])("the seam of three's %s is a crack about 1e-16 wide", (_name, geometry, first, axis) => {
    const [start, end] = [first, first + 16].map((i) =>
      new THREE.Vector3().fromBufferAttribute(geometry.getAttribute('position'), i),
    );
    expect(Math.abs(start[axis] - end[axis])).toBeGreaterThan(1e-16);
    expect(start.distanceTo(end)).toBeLessThan(1e-15);
  });
});
