import { expect, test } from 'vitest';
import { readForm } from '../../src/doctor/readForm.ts';
import { readReport } from '../../src/doctor/readReport.ts';

const WALL = { client: '600, 100', size: '800, 400', eye: '0, 0, 5', fov: '90' };
const BY_ROWS = '1 0 0 3 0 1 0 0 0 0 1 5 0 0 0 1';

test.each([
  '0.5, -0.25, 1',
  '(0,5; −0,25; 1)',
  '_Vector3 {x: 0.5, y: -0.25, z: 1}',
  'Array(3) [ 0.5, -0.25, 1 ]',
  '1/2 -2.5e-1 1',
  '{"x":0.5,"y":-0.25,"z":1}',
])('a point may be typed as %s', (point) => {
  expect(readForm({ ...WALL, point }).evidence.point.values).toEqual([0.5, -0.25, 1]);
});

test.each(['800 × 400', '800x400', '800px 400px'])('a size may be typed as %s', (size) => {
  expect(readForm({ ...WALL, size }).click.layout.size).toEqual({ width: 800, height: 400 });
});

test.each([
  ['client', '', /Fill this in/],
  ['client', 'undefined, undefined', /changedTouches/],
  ['size', '0, 400', /more than 0/],
  ['size', '800', /2 numbers/],
  ['scale', '1, -1', /more than 0/],
  ['fov', '180', /between 0 and 180/],
  ['depths', '0, 100', /more than 0/],
  ['depths', '5, 5', /Far must be more/],
  ['target', '0, 0, 5', /must differ/],
  ['cameraMatrix', BY_ROWS, /column by column/],
  ['projection', '0 '.repeat(16), /no inverse/],
  ['ndc', '0.5, half', /“half” is not one number/],
])('%s as "%s" is refused by name', (field, typed, message) => {
  expect(() => readForm({ ...WALL, [field]: typed })).toThrow(
    expect.objectContaining({ field, message: expect.stringMatching(message) }),
  );
});

const REPORT = JSON.stringify({
  client: [600, 100],
  size: [800, 400],
  ndc: [NaN, 1e-7],
  point: null,
});

test.each([
  REPORT,
  `main.js:41 ${REPORT}\r\n`,
  JSON.stringify(REPORT),
  REPORT.replace('600', '"600"'),
  `{"client":[1,\n${REPORT}`,
  `${REPORT}\n_Vector3 {x: 1, y: 2, z: 3}\n{"fov":30}`,
  `> ${REPORT.replace('600', '60\n> 0')}`,
  JSON.stringify(JSON.parse(REPORT), null, 2).replaceAll(' ', '\u00a0'),
  `{"client":[1,2]}\n${REPORT} main.js:41:13`,
  REPORT.replace('600', '60\n0').replace(/"(\w+)"/g, '“$1”'),
])('a report is found in %j', (pasted) => {
  expect(readReport(pasted)).toEqual({ client: '600, 100', size: '800, 400', ndc: 'NaN, 1e-7' });
});

test('what is no report, or is cut off, says so', () => {
  expect(() => readReport('function report(event) { }')).toThrow(/not a report/);
  expect(() => readReport(REPORT.slice(0, -20))).toThrow(/cut off/);
});

test.each([REPORT.slice(0, 4), REPORT.slice(0, -20), REPORT.slice(20)])(
  'the piece %s, after a whole report, does not leave that one to be judged',
  (piece) => {
    expect(() => readReport(`${REPORT}\n${piece}`)).toThrow(/cut off/);
  },
);

test("a value that is no number is refused, and not taken for the program's NaN", () => {
  const withMore = (more) => () => readReport(JSON.stringify({ client: [1, 2], ...more }));
  expect(withMore({ viewport: { x: 0, y: 0, z: 8, w: 4 } })).toThrow(/as a list/);
  expect(withMore({ ndc: [true, false] })).toThrow(/not a number for “NDC/);
});

test.each([
  ['eye', { cameraMatrix: '1 0 0 0 0 1 0 0 0 0 1 0 3 0 5 1' }],
  ['target', { cameraMatrix: '1 0 0 0 0 1 0 0 0 0 1 0 0 0 5 1', target: '1, 0, 0' }],
  ['fov', { projection: '1 0 0 0 0 2 0 0 0 0 -1 -1 0 0 -2 0' }],
])('%s is never overruled unseen by a matrix', (field, more) => {
  expect(() => readForm({ ...WALL, ...more })).toThrow(
    expect.objectContaining({ field, message: expect.stringMatching(/disagrees/) }),
  );
});
