// What the lessons on heightmaps and on picking terrain claim.
import { expect, test } from 'vitest';
import { COARSE } from '../../lessons/4-terrain/2-picking-terrain/state.ts';
import { vec3 } from '../../src/picker/vector.ts';
import { HeightLevels } from '../../src/terrain/HeightLevels.ts';
import { cellsAlong } from '../../src/terrain/walkGrid.ts';
import { intersectByLevels } from '../../src/terrain/walkLevels.ts';
import { frameOf, LESSONS, shown } from '../support/lessons.ts';

const number = (stepId, path, changes) =>
  Number(shown('picking-terrain', stepId, path, changes).replace('−', '-'));

test('picking-terrain: the first ray enters at z = 16, which is clamped to row 15', () => {
  expect(COARSE.ground.terrain).toMatchObject({ spacing: 1, rows: 17, columns: 17 });
  expect(['gridStart.z', 'walk.row'].map((path) => number('first-cell', path))).toEqual([16, 15]);
});

test('picking-terrain: the column line changes sides between the left and the right of the island', () => {
  const side = (x) => {
    const changes = { pixel: { x, y: 200 } };
    return number('lines', 'walk.line.x', changes) - number('lines', 'walk.column', changes);
  };
  expect([side(250), side(550)]).toEqual([0, 1]);
});

test('picking-terrain: a ray that points straight down stays in its first cell', () => {
  const ray = { origin: vec3(3.5, 9, 2), direction: vec3(0, -1, 0) };
  expect([...cellsAlong(ray, COARSE.ground.terrain)]).toEqual([{ row: 2, column: 3 }]);
});

test('picking-terrain: a ray passes through a new hill until its blocks are measured again', () => {
  const samples = new Float32Array(81);
  const terrain = { columns: 9, rows: 9, spacing: 1, heightScale: 1, samples };
  const levels = new HeightLevels(terrain);
  const ray = { origin: vec3(-1, 2, 3.1), direction: vec3(1, 0, 0) };
  const top = { row: 3, column: 3 };
  samples[3 * 9 + 3] = 5;
  expect(intersectByLevels(ray, terrain, levels)).toBeNull();
  levels.update({ first: top, last: top });
  expect(intersectByLevels(ray, terrain, levels)).not.toBeNull();
});

test('heightmaps: the normal points up, and leans downhill', () => {
  const { readout } = LESSONS.find(({ slug }) => slug === 'heightmaps').figure.steps.normal;
  // From this corner the ground falls by 0.4 along x, and by 0.5 along z.
  expect(readout(frameOf('heightmaps', 'normal'))).toEqual({
    'The normal n': '(0.34, 0.84, 0.42)',
  });
});
