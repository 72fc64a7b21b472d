// The numbers that lessons print, and the claims they make in words.
import { expect, test } from 'vitest';
import { CELL, errorsOf } from '../../lessons/2-what-the-ray-hits/1-screen-rectangles/falseHits.ts';
import { candidatesOf } from '../../lessons/2-what-the-ray-hits/1-screen-rectangles/method.ts';
import { heightsAt } from '../../lessons/4-terrain/2-picking-terrain/oneCell.ts';

import { computeFrame } from '../../src/figure/model/frame.ts';

import { pickByRectangles } from '../../src/picker/screenRectangles.ts';
import { tracePick } from '../../src/picker/trace.ts';
import { gridSize } from '../../src/terrain/gridMesh.ts';
import { cellsAlong } from '../../src/terrain/walkGrid.ts';
import { LESSONS, shown } from '../support/lessons.ts';

test.each([
  ['pipeline', 'depth', 'example.pixel', '(600, 100)'],
  ['pipeline', 'depth', 'projection.0', '0.5'],
  ['pipeline', 'depth', 'example.clip.x', '2.5'],
  ['pipeline', 'depth', 'example.clip.w', '5'],
  ['pipeline', 'depth', 'example.ndc.y', '0.5'],
  ['pointer', 'box', 'inCanvas', '(500, 160)'],
  ['screen-to-ndc', 'example', 'ndc', '(0.5, 0.5)'],
  ['screen-to-ndc', 'centres', 'lastColumn.x', '0.996'],
  ['ndc-to-view', 'shortcut', 'shortcut', '(1, 0.5, −1)'],
  ['view-to-world', 'example', 'hit.t', '7.5'],
  ['heightmaps', 'entries', 'index', '8'],
  ['heightmaps', 'vertices', 'grid.cells', '12'],
  ['heightmaps', 'triangles', 'corners.0', '7, 8, 12'],
  ['heightmaps', 'triangles', 'corners.1', '12, 8, 13'],
  ['picking-terrain', 'every-triangle', 'tests.every', '512'],
  ['view-to-world', 'example', 'hit.worldPoint', '(5, 2.5, 0)'],
  ['view-to-world', 'example', 'worldRay.direction.z', '−0.6667'],
  ['world-to-object', 'two-boxes', 'small.object', '5.5'],
  ['world-to-object', 'two-boxes', 'large.object', '1.25'],
  ['world-to-object', 'inverse-transpose', 'angles.normal', '90'],
  ['conventions', 'recipe', 'recipe.origin', '(0, 0, −5)'],
  ['conventions', 'recipe', 'recipe.direction', '(0.6667, 0.5, 1)'],
  ['conventions', 'recipe', 'recipe.t', '5'],
  ['conventions', 'recipe', 'hit.t', '6.5085'],
  ['conventions', 'origin', 'hitName', 'ball'],
  ['conventions', 'origin', 'fromNearPlane', 'wall'],
  ['screen-rectangles', 'depth', 'pickedName', 'block'],
  ['screen-rectangles', 'depth', 'hitName', 'ball'],
  ['screen-rectangles', 'behind', 'pickedName', 'cone'],
  ['screen-rectangles', 'no-ray', 'errors.block.triangles', '12'],
  ['spheres-and-boxes', 'sphere', 'flat.half', '2'],
  ['spheres-and-boxes', 'parallel', 'naive', '−Infinity'],
  ['triangles', 'moller-trumbore', 'mt.n2', '(4, 0, 0.8)'],
  ['triangles', 'moller-trumbore', 'mt.fromUv', '(1, 1, 0)'],
  ['area-test', 'sum', 'sum', '8'],
  ['area-test', 'leaks', 'leaks.rays', '1,008'],
  ['area-test', 'sealed', 'leaks.count', '0'],
])('%s, step %s: %s is %s', (slug, stepId, path, text) => {
  expect(shown(slug, stepId, path)).toBe(text);
});

test('a point behind the eye divides to the same NDC', () => {
  expect(shown('pipeline', 'depth', 'vertex.divided.x', { beadDistance: -2 })).toBe('0.5');
});

test('without the divide, an unprojected point never moves', () => {
  const at = (ndcDepth) =>
    ['x', 'y', 'z'].map((axis) => shown('ndc-to-view', 'unproject', `raw.${axis}`, { ndcDepth }));
  expect(at(0.9)).toEqual(at(-1));
});

test('the shortcut is right at the centre of an orthographic camera, and wrong there off centre', () => {
  const gap = (changes) => shown('ndc-to-view', 'other-cameras', 'shortcuts.gap', changes);
  const centre = { x: 400, y: 200 };
  expect(gap({ pixel: centre })).toMatch(/^0$|10⁻¹/);
  expect(Number(gap({}))).toBeGreaterThan(0.1);
  expect(Number(gap({ pixel: centre, orthographic: false, lensShift: 0.2 }))).toBeGreaterThan(0.1);
});

test('an even scale hides the wrong normal', () => {
  expect(shown('world-to-object', 'normals', 'angles.naive', { stretch: 1 })).toBe('90');
});

test('NDC z = 0 is the near plane in WebGPU and Direct3D, and farther on in OpenGL', () => {
  const depth = (api) => shown('conventions', 'depth', 'chosen.depthOfZero', { api });
  expect(['webgpu', 'direct3d', 'opengl'].map(depth)).toEqual(['1.5', '1.5', '2.4']);
});

