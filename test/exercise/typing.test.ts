import { describe, expect, test } from 'vitest';
import { exerciseById, EXERCISES } from '../../src/exercise/manifest.ts';
import { Checker } from '../../src/exercise/typing/Checker.ts';

const checkerFor = (id) => Checker.for(exerciseById(id));
const projectPoint = await checkerFor('project-point');
const within = (body) =>
  `export function projectPoint(p: Vec3, a: Mat4, b: Mat4, c: Mat4, size: Size) {\n${body}\n}`;
/** The name that ends the first `text`. */
const described = (checker, code, text) =>
  checker.describe(code, code.indexOf(text) + text.length - 1);

describe('a name', () => {
  test.each([
    ['const it = p;', 'Vec3', 'In object space'],
    ['const it = b;', 'Mat4', 'From world space to view space'],
    ['const it = invert(b);', 'Mat4', 'From view space to world space'],
    ['const it = multiply(c, multiply(b, a));', 'Mat4', 'From object space to clip space'],
    ['const it = transform(a, { ...p, w: 1 });', 'Vec4', 'In world space'],
    ['const w = transformPoint(a, p), it = transformPoint(b, w);', 'Vec3', 'In view space'],
    ['const it = transformPoint(multiply(c, b), transformPoint(a, p));', 'Vec3', 'In NDC'],
    ['const it = scale(add(p, p), 2);', 'Vec3', 'In object space'],
    ['const it = multiply(a, b);', 'Mat4', undefined],
    ['const it = transformPoint(b, p);', 'Vec3', undefined],
    ['const it = add(p, transformPoint(a, p));', 'Vec3', undefined],
    ['const it = size;', 'Size', undefined],
    ['const it = length(p);', 'number', undefined],
  ])('after %s has its type and its space', (body, type, words) => {
    const { text, space } = described(projectPoint, within(body), ' it');
    expect([text, space?.words]).toEqual([`const it: ${type}`, words]);
  });

  test('that is defined by itself has no space', () => {
    expect(
      described(projectPoint, within('const it: Vec3 = add(it, it);'), ' it').space,
    ).toBeUndefined();
  });

  test('keeps its space through a long chain in which each name is used twice', () => {
    const chain = Array.from({ length: 60 }, (_, i) => `const p${i + 1} = add(p${i}, p${i});`);
    const code = within(`const p0 = p; ${chain.join(' ')} const it = p60;`);
    expect(described(projectPoint, code, ' it').space.words).toBe('In object space');
  });

  test('of an argument takes the space that the exercise states', async () => {
    const [checker, { solutionCode }] = [
      await checkerFor('ray-sphere'),
      exerciseById('ray-sphere'),
    ];
    expect(described(checker, solutionCode, 'ray.origin').space.words).toBe('In world space');
    expect(described(checker, solutionCode, 'k > radius').space).toBeUndefined();
  });
});

describe('hints', () => {
  test('point at the misspelt field', () => {
    const code = within('return size.heigth;');
    const [{ from, to, text }, other] = projectPoint.hints(code);
    expect([code.slice(from, to), other]).toEqual(['heigth', undefined]);
    expect(text).toContain("Did you mean 'height'?");
  });

  test('say nothing of plain JavaScript, of half a line, or of an empty file', () => {
    for (const code of [
      'export function f(a) { let b = null; b = a.x; return b; }',
      within('p.'),
      '',
    ])
      expect(projectPoint.hints(code)).toEqual([]);
  });

  test('say nothing of any solution', () => {
    for (const { id, runtime, solutionCode } of EXERCISES)
      if (runtime === 'plain') expect(projectPoint.hints(solutionCode), id).toEqual([]);
  });
});

test("a program has three.js's types and spaces, and hears only of misspellings", async () => {
  const { solutionCode } = exerciseById('drag-furniture');
  const checker = await checkerFor('drag-furniture');
  expect(checker.hints(solutionCode)).toEqual([]);

  const code = `import * as THREE from 'three';
    import { camera, scene } from './scene.js';
    const raycaster = new THREE.Raycaster();
    const [hit] = raycaster.intersectObject(scene);
    console.log(hit.point, hit.face.normal, hit.object.material, raycaster.setFromCamra);`;
  expect(described(checker, code, 'hit.point')).toMatchObject({
    text: expect.stringMatching(/point: (THREE\.)?Vector3/),
    space: { words: 'In world space' },
  });
  expect(described(checker, code, 'face.normal').space.words).toBe('In object space');
  expect(checker.hints(code).map(({ from, to }) => code.slice(from, to))).toEqual(['setFromCamra']);
});
