// Sixteen slanted triangles, two to a leaf. They are large, so that their boxes overlap.
import { Random } from '#kit/exercise';
import {
  asFaces,
  buildTree,
  leavesOf,
  splitInHalf,
  vec3,
  type TreeNode,
  type Triangle,
  type Vec3,
} from '#picker';
import type { walkTree } from './solution.ts';

const random = new Random('shards');

export const SHARDS: readonly Triangle[] = Array.from({ length: 16 }, (_, i) => {
  const [x, z] = [-1.35 + 0.9 * (i % 4), -1.05 + 0.7 * Math.floor(i / 4)];
  // Sixty-fourths are exact in a mesh's 32-bit positions.
  const corner = (across: number, y: number): Vec3 => {
    const exact = (value: number): number => Math.round(64 * value) / 64;
    return vec3(
      exact(x + across + random.signed(0, 0.15, 0.01)),
      exact(y),
      exact(z + random.signed(0.05, 0.55, 0.01)),
    );
  };
  return {
    a: corner(-0.5, 0.02),
    b: corner(0.5, 0.02),
    c: corner(0, random.between(0.9, 1.5, 0.05)),
  };
});

const TREE = buildTree(asFaces(SHARDS), splitInHalf, 2);
export const LEAVES = leavesOf(TREE);

/** Leaves count from 1. The other nodes come after them. */
function numbered(node: TreeNode, others: TreeNode[] = []): Parameters<typeof walkTree>[1] {
  return {
    id: LEAVES.indexOf(node) + 1 || LEAVES.length + others.push(node),
    box: node.box,
    children: node.children.map((child) => numbered(child, others)),
    triangles: node.faces.map(({ a, b, c }) => ({ a, b, c })),
  };
}

export const ROOT = numbered(TREE);
