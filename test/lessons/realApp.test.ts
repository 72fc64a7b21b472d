// Each program of the quick start and the room planner does what its step says that it does.
import { readFileSync } from 'node:fs';
import * as THREE from 'three';
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test } from 'vitest';
import {
  at,
  by,
  cancel,
  click,
  drag,
  key,
  look,
  move,
  on,
  press,
  release,
  tap,
  touch,
} from '#kit/program';
import { addTrees } from '../../lessons/3-picking-in-a-real-app/4-ship-it/addTrees.js';
import { FURNITURE_FILE, furnitureBytes } from '../../scripts/furniture.ts';
import { Picker } from '../../src/bridge/Picker.ts';
import { ALL_LESSONS } from '../support/lessons.ts';
import { played, PROGRAMS } from '../support/programs.ts';

test('each lesson shows all of its programs, once', () => {
  for (const { slug, source } of ALL_LESSONS) {
    const shown = Array.from(source.matchAll(/<Program name="(.+?)"/g), ([, name]) => name);
    const own = PROGRAMS.filter((program) => program.slug === slug).map(({ name }) => name);
    expect(shown.toSorted(), slug).toEqual(own.toSorted());
  }
});

test.each(ALL_LESSONS.filter(({ figure }) => !figure))(
  '$slug has all the parts of a lesson',
  ({ source }) => {
    for (const part of ['<Predict ', '<Question ', '<Exercise ', '<Recap>'])
      expect(source).toContain(part);
    for (const step of source.split('<Step ').slice(1, -1)) expect(step).toContain('<Program ');
  },
);

test('the model file is what its script makes', async () => {
  expect(readFileSync(FURNITURE_FILE).equals(await furnitureBytes())).toBe(true);
});

describe('first-pick', () => {
  const BALL = at('', -0.55, 0.95, 1.5);
  const CENTRE = on('', 'canvas');

  test.each([
    ['pixel', [click(CENTRE)], 'Window (360, 232) → canvas (344, 192)'],
    ['ndc', [move(CENTRE), click(by(-344, -192))], 'NDC (-1.00, 1.00)'],
    ['ray', [click(CENTRE)], "The ray's direction is (-0.19, -0.28, -0.94)"],
    ['hits', [click(BALL)], 'Hits: ball, then pillar'],
  ])('%s', async (name, gestures, header) => {
    expect(
      await played(`first-pick/${name}`, gestures, undefined, (code) =>
        code.replace(/console.log.*/, ''),
      ),
    ).toEqual([header]);
  });

  test('whole', async () => {
    const red =
      'app.shapes.filter((it) => it.material.color.getHex() === 0xff0000).map((it) => it.name).join()';
    expect(await played('first-pick/whole', [click(BALL)], red)).toEqual(['ball']);
  });
});

