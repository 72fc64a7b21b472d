// The numbers that lessons print, and the claims they make in words.
import { expect, test } from 'vitest';
import { openingState } from '../../src/figure/model/figure.ts';
import { computeFrame } from '../../src/figure/model/frame.ts';
import { slotText, valuesOf } from '../../src/figure/model/values.ts';
import { LESSONS } from '../support/lessons.ts';

function shown(slug, stepId, path, { digits = 4, ...changes } = {}) {
  const { figure } = LESSONS.find((lesson) => lesson.slug === slug);
  const frame = computeFrame(figure, stepId, { ...openingState(figure, stepId), ...changes });
  return slotText(valuesOf(figure, frame), path, digits);
}

test.each([
  ['pipeline', 'depth', 'example.pixel', '(600, 100)'],
  ['pipeline', 'depth', 'projection.0', '0.5'],
  ['pointer', 'box', 'inCanvas', '(500, 160)'],
  ['screen-to-ndc', 'example', 'ndc', '(0.5, 0.5)'],
  ['screen-to-ndc', 'centres', 'lastColumn.x', '0.996'],
  ['ndc-to-view', 'shortcut', 'shortcut', '(1, 0.5, −1)'],
  ['view-to-world', 'example', 'hit.t', '7.5'],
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
