import * as fc from 'fast-check';
import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { openModel } from '../../src/files/models/openModel.ts';
import { triangulate } from '../../src/files/models/triangulate.ts';
import { modelFile, toFile } from '../support/modelFiles.ts';

// Each runs anticlockwise, in the plane z = 0.
const FACES = {
  'an L': { corners: '2 0, 2 1, 1 1, 1 2, 0 2, 0 0', area: 3, outside: [1.2, 1.3] },
  'a dart': { corners: '0 0, 2 1, 4 0, 2 4', area: 6, outside: [2.1, 0.5] },
  'a frame, cut open along one line': {
    corners: '0 0, 3 0, 3 3, 0 3, 0 0, 1 1, 1 2, 2 2, 2 1, 1 1',
    area: 8,
    outside: [1.4, 1.6],
  },
};
const uvOf = ([x, y]) => [x / 4, y / 8];
const normalOf = ([x, y]) => [x / 8, y / 4, 1];

function obj(points, numberOf = (i) => i + 1) {
  const lines = points.flatMap((point) => [
    `v ${point.join(' ')} 0`,
    `vt ${uvOf(point).join(' ')}`,
    `vn ${normalOf(point).join(' ')}`,
  ]);
  const corners = points.map((_, i) => Array(3).fill(numberOf(i)).join('/'));
  return modelFile('a.obj', [...lines, `f ${corners.join(' ')}`].join('\n'));
}

/** The face is green, and has the texture coordinates. */
function ply(points, format) {
  const header = [
    ...['ply', `format ${format} 1.0`, `element vertex ${points.length}`],
    ...['x', 'y', 'z', 'nx', 'ny', 'nz'].map((name) => `property float ${name}`),
    ...['element face 1', 'property list float float vertex_indices'],
    ...['property list float float texcoord'],
    ...['red', 'green', 'blue'].map((name) => `property float ${name}`),
    'end_header\n',
  ].join('\n');
  const rows = [
    ...points.map((point) => [...point, 0, ...normalOf(point)]),
    [points.length, ...points.keys(), 2 * points.length, ...points.flatMap(uvOf), 0, 1, 0],
  ];
  const body =
    format === 'ascii'
      ? Buffer.from(rows.map((row) => row.join(' ')).join('\n'))
      : Buffer.from(Float32Array.from(rows.flat()).buffer);
  return modelFile('a.ply', Buffer.concat([Buffer.from(header), body]));
}

const FORMATS = {
  OBJ: obj,
  'OBJ that counts backwards': (points) => obj(points, (i) => i - points.length),
  'ASCII PLY': (points) => ply(points, 'ascii'),
  'binary PLY': (points) => ply(points, 'binary_little_endian'),
};

describe.each(Object.keys(FORMATS))('in %s', (format) => {
  test.each(Object.keys(FACES))('only %s is hit, whichever way it is listed', async (name) => {
    const { corners, area, outside } = FACES[name];
    const outline = corners.split(', ').map((corner) => corner.split(' ').map(Number));
    for (const sign of [1, -1]) {
      for (const start of outline.keys()) {
        const points = [...outline.slice(start), ...outline.slice(0, start)];
        const file = FORMATS[format](sign > 0 ? points : points.toReversed());
        const [model] = (await openModel([toFile(file)])).models;
        const { position, uv, normal, color } = model.geometry.attributes;

        const read = (attribute, i) =>
          [...attribute.array].splice(i * attribute.itemSize, attribute.itemSize);
        const flat = Array.from({ length: position.count }, (_, i) =>
          read(position, i).slice(0, 2),
        );
        const areas = Array.from({ length: flat.length / 3 }, (_, i) =>
          THREE.ShapeUtils.area(flat.slice(3 * i, 3 * i + 3).map(([x, y]) => ({ x, y }))),
        );
        expect(areas.filter((part) => sign * part < 0)).toEqual([]);
        expect(areas.reduce((sum, part) => sum + part)).toBeCloseTo(sign * area);
        expect(flat.map((_, i) => read(uv, i))).toEqual(flat.map(uvOf));
        expect(flat.map((_, i) => read(normal, i))).toEqual(flat.map(normalOf));
        if (format.includes('PLY')) expect([...color.array]).toEqual(flat.flatMap(() => [0, 1, 0]));

        const down = new THREE.Raycaster(
          new THREE.Vector3(...outside, 1),
          new THREE.Vector3(0, 0, -1),
        );
        expect(down.intersectObject(model)).toEqual([]);
      }
    }
  });
});

test('a jagged face in any plane keeps its area and its front', () => {
  const angle = fc.integer({ min: 0, max: 23 }).map((step) => (step * Math.PI) / 12);
  const radii = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 40 });
  const property = fc.property(radii, fc.tuple(angle, angle, angle), (lengths, angles) => {
    const flat = lengths.map((length, i) =>
      new THREE.Vector2(length, 0).rotateAround({ x: 0, y: 0 }, (2 * Math.PI * i) / lengths.length),
    );
    const turn = new THREE.Euler(...angles);
    const front = new THREE.Vector3(0, 0, 1).applyEuler(turn);
    const corners = flat.map(({ x, y }) => new THREE.Vector3(x + 50, y, -7).applyEuler(turn));
    const areas = triangulate(corners).map(([a, b, c]) => {
      const [first, second] = [b, c].map((corner) => corners[corner].clone().sub(corners[a]));
      return first.cross(second).dot(front) / 2;
    });
    expect(Math.min(...areas)).toBeGreaterThan(-1e-9);
    expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(THREE.ShapeUtils.area(flat), 8);
  });
  fc.assert(property, { numRuns: 300 });
});
