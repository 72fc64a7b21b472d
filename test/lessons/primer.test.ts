// What the primer's prose says of its figures and programs.
import { describe, expect, test } from 'vitest';
import { at, click } from '#kit/program';
import { cross, dot, IDENTITY, invert, subtract, transformPoint, vec3 } from '#picker';
import { faceOf } from '../../lessons/0-quick-start/2-vectors/crossMarks.ts';
import { degreesBetween } from '../../lessons/0-quick-start/2-vectors/measures.ts';
import { wronglyUndone } from '../../lessons/0-quick-start/3-matrices/placements.ts';
import { expectClose } from '../support/close.ts';
import { frameOf, LESSONS, shown } from '../support/lessons.ts';
import { played } from '../support/programs.ts';

function readout(slug, stepId, changes) {
  const { figure } = LESSONS.find((lesson) => lesson.slug === slug);
  return figure.steps[stepId].readout(frameOf(slug, stepId, changes));
}

async function lastLook(slug, gestures, expression, [from, to] = ['', '']) {
  const edit = (code) => {
    expect(code).toContain(from);
    return code.replace(from, to);
  };
  return (await played(`${slug}/in-three`, gestures, expression, edit)).at(-1);
}

test.each([
  ['vectors', 'arrows'],
  ['matrices', 'columns'],
])('%s opens with something to point at across its picture', (slug, stepId) => {
  for (const pixel of [
    { x: 480, y: 224 },
    { x: 384, y: 288 },
  ])
    expect(frameOf(slug, stepId, { pixel }).trace.hit).not.toBeNull();
});

describe('vectors', () => {
  test('a direction of length 2 reaches at t = 2.5 what its unit vector reaches at 5', () => {
    const opening = readout('vectors', 'ray');
    expect(opening).toMatchObject({ t: '2.5', 'Length of d': '2' });
    expect(readout('vectors', 'ray', { p: vec3(0.8, 0.6, 0), t: 5 }).Point).toBe(opening.Point);
  });

  test('parallel vectors have an angle, even where rounding takes its cosine past 1', () => {
    expect(degreesBetween(vec3(1, 1, 1), vec3(1, 1, 1))).toBeCloseTo(0, 5);
    expect(degreesBetween(vec3(1, 1, 1), vec3(-1, -1, -1))).toBeCloseTo(180, 5);
  });

  test('with p along x, the dot product is its length times the x of q', () => {
    expect(frameOf('vectors', 'angle').state).toMatchObject({ p: vec3(4, 0, 0), q: { x: 2.4 } });
    expect(readout('vectors', 'angle')).toEqual({ Angle: '37°', Cosine: '0.8', 'p · q': '9.6' });
    const turned = { p: vec3(0, 4, 0), q: vec3(-1.8, 2.4, 0) };
    expect(readout('vectors', 'angle', turned)).toEqual(readout('vectors', 'angle'));
  });

  test('a signed distance is positive on the side that the normal points to', () => {
    const along = (b) => shown('vectors', 'plane', 'along', { b });
    expect([vec3(0.8, 0.6, 0), vec3(-0.8, -0.6, 0)].map(along)).toEqual(['1', '−1']);
  });

  test('a move at right angles to n keeps its shadow, and one against n is negative', () => {
    const along = (b) => shown('vectors', 'projection', 'along', { b });
    expect([vec3(3, 3, 0), vec3(3.6, 2.2, 0), vec3(-1.8, -0.6, 0)].map(along)).toEqual([
      '5',
      '5',
      '−1',
    ]);
  });

  test('the cross product opens pointing up, and vanishes when its vectors line up', () => {
    const { p, q } = frameOf('vectors', 'cross').state;
    expect(cross(p, q).y).toBeGreaterThan(0);
    expect(readout('vectors', 'cross', { q: p })['Its length']).toBe('0');
  });

  test("each face's normal points at the camera, and is Raycaster's", () => {
    for (const x of [340, 380, 420, 460]) {
      const frame = frameOf('vectors', 'normal', { pixel: { x, y: 170 } });
      const { a, normal } = faceOf(frame);
      expect(dot(normal, subtract(frame.state.eye, a))).toBeGreaterThan(0);
      expectClose(normal, frame.reference.hit.worldNormal, 1e-6);
    }
  });

  test('without its clone, the program moves the cone', async () => {
    const cone = [click(at('the cone', 1.6, 0.75, 1.3))];
    const position = 'app.shapes[2].position.toArray()';
    expect(await lastLook('vectors', cone)).toBe('Length 2.15, away from you -0.50');
    expect(await lastLook('vectors', cone, position)).toEqual([1.6, 0.65, 1.1]);
    const jumped = await lastLook('vectors', cone, position, ['.clone()', '']);
    expect(Math.hypot(...jumped)).toBeCloseTo(1);
  });
});

