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
import {
  mouseToNdc,
  pressToNdc,
} from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/fixes/ray.ts';
import {
  isSameHit,
  judge,
  wrongAt,
} from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/judge.ts';
import questions from '../../lessons/6-when-picking-goes-wrong/1-raycaster-surprises/questions.ts';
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
  const { choice } = TOPICS[stepId];
  const chosen = choice ? figure.controls[choice].write(id) : {};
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
    ['bad-rays', 'touch', 'triangles', '100'],
    ['bad-rays', 'touch', 'hitCount', '100'],
    ['bad-rays', 'touch', 'finalHit.theirs', '(NaN, NaN, NaN)'],
  ])('%s, %s: %s is %s', (stepId, id, path, text) => {
    expect(slotText(valuesOf(figure, frameOf(stepId, id)), path, 2)).toBe(text);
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
        hits.find((hit) => !isClipped(hit, shared)),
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
    allowForShear(enlarged);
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
