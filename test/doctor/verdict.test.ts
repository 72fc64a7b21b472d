import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { examine } from '../../src/doctor/examine.ts';
import { readForm } from '../../src/doctor/readForm.ts';
import { readReport } from '../../src/doctor/readReport.ts';
import { SUSPECTS } from '../../src/doctor/suspects.ts';
import { verdictOn } from '../../src/doctor/verdict.ts';
import { placed } from '../../src/exercise/situation.ts';
import { multiply } from '../../src/picker/matrix.ts';
import { vec3 } from '../../src/picker/vector.ts';
import { EXAMPLES } from '../../src/ui/doctor/examples.ts';

/** A canvas under a header of 80 px. */
const CLICK = { client: '900, 300', corner: '0, 80', size: '1280, 720', eye: '0, 2, 5', fov: '60' };
const NDC = '0.4063, 0.3889';
const DIRECTION = '0.3769, −0.1472, −0.9145';

function consult(form) {
  const { click, evidence } = readForm(form);
  const found = examine(click, evidence, SUSPECTS);
  const verdict = verdictOn(click, evidence, found);
  return {
    ...verdict,
    asks: verdict.questions.map(({ field }) => field),
    ids: found.explanations.flat().map(({ mistake }) => mistake.id),
  };
}

test('a right NDC is right, whatever the camera is in', () => {
  expect(consult({ ...CLICK, ndc: NDC })).toMatchObject({ mood: 'right', asks: [] });
});

describe('a typed position, with a parent at (3, 0, 1)', () => {
  const [faulty, right] = ['0, 2, 5', '3, 2, 6'].map((origin) => ({
    ...CLICK,
    origin,
    direction: DIRECTION,
  }));

  test.each([faulty, right])('the origin $origin gets no firm verdict', (form) => {
    expect(consult(form)).toMatchObject({
      mood: 'neutral',
      heading: expect.stringMatching(/unless the camera has a parent$/),
      asks: ['parent'],
    });
  });

  test('"no parent" makes the verdict firm', () => {
    expect([faulty, right].map((form) => consult({ ...form, parent: '0' }).mood)).toEqual([
      'right',
      'wrong',
    ]);
  });

  test('"a parent" needs the world matrix, which then tells the two apart', () => {
    expect(() => consult({ ...faulty, parent: '1' })).toThrow(
      expect.objectContaining({ field: 'cameraMatrix' }),
    );
    const rig = placed(vec3(3, 0, 1), vec3(0, 0, 0), vec3(1, 1, 1));
    const known = {
      parent: '1',
      cameraMatrix: multiply(rig, readForm(CLICK).click.worldFromView).join('; '),
    };
    expect(consult({ ...faulty, ...known })).toMatchObject({ mood: 'wrong', ids: ['local-eye'] });
    expect(consult({ ...right, ...known }).mood).toBe('right');
  });
});

test("a report without camera.matrix is read, and the camera's parent is still named", () => {
  const report = readReport(readFileSync('test/doctor/reportWithoutLocalMatrix.txt', 'utf8'));
  const { mood, message, questions } = consult(report);
  expect(mood).toBe('wrong');
  expect(message).not.toMatch(/No known mistake/);
  expect(questions[0].text).toMatch(/^This camera has a parent.*not `camera.matrix`/);
  const right = consult({ ...report, origin: '', direction: '', point: '', distance: '' });
  expect(right).toMatchObject({ mood: 'right', asks: [] });
});

test.each([
  ['0.4063, 0.25', '1280 × 800', 'window-for-canvas'],
  ['0.2, 0.5111', '1500 × 900', 'window-size'],
])("the NDC %s is asked for the window's size, and then named", (ndc, size, id) => {
  const { heading, questions } = consult({ ...CLICK, ndc });
  expect(heading).not.toMatch(/viewport/);
  expect(questions[0].answers).toEqual({ [`It is ${size}`]: { window: size } });
  expect(consult({ ...CLICK, ndc, window: size })).toMatchObject({ mood: 'wrong', ids: [id] });
});

test.each([
  ['corner', { corner: '', ndc: NDC }, { corner: '0, 80' }],
  ['inset', { client: '907, 307', ndc: NDC }, { inset: '7, 7' }],
  ['locked', { ndc: '0, 0' }, { locked: '1' }],
  ['target', { eye: '1, 2, 5', parent: '0', direction: DIRECTION }, { target: '1, 0, 0' }],
  [
    'projection',
    { fov: '80', target: '0, 0, 0', parent: '0', ndc: NDC, direction: DIRECTION },
    { fov: '', projection: readForm(CLICK).click.projection.join('; ') },
  ],
])('a right program is not called wrong while its %s is unknown', (field, form, answer) => {
  expect(consult({ ...CLICK, ...form })).toMatchObject({
    mood: 'neutral',
    asks: expect.arrayContaining([field]),
  });
  expect(consult({ ...CLICK, ...form, ...answer }).mood).toBe('right');
});

test('a program that forgets the header is not called right while the corner is unknown', () => {
  const form = { ...CLICK, ndc: '0.4063, 0.1667' };
  expect(consult({ ...form, corner: '' })).toMatchObject({ mood: 'neutral', asks: ['corner'] });
  expect(consult(form).mood).toBe('wrong');
});

test('a cause says which mistakes could not be tried', () => {
  const form = { ...CLICK, ndc: '-0.2969, 0.6944' };
  expect(consult(form).message).toMatch(/Mistakes with the pixel ratio/);
  expect(consult({ ...form, pixelRatio: '2' }).message).not.toMatch(/pixel ratio/);
});

test('NaN is wrong, whatever is unknown', () => {
  expect(consult({ ...CLICK, corner: '', direction: 'NaN' })).toMatchObject({
    mood: 'wrong',
    asks: [],
  });
});

test('the examples leave no question open', () => {
  expect(Object.values(EXAMPLES).flatMap((form) => consult(form).asks)).toEqual([]);
});