describe('hover-and-select', () => {
  const [SOFA, TABLE, CHAIR] = [
    at('', 1.7, 0.5, -1.7),
    at('', 0.3, 0.75, 0.4),
    at('', -1.1, 0.45, 0.5),
  ];
  const GLOWING =
    'app.furniture.children.filter((it) => it.material.emissive.getHex()).map((it) => it.name).join()';
  const turns = [key('ArrowLeft'), key('ArrowLeft')];

  test.each([
    ['glow', [move(SOFA), move(TABLE)], ['sofa,table']],
    ['shared', [move(SOFA), move(CHAIR)], ['left chair,right chair,near chair']],
    ['still', [move(CHAIR), ...Array(8).fill(look)], Array(9).fill('left chair')],
    ['each-frame', [move(SOFA), look, ...turns], ['sofa', '']],
  ])('%s', async (name, gestures, glowing) => {
    expect(await played(`hover-and-select/${name}`, gestures, GLOWING)).toEqual(glowing);
  });

  test.each(['#left', '#right'])(
    'overlay loses the selection to %s, until it listens on the canvas',
    async (button) => {
      const after = (edit) =>
        played('hover-and-select/overlay', [click(on('', button))], undefined, edit);
      expect(await after()).not.toEqual(['Selected: sofa']);
      expect(await after((code) => code.replace('window', 'canvas'))).toEqual(['Selected: sofa']);
    },
  );

  test.each([
    ['sliding', 'camera.updateMatrixWorld();', ''],
    ['carried', 'refresh(camera);', 'camera.updateMatrixWorld();'],
  ])('in %s, the ray begins at the camera only with %s', async (name, update, tooLittle) => {
    const after = (edit) => played(`hover-and-select/${name}`, [move(TABLE)], undefined, edit);
    expect(await after()).toEqual(['The ray began 0.000 from the camera']);
    const [stale] = await after((code) => code.replace(update, tooLittle));
    expect(Number(/[\d.]+/.exec(stale)[0])).toBeGreaterThan(0.01);
  });

  test('label', async () => {
    const [before, after] = await played(
      'hover-and-select/label',
      [look, ...turns],
      '[app.label.textContent, app.label.style.left]',
    );
    expect([before[0], after[0]]).toEqual(['sofa', 'sofa']);
    expect(after[1]).not.toBe(before[1]);
  });
});

const CUSHION = at('', 1.2, 0.52, -1.7);
const TABLE = at('', 0.8, 0.75, 0.5);
const SHADE = at('', -1.9, 1.5, -1.5);
const FLOOR = at('', 0, 0, 2.1);

describe('loaded-models', () => {
  test.each([
    ['load', CUSHION, 'Selected: cushion_2'],
    ['tree', CUSHION, 'cushion_2 → cushions → sofa → furniture → the scene'],
    ['tree', at('', 1.85, 0.7, -1.6), 'sofa_arm_2 → sofa → furniture → the scene'],
    ['climb', CUSHION, 'Selected: sofa'],
    ...[0, 0.3, 0.9, 1.4].flatMap((x) =>
      [-1.9, -1.5].map((z) => ['everything', at('', x, 0.52, z), 'Selected: grid']),
    ),
    ['layers', CUSHION, 'Selected: sofa'],
  ])('%s', async (name, aim, header) => {
    expect(await played(`loaded-models/${name}`, [click(aim)])).toEqual([header]);
  });

  test('instances', async () => {
    const colours = "app.scene.getObjectByName('tiles').instanceColor";
    const painted = `[${colours}.version, ${colours}.array.findIndex((value) => value < 0.1) / 3]`;
    expect(await played('loaded-models/instances', [click(at('', 0.5, 0.06, 0))], painted)).toEqual(
      [[1, 15]],
    );
  });
});

/** Where a piece is, to a tenth, and whether the camera has moved. */
const moved = (name) =>
  `[app.furniture.getObjectByName('${name}').matrixWorld.elements.slice(12, 15).map((it) => Math.round(10 * it) / 10 + 0), Math.abs(app.camera.position.x - 5.2) > 0.01]`;
const ORBIT = [click(CUSHION), press(FLOOR), drag(by(30, 0)), release];
const lampBy = (x) => [press(SHADE), drag(at('', -1.9 + x, 1.5, -1.5)), release];

