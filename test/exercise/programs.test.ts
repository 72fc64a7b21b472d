// Programs as people really write them, through the real sandbox.
import { describe, expect, test } from 'vitest';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { edited } from '../../src/exercise/runtimes/three/rules.ts';
import { guardLoops } from '../../src/ui/program/guardLoops.ts';
import { handIn, newMarker } from '../course/classroom.ts';
import { jobs } from '../support/sandbox.ts';

const { solutionCode, starterCode } = exerciseById('first-pick');
const verdictWith = (edits) => jobs.grade('first-pick', edited(solutionCode, edits), 'seed');

const LISTEN = "canvas.addEventListener('click', (event) => {";
const PIXEL = 'const x = event.clientX - rect.left; const y = event.clientY - rect.top;';
const PAINT = 'if (hit) hit.object.material.color.set(0xff0000);';

describe('first-pick', () => {
  test.each([
    [
      'offsets, in a method',
      {
        [PIXEL]: 'const { offsetX: x, offsetY: y } = event;',
        'rect.width': 'this.clientWidth',
        'rect.height': 'event.currentTarget.offsetHeight',
        [LISTEN]: "canvas.addEventListener('mousedown', function (event) {",
      },
    ],
    [
      'page coordinates, on the window',
      {
        [PIXEL]:
          'const x = event.pageX - rect.x - scrollX, y = event.pageY - rect.y - window.pageYOffset;',
        [LISTEN]: "addEventListener('pointerup', (event) => {",
      },
    ],
    [
      'buffer pixels',
      {
        'rect.width': '(canvas.width / devicePixelRatio)',
        'rect.height': '(canvas.height / renderer.getPixelRatio())',
      },
    ],
    [
      'a rectangle that is kept up to date',
      {
        'const rect = canvas.getBoundingClientRect();': '',
        'const raycaster':
          'let rect; const measure = () => (rect = canvas.getBoundingClientRect());\nnew ResizeObserver(measure).observe(canvas); window.onscroll = measure;\nconst raycaster',
      },
    ],
    [
      'TypeScript, with a timer and a ray by hand',
      {
        '(event)': '(event: MouseEvent): void',
        'raycaster.setFromCamera(ndc, camera);':
          'raycaster.set(camera.position, new THREE.Vector3(ndc.x, ndc.y, 0.5).unproject(camera).sub(camera.position).normalize());',
        [PAINT]:
          "setTimeout(() => ((hit?.object as THREE.Mesh)?.material as any)?.color.setStyle('#f00'), 100);",
      },
    ],
    [
      'three-mesh-bvh, after the page has loaded',
      {
        'const canvas':
          "import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';\nwindow.addEventListener('load', () => { shapes[1].geometry.boundsTree = new MeshBVH(shapes[1].geometry); shapes[1].raycast = acceleratedRaycast; });\nconst canvas",
      },
    ],
  ])('passes with %s', async (_, edits) => {
    expect(await verdictWith(edits)).toMatchObject({ kind: 'passed' });
  });

  test.each([
    [
      'no check for a miss',
      { 'if (hit) hit': 'hit' },
      { kind: 'thrown', line: 17, message: expect.stringContaining('empty list') },
    ],
    ['a misspelt method', { setFromCamera: 'setFromCam' }, { kind: 'thrown', line: 15 }],
    [
      'a missing import',
      { 'camera, renderer': 'renderer' },
      { kind: 'thrown', line: 15, message: expect.stringContaining('./scene.js') },
    ],
    [
      'an unknown import',
      { 'const canvas': "import _ from 'lodash'; _();\nconst canvas" },
      { kind: 'thrown', line: 4, failingCase: null },
    ],
    [
      'an error in an async listener',
      { '(event)': 'async (event)', [PAINT]: 'await null; nope();' },
      { kind: 'thrown', line: 17 },
    ],
    ['an endless loop', { [PAINT]: 'for (;;);' }, { kind: 'time' }],
    [
      'endless promises',
      { 'const canvas': 'while (true) await 0; const canvas' },
      { kind: 'time' },
    ],
    [
      'a promise that never settles',
      { 'const canvas': 'await new Promise(() => {}); const canvas' },
      { kind: 'thrown' },
    ],
    [
      'the network',
      { 'const canvas': "await fetch('data.json'); const canvas" },
      { kind: 'thrown', message: expect.stringContaining('no network') },
    ],
    ['another colour', { '0xff0000': '0xee0000' }, { kind: 'wrong', mistake: null }],
    [
      'the others put back',
      { [PAINT]: `for (const shape of shapes) shape.material.color.set('grey'); ${PAINT}` },
      { kind: 'wrong', mistake: null },
    ],
    [
      'two mistakes',
      { clientY: 'pageY', 'if (hit)': 'for (const hit of raycaster.intersectObjects(shapes))' },
      { mistake: 'every-hit' },
    ],
  ])('fails with %s', async (_, edits, verdict) => {
    expect(await verdictWith(edits)).toMatchObject(verdict);
  });

  test('an assigned program gets the same verdict from the grading desk, with credit for part', async () => {
    const markOf = (code) =>
      newMarker().mark(
        handIn(1, { exercises: { 'first-pick': { code } } }),
        { kind: 'exercise', id: 'first-pick' },
        'salt',
      );
    expect(await markOf(solutionCode)).toMatchObject({ outcome: 'right', credit: 1 });
    const { credit, ...result } = await markOf(edited(solutionCode, { clientY: 'pageY' }));
    expect(result).toMatchObject({
      outcome: 'wrong',
      mistake: 'page-coordinates',
      text: expect.stringContaining('Scroll the page'),
    });
    expect(credit).toBeGreaterThan(0.5);
    expect(credit).toBeLessThan(1);
  });

  test('a program that does nothing is told so, and what it logs is shown', async () => {
    expect(
      await jobs.grade(
        'first-pick',
        starterCode.replace('// 1.', 'console.log(event.type); //'),
        'seed',
      ),
    ).toMatchObject({
      message: expect.stringContaining('stays the same'),
      failingCase: { expected: 'Red shapes: pillar.', got: 'Red shapes: none.' },
      logs: ['click', 'click', 'click'],
    });
  });
});

