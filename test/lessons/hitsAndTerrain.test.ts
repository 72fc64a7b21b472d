// What chapters 2 and 3 claim about back faces and shared edges, and answers as a student would type them.
import { BoxGeometry, DoubleSide, FrontSide, Mesh, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { AIMS } from '../../lessons/2-what-the-ray-hits/5-meshes/sharedVertex.ts';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { flatten } from '../../src/figure/model/marks.ts';
import { ALL_LESSONS, frameOf, LESSONS, shown } from '../support/lessons.ts';
import { jobs } from '../support/sandbox.ts';

test.each([
  [false, 'front', true],
  [true, 'front', false],
  [false, 'double', true],
  [true, 'double', true],
])('triangles: turned over is %s, the side is %s, so a hit is %s', (isSwapped, side, isHit) => {
  const { b, c } = frameOf('triangles', 'sides').state;
  const { trace, reference } = frameOf('triangles', 'sides', {
    side,
    ...(isSwapped && { b: c, c: b }),
  });
  expect([trace.hit?.meshIndex === 0, reference.hit?.meshIndex === 0]).toEqual([isHit, isHit]);
});

test('triangles: a ray from inside a box hits nothing until both sides count', () => {
  const box = new Mesh(new BoxGeometry(4, 4, 4));
  const raycaster = new Raycaster(new Vector3(), new Vector3(0.04, 0.01, -1).normalize());
  expect(raycaster.intersectObject(box)).toEqual([]);
  box.material.side = DoubleSide;
  expect(raycaster.intersectObject(box)).toHaveLength(1);
});

test('triangles: halving both edges quarters the determinant', () => {
  const det = (changes) => Number(shown('triangles', 'moller-trumbore', 'mt.det', changes));
  expect(det({ b: { x: 1, y: 0, z: 0 }, c: { x: -1, y: 2, z: 0 } })).toBe(det({}) / 4);
});

test.each([
  ['vertex', '6'],
  ['edge', '2'],
  ['face', '1'],
])('meshes: a ray through a %s gets %s hits, all at one point', (aim, hits) => {
  const count = (whose) => shown('meshes', 'shared', `shared.${whose}`, { pixel: AIMS[aim] });
  expect(['ours', 'theirs', 'points'].map(count)).toEqual([hits, hits, '1']);
});

test('meshes: with the default side, both pickers skip the faces where the ray leaves the teapot', () => {
  const faces = (picker) => shown('meshes', 'switches', 'sortedFirst', { picker });
  const { material } = frameOf('meshes', 'switches').models[0];
  expect(faces('ours')).toBe('302, 295, 136, 122');
  material.side = FrontSide;
  const culled = ['ours', 'raycaster'].map(faces);
  material.side = DoubleSide;
  expect(culled).toEqual(['302, 136', '302, 136']);
});

test('picking-terrain: large counts are written as the text writes them', () => {
  expect(shown('picking-terrain', 'levels', 'tests.every')).toBe('32,768');
});

test('no apostrophe follows a formula, where it would be set as an opening quote', () => {
  expect(
    ALL_LESSONS.filter(({ source }) => source.includes("$'s")).map(({ slug }) => slug),
  ).toEqual([]);
});

const REFUSAL = 'areaA < 0 || areaB < 0 || areaC < 0';

test.each([
  ['hit-rectangle', /(min\.\w <= \w) &&\s+\w/g, '$1', 'chained-comparison'],
  ['min-of-three', /if [^}]*/, 'return [a, b, c].sort()[0];', 'sorted-as-text'],
  ['ray-sphere', 'centre, ray.origin', 'ray.origin, centre', 'centre-reversed'],
  ['ray-sphere', 'Math.sqrt', '', 'wrong-half'],
  ['ray-box', 'far = Infinity', 'far = 0', 'far-starts-at-zero'],
  ['ray-sphere', 'radius - k', 'radius + k', 'wrong-half'],
  ['ray-sphere', 'radius * radius - k * k', 'radius^2 - k^2', 'caret-for-power'],
  ['ray-sphere', 'k > radius', 'k >= radius', 'touching-excluded'],
  ['ray-sphere', />= 0/g, '> 0', 'touching-excluded'],
  [
    'ray-box',
    /Math.min\(...times\)([^]*)Math.max\(...times\)/,
    'times[0]$1times[1]',
    'walls-not-ordered',
  ],
  ['ray-box', 'toMin > 0 || toMax < 0', 'false', 'zero-direction'],
  ['ray-box', 'toMin > 0 || toMax < 0', 'true', 'zero-direction'],
  ['ray-box', 'near <= far', 'true', 'overlap-not-tested'],
  ['ray-box', 'near <= far', 'near < far', 'touching-excluded'],
  ['ray-box', 'ray.direction', 'normalize(ray.direction)', 'normalised'],
  ['ray-triangle', 'cross(toOrigin, e1)', 'cross(e1, toOrigin)', 'vector-reversed'],
  ['ray-triangle', 'ray.direction, e2', 'e2, ray.direction', 'vector-reversed'],
  ['ray-triangle', 'ray.origin, a', 'a, ray.origin', 'vector-reversed'],
  ['ray-triangle', 'u >= 0 && v >= 0 && ', '', 'negative-weights'],
  ['ray-triangle', /ray\.direction/g, 'normalize(ray.direction)', 'normalised'],
  ['hit-points', '1 - u - v', '-u - v', 'start-forgotten'],
  ['hit-points', 'ray.direction', 'normalize(ray.direction)', 'normalised'],
  ['area-test', 'length(n) / 2', 'length(n)', 'whole-not-halved'],
  ['area-test', 'normalize(n)', 'n', 'normal-not-unit'],
  ['area-test', 'piece(c, a)', 'piece(a, c)', 'piece-reversed'],
  ['area-test', 'dot(normalize(n), product)', 'length(product)', 'never-outside'],
  ['area-test', REFUSAL, 'false', 'never-outside'],
  ['area-test', 'speed === 0', 'speed >= 0', 'front-only'],
  [
    'area-test',
    REFUSAL,
    'Math.abs(areaA) + Math.abs(areaB) + Math.abs(areaC) - length(n) / 2 > 1e-6',
    'fixed-tolerance',
  ],
  ['nearest-hits', 'slice(0, limit)', 'splice(limit)', 'wrong-cut'],
  ['nearest-hits', '0, limit', '0, limit - 1', 'wrong-cut'],
  ['diffuse-shade', 'normalize(towardsSun)', 'normalize(subtract(towardsSun, a))', 'sun-as-point'],
  ['diffuse-shade', 'Math.max', 'Math.min', 'min-for-max'],
  ['height-at', /Math\.floor/g, 'Math.round', 'rounded-to-nearest'],
  ['height-at', /\(1 - (\w)\)/g, '$1', 'not-from-d'],
  ['height-at', / - [ij];/g, ' % 1;', 'fraction-wraps'],
  ['height-at', 'rows - 2', 'columns - 2', 'one-limit-for-both'],
  ['grid-walk', /Math\.floor/g, 'Math.round', 'rounded-to-nearest'],
  ['grid-walk', /(< \w+) - 1/g, '$1 - 2', 'stops-short'],
  ['grid-walk', /\.z\b/g, '.y', 'y-for-z'],
  ['grid-walk', 'rows - 1', 'columns - 1', 'one-limit-for-both'],
])('in %s, changing %s to %j is %s', async (id, right, wrong, mistake) => {
  const code = exerciseById(id).solutionCode.replace(right, wrong);
  expect(await jobs.grade(id, code, 'seed')).toMatchObject({ kind: 'mistake', mistake });
});

