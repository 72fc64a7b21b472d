import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runsOf } from '../../src/figure/draw/labelText.ts';
import { overlap, placeLabels } from '../../src/figure/draw/placeLabels.ts';

const view = { width: 360, height: 240 };
const point = fc.record({
  x: fc.integer({ min: 0, max: 360 }),
  y: fc.integer({ min: 0, max: 240 }),
});
const request = fc.record({
  anchor: point,
  side: fc.constantFrom('n', 'ne', 'e', 's', 'w'),
  roams: fc.boolean(),
  width: fc.integer({ min: 10, max: 160 }),
  height: fc.constant(20),
});

test('labels stay in the view, and cover neither each other nor an obstacle', () => {
  fc.assert(
    fc.property(fc.array(request, { maxLength: 12 }), point, (requests, corner) => {
      const obstacle = { ...corner, width: 30, height: 30 };
      const placed = placeLabels(requests, { view, obstacles: [obstacle], clutter: [] }).filter(
        Boolean,
      );
      placed.forEach((rect, i) => {
        expect([obstacle, ...placed.slice(0, i)].some((other) => overlap(rect, other))).toBe(false);
        expect(
          Math.min(rect.x, rect.y, 360 - rect.x - rect.width, 240 - rect.y - rect.height),
        ).toBeGreaterThanOrEqual(0);
      });
    }),
  );
});

test('three labels on one point all find room, and the first gets its own side', () => {
  const label = { anchor: { x: 180, y: 120 }, side: 'n', roams: true, width: 80, height: 20 };
  const places = placeLabels([label, label, label], { view, obstacles: [], clutter: [] });
  expect(places).not.toContain(null);
  expect(places[0]).toEqual({ x: 140, y: 93, width: 80, height: 20 });
});

test('only a label that asks for subscripts gets them', () => {
  const shown = (label) => runsOf(label).map(({ text, isSubscript }) => [text, isSubscript]);
  expect(shown({ text: 'S_{a} = 2', subscripts: true })).toEqual([
    ['S', false],
    ['a', true],
    [' = 2', false],
  ]);
  expect(shown({ text: 'wheel_{left}' })).toEqual([['wheel_{left}', false]]);
});
