// The numbers that the lesson `beyond-meshes` prints, and the claims it makes in words.
import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import figure from '../../lessons/5-fast-and-practical/3-beyond-meshes/figure.ts';
import exercise from '../../lessons/5-fast-and-practical/3-beyond-meshes/exercises/1-ray-segment/exercise.ts';
import {
  aimOf,
  hitsOf,
  pointHitsOf,
} from '../../lessons/5-fast-and-practical/3-beyond-meshes/picking.ts';
import { FOLLOWED_VERTEX } from '../../lessons/5-fast-and-practical/3-beyond-meshes/scenes/cactus.ts';
import { argumentsOf } from '../../src/exercise/runtimes/plain/arguments.ts';
import { Random } from '../../src/exercise/random.ts';
import { stagesOf, TIDY } from '../../src/exercise/situation.ts';
import { valuesOf } from '../../src/figure/model/values.ts';
import { pixelOf } from '../../src/figure/shapes/pick.ts';
import { approachSegment } from '../../src/picker/segment.ts';
import { pixelGap, pixelSizeAt } from '../../src/picker/tolerance.ts';
import { vec3 } from '../../src/picker/vector.ts';
import { expectClose } from '../support/close.ts';
import { frameOf, shown } from '../support/lessons.ts';

const SLUG = 'beyond-meshes';
const valuesIn = (stepId, changes) => valuesOf(figure, frameOf(SLUG, stepId, changes));
const readoutIn = (stepId, changes) =>
  Object.values(figure.steps[stepId].readout(frameOf(SLUG, stepId, changes)));

test.each([
  ['instances', 'pawn.objectTip', '(1.25, 1.20, 0)'],
  ['instances', 'pawn.worldTip', '(1, 1.20, 0)'],
  ['poses', 'vertex.byBone.1.weight', '0.75'],
  ['sprites', 'viewRay.direction.z', '−1'],
  ['points', 'worldRay.direction', '(0, 0, −1)'],
  ['points', 'approach.t', '4'],
  ['points', 'approach.gap', '0.5'],
  ['threshold', 'verdict', 'a hit'],
  ['lines', 'segment.flatEdge', '(2, 1.5, 0)'],
  ['lines', 'segment.s', '0.4'],
  ['lines', 'segment.t', '3.5'],
  ['lines', 'segment.gap', '0.5'],
  ['lines', 'finalHit.theirs', '(0.3, 1.1, 0.5)'],
  ['clamp', 'segment.unclamped', '−0.58'],
  ['clamp', 'segment.s', '0'],
  ['clamp', 'segment.gap', '0.5'],
  ['pixels', 'pixels', '60'],
])('step %s: %s is %s', (stepId, path, text) => {
  expect(shown(SLUG, stepId, path, { digits: 2 })).toBe(text);
});

test.each([
  ['instances', { turn: 65 }],
  ['poses', { swell: 0, bend: -30 }],
  ['poses', { swell: 1, bend: 80 }],
  ['sprites', { eye: vec3(3, 1.7, -2) }],
  ['threshold', { worldPoints: [vec3(-1.8, 2, 0)], threshold: 1 }],
  ['lines', { a: vec3(-1.8, 2.4, -1), b: vec3(-1, 0.2, 1) }],
  ['pixels', { unit: 'pixels' }],
  ['ranking', {}],
])('step %s agrees with Raycaster all over the picture, after %j', (stepId, changes) => {
  frameOf(SLUG, stepId);
  let hitsOnSubject = 0;
  for (let x = 13; x < 800; x += 50) {
    for (let y = 17; y < 400; y += 50) {
      const { trace, reference, models } = frameOf(SLUG, stepId, { ...changes, pixel: { x, y } });
      expect(trace.hit?.meshIndex).toBe(reference.hit?.meshIndex);
      if (trace.hit) expectClose(trace.hit.worldPoint, reference.hit.worldPoint, 1e-6);
      if (trace.hit?.meshIndex === models.length) hitsOnSubject++;
    }
  }
  expect(hitsOnSubject).toBeGreaterThan(2);
});

test('there are eight pawns, stored 1 high, and only the one that is hit lights up', () => {
  const [pawns] = frameOf(SLUG, 'instances').others;
  pawns.geometry.computeBoundingBox();
  expectClose(pawns.geometry.boundingBox.max.y, 1, 1e-6);
  const colours = Array.from({ length: pawns.count }, (_, id) =>
    pawns.getColorAt(id, new THREE.Color()).getHex(),
  );
  expect(colours.map((colour) => Number(colour !== colours[0]))).toEqual([0, 1, 0, 0, 0, 0, 0, 0]);
  expect(readoutIn('instances')).toEqual(['1', '1']);
});

