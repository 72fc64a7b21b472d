// Eight crystals in one mesh. Each has eight triangles, and so becomes one leaf.
import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import * as kit from '#kit/figure';
import {
  asFaces,
  buildTree,
  leavesOf,
  splitInHalf,
  trianglesOf,
  vec3,
  type TreeNode,
} from '#picker';

export const LEAF_SIZE = 8;
const RADIUS = 0.27;
/** x, z and height. */
const PLACES = [
  [0.55, -2.3, 0.95],
  [-0.3, -2.15, 1],
  [0.9, 0.3, 1.25],
  [-0.9, 0.45, 1.3],
  [1, 1.25, 1.15],
  [0.45, 2.15, 1.05],
  [-0.45, 1.3, 1.25],
  [-0.95, 2.25, 1.25],
] as const;

function crystals(): kit.Model {
  const colours = Object.values(kit.CLAY);
  const parts = PLACES.map(([x, z, height], i) => {
    const part = new THREE.OctahedronGeometry()
      .scale(RADIUS, height / 2, RADIUS)
      .translate(x, height / 2, z);
    const colour = new THREE.Color(colours[i % colours.length]).toArray();
    const perVertex = Array.from({ length: 3 * LEAF_SIZE }, () => colour).flat();
    return part.setAttribute('color', new THREE.Float32BufferAttribute(perVertex, 3));
  });
  const model = kit.model('crystals', mergeGeometries(parts), '#ffffff', kit.ORIGIN);
  model.material.setValues({ vertexColors: true, flatShading: true });
  model.userData.keepsLooks = true;
  return model;
}

export const CRYSTALS: kit.Scene = {
  groundY: -0.125,
  extent: [...kit.boxCorners(vec3(-1.7, -0.12, -2.75), vec3(1.7, 0, 2.75)), vec3(0.5, 1.8, -2.4)],
  build: () => [crystals(), kit.slab('table', vec3(3.4, 0.125, 5.5), vec3(0, -0.0625, 0), 0.5)],
};

/** The mesh stands at the origin, unturned, so its object space is world space. */
export const CRYSTAL_FACES = asFaces(trianglesOf(kit.readMesh(crystals())));
export const CRYSTAL_TREE = buildTree(CRYSTAL_FACES, splitInHalf, LEAF_SIZE);
export const LEAVES = leavesOf(CRYSTAL_TREE);

/** A leaf has a letter. Any other node is named by its first and last: A–D. */
export function nameOf(node: TreeNode): string {
  const letters = leavesOf(node).map((leaf) => 'ABCDEFGH'.charAt(LEAVES.indexOf(leaf)));
  return letters.length === 1 ? letters.join() : [letters[0], letters.at(-1)].join('–');
}
