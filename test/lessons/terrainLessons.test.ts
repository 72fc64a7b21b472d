// What the lessons on heightmaps and on picking terrain claim.
import { PlaneGeometry } from 'three';
import { expect, test } from 'vitest';
import { COARSE } from '../../lessons/4-terrain/2-picking-terrain/state.ts';
import { vec3 } from '../../src/picker/vector.ts';
import { faceVertices } from '../../src/terrain/gridMesh.ts';
import { HeightLevels } from '../../src/terrain/HeightLevels.ts';
import { vertexNormal } from '../../src/terrain/light.ts';
import { cellsAlong, intersectByWalk } from '../../src/terrain/walkGrid.ts';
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

test('heightmaps: a vertex normal comes from the slopes between its neighbours', () => {
  const { readout } = LESSONS.find(({ slug }) => slug === 'heightmaps').figure.steps.smooth;
  // The bytes fall from 200 to 70 along x, and from 170 to 80 along z. Each is worth 0.005.
  expect(readout(frameOf('heightmaps', 'smooth'))).toEqual({
    'Slope x': '−0.325',
    'Slope z': '−0.225',
    n: '(0.30, 0.93, 0.21)',
  });
});

test('heightmaps: PlaneGeometry is centred, and has our triangles', () => {
  const grid = new PlaneGeometry(4, 2, 4, 2).rotateX(-Math.PI / 2);
  const { position } = grid.attributes;
  expect([position.getX(0), position.getZ(0)]).toEqual([-2, -1]);
  const ours = Array.from({ length: 16 }, (_, face) => faceVertices({ columns: 5 }, face));
  expect([...grid.index.array]).toEqual(ours.flat());
});

test('heightmaps: on gentle ground, computeVertexNormals nearly agrees with our normals', () => {
  const samples = Float32Array.from(
    { length: 33 * 33 },
    (_, index) => Math.sin(Math.floor(index / 33) / 4) * Math.cos((index % 33) / 4),
  );
  const terrain = { columns: 33, rows: 33, spacing: 1, heightScale: 1, samples };
  const grid = new PlaneGeometry(32, 32, 32, 32).rotateX(-Math.PI / 2);
  const { position, normal } = grid.attributes;
  samples.forEach((height, index) => position.setY(index, height));
  grid.computeVertexNormals();
  samples.forEach((_, index) => {
    const { x, y, z } = vertexNormal(terrain, Math.floor(index / 33), index % 33);
    const cosine = x * normal.getX(index) + y * normal.getY(index) + z * normal.getZ(index);
    expect(cosine).toBeGreaterThan(0.995);
  });
});

test('picking-terrain: of the two hits in a cell with a ridge, the walk keeps the nearer', () => {
  const samples = Float32Array.of(0, 1, 1, 0);
  const terrain = { columns: 2, rows: 2, spacing: 1, heightScale: 1, samples };
  const hitFrom = (x, way) =>
    intersectByWalk({ origin: vec3(x, 0.75, 0.5), direction: vec3(way, 0, 0) }, terrain);
  expect([hitFrom(-1, 1), hitFrom(2, -1)]).toEqual([
    { t: 1.25, faceIndex: 0 },
    { t: 1.25, faceIndex: 1 },
  ]);
});

test('picking-terrain: an entry at the corner of four blocks raises them all', () => {
  const samples = new Float32Array(25);
  const levels = new HeightLevels({ columns: 5, rows: 5, spacing: 1, heightScale: 1, samples });
  const middle = { row: 2, column: 2 };
  samples[2 * 5 + 2] = 7;
  levels.update({ first: middle, last: middle });
  expect([...levels.levels[1].bounds]).toEqual([0, 7, 0, 7, 0, 7, 0, 7]);
});

test('picking-terrain: the levels make fewer tests than the walk, even counting their boxes', () => {
  const [boxes, levels, walk] = ['boxes', 'levels', 'walk'].map((name) =>
    number('levels', `tests.${name}`),
  );
  expect(boxes + levels).toBeLessThan(walk);
});