describe('drag-and-orbit', () => {
  test.each([
    ['orbit', 'Nothing is selected'],
    ['click-or-drag', 'Selected: sofa'],
  ])('after an orbit, %s says “%s”', async (name, header) => {
    expect(await played(`drag-and-orbit/${name}`, ORBIT)).toEqual([header]);
  });

  test.each([
    ['fight', true],
    ['jump', false],
  ])('in %s the lamp leaps away', async (name, orbits) => {
    const [[[, , z], hasOrbited]] = await played(
      `drag-and-orbit/${name}`,
      lampBy(0.2),
      moved('lamp'),
    );
    expect([z < -4, hasOrbited]).toEqual([true, orbits]);
  });

  test('grab', async () => {
    expect(await played('drag-and-orbit/grab', lampBy(2), moved('lamp'))).toEqual([
      [[0, 0, -1.7], false],
    ]);
  });

  test.each([
    ['platform', [0.7 * Math.cos(Math.PI / 3), -0.7 * Math.sin(Math.PI / 3)]],
    ['parent', [1, 0]],
  ])('in %s, a drag of 1 along x moves the table by %j', async (name, [x, z]) => {
    const gestures = [
      look,
      press(at('', 0.88, 0.725, -0.31)),
      drag(at('', 1.88, 0.725, -0.31)),
      release,
    ];
    const place = "app.furniture.getObjectByName('table').matrixWorld.elements.slice(12, 15)";
    const [from, to] = await played(`drag-and-orbit/${name}`, gestures, place);
    expect([to[0] - from[0], to[2] - from[2]]).toEqual([
      expect.closeTo(x, 1),
      expect.closeTo(z, 1),
    ]);
  });

  test.each([
    ['surface', 1.38],
    ['snap', 1.5],
  ])('%s hangs the picture at a height of %d, facing out of the side wall', async (name, y) => {
    const matrix = "app.scene.getObjectByName('picture').matrixWorld.elements";
    const [elements] = await played(
      `drag-and-orbit/${name}`,
      [move(at('', -3, 1.38, 0.6))],
      matrix,
    );
    expect([elements[8], elements[12], elements[13]]).toEqual([
      expect.closeTo(1),
      expect.closeTo(-2.94),
      expect.closeTo(y, 1),
    ]);
  });

  test.each([
    ['pointerup', release],
    ['pointercancel', cancel],
  ])('touch lets go on %s', async (type, end) => {
    const gestures = [touch(SHADE), drag(at('', 0.1, 1.5, -1.5)), end, move(TABLE)];
    expect(await played('drag-and-orbit/touch', gestures)).toEqual([`The drag ended with ${type}`]);
    expect(await played('drag-and-orbit/touch', gestures, moved('lamp'))).toEqual([
      [[0, 0, -1.7], false],
    ]);
  });

  test('place leaves the picture in the side wall, unturned', async () => {
    const matrix = "app.scene.getObjectByName('picture').matrixWorld.elements";
    const [elements] = await played('drag-and-orbit/place', [move(at('', -3, 1.38, 0.6))], matrix);
    expect([elements[10], elements[12]]).toEqual([1, expect.closeTo(-3)]);
  });

  test('the stored normal stands out of the back wall, and lies along the side wall', async () => {
    const pins =
      "['world pin', 'object pin'].map((name) => app.scene.getObjectByName(name).matrixWorld.elements.slice(4, 7).map((it) => Math.round(it) + 0).join())";
    expect(
      await played('drag-and-orbit/two-walls', [look, move(at('', 1, 1.8, -2.5))], pins),
    ).toEqual([
      ['1,0,0', '0,0,1'],
      ['0,0,1', '0,0,1'],
    ]);
  });

  test.each([
    [3, [1 / 3, 3]],
    [1, [1, 1]],
  ])('on a ramp stretched by %d, the pins have x / y = %j', async (stretch, leans) => {
    const pins =
      "['right pin', 'wrong pin'].map((name) => app.scene.getObjectByName(name).matrixWorld.elements).map((it) => it[4] / it[5])";
    const stretched = (code) => code.replace('scale.x = 3', `scale.x = ${stretch}`);
    const gestures = [look, move(at('', -1.5 + stretch / 2, 0.5, 0.7))];
    const expected = leans.map((lean) => expect.closeTo(lean));
    expect(await played('drag-and-orbit/ramp', gestures, pins, stretched)).toEqual([
      expected,
      expected,
    ]);
  });

  test("ready-made moves the table by its gizmo's arrow", async () => {
    const gestures = [press(at('', 1.4, 0, 0.5)), drag(at('', 2.1, 0, 0.5)), release];
    expect(await played('drag-and-orbit/ready-made', gestures, moved('table'))).toEqual([
      [[1.5, 0, 0.5], false],
    ]);
  });
});

