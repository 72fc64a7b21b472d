// What "Where is the pointer?", "From screen to NDC" and "From NDC to a view ray" claim in words.
import { describe, expect, test } from 'vitest';
import { flatten } from '../../src/figure/model/marks.ts';
import { frameOf, LESSONS, shown } from '../support/lessons.ts';

const stepOf = (slug, stepId) => LESSONS.find((it) => it.slug === slug).figure.steps[stepId];
const readoutOf = (slug, stepId, changes) =>
  stepOf(slug, stepId).readout(frameOf(slug, stepId, changes));

/** How far from the pointer a step rings its wrong pick, in the canvas's pixels. */
function errorOf(slug, stepId, changes, marksIn = (drawing) => drawing.camera) {
  const frame = frameOf(slug, stepId, { revealed: true, ...changes });
  const marks = flatten(marksIn(stepOf(slug, stepId).draw(frame)));
  const [{ x, y }] = marks.find(({ kind, tone }) => kind === 'ring' && tone === 'wrong').points;
  return [x - frame.state.pixel.x, y - frame.state.pixel.y];
}
const about = (...numbers) => numbers.map((number) => expect.closeTo(number, 6));
const at = (x, y) => ({ pixel: { x, y } });
const NO_GAP = /^0$|10⁻¹/;

describe('pointer', () => {
  test('a saved corner picks too high by the distance scrolled', () => {
    expect(errorOf('pointer', 'scroll', { scroll: 70 })).toEqual(about(0, -70));
  });

  test('a pointer on the border has a negative position', () => {
    expect(shown('pointer', 'inset', 'inCanvas', at(-10, -20))).toBe('(−10, −20)');
  });

  test('ignoring the scale is worse far from the top left', () => {
    const ignored = (x, y) =>
      readoutOf('pointer', 'box', { scale: 0.5, ...at(x, y) })['Scale ignored'];
    expect([ignored(40, 40), ignored(800, 400)]).toEqual(['(5, 5)', '(385, 185)']);
  });

  test('after 150 past the edge and 300 back, the unclamped sum is only 150 inside', () => {
    expect(readoutOf('pointer', 'clamp', { revealed: true })).toEqual({
      Cursor: '(500, 160)',
      'Unclamped sum': '(650, 160)',
    });
  });
});

describe('screen-to-ndc', () => {
  test('without the flip, the whole middle row is right and the middle column is not', () => {
    expect(errorOf('screen-to-ndc', 'flip', at(610, 200))).toEqual(about(0, 0));
    expect(errorOf('screen-to-ndc', 'flip', at(400, 150))).toEqual(about(0, 100));
  });

  test('the hit is drawn again under the pointer', () => {
    expect(shown('screen-to-ndc', 'round-trip', 'roundTrip.gap')).toMatch(NO_GAP);
  });

  test('dividing by one less is a whole pixel out in the last column and row', () => {
    const error = errorOf('screen-to-ndc', 'edges', at(15, 7), ({ diagram }) => diagram.marks);
    expect(error).toEqual(about(1, 1));
  });
});

describe('ndc-to-view', () => {
  test('without the aspect, a pick falls short sideways, unless the canvas is square', () => {
    expect(errorOf('ndc-to-view', 'width', at(720, 335))).toEqual(about(-160, 0));
    const square = { size: { width: 400, height: 400 }, ...at(360, 335) };
    expect(errorOf('ndc-to-view', 'width', square)).toEqual(about(0, 0));
  });

  test('off centre, the shortcut misses by the same number of pixels everywhere', () => {
    const [x] = errorOf('ndc-to-view', 'off-centre', at(400, 200));
    expect(Math.abs(x)).toBeGreaterThan(100);
    expect(errorOf('ndc-to-view', 'off-centre', at(650, 90))).toEqual(about(x, 0));
  });

  test("a perspective camera's slide changes only the third column of P", () => {
    const projection = (lensShift) =>
      frameOf('ndc-to-view', 'off-centre', { lensShift }).camera.projection;
    const [centred, slid] = [projection(0), projection(0.25)];
    expect([...centred.keys()].filter((i) => Math.abs(centred[i] - slid[i]) > 1e-9)).toEqual([8]);
  });

  test('an unprojected point runs from the near plane to the far plane', () => {
    const depth = (ndcDepth) => readoutOf('ndc-to-view', 'unproject', { ndcDepth }).Depth;
    expect([depth(-1), depth(1)]).toEqual(['1.7', '7']);
  });

  test.each([
    [false, 0],
    [false, -0.2],
    [true, 0],
    [true, 0.1],
  ])("two points give Raycaster's ray (orthographic: %s, slide: %s)", (orthographic, lensShift) => {
    const changes = { orthographic, lensShift, ...at(470, 230) };
    for (const path of ['origins.gap', 'directions.gap', 'finalHit.gap'])
      expect(shown('ndc-to-view', 'any-camera', path, changes), path).toMatch(NO_GAP);
  });
});
