// Wrong answers as a student would type them, through the real sandbox.
import { expect, test } from 'vitest';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { jobs } from '../support/sandbox.ts';

test.each([
  ['project-point', 'if (clip.w <= 0) return null;', '', 'behind-the-eye'],
  ['project-point', 'divideByW(clip)', 'clip', 'no-divide'],
  [
    'project-point',
    'transform(P, transform(V, world))',
    'transform(V, transform(P, world))',
    'matrix-order',
  ],
  ['client-to-canvas', / - inset\.\w/g, '', 'inset-forgotten'],
  [
    'client-to-canvas',
    / - (inset\.\w)/g,
    ' * layout.pixelRatio - $1 * layout.pixelRatio',
    'ratio-applied',
  ],
  ['move-cursor', 'Math.min(Math.max(value, 0), limit)', 'value', 'no-clamp'],
  [
    'screen-to-ndc',
    '1 - (2 * pixel.y) / size.height',
    '(2 * pixel.y) / size.height - 1',
    'no-flip',
  ],
  ['screen-to-ndc', /size\.(\w+)/g, '(size.$1 - 1)', 'size-minus-one'],
  ['ndc-to-view', /\/ focal/g, '* focal', 'multiplied'],
  ['ndc-to-view', '-1', '1', 'forward-is-plus-z'],
  ['any-camera', 'subtract(a, back)', 'a', 'origin-not-moved-back'],
  ['any-camera', 'subtract(b, a)', 'subtract(a, b)', 'reversed'],
  ['view-to-world', 'invert(viewFromWorld)', 'viewFromWorld', 'view-not-inverted'],
  ['view-to-world', 'invert(viewFromWorld)', 'transpose(viewFromWorld)', 'transposed'],
  ['view-to-world', 'transformDirection', 'transformPoint', 'direction-as-point'],
  [
    'world-to-object',
    'transformDirection(undo, direction)',
    'normalize(transformDirection(undo, direction))',
    'renormalised',
  ],
  ['normal-to-world', 'transpose(invert(worldFromObject))', 'worldFromObject', 'plain-matrix'],
  ['port-direct3d', 'view, world', 'world, view', 'row-vector-order'],
  ['view-to-world', 'transformPoint', 'transformDirection', 'origin-not-moved'],
  ['project-point', 'clip.w <= 0', 'clip.w <= 0 || clip.z > clip.w', 'clipped'],
  ['any-camera', /transformPoint\(undo, \{/g, 'transform(undo, { w: 1,', 'no-divide'],
  ['normal-to-world', 'transformDirection', 'transformPoint', 'normal-as-point'],
  ['hit-rectangle', /<=/g, '<', 'edges-excluded'],
  ['ray-sphere', 'if (m - h >= 0) return m - h;', '', 'far-root'],
  ['ray-box', 'd === 0', 'false', 'zero-times-infinity'],
  ['ray-box', 'near = 0', 'near = -Infinity', 'negative-t'],
  ['ray-triangle', 'det === 0', 'Math.abs(det) < 1e-6', 'fixed-epsilon'],
  ['ray-triangle', 'det === 0', 'Math.abs(det) < 1e-12', 'fixed-epsilon'],
  ['ray-triangle', 'u + v <= 1', 'u <= 1 && v <= 1', 'no-sum-test'],
  ['hit-points', '1 - u - v', '1', 'corners-for-edges'],
  [
    'area-test',
    'A < 0 || B < 0 || C < 0',
    'Math.abs(A) + Math.abs(B) + Math.abs(C) !== length(n) / 2',
    'exact-equality',
  ],
  ['nearest-hits', 'first.t - second.t', 'first.t > second.t', 'first-for-nearest'],
  ['area-test', 'if (speed === 0) return null;', '', 'parallel-not-checked'],
  ['nearest-hits', 'if (hit)', 'if (hit && hits.length < limit)', 'cap-before-sort'],
])('in %s, changing %s to %j is %s', async (id, right, wrong, mistake) => {
  const code = exerciseById(id).solutionCode.replace(right, wrong);
  expect(await jobs.grade(id, code, 'seed')).toMatchObject({ kind: 'mistake', mistake });
});

test.each([
  ['hit-rectangle', 'min.y <= y', 'min.y < y'],
  ['ray-sphere', 'm - h >= 0', 'm - h > 0'],
  ['ray-sphere', 'm + h >= 0', 'm + h > 0'],
  ['ray-box', 'near <= far', 'near < far'],
  ['ray-box', ' || toMax < 0', ''],
  ['ray-triangle', 't >= 0', 't > 0'],
  ['ray-triangle', /ray\.direction/g, 'normalize(ray.direction)'],
  ['hit-points', 'ray.direction', 'normalize(ray.direction)'],
  ['area-test', 't < 0', 't <= 0'],
  ['nearest-hits', 'if (hit)', 'if (hit?.t)'],
])('in %s, changing %s to %j does not pass', async (id, right, wrong) => {
  const code = exerciseById(id).solutionCode.replace(right, wrong);
  expect(['wrong', 'mistake']).toContain((await jobs.grade(id, code, 'seed')).kind);
});
