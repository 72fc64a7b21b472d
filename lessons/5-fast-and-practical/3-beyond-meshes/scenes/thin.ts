// Real points and a real line, for the pickers. WebGL would draw them too thin to see, so they are
// hidden, which neither picker minds, and marks show where they are.
import * as THREE from 'three';
import * as kit from '#kit/figure';
import { vec3, type Vec3 } from '#picker';

/** A table that runs under the whole ray. */
export const LONG_TABLE: kit.Scene = {
  groundY: -0.125,
  extent: kit.boxCorners(vec3(-2, 0, -2.5), vec3(2, 2, 3)),
  build() {
    const table = kit.slab('table', vec3(4, 0.125, 5.5), vec3(0, -0.0625, 0.25), 0.5);
    // An exercise sets its first model's matrix. So the table's place goes into its vertices.
    table.geometry.translate(table.position.x, table.position.y, table.position.z);
    table.position.set(0, 0, 0);
    return [Object.assign(table, { matrixAutoUpdate: false })];
  },
};

export const POINTS: kit.Scene = {
  ...LONG_TABLE,
  buildOthers: () => [Object.assign(new THREE.Points(), { name: 'points', visible: false })],
};

export const SEGMENT: kit.Scene = {
  ...LONG_TABLE,
  buildOthers: () => [Object.assign(new THREE.Line(), { name: 'line', visible: false })],
};

export function placeVertices(
  { geometry }: THREE.Points | THREE.Line,
  points: readonly Vec3[],
): void {
  const positions = Float64Array.from(points.flatMap(({ x, y, z }) => [x, y, z]));
  geometry.setAttribute('position', new THREE.BufferAttribute(positions, 3));
  // Raycaster would keep the sphere of the first vertices that it saw.
  geometry.computeBoundingSphere();
}