describe('ship-it', () => {
  test.each(['measure', 'mesh-bvh', 'picker'])(
    '%s times picks that hit 100,000 triangles',
    async (name) => {
      const withCount = (code) =>
        code
          .replace(/(\w+)\.intersectObject\(furniture\)/, 'statue.userData.hits = $&.length')
          .replace('i < 2000', 'i < 2')
          .replace('i < 10', 'i < 1');
      const facts =
        "[document.querySelector('header').textContent, app.furniture.children[0].userData.hits > 0, app.furniture.children[0].geometry.index.count / 3]";
      expect(
        await played(`ship-it/${name}`, [click(at('', 1.2, 1.4, 0))], facts, withCount),
      ).toEqual([[expect.stringMatching(/^One pick takes/), true, 100_000]]);
    },
  );

  test('hidden', async () => {
    expect(await played('ship-it/hidden', [click(TABLE)])).toEqual(['Selected: table']);
  });

  test('the planner hovers, selects, orbits and drags, by mouse and by finger', async () => {
    const glowing =
      'app.furniture.children.filter((it) => it.children[0].material.emissive.getHex()).map((it) => it.name).join()';
    expect(await played('ship-it/planner', [move(TABLE), look, move(FLOOR)], glowing)).toEqual([
      'table',
      '',
    ]);
    expect(
      await played('ship-it/planner', [...ORBIT, look, tap(TABLE), look, click(FLOOR)]),
    ).toEqual(['Selected: sofa', 'Selected: table', 'Nothing is selected']);
    const byFinger = [touch(SHADE), drag(at('', 0.1, 1.5, -1.5)), cancel, move(TABLE)];
    for (const gestures of [lampBy(2), byFinger])
      expect(await played('ship-it/planner', gestures, moved('lamp'))).toEqual([
        [[0, 0, -1.7], false],
      ]);
  });
});

