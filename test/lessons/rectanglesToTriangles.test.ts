// What the first three lessons on hits say in words, checked against their figures.
import { Plane, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { flatten } from '../../src/figure/model/marks.ts';
import { cross, dot, length, normalize, sphereRoots, vec3 } from '../../src/kit/picker.ts';
import { frameOf, LESSONS, shown } from '../support/lessons.ts';

const stepOf = (slug, id) => LESSONS.find((lesson) => lesson.slug === slug).figure.steps[id];
const readout = (slug, id, changes) => stepOf(slug, id).readout(frameOf(slug, id, changes));
const errorAt = (id, path, segments) =>
  Number(shown('screen-rectangles', id, `errors.${path}`, { segments }).replace(',', ''));

test('screen-rectangles: the step on false hits opens on one', () => {
  expect(readout('screen-rectangles', 'false-hits')).toEqual({
    Rectangles: 'pencil',
    'Our ray': 'table',
    Raycaster: 'table',
  });
});

test.each([12, 14, 16])(
  'screen-rectangles: doubling %i strips quadruples the ball, and halves its error',
  (strips) => {
    const growth = (path) => errorAt('refine', path, 2 * strips) / errorAt('refine', path, strips);
    expect(Math.abs(growth('ball.triangles') - 4)).toBeLessThan(0.7);
    expect(Math.abs(growth('ball.falsePercent') - 0.5)).toBeLessThan(0.12);
  },
);

test('screen-rectangles: four times the strips leave the pencil’s error alone', () => {
  const percent = (strips) => errorAt('slivers', 'pencil.falsePercent', strips);
  expect(percent(24) / percent(6)).toBeCloseTo(1, 1);
});

test('spheres-and-boxes: the roots for a normalised direction, divided by its length, are the roots', () => {
  const [origin, direction] = [vec3(1, 2, 7), vec3(-0.4, -0.5, -3)];
  const ball = { centre: vec3(0, 0.5, 0), radius: 2 };
  const { near } = sphereRoots({ origin, direction: normalize(direction) }, ball);
  expect(near / length(direction)).toBeCloseTo(sphereRoots({ origin, direction }, ball).near, 12);
});

test.each([
  [0, 'Infinity', 'misses'],
  [0.5, 'NaN', 'hits at t = 4'],
  [1, '−Infinity', 'hits at t = 4'],
  [2, '−Infinity', 'misses'],
])('spheres-and-boxes: a parallel ray at x = %d divides to %s, and %s', (sideways, t, result) => {
  expect(Object.values(readout('spheres-and-boxes', 'on-a-wall', { sideways }))).toEqual([
    t,
    result,
  ]);
});

const UNTIDY = {
  pixel: { x: 431, y: 207 },
  a: vec3(-2, 0.5, 0),
  b: vec3(3.25, -0.25, 0),
  c: vec3(0.5, 4, 0),
};
const TURNED_OVER = { ...UNTIDY, b: UNTIDY.c, c: UNTIDY.b };
const solutionAt = (changes) =>
  LESSONS.find(({ slug }) => slug === 'triangles').figure.values(
    frameOf('triangles', 'solve', changes),
  ).mt;

test.each([UNTIDY, TURNED_OVER])(
  'triangles: the ratios for v and t are Möller-Trumbore’s, term by term',
  (changes) => {
    const { e1, e2, d, toOrigin, det, numerators } = solutionAt(changes);
    expect(dot(toOrigin, cross(e1, d))).toBeCloseTo(numerators.v, 9);
    expect(dot(toOrigin, cross(e1, e2))).toBeCloseTo(numerators.t, 9);
    expect(dot(e2, cross(e1, d))).toBeCloseTo(det, 9);
    expect(-dot(d, cross(e1, e2))).toBeCloseTo(det, 9);
  },
);

test.each(['u', 'v', 't'])(
  'triangles: the two heights that are drawn have the ratio %s',
  (unknown) => {
    for (const changes of [UNTIDY, TURNED_OVER]) {
      const { diagram } = stepOf('triangles', 'v-and-t').draw(
        frameOf('triangles', 'v-and-t', { ...changes, unknown }),
      );
      const height = (name) =>
        flatten(diagram.marks).find(({ shape }) => shape === name).points[1].y;
      expect(height('origin-height') / height('unit-height')).toBeCloseTo(
        solutionAt(changes)[unknown],
        9,
      );
    }
  },
);

test('triangles: a fixed tolerance loses a tiny triangle, and a scaled one does not', () => {
  const verdicts = (halvings) => Object.values(readout('triangles', 'tiny', { halvings })).slice(1);
  expect(verdicts(11)).toEqual(['keeps it', 'keeps it']);
  expect(verdicts(12)).toEqual(['rejects it', 'keeps it']);
  expect(verdicts(14)).toEqual(['rejects it', 'keeps it']);
});

test('spheres-and-boxes: a Plane’s number is −n · q, so a floor at height 2 needs −2', () => {
  const floor = new Plane().setFromNormalAndCoplanarPoint(
    new Vector3(0, 1, 0),
    new Vector3(5, 2, 3),
  );
  expect(floor.constant).toBe(-2);
});
