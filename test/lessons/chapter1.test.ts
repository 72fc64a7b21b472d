// What chapter 1 claims in words, and wrong answers to its exercises as a student would type them.
import { expect, test } from 'vitest';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { flatten } from '../../src/figure/model/marks.ts';
import { frameOf, LESSONS, shown } from '../support/lessons.ts';
import { jobs } from '../support/sandbox.ts';

const lessonOf = (slug) => LESSONS.find((lesson) => lesson.slug === slug);

function observerMarks(slug, stepId, changes) {
  const frame = frameOf(slug, stepId, changes);
  return flatten(lessonOf(slug).figure.steps[stepId].draw(frame).observer);
}

test.each([
  ['view-to-world', 'example'],
  ['conventions', 'recipe'],
  ['conventions', 'distance'],
])('the worked example of %s/%s does not follow the pointer in part', (slug, stepId) => {
  const [text] = new RegExp(`<Step id="${stepId}".*?</Step>`, 's').exec(lessonOf(slug).source);
  expect(text).toContain('\\fixed');
  expect(text).not.toContain('\\live');
});

test('without the divide a point stays at depth 1, which is not the near plane', () => {
  for (const ndcDepth of [-1, 0, 1]) {
    expect(shown('ndc-to-view', 'unproject', 'raw.z', { ndcDepth })).toBe('−1');
  }
  expect(shown('ndc-to-view', 'unproject', 'unprojected.z', { ndcDepth: -1 })).toBe('−1.7');
});

test("the shortcut's rays fan out from the eye, once the prediction is answered", () => {
  const fromEye = (revealed) =>
    observerMarks('ndc-to-view', 'other-cameras', { revealed }).filter(
      ({ kind, tone }) => kind === 'line' && tone === 'wrong',
    );
  expect(fromEye(false)).toEqual([]);
  expect(fromEye(true).length).toBeGreaterThan(2);
});

test.each([false, true])('each of the two boxes has one label (revealed: %s)', (revealed) => {
  const marks = observerMarks('world-to-object', 'two-boxes', { revealed });
  expect(marks.filter(({ kind }) => kind === 'label').map(({ text }) => text)).toEqual(
    revealed
      ? ['5.5 of its own units', '1.25 of its own units']
      : ['2.75 world units', '5 world units'],
  );
});

test("rows and columns opens on columns, and Direct3D changes the sign of the eye's z", () => {
  expect(shown('conventions', 'rows', 'chosen.eye')).toBe('(0, 0, 5)');
  expect(shown('conventions', 'rows', 'chosen.eye', { api: 'direct3d' })).toBe('(0, 0, −5)');
});

test('with the near plane pulled in, both rays hit the ball', () => {
  expect(shown('conventions', 'origin', 'fromNearPlane', { near: 0.5 })).toBe('ball');
});

test.each([
  ['project-point', 'clipped', 'clip.w <= 0', 'clip.z < -clip.w'],
  ['project-point', 'clipped', 'clip.w <= 0', 'clip.z < -clip.w || clip.z > clip.w'],
  ['project-point', 'front-for-behind', 'clip.w <= 0', 'transform(V, world).z < 0'],
  ['project-point', 'not-halved', / \/ 2/g, ''],
  ['project-point', 'rounded', /(\(\(1 .*),/g, 'Math.round($1),'],
  ['client-to-canvas', 'inset-miscounted', /- inset/g, '+ inset'],
  ['client-to-canvas', 'inset-miscounted', /- inset/g, '- 2 * inset'],
  ['client-to-canvas', 'scale-before-corner', /\((client\.\w - \w+)\)/g, '$1'],
  ['client-to-canvas', 'scale-before-corner', /\((client\.\w) - (\w+)\) \/ (\S+)/g, '$1 / $3 - $2'],
  ['client-to-canvas', 'one-scale-for-both', 'scale.y', 'scale.x'],
  [
    'move-cursor',
    'movement-dropped',
    /clamp\((cursor\.\w)( \+ \S+), (\S+)\)/g,
    'clamp($1$2, $3) === $1$2 ? $1$2 : $1',
  ],
  [
    'move-cursor',
    'one-axis-at-a-time',
    'y: clamp',
    'y: cursor.x + movement.x < 0 || cursor.x + movement.x > size.width ? cursor.y + movement.y : clamp',
  ],
  [
    'screen-to-ndc',
    'not-undone',
    /return \{.*\};/s,
    'return { x: (1 + pixel.x) / 2 * size.width, y: (1 - pixel.y) / 2 * size.height };',
  ],
  [
    'screen-to-ndc',
    'doubled-too-late',
    /return \{.*\};/s,
    'return { x: 2 * (pixel.x / size.width - 1), y: 2 * (1 - pixel.y / size.height) };',
  ],
  ['any-camera', 'origin-moved-forwards', 'subtract(a, back)', 'add(a, back)'],
  [
    'view-to-world',
    'origin-not-turned',
    'transformPoint(C, viewRay.origin)',
    'add(viewRay.origin, vec3(C[12], C[13], C[14]))',
  ],
  [
    'view-to-world',
    'direction-not-turned',
    'transformDirection(C, viewRay.direction)',
    'viewRay.direction',
  ],
  [
    'normal-to-world',
    'inward-when-mirrored',
    /const matrix.*\);/s,
    `const s = cross(objectNormal, vec3(0.3, 0.5, 0.7));
    const moved = (tangent) => transformDirection(worldFromObject, tangent);
    return normalize(cross(moved(s), moved(cross(objectNormal, s))));`,
  ],
  ['port-direct3d', 'more-than-z-flipped', 'vec3(x, y, -1)', 'vec3(-x, -y, -1)'],
  ['port-direct3d', 'more-than-z-flipped', 'vec3(x, y, -1)', 'vec3(x, -y, -1)'],
])('in %s, %s is named when %s is changed', async (id, mistake, right, wrong) => {
  const code = exerciseById(id).solutionCode.replace(right, wrong);
  expect(await jobs.grade(id, code, 'seed')).toMatchObject({ mistake });
});

test.each([
  ['world', { Object: '(0, 2, 0)', World: '(0.55, 1.16, −0.1)' }],
  ['view', { World: '(0.55, 1.16, −0.1)', View: '(0.53, 0.77, −4.39)' }],
  ['clip', { 'View z': '−4.39', 'Clip w': '4.39' }],
  ['stretch', { 'Clip x': '0.82', 'Clip y': '2.37', w: '4.39' }],
  ['divide', { Clip: '(0.82, 2.37, 1.99, 4.39)', NDC: '(0.19, 0.54, 0.45)' }],
])('pipeline/%s shows the vertex before and after its stage', (stepId, rows) => {
  const { readout } = lessonOf('pipeline').figure.steps[stepId];
  expect(readout(frameOf('pipeline', stepId))).toEqual(rows);
});

test('in pipeline, the vertex is clipped just as the far plane passes it', () => {
  const { readout } = lessonOf('pipeline').figure.steps.clipping;
  const fate = (far) => readout(frameOf('pipeline', 'clipping', { far }))['The vertex is'];
  expect([4.4, 4.35].map(fate)).toEqual(['kept', 'clipped']);
});