test('in grid-indices, counting down the columns is column-by-column', async () => {
  const code = `export function gridIndices(columns, rows, rowDirection) {
    const triangles = [];
    for (let i = 0; i < rows - 1; i++)
      for (let j = 0; j < columns - 1; j++) {
        const A = j * rows + i, B = A + rows, C = A + 1, D = B + 1;
        if (rowDirection === 1) triangles.push([A, C, B], [C, D, B]);
        else triangles.push([A, B, C], [C, B, D]);
      }
    return triangles;
  }`;
  expect(await jobs.grade('grid-indices', code, 'seed')).toMatchObject({
    mistake: 'column-by-column',
  });
});

test('in nearest-hits, dropping repeats as the lesson describes is not refused', async () => {
  const code = exerciseById('nearest-hits').solutionCode.replace(
    '.slice(0, limit)',
    '.filter((hit, i, all) => i === 0 || hit.t - all[i - 1].t > 1e-9).slice(0, limit)',
  );
  expect(code).toContain('all[i - 1]');
  expect(await jobs.grade('nearest-hits', code, 'seed')).toMatchObject({ kind: 'passed' });
});

test('area-test: the corners slide to the level of the eye, and to the places in the flat diagram', () => {
  const { draw } = LESSONS.find(({ slug }) => slug === 'area-test').figure.steps.watertight;
  const labelled = (marks, name) =>
    flatten(marks).find(({ text }) => text?.startsWith(name)).points[0];
  const frame = frameOf('area-test', 'watertight');
  const { diagram } = draw(frameOf('area-test', 'watertight', { facesSheet: true }));
  for (const name of ['a′', 'b′', 'c′']) {
    const fromEye = new Vector3().subVectors(labelled(draw(frame).observer, name), frame.state.eye);
    const { x, y } = labelled(diagram.marks, name);
    expect(fromEye.distanceTo({ x, y, z: 0 })).toBeLessThan(1e-12);
  }
});