describe('the cactus', () => {
  test('draws the followed vertex where the formula says, and bone 1 stays still', () => {
    const frame = frameOf(SLUG, 'poses', { swell: 0.35, bend: 70 });
    const { drawn, morphed, byBone } = valuesOf(figure, frame).vertex;
    expectClose(frame.others[0].getVertexPosition(FOLLOWED_VERTEX, new THREE.Vector3()), drawn);
    expectClose(byBone[0].point, morphed);
  });

  test('in the rest pose is missed at its bent tip, and hit in its empty outline', () => {
    expect(readoutIn('poses')).toEqual(['nothing', 'cactus']);
    const pixel = pixelOf(frameOf(SLUG, 'poses'), vec3(0, 1.85, 0));
    expect(readoutIn('poses', { pixel })).toEqual(['cactus', 'nothing']);
  });
});

test('the pin is 1 by 1.2, is reached at t = −c.z, and is hit where its image is clear', () => {
  const frame = frameOf(SLUG, 'sprites');
  const { viewCentre, crossing } = valuesOf(figure, frame).pin;
  const [{ object, uv, distance }] = hitsOf(frame);
  expectClose(valuesOf(figure, frame).pin.distance, distance);
  expectClose(object.scale, { x: 1, y: 1.2 });
  expectClose(crossing.t, -viewCentre.z);
  expect(crossing.isHit).toBe(true);

  const { data, width, height } = object.material.map.image;
  const texel = Math.floor(uv.y * height) * width + Math.floor(uv.x * width);
  expect(data[4 * texel + 3]).toBe(0);
});

test('a segment that passes behind the origin is measured again, until a is dragged in front', () => {
  const { s, t, towardsOrigin, unclamped } = valuesIn('behind-origin').segment;
  expect(readoutIn('behind-origin')[0]).toMatch(/^−/);
  expect([s, t]).toEqual([towardsOrigin, 0]);
  expect(s - unclamped).toBeGreaterThan(0.2);

  const [firstT, finalT] = readoutIn('behind-origin', { a: vec3(-0.3, 1.5, -0.5) });
  expect(firstT).toBe(finalT);
});

test('with 90° and 400 rows, a pixel at depth 5 is 0.025, and 8 pixels are 0.2, or 2 at depth 50', () => {
  const sizeAt = (depth) => pixelSizeAt(depth, stagesOf(TIDY).projection, TIDY.size);
  expectClose([sizeAt(5), 8 * sizeAt(5), 8 * sizeAt(50)], [0.025, 0.2, 2]);
});

test('the cylinder takes the near point, and the cone the far one, which is nearer on the screen', () => {
  const picked = (unit) => pointHitsOf(frameOf(SLUG, 'pixels', { unit })).map(({ index }) => index);
  expect([picked('world'), picked('pixels')]).toEqual([[0], [1]]);
  const frame = frameOf(SLUG, 'pixels');
  const [near, far] = frame.state.worldPoints.map((point) => pixelGap(aimOf(frame), point));
  expect(far).toBeLessThan(near);
});

test('the two ways to choose a point differ, and are kept back until the prediction is made', () => {
  expect(readoutIn('ranking')).toEqual(['2']);
  expect(readoutIn('ranking', { revealed: true })).toEqual(['B: t = 4, 124 px', 'A: t = 5, 0 px']);
});

test("the last step's threshold is three.js's default, and a hit's own point is 0 pixels away", () => {
  const frame = frameOf(SLUG, 'ranking');
  expect(frame.state.threshold).toBe(new THREE.Raycaster().params.Points.threshold);
  expectClose(
    hitsOf(frame).map(({ point }) => pixelGap(aimOf(frame), point)),
    [0, 0],
  );
});

test("the exercise starts with the worked example, and its solution agrees with the picker's", () => {
  const { s, t, gap } = valuesIn('lines').segment;
  expectClose(exercise.solution(...argumentsOf(exercise, exercise.cases[0])), { s, t, gap });

  const random = new Random('ray-segment');
  const randomCases = Array.from({ length: 100 }, () => exercise.randomCase(random));
  for (const testCase of [...exercise.cases, ...randomCases]) {
    const args = argumentsOf(exercise, testCase);
    expectClose(approachSegment(...args), exercise.solution(...args));
  }
});
