import * as THREE from 'three';
import { expect, test } from 'vitest';
import { buildCamera } from '../../src/bridge/buildCamera.ts';
import { readCamera } from '../../src/bridge/readCamera.ts';
import { readMesh } from '../../src/bridge/readMesh.ts';
import { Ground } from '../../src/figure/terrain/Ground.ts';
import { island, OVER_THE_ISLAND } from '../../src/figure/terrain/scenes.ts';
import { Landscape } from '../../src/figure/terrain/Landscape.ts';
import { frontNormal } from '../../src/picker/mesh.ts';
import { normalize, vec3 } from '../../src/picker/vector.ts';
import {
  faceTriangle,
  gridIndices,
  gridPositions,
  gridSize,
  textureUv,
} from '../../src/terrain/gridMesh.ts';
import { heightAt } from '../../src/terrain/heightAt.ts';
import { intersectEveryTriangle } from '../../src/terrain/intersectFaces.ts';
import { diffuseShade, vertexNormal } from '../../src/terrain/light.ts';
import { fireRays } from '../../src/ui/playground/rayGrid.ts';
import { expectClose } from '../support/close.ts';
import { heights } from '../support/heightmapFiles.ts';

const SMALL = {
  columns: 3,
  rows: 2,
  samples: Float32Array.of(0, 10, 40, 20, 5, 0),
  spacing: 2,
  heightScale: 0.5,
};

test('a grid has one cell fewer than vertices each way, listed row by row', () => {
  expect(gridSize(SMALL)).toEqual({ cells: 2, width: 4, depth: 2, vertices: 6, triangles: 4 });
  expect([...gridPositions(SMALL).subarray(6, 12)]).toEqual([4, 20, 0, 0, 10, 2]);
  expect(textureUv(SMALL, 1, 1)).toEqual({ x: 0.5, y: 1 });
});

test("its triangles face up, and are those of three.js's plane", () => {
  expect([...gridIndices(SMALL)]).toEqual([...new THREE.PlaneGeometry(4, 2, 2, 1).index.array]);
  for (let face = 0; face < 4; face++)
    expect(frontNormal(Object.values(faceTriangle(SMALL, face))).y).toBeGreaterThan(0);
});

test('the height at a point is where a vertical ray hits, on the far borders too', () => {
  for (const [x, z] of [
    [0.3, 0.4],
    [1.7, 1.5],
    [3, 1],
    [4, 2],
    [4, 0.5],
    [0, 0],
  ]) {
    const { t } = intersectEveryTriangle(
      { origin: vec3(x, 50, z), direction: vec3(0, -1, 0) },
      SMALL,
    );
    expect(heightAt(SMALL, x, z)).toBeCloseTo(50 - t, 12);
  }
});

test('every normal of a tilted plane is the same, also at borders and beside a void', () => {
  const samples = Float32Array.from(
    { length: 25 },
    (_, i) => 3 * (i % 5) - 2 * Math.floor(i / 5),
  ).with(12, NaN);
  const plane = { columns: 5, rows: 5, samples, spacing: 2, heightScale: 4 };
  for (let i = 0; i < 25; i++)
    expectClose(vertexNormal(plane, Math.floor(i / 5), i % 5), normalize(vec3(-6, 1, 4)));
});

test('diffuse light is the cosine, and never negative', () => {
  expect(diffuseShade(vec3(0, 1, 0), vec3(0.6, 0.8, 0))).toBe(0.8);
  expect(diffuseShade(vec3(0, 1, 0), vec3(0.6, -0.8, 0))).toBe(0);
});

test('a stroke redoes only what it touched, and leaves all as a fresh build would', () => {
  const ground = new Ground(island(513)).builtAtOnce();
  const positions = ground.mesh.geometry.getAttribute('position');
  positions.clearUpdateRanges();
  ground.colours.texture.onUpdate();
  // Away from the peak and the sea, so that a fresh build has the same range of colours.
  ground.dab({ row: 330.5, column: 250 }, 1);

  const share = ({ updateRanges }, length) =>
    updateRanges.reduce((sum, { count }) => sum + count, 0) / length;
  for (const touched of [
    share(positions, positions.array.length),
    share(ground.colours.texture, ground.colours.data.length),
    ground.lastEdit.blocks / (256 ** 2 * (4 / 3)),
  ]) {
    expect(touched).toBeGreaterThan(0.01);
    expect(touched).toBeLessThan(0.03);
  }
  const partsOf = ({ mesh, colours, normals, greys, picker }) =>
    [
      mesh.geometry.attributes.position.array,
      mesh.geometry.attributes.normal.array,
      colours.data,
      normals.data,
      greys.data,
      picker.levels.levels[1].bounds,
    ].map((part) => Buffer.from(part.buffer));
  const fresh = partsOf(new Ground(ground.toSamples()).builtAtOnce());
  expect(partsOf(ground).map((part, i) => part.equals(fresh[i]))).toEqual(fresh.map(() => true));
  expect(partsOf(new Ground(island(513)).builtAtOnce())[0].equals(fresh[0])).toBe(false);
});

test('inverting turns the ground over, and changes nothing that is saved', () => {
  const map = island(17);
  const landscape = new Landscape(() => map);
  expect(landscape.surfaceAt({ row: 0, column: 0 }).y).toBeCloseTo(0.02);
  landscape.setInverted(true);
  expect(landscape.surfaceAt({ row: 0, column: 0 }).y).toBeCloseTo(
    0.02 + 4.4 * landscape.ground.usualRelief,
  );
  expect(landscape.ground.toSamples().samples).toEqual(map.samples);
});

test.each([
  [60, 45],
  [420, 300],
])('on %i × %i with voids, a grid of rays agrees with Raycaster', (columns, rows) => {
  const samples = Float32Array.from(heights(columns, rows, 3000), (value) =>
    value > 2700 ? NaN : value - 900,
  );
  const landscape = new Landscape(() => ({ name: '', columns, rows, samples, bits: 16 }));
  const models = landscape.build();
  for (const model of models) model.updateMatrixWorld();
  const threeCamera = buildCamera(OVER_THE_ISLAND);
  const frame = {
    threeCamera,
    camera: readCamera(threeCamera),
    models,
    meshes: models.map(readMesh),
  };

  const outcomes = (pickers) => Object.groupBy(fireRays(frame, pickers), ({ outcome }) => outcome);
  const { hit, ...rest } = outcomes(landscape.pickers);
  expect(hit.length).toBeGreaterThan(200);
  expect(Object.keys(rest)).toEqual(['miss']);
  expect(outcomes({ ...landscape.pickers, ours: () => null }).differs.length).toBe(hit.length);
});