describe('each fix holds in its awkward case', () => {
  const vector = (x = 0, y = 0, z = 0) => new THREE.Vector3(x, y, z);
  const downZ = (x) => new THREE.Raycaster(vector(x, 0.1, 5), vector(0, 0, -1));
  const box = () => new THREE.Mesh(new THREE.BoxGeometry());

  test('a camera in a group that has moved needs updateWorldMatrix', () => {
    const camera = new THREE.PerspectiveCamera();
    new THREE.Group().add(camera).position.x = 3;
    const raycaster = new THREE.Raycaster();
    const originAfter = (update) => {
      update();
      raycaster.setFromCamera(new THREE.Vector2(), camera);
      return raycaster.ray.origin.x;
    };
    expect(originAfter(() => camera.updateMatrixWorld())).toBe(0);
    expect(originAfter(() => camera.updateWorldMatrix(true, false))).toBe(3);
  });

  test('a piece that has moved needs it for its parts too', () => {
    const piece = new THREE.Group().add(box());
    piece.position.x = 3;
    piece.updateWorldMatrix(true, false);
    expect(downZ(3).intersectObject(piece)).toHaveLength(0);
    piece.updateMatrixWorld(true);
    expect(downZ(3).intersectObject(piece)).toHaveLength(1);
  });

  test('behind the camera, NDC z is above 1 in perspective, but below −1 without', () => {
    const behind = (camera) => vector(0, 0, 2).project(camera).z;
    expect(behind(new THREE.PerspectiveCamera())).toBeGreaterThan(1);
    expect(behind(new THREE.OrthographicCamera())).toBeLessThan(-1);
  });

  test('a part that is added later is not on the ray’s layer', () => {
    const piece = box();
    piece.traverse((part) => part.layers.enable(1));
    piece.add(box());
    const raycaster = downZ(0);
    raycaster.layers.set(1);
    expect(raycaster.intersectObject(piece).map(({ object }) => object)).toEqual([piece]);
  });

  test('a moved instance is missed until the sphere is computed again', () => {
    const tiles = new THREE.InstancedMesh(new THREE.BoxGeometry(), undefined, 1);
    downZ(0).intersectObject(tiles);
    tiles.setMatrixAt(0, new THREE.Matrix4().setPosition(3, 0, 0));
    expect(downZ(3).intersectObject(tiles)).toHaveLength(0);
    tiles.computeBoundingSphere();
    expect(downZ(3).intersectObject(tiles)).toHaveLength(1);
  });

  test('the drag follows the pointer under a stretched and mirrored parent', async () => {
    const awkward = (code) =>
      code.replace(
        'addPlatform();',
        '$& furniture.scale.set(-0.9, 0.7, 0.5); furniture.getObjectByName("table").position.set(0, 0, 0);',
      );
    const gestures = [look, press(at('', 0.3, 0.725, 0)), drag(at('', 1.3, 0.725, 0)), release];
    expect(await played('drag-and-orbit/parent', gestures, moved('table'), awkward)).toEqual([
      [[0.3, 0.2, 0], false],
      [[1.3, 0.2, 0], false],
    ]);
  });

  test('a picture in a turned group is placed by worldToLocal, and looks at a world point', () => {
    const [picture, place, normal] = [box(), vector(-3, 1, 2), vector(1, 0, 0)];
    const group = new THREE.Group().add(picture);
    group.position.set(1, 2, 3);
    group.rotation.y = 1;
    picture.position.copy(group.worldToLocal(place.clone()));
    picture.lookAt(place.clone().add(normal));
    expect(picture.getWorldPosition(vector()).distanceTo(place)).toBeCloseTo(0);
    expect(picture.getWorldDirection(vector()).distanceTo(normal)).toBeCloseTo(0);
  });

  test('a level plane’s constant is minus its height, and only a ray towards it meets it', () => {
    const shelf = new THREE.Plane(vector(0, 1, 0), -1);
    const heightMet = (from, rise) =>
      new THREE.Ray(vector(0, from, 0), vector(0.8, rise, 0)).intersectPlane(shelf, vector())?.y;
    expect([heightMet(4, -0.6), heightMet(4, 0.6)]).toEqual([expect.closeTo(1), undefined]);
    expect([heightMet(0, 0.6), heightMet(0, -0.6)]).toEqual([expect.closeTo(1), undefined]);
  });

  test('the conversion that is worked by hand agrees with worldToLocal', () => {
    const parent = new THREE.Group().rotateY(Math.PI / 2);
    parent.scale.setScalar(2);
    expect(parent.localToWorld(vector(1, 0, 0)).distanceTo(vector(0, 0, -2))).toBeCloseTo(0);
    expect(parent.localToWorld(vector(0, 0, 1)).distanceTo(vector(2, 0, 0))).toBeCloseTo(0);
    expect(parent.worldToLocal(vector(8, 0, -6)).distanceTo(vector(3, 0, 4))).toBeCloseTo(0);
  });

  test('addTrees gives each part of a loaded model a tree, and changes no hit', async () => {
    const file = new Uint8Array(readFileSync(FURNITURE_FILE));
    const { scene } = await new GLTFLoader().parseAsync(file.buffer, '');
    scene.scale.set(0.9, 2, 0.8);
    scene.updateMatrixWorld();
    const nearest = () =>
      Array.from({ length: 400 }, (_, i) => {
        const above = vector((i % 20) * 0.27 - 2.61, 9, Math.floor(i / 20) * 0.23 - 2.21);
        const [hit] = new THREE.Raycaster(above, vector(0, -1, 0)).intersectObject(scene);
        return hit?.distance.toFixed(4);
      });
    const before = nearest();
    addTrees(scene);
    const parts = scene.getObjectsByProperty('isMesh', true);
    expect(parts.filter(({ geometry }) => !geometry.boundsTree)).toEqual([]);
    expect(before.filter(Boolean).length).toBeGreaterThan(20);
    expect(nearest()).toEqual(before);
  });

  test('addTrees leaves bent meshes to Raycaster, and instances of a geometry that has a tree', () => {
    const plain = box();
    const { geometry } = box();
    geometry.morphAttributes.position = [geometry.clone().translate(6, 0, 0).attributes.position];
    const morphed = new THREE.Mesh(geometry);
    morphed.morphTargetInfluences[0] = 1;
    const tiles = new THREE.InstancedMesh(plain.geometry, undefined, 1);
    tiles.setMatrixAt(0, new THREE.Matrix4().setPosition(3, 0, 0));
    const skinned = new THREE.SkinnedMesh(new THREE.BoxGeometry());
    addTrees(new THREE.Group().add(plain, morphed, tiles, skinned));
    expect(downZ(3).intersectObject(tiles)).toHaveLength(1);
    expect(downZ(6).intersectObject(morphed)).toHaveLength(1);
    expect(skinned.raycast).not.toBe(acceleratedRaycast);
  });

  test('refit follows vertices that have left the old bounds', () => {
    const statue = box();
    statue.geometry.boundsTree = new MeshBVH(statue.geometry);
    statue.geometry.computeBoundingSphere();
    statue.raycast = acceleratedRaycast;
    const { position } = statue.geometry.attributes;
    for (let i = 0; i < position.count; i++) position.setX(i, position.getX(i) + 3);
    expect(downZ(3).intersectObject(statue)).toHaveLength(0);
    statue.geometry.boundsTree.refit();
    expect(downZ(3).intersectObject(statue)).toHaveLength(1);
  });

  test('a hidden part of a shown piece gets past a list of pieces, but not past visibleOnly', () => {
    const drawer = new THREE.Group().add(box());
    drawer.visible = false;
    const shownPieces = [new THREE.Group().add(drawer)];
    const camera = new THREE.PerspectiveCamera().translateZ(5).translateY(0.1);
    camera.updateMatrixWorld();
    const picker = new Picker();
    picker.setFromCamera(new THREE.Vector2(), camera);
    expect(picker.intersectObjects(shownPieces)).toHaveLength(1);
    picker.visibleOnly = true;
    expect(downZ(0).intersectObjects(shownPieces)).toHaveLength(1);
    expect(picker.intersectObjects(shownPieces)).toHaveLength(0);
  });

  test('the floor’s right-hand corner is clear of the statue’s sphere, and its far corner is not', async () => {
    const withSphere = (code) =>
      code.replace(
        'const start',
        'say(String(raycaster.ray.intersectsSphere(new THREE.Sphere(statue.position, 1.47)))); return; $&',
      );
    const gestures = [click(at('', 2.8, 0, -2.3)), look, click(at('', -2.8, 0, -2.3))];
    expect(await played('ship-it/measure', gestures, undefined, withSphere)).toEqual([
      'false',
      'true',
    ]);
  });

  test('the planner works without picklab', async () => {
    const [aim] = /function aim.*?\n}/s.exec(
      readFileSync(
        'lessons/3-picking-in-a-real-app/1-hover-and-select/programs/glow/main.js',
        'utf8',
      ),
    );
    const plain = (code) =>
      code
        .replace(/import .*'picklab';/, '')
        .replace(/new Picker\(\);\n.*\n.*/, 'new THREE.Raycaster();')
        .replace(/function aim.*?\n}/s, aim.replace('raycaster', 'picker'));
    expect(await played('ship-it/planner', lampBy(2), moved('lamp'), plain)).toEqual([
      [[0, 0, -1.7], false],
    ]);
  });
});