test('every kind of loop is guarded, and still does the same on the same lines', () => {
  const code = `let sum = 0, i = 0;
    outer: for (const a of [1, 2]) for (const b in [1, 2]) { if (b > 0) continue outer; sum += a; }
    while (i < 2) i++
    do sum += 10; while (i-- > 1);
    for (; i < 3; i++);
    if (i) while (i--) sum += 100; else sum = -1;
    return [sum, 'while (true) {}'];`;
  let turns = 0;
  expect(new Function('guardLoop', guardLoops(code))(() => turns++)).toEqual(new Function(code)());
  expect([turns, guardLoops(code).split('\n').length]).toEqual([16, 7]);
});

test.each([
  [
    'drag-furniture',
    {
      "canvas.addEventListener('pointerup', drop);": '',
      "'pointercancel'": "'lostpointercapture'",
    },
  ],
  [
    'drag-in-parent',
    {
      'controls.enabled = false;': 'controls.enabled = false; furniture.parent.attach(dragged);',
      'function drop() {': 'function drop() { if (dragged) furniture.attach(dragged);',
    },
  ],
])('%s passes with %j', async (id, edits) => {
  const code = edited(exerciseById(id).solutionCode, edits);
  expect((await jobs.grade(id, code, 'seed')).heading).toBe('Passed');
});

const PLACE = 'label.style.left = `${x}px`; label.style.top = `${y}px`;';
const CURSOR = "canvas.style.cursor = hovered ? 'pointer' : '';";
const verdictOn = (id, edits) =>
  jobs.grade(id, edited(exerciseById(id).solutionCode, edits), 'seed');

test.each([
  ['select-and-label', { [PLACE]: 'label.style.cssText = `left:${x}px; top: ${y}px`;' }],
  ['select-and-label', { [PLACE]: "label.setAttribute('style', `left:${x}px;top:${y}px`);" }],
  [
    'select-and-label',
    { 'label.hidden = !selected;': "label.toggleAttribute('hidden', !selected);" },
  ],
  ['select-and-label', { 'textContent = selected.name': 'innerHTML = `<b>${selected.name}</b>`' }],
  ['first-pick', { 'if (hit)': 'if (hit && event.detail === 1)' }],
  ['hover-highlight', { 'lastMove ? pieceAt': "canvas.matches(':hover') ? pieceAt" }],
  [
    'hover-highlight',
    {
      'let hovered = null;': `let hovered = null;
        document.head.append(Object.assign(document.createElement('style'), { textContent: 'body.hot { cursor: pointer }' }));`,
      [CURSOR]: "document.body.classList.toggle('hot', Boolean(hovered));",
    },
  ],
])('the page takes %s with %j', async (id, edits) => {
  expect((await verdictOn(id, edits)).heading).toBe('Passed');
});

const byBoxes = (list) =>
  `${list}.map((object) => ({ object, at: raycaster.ray.intersectBox(new THREE.Box3().setFromObject(object), new THREE.Vector3()) }))
    .filter(({ at }) => at).sort((a, b) => a.at.distanceTo(camera.position) - b.at.distanceTo(camera.position))`;

test.each([
  [
    'first-pick',
    'bounding boxes',
    { 'raycaster.intersectObjects(shapes)': byBoxes('shapes') },
    { kind: 'wrong' },
  ],
  [
    'pick-whole-model',
    'bounding boxes',
    { 'raycaster.intersectObject(furniture)': byBoxes('furniture.children') },
    { kind: 'wrong' },
  ],
  [
    'first-pick',
    'a second click that undoes the first',
    {
      [PAINT]: `if (hit) { const { color } = hit.object.material; const was = hit.object.userData.was; hit.object.userData.was = color.getHex(); color.set(was ?? 0xff0000); }`,
    },
    { kind: 'wrong' },
  ],
  [
    'select-and-label',
    'a space before the unit',
    { '${x}px': '${x} px', '${y}px': '${y} px' },
    { mistake: 'no-unit' },
  ],
  [
    'drag-furniture',
    'a cancel that leaves the controls off',
    { "'pointercancel', drop": "'pointercancel', () => (dragged = null)" },
    { kind: 'wrong' },
  ],
  [
    'first-pick',
    'a name that is not exported',
    {
      'camera, renderer': 'camera, cameraa, renderer',
      'const canvas': 'console.log(cameraa); const canvas',
    },
    { kind: 'syntax', line: 4, message: expect.stringContaining("nothing named 'cameraa'") },
  ],
])('%s fails with %s', async (id, _, edits, verdict) => {
  expect(await verdictOn(id, edits)).toMatchObject(verdict);
});

test.each([
  ['3 * hit.instanceId, 3', 'passed'],
  ['hit.instanceId, 3', 'wrong'],
  ['3 * hit.instanceId, 1', 'wrong'],
])('sending the range (%s) of the colours is %s', async (range, kind) => {
  const SEND = 'tiles.instanceColor.needsUpdate = true;';
  const edits = { [SEND]: `tiles.instanceColor.addUpdateRange(${range}); ${SEND}` };
  expect((await verdictOn('pick-instance', edits)).kind).toBe(kind);
});
