import * as THREE from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { expect, test } from 'vitest';
import { Picker } from '../../src/index.ts';
import { seededRandom } from '../support/randomScene.ts';

const PLACEMENTS = {
  'at the origin': () => undefined,
  'a million units away': (mesh) => mesh.position.setScalar(1e6),
  tiny: (mesh) => mesh.scale.setScalar(1e-6),
  'turned, stretched and mirrored': (mesh) => {
    mesh.rotation.set(0.3, 1.1, -0.7);
    mesh.scale.set(2, -0.5, 3);
  },
};
const SHAPES = {
  icosphere: () => new THREE.IcosahedronGeometry(1, 2),
  // Every point of a box lies on its bounds, so this also tries the early rejection.
  box: () => new THREE.BoxGeometry(1.3, 1.7, 2.1, 2, 2, 2),
};
const CASES = Object.keys(SHAPES).flatMap((shape) =>
  Object.keys(PLACEMENTS).map((placement) => [shape, placement]),
);

test.each(CASES)(
  'no ray aimed at an edge or vertex leaves a %s, %s (seed 5)',
  (shape, placement) => {
    const random = seededRandom(5);
    const geometry = mergeVertices(SHAPES[shape]().deleteAttribute('normal').deleteAttribute('uv'));
    const mesh = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }));
    PLACEMENTS[placement](mesh);
    mesh.updateMatrixWorld();
    const corner = (i) =>
      new THREE.Vector3().fromBufferAttribute(geometry.attributes.position, geometry.index.getX(i));

    const picker = new Picker();
    let leaks = 0;
    for (let ray = 0; ray < 3000; ray++) {
      const first = 3 * Math.floor(random.between(0, geometry.index.count / 3));
      const along = ray % 2 === 0 ? 0 : random.between(0, 1);
      const target = mesh.localToWorld(corner(first).lerp(corner(first + 1), along));
      const origin = mesh.localToWorld(random.vector(-0.4, 0.4));
      picker.set(origin, target.sub(origin));
      if (picker.intersectObject(mesh).length === 0) leaks++;
    }
    expect(leaks).toBe(0);
  },
);
