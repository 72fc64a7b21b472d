import * as THREE from 'three';
import { boxCorners } from '../../picker/box.ts';
import type { Triangle } from '../../picker/triangle.ts';
import { cross, length, subtract, vec3, type Vec3 } from '../../picker/vector.ts';
import { CLAY, type Model } from '../../files/models/model.ts';
import type { PickState, Scene } from '../model/scene.ts';
import { handle, label, outline, type Compass, type Marks } from '../model/marks.ts';
import { model, slab } from './models.ts';
import { RUNNING_EXAMPLE } from './wall.ts';

export type TriangleState = PickState & Triangle;

/** A model that is seen from both sides, with a triangle for every three corners. */
export function panes(name: string, corners: readonly Vec3[], color: string = CLAY.sky): Model {
  const geometry = new THREE.BufferGeometry().setFromPoints(
    corners.map((corner) => new THREE.Vector3().copy(corner)),
  );
  geometry.computeVertexNormals();
  const mesh = model(name, geometry, color, vec3(0, 0, 0));
  mesh.material.side = THREE.DoubleSide;
  return mesh;
}

/** The pointer is at u = 0.5, v = 0.25. */
export const AT_THE_TRIANGLE: TriangleState = {
  ...RUNNING_EXAMPLE,
  a: vec3(-1, 0, 0),
  b: vec3(3, 0, 0),
  c: vec3(-1, 4, 0),
  eye: vec3(-0.5, 1.75, 7.5),
  target: vec3(-0.5, 1.75, 0),
  fov: 2 * THREE.MathUtils.radToDeg(Math.atan(0.4)),
  pixel: { x: 500, y: 250 },
  orbit: { azimuth: 30, elevation: 14 },
};

/** One triangle above a floor. A figure that uses it must call `placeCorners` in `arrange`. */
export const ONE_TRIANGLE: Scene = {
  groundY: -0.75,
  extent: [...boxCorners(vec3(-2.5, -0.5, -1.5), vec3(4.5, -0.5, 1.5)), vec3(-1, 4.2, 0)],
  build: () => [
    panes('triangle', [AT_THE_TRIANGLE.a, AT_THE_TRIANGLE.b, AT_THE_TRIANGLE.c]),
    slab('floor', vec3(7, 0.25, 3), vec3(1, -0.625, 0), 1),
  ],
};

export function placeCorners([triangle]: readonly Model[], { a, b, c }: Triangle): void {
  if (triangle?.name !== 'triangle') return;
  const { geometry } = triangle;
  const position = geometry.getAttribute('position');
  const wanted = new Float32Array([a, b, c].flatMap(({ x, y, z }) => [x, y, z]));
  if (wanted.every((value, i) => value === position.array[i])) return;

  position.array.set(wanted);
  position.needsUpdate = true;
  geometry.computeVertexNormals();
  geometry.computeBoundingSphere();
}

/** Its outline, and a named handle on each corner. The corners stay in z = 0, and never in a line. */
export function cornerHandles({ a, b, c }: Triangle): Marks<Vec3> {
  const corners = { a, b, c };
  const sides: Record<keyof Triangle, Compass> = { a: 'w', b: 'e', c: 'nw' };
  // Eighths are exact in a mesh's 32-bit positions, so the text and the mesh agree.
  const snapped = (value: number, min: number, max: number): number =>
    Math.round(8 * THREE.MathUtils.clamp(value, min, max)) / 8;
  return [
    outline([a, b, c], { tone: 'object', shape: 'triangle', size: 2 }),
    (['a', 'b', 'c'] as const).map((name) => [
      label(corners[name], name, { tone: 'object', shape: `corner-${name}`, side: sides[name] }),
      handle(corners[name], {
        name: `Corner ${name}`,
        tone: 'object',
        planeNormal: vec3(0, 0, 1),
        moveTo({ x, y }) {
          const moved = {
            ...corners,
            [name]: vec3(snapped(x, -2.5, 4.5), snapped(y, -0.25, 4.25), 0),
          };
          return length(cross(subtract(moved.b, moved.a), subtract(moved.c, moved.a))) > 1
            ? moved
            : {};
        },
      }),
    ]),
  ];
}