describe('matrices', () => {
  test('raising the tip of a column changes only the second row', () => {
    const raised = { xAxis: vec3(1.6, 1, 0) };
    expect(readout('matrices', 'rows', raised)).toEqual({
      ...readout('matrices', 'rows'),
      'Row 2': '(1, 1.2, 0)',
    });
  });

  test("the product's last column is twice the turn's first", () => {
    expect(readout('matrices', 'product')).toEqual({
      'Column 1': '(0.60, 0.80, 0)',
      'Column 4': '(1.20, 1.60, 0)',
    });
  });

  test('a quarter turn points x up and y left', () => {
    expect(readout('matrices', 'turn', { turn: 90, stretch: 1 })).toEqual({
      'Column 1': '(0, 1, 0)',
      'Column 2': '(−1, 0, 0)',
    });
  });

  test('a move changes the point, and not the direction', () => {
    const [before, after] = [{}, { move: vec3(-1, 1, 0) }].map((changes) =>
      readout('matrices', 'directions', changes),
    );
    expect(after.Point).not.toBe(before.Point);
    expect(after.Direction).toBe(before.Direction);
  });

  test('the two orders agree only with no turn', () => {
    const corners = (turn) => Object.values(readout('matrices', 'order', { turn }));
    expect(corners(90)).toEqual(['(1, 1, 0)', '(−2, 4, 0)']);
    expect(corners(0)).toEqual(['(4, 2, 0)', '(4, 2, 0)']);
  });

  test('undoing leads home, but in the wrong order it only leaves the letter upright', () => {
    expect(readout('matrices', 'inverse', { undone: 2 })['Its corner']).toBe('(1, 2, 0)');
    const wrong = wronglyUndone(frameOf('matrices', 'inverse').state);
    expectClose(wrong.slice(0, 12), IDENTITY.slice(0, 12));
    expect(Math.hypot(wrong[12], wrong[13])).toBeGreaterThan(2);
  });

  test('columns in a line have no inverse', () => {
    const inLine = { yAxis: vec3(1, 0.2, 0) };
    expect(readout('matrices', 'no-inverse').Inverse).toBe('exists');
    expect(readout('matrices', 'no-inverse', inLine).Inverse).toBe('none');
    const [{ worldFromObject }] = frameOf('matrices', 'no-inverse', inLine).meshes;
    expect(invert(worldFromObject).some(Number.isFinite)).toBe(false);
  });

  test('the last step opens on the top bar, where three.js agrees', () => {
    const { trace, meshes, reference } = frameOf('matrices', 'hit');
    const own = transformPoint(invert(meshes[0].worldFromObject), trace.hit.worldPoint);
    expect(own.y).toBeCloseTo(1.85, 1);
    expectClose(own, reference.hit.objectPoint, 1e-9);
  });

  test('the box spins on the spot, and circles once the order is swapped', async () => {
    const thrice = Array(3).fill(click(at('the sky', 3, 2, 0)));
    const swapped = ['copy(move).multiply(turn)', 'copy(turn).multiply(move)'];
    expect(await lastLook('matrices', thrice)).toBe('Turned 90°, at (1.2, 0.7, -1.0)');
    expect(await lastLook('matrices', thrice, undefined, swapped)).toBe(
      'Turned 90°, at (-1.0, 0.7, -1.2)',
    );
  });
});
