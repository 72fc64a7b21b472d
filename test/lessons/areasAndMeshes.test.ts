import { describe, expect, test } from 'vitest';
import { allHits, piecesAddUp, unsignedArea } from '#picker';
import { acceptedOutline } from '../../lessons/2-what-the-ray-hits/4-area-test/pieces.ts';
import { asTable, inListOrder } from '../../lessons/2-what-the-ray-hits/5-meshes/hits.ts';
import { skippedMeshes } from '../../lessons/2-what-the-ray-hits/5-meshes/wholeScene.ts';
import { flatten } from '../../src/figure/model/marks.ts';
import { frameOf, LESSONS, shown } from '../support/lessons.ts';

const figureOf = (slug) => LESSONS.find((lesson) => lesson.slug === slug).figure;
const readout = (slug, stepId, changes) =>
  Object.values(figureOf(slug).steps[stepId].readout(frameOf(slug, stepId, changes)));

describe('area-test', () => {
  test('the band ends where the tolerance is used up', () => {
    const { state } = frameOf('area-test', 'band');
    const { a, b, c, fixedTolerance } = state;
    const share = fixedTolerance / unsignedArea(a, b, c);
    for (const point of acceptedOutline(state, fixedTolerance))
      expect([0.999, 1.001].map((by) => piecesAddUp(point, a, b, c, by * share))).toEqual([
        false,
        true,
      ]);
  });

  test('both triangles of the magnified leak find an area just below 0', () => {
    expect(readout('area-test', 'rounding')).toEqual(
      Array(2).fill(expect.stringMatching(/^−\de−1[5-9]$/)),
    );
  });

  test('neighbours get exactly opposite areas for their edge', () => {
    for (let x = 301.7; x < 700; x += 37.3) {
      const frame = frameOf('area-test', 'edge', { pixel: { x, y: 171.3 } });
      const { sheetAreas, neighboursArea } = figureOf('area-test').values(frame);
      expect(neighboursArea).toBe(-sheetAreas[0]);
    }
  });

  test('swapping two corners flips every sign, and the ray still hits', () => {
    expect(readout('area-test', 'signs')).toEqual(['+ + +', 'hits']);
    expect(readout('area-test', 'signs', { isSwapped: true })).toEqual(['− − −', 'hits']);
  });

  test('the shares of the areas on the sheet blend three different slides into Raycaster’s distance', () => {
    const frame = frameOf('area-test', 'distance');
    const {
      slid,
      sheetAreas: [areaA, areaB, areaC],
    } = figureOf('area-test').values(frame);
    const t = (areaA * slid.a.z + areaB * slid.b.z + areaC * slid.c.z) / (areaA + areaB + areaC);
    expect(new Set([slid.a.z, slid.b.z, slid.c.z]).size).toBe(3);
    expect(t).toBeCloseTo(frame.reference.hit.distance, 9);
  });
});

describe('meshes', () => {
  const figure = figureOf('meshes');
  const teapotHits = ({ trace, meshes }) => allHits(trace.worldRay, meshes.slice(0, 1));
  const faces = (hits) => hits.filter(Boolean).map(({ faceIndex }) => faceIndex);
  const PIXELS = [
    { x: 456, y: 248 },
    { x: 335, y: 135 },
    ...Array.from({ length: 80 }, (_, i) => ({
      x: 270 + 29 * (i % 10),
      y: 100 + 27 * Math.floor(i / 10),
    })),
  ];

  test('the pixels tried include rays with five and six hits', () => {
    const counts = PIXELS.slice(0, 2).map(
      (pixel) => teapotHits(frameOf('meshes', 'cap', { pixel })).length,
    );
    expect(counts).toEqual([5, 6]);
  });

  test.each([
    ['every-triangle', 'found', inListOrder],
    ['switches', 'wantedHits', (hits) => hits],
  ])('in %s, the table and the labels have every hit', (stepId, table, inOrder) => {
    for (const pixel of PIXELS) {
      // A stored link may hold a cap, which these steps have no control for.
      const frame = frameOf('meshes', stepId, { pixel, cap: 1 });
      const hits = teapotHits(frame);
      const labels = flatten(figure.steps[stepId].draw(frame).observer).map(({ text }) => text);
      expect(faces(figure.values(frame)[table])).toEqual(faces(inOrder(hits)));
      expect(labels).toEqual(expect.arrayContaining(faces(hits).map(String)));
    }
  });

  test('a table that is too short keeps the nearest hits, and counts the rest', () => {
    const frame = frameOf('meshes', 'every-triangle');
    const [hit] = teapotHits(frame);
    const hits = Array.from({ length: 9 }, (_, i) => ({ ...hit, t: i, faceIndex: 20 - i }));
    const rows = asTable(frame, hits, inListOrder);
    expect(faces(rows)).toEqual([16, 17, 18, 19, 20, '4 more']);
  });

  test.each(['nearest', 'cap', 'scene', 'shorten'])(
    '%s marks even the hits that it does not return',
    (stepId) => {
      const isOnTeapot = ['nearest', 'cap'].includes(stepId);
      const frame = frameOf(
        'meshes',
        stepId,
        isOnTeapot ? { pixel: PIXELS[0], revealed: true } : {},
      );
      const spots = flatten(figure.steps[stepId].draw(frame).observer)
        .filter(({ points }) => points.length === 1)
        .map(({ points }) => points[0]);
      for (const { worldPoint } of isOnTeapot
        ? teapotHits(frame)
        : allHits(frame.trace.worldRay, frame.meshes))
        expect(spots).toContainEqual(worldPoint);
    },
  );

  test('a model is called skipped only when tests are saved', () => {
    const farSide = { eye: { x: -4.6, y: 0.9, z: -0.3 } };
    expect(skippedMeshes(frameOf('meshes', 'shorten'))).not.toEqual([]);
    expect(skippedMeshes(frameOf('meshes', 'shorten', farSide))).toEqual([]);
    expect(shown('meshes', 'shorten', 'tests.nearest', farSide)).toBe(
      shown('meshes', 'shorten', 'tests.all', farSide),
    );
  });
});
