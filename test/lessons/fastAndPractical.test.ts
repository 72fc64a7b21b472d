// Chapter 4's claims, and its exercises as a student would type them.
import { Color, LinearSRGBColorSpace, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { narrowed } from '../../lessons/5-fast-and-practical/2-gpu-picking/steps/narrowing.ts';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { openingState } from '../../src/figure/model/figure.ts';
import { computeFrame } from '../../src/figure/model/frame.ts';
import { flatten } from '../../src/figure/model/marks.ts';
import { idToBytes } from '../../src/picker/idBuffer.ts';
import { expectClose } from '../support/close.ts';
import { frameOf, LESSONS, shown } from '../support/lessons.ts';
import { jobs } from '../support/sandbox.ts';

/** Grades the solution with one change. Line breaks count as spaces, and comments are dropped. */
function gradeChanged(id: string, right: string | RegExp, changed: string) {
  const code = exerciseById(id)
    .solutionCode.replace(/\/\/.*/g, '')
    .replace(/\s+/g, ' ');
  expect(code).toMatch(right);
  return jobs.grade(id, code.replace(right, changed), 'seed');
}

describe('exercises', () => {
  test.each([
    ['nearest-first', 'entry === null || ', '', 'missed-boxes-opened'],
    ['nearest-first', '?? -1', '|| Number.MAX_VALUE', 'zero-entry-missed'],
    ['nearest-first', '[...node.children]', '[...node.children].reverse()', 'ties-swapped'],
    ['nearest-first', 'best = hit.t;', '{ best = hit.t; break; }', 'first-hit-in-leaf'],
    [
      'nearest-first',
      /\?\? -1(.*)\.forEach/,
      '?? 1e9$1.slice(0, 1).forEach',
      'farther-child-dropped',
    ],
    [
      'nearest-first',
      'node.children.length === 0',
      'node.triangles.some(({ a, b, c }) => test(ray, a, b, c))',
      'only-hits-listed',
    ],
    [
      'nearest-first',
      /best = Infinity(.*)best < Infinity \? best : null/,
      'best = null$1best',
      'best-starts-at-zero',
    ],
    ['id-to-bytes', /Math\.floor/g, 'Math.round', 'rounded-to-nearest'],
    ['id-to-bytes', /% 256/g, '% 255', 'base-255'],
    ['id-to-bytes', 'Math.floor(whole / 256)', 'whole', 'not-divided-enough'],
    ['id-to-bytes', 'whole % 256', 'id & 0xff00', 'not-divided-enough'],
    ['read-id', /pixel\.[xy]/g, 'Math.floor($&)', 'rounded-first'],
    [
      'read-id',
      'height - 1 - fromTop',
      'Math.floor(height - (pixel.y * height) / size.height)',
      'flip-off-by-one',
    ],
    [
      'read-id',
      /height - 1 - fromTop(.*)const \[r.*b;/,
      'Math.floor(height - 1 - (pixel.y * height) / size.height)$1return 65536 * bytes[first] + 256 * bytes[first + 1] + bytes[first + 2];',
      'flipped-before-rounding',
    ],
    [
      'read-id',
      /Math\.floor(.*)Math\.floor(.*)const \[r.*b;/,
      'Number$1Number$2return (bytes[first] << 16) | (bytes[first + 1] << 8) | bytes[first + 2];',
      'not-rounded',
    ],
    [
      'read-id',
      /height - 1(.*)const \[r.*b;/,
      'size.height - 1$1return 65536 * bytes[first] + 256 * bytes[first + 1] + bytes[first + 2];',
      'flipped-in-canvas',
    ],
    ['read-id', /\* (\w+)\) \/ (size\.\w+)/g, '* $2) / $1', 'scaled-backwards'],
    ['read-id', 'row * width', 'row * height', 'wrong-row-length'],
    ['read-id', 'row * width', 'row * size.width', 'wrong-row-length'],
    ['read-id', '4 * (row * width + column)', '4 * row * width + column', 'alpha-forgotten'],
    ['read-id', '65536 * r + 256 * g + b', 'b', 'wrong-digits'],
    ['ray-segment', 'shareAlong(e);', 'dot(subtract(o, a), e) / dot(e, e);', 'not-clamped'],
    ['ray-segment', 'shareAlong(e); p = add(a, scale(e, s));', 'shareAlong(e);', 'behind-origin'],
    ['ray-segment', 'dot(subtract(p, o), d)', 'distance(p, o)', 't-is-distance'],
    ['ray-segment', 's, t, gap }', 's, t, gap: gap * gap }', 'wrong-gap'],
    ['ray-segment', 'subtract(o, a)', 'subtract(a, o)', 'backwards'],
    ['ray-segment', 'pointAt(ray, t)', 'o', 'wrong-gap'],
    ['marquee', / \/ 2/g, '', 'stretched-wrongly'],
    ['marquee', /forEach(.*?)return;/, 'some$1return true;', 'stops-at-behind'],
    [
      'marquee',
      'centres.forEach',
      'centres.filter((c) => transform(PV, { ...c, w: 1 }).w > 0).forEach',
      'index-after-filter',
    ],
    ['drag-with-offset', 'direction.y === 0', 'false', 'parallel-not-checked'],
    ['drag-with-offset', 'direction.y === 0', 'direction.y >= 0', 'rising-ray-refused'],
    ['drag-with-offset', 'grabbed.y - origin.y', 'origin.y - grabbed.y', 't-reversed'],
    ['drag-with-offset', 'add(pointAt(ray, t), offset)', '{ ...$&, y: 0 }', 'height-lost'],
    ['drag-with-offset', /return null/g, 'return position', 'miss-not-null'],
    [
      'drag-with-offset',
      /direction\.y === 0(.*)add\(pointAt\(ray, t\), offset\)/,
      'false$1pointAt(ray, t)',
      'no-offset',
    ],
  ])('in %s, changing %s to %j is diagnosed as %s', async (id, right, wrong, mistake) => {
    expect(await gradeChanged(id, right, wrong)).toMatchObject({ mistake });
  });

  test.each([
    ['nearest-first', 'entry > best', 'entry >= best'],
    ['id-to-bytes', 'whole % 256', '(id >> 8) & 255'],
    ['read-id', 'height - 1 - fromTop', 'Math.ceil(height - (pixel.y * height) / size.height) - 1'],
    ['ray-segment', 'dot(v, v) === 0', 'dot(v, v) < 1e-9'],
    ['marquee', 'clip.w <= 0', 'Math.abs(clip.z) > clip.w'],
    ['drag-with-offset', /direction\.y === 0(.*)t < 0/, 'false$1!(t >= 0 && t < Infinity)'],
  ])('in %s, changing %s to %j still passes', async (id, right, alsoRight) => {
    expect(await gradeChanged(id, right, alsoRight)).toMatchObject({ kind: 'passed' });
  });
});

describe('text', () => {
  const lesson = (name: string) => LESSONS.find(({ slug }) => slug === name);

  test('a hex colour changes an id, and a linear one does not', () => {
    const stored = ({ b }: Color): number => Math.round(255 * b);
    expect([200, 1, 6, 7].map((id) => stored(new Color(id)))).toEqual([147, 0, 0, 1]);
    expect(stored(new Color().setRGB(0, 0, 200 / 255, LinearSRGBColorSpace))).toBe(200);
  });

  test("the row's formula has the pointer's numbers", () => {
    const { figure } = lesson('gpu-picking');
    const state = { ...openingState(figure, 'rows'), pixel: { x: 282, y: 130.7 } };
    const { inBuffer } = figure.values(computeFrame(figure, 'rows', state));
    expect(inBuffer).toEqual({ fromTop: 130, row: 399 - 130 });
  });

  test('70,000 is 1, 17 and 112, and an index grows by 4 to the right and by 40 upwards', () => {
    expect(idToBytes(70_000)).toEqual({ r: 1, g: 17, b: 112 });
    const indexAt = (x, y) => shown('gpu-picking', 'index', 'tiny.index', { pixel: { x, y } });
    expect([indexAt(460, 215), indexAt(540, 215), indexAt(460, 135)]).toEqual([
      '100',
      '104',
      '140',
    ]);
  });

  test.each([
    [false, 121],
    [false, 1],
    [true, 9],
  ])(
    'the shift and the stretch are what setViewOffset does (orthographic: %s, side %d)',
    (orthographic, windowSide) => {
      const frame = frameOf('gpu-picking', 'stretch', {
        orthographic,
        windowSide,
        pixel: { x: 531.7, y: 93.2 },
      });
      const ndcIn = (camera) => new Vector3(0.7, 0.9, -0.2).project(camera);
      const zoomed = frame.threeCamera.clone();
      const margin = (windowSide - 1) / 2;
      zoomed.setViewOffset(800, 400, 531 - margin, 93 - margin, windowSide, windowSide);
      const { x, y } = ndcIn(zoomed);
      expectClose(narrowed(frame, ndcIn(frame.threeCamera), 2), { x, y });
    },
  );

  test('a drag names its points alike in the text and in the figure', () => {
    const { figure, source } = lesson('selection');
    const { camera } = figure.steps.drag.draw(computeFrame(figure, 'drag'));
    expect(flatten(camera).map(({ text }) => text)).toEqual(
      expect.arrayContaining(['g', 'g′', 'p']),
    );
    expect(source).toContain("g' + (p - g)");
  });
});