test("Direct3D's recipe gives Raycaster's direction from a turned camera too", () => {
  const eye = { x: 3, y: 1, z: 4 };
  expect(shown('conventions', 'port', 'ported.gap', { eye })).toMatch(/^0$|10⁻¹/);
});

test('a finer ball has far fewer false hits, and a finer pencil does not', () => {
  const percent = (name, segments) =>
    Number(shown('screen-rectangles', 'refine', `errors.${name}.falsePercent`, { segments }));
  expect(percent('ball', 32)).toBeLessThan(percent('ball', 6) / 3);
  expect(percent('pencil', 32) / percent('pencil', 6)).toBeCloseTo(1, 1);
});

test('the shaded cells are just those whose rectangle hit the real picker denies', () => {
  const { figure } = LESSONS.find(({ slug }) => slug === 'screen-rectangles');
  const frame = computeFrame(figure, 'refine');
  const ballTriangles = candidatesOf(frame).filter(({ meshIndex }) => meshIndex === 1);
  const denied = [];
  for (let y = CELL / 2; y < 400; y += CELL) {
    for (let x = CELL / 2; x < 800; x += CELL) {
      if (!pickByRectangles({ x, y }, ballTriangles)) continue;
      if (!tracePick({ x, y }, frame.state.size, frame.camera, [frame.meshes[1]]).hit)
        denied.push({ x, y });
    }
  }
  expect(denied.length).toBeGreaterThan(50);
  expect(errorsOf(frame).ball.falseCells).toEqual(denied);
});

test('the faulty minimum fails on a block that faces the camera, and not after one degree', () => {
  const tied = (turn) => Number(shown('screen-rectangles', 'ties', 'tied', { turn }));
  expect(tied(0)).toBeGreaterThan(0);
  expect([tied(1), tied(-1)]).toEqual([0, 0]);
});

test('a count has commas between its thousands, and a face number has none', () => {
  expect(shown('screen-rectangles', 'refine', 'errors.ball.triangles', { segments: 32 })).toBe(
    '1,920',
  );
  expect(shown('picking-terrain', 'levels', 'hit.faceIndex')).toMatch(/^\d{4,}$/);
});

test('bounds spare most triangle tests, and a shrinking ray spares more', () => {
  const countIn = (text) => Number(text.replaceAll(',', ''));
  const work = (usesBounds) =>
    countIn(shown('spheres-and-boxes', 'bounds', 'work.triangles', { usesBounds }));
  expect(work(true)).toBeLessThan(work(false) / 2);
  expect(countIn(shown('meshes', 'scene', 'tests.nearest'))).toBeLessThan(
    countIn(shown('meshes', 'scene', 'tests.all')),
  );
});

test('exact equality refuses dozens of inside points, and a tolerance none', () => {
  const refused = (hasTolerance) =>
    Number(shown('area-test', 'fragile', 'samples.refused', { hasTolerance }));
  expect(refused(false)).toBeGreaterThanOrEqual(2 * 12);
  expect(refused(true)).toBe(0);
});

test('two triangle tests leak from wherever the camera is, and the watertight one never does', () => {
  for (const x of [-2.3, -0.7, 1.9]) {
    const leaks = (test) =>
      Number(shown('area-test', 'leaks', 'leaks.count', { test, eye: { x, y: 1.9, z: 4.1 } }));
    expect(['areas', 'mollerTrumbore', 'watertight'].map((test) => leaks(test) > 0)).toEqual([
      true,
      true,
      false,
    ]);
  }
});

test('on the teapot, every picker and triangle test lists the same hits, and cutting first does not', () => {
  const faces = (changes) => shown('meshes', 'switches', 'sortedFirst', changes);
  expect(faces({}).split(', ')).toHaveLength(4);
  expect(
    [{ picker: 'raycaster' }, { test: 'areas' }, { test: 'mollerTrumbore' }].map(faces),
  ).toEqual(Array(3).fill(faces({})));
  expect(shown('meshes', 'cap', 'cappedFirst')).not.toBe(shown('meshes', 'cap', 'sortedFirst'));
});

test('an origin on a wall makes the plain formula NaN', () => {
  expect(shown('spheres-and-boxes', 'parallel', 'naive', { sideways: 0.5 })).toBe('NaN');
});

test('heightmaps: the classic winding hides the ground, and swapping two corners brings it back', () => {
  expect(shown('heightmaps', 'triangles', 'hitName', { revealed: true })).toBe('table');
  expect(shown('heightmaps', 'triangles', 'hitName', { revealed: true, order: 'swapped' })).toBe(
    'ground',
  );
});

test('picking-terrain: 2,097,152 triangles, 31 cells, and diagonals that agree only on the border', () => {
  expect(gridSize({ columns: 1025, rows: 1025, spacing: 1 }).triangles).toBe(2_097_152);
  const ray = { origin: { x: 0.2, y: 0, z: 0.1 }, direction: { x: 1, y: 0, z: 1 } };
  expect([...cellsAlong(ray, { columns: 17, rows: 17, spacing: 1 })]).toHaveLength(31);
  const [centre, border] = [0, 1.4].map((x) => heightsAt({ x, y: 0, z: 0 }));
  expect([centre.right, centre.wrong, border.right - border.wrong]).toEqual(
    [3, 8, 0].map((value) => expect.closeTo(value, 9)),
  );
});
