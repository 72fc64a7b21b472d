// One crystal's vertices move. The tree's boxes stay behind until they are measured again.
import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import {
  asFaces,
  boxAroundFaces,
  leavesOf,
  surfaceArea,
  trianglesOf,
  vec3,
  visitsOf,
  type Face,
  type TreeNode,
  type Vec2,
} from '#picker';
import { CRYSTAL_FACES, CRYSTAL_TREE, CRYSTALS, LEAVES, nameOf } from '../crystals.ts';
import { besidePlan, centreFromAbove, footprint, rayFromAbove } from '../plan.ts';
import { VIEW, type Frame, type State } from '../state.ts';
import { branch, marginOf, nodeMarks, NODES } from '../treeDiagram.ts';
import { wire } from '../walk.ts';

const LOOSE_LEAF = LEAVES[4] ?? CRYSTAL_TREE;
const HOME = centreFromAbove(LOOSE_LEAF.box);
const LOOSE_MESH = 'loose crystals';

/** Edits the vertices, because moving the whole mesh would need no refit. */
export function moveCrystal([mesh]: readonly kit.Model[], { crystalFromAbove }: State): void {
  if (mesh?.name !== LOOSE_MESH) return;
  const position = mesh.geometry.getAttribute('position');
  const [dx, dz] = [crystalFromAbove.x - HOME.x, crystalFromAbove.y - HOME.y];
  for (const { a, b, c, faceIndex } of LOOSE_LEAF.faces)
    [a, b, c].forEach(({ x, y, z }, i) => position.setXYZ(3 * faceIndex + i, x + dx, y, z + dz));
  position.needsUpdate = true;
  // Raycaster would keep the sphere of the first vertices that it saw.
  mesh.geometry.computeBoundingSphere();
}

/** The same cuts over moved triangles, with the old boxes or with new ones. */
function treeOver(node: TreeNode, moved: readonly Face[], refits: boolean): TreeNode {
  const children = node.children.map((child) => treeOver(child, moved, refits));
  const faces = node.faces.flatMap(({ faceIndex }) => moved[faceIndex] ?? []);
  const held = [...faces, ...children.flatMap(leavesOf).flatMap((leaf) => leaf.faces)];
  return { box: refits ? boxAroundFaces(held) : node.box, children, faces };
}

const facesOf = kit.perFrame(({ meshes: [mesh] }: Frame) =>
  mesh ? asFaces(trianglesOf(mesh)) : CRYSTAL_FACES,
);

/** What has become of a node of the first tree. */
const nodeIn = (frame: Frame, node: TreeNode, refits = frame.state.refits): TreeNode =>
  treeOver(node, facesOf(frame), refits);

const totalSurface = ({ box, children }: TreeNode): number =>
  children.reduce((sum, child) => sum + totalSurface(child), surfaceArea(box));

function crystalOf(faceIndex: number | undefined): string {
  const leaf = LEAVES.find(({ faces }) => faces.some((face) => face.faceIndex === faceIndex));
  return leaf ? nameOf(leaf) : 'none';
}

export const REFIT: kit.Step<State> = {
  scene: {
    ...CRYSTALS,
    build: () =>
      CRYSTALS.build().map((model, i) => (i ? model : Object.assign(model, { name: LOOSE_MESH }))),
  },
  set: { pixel: kit.pixelOn(VIEW, vec3(0.77, 0.66, -1)) },

  readout(frame) {
    const { worldRay, hit } = frame.trace;
    const tree = nodeIn(frame, CRYSTAL_TREE);
    return {
      'Pointing at': crystalOf(hit?.meshIndex === 0 ? hit.faceIndex : undefined),
      'The walk finds': crystalOf(visitsOf(worldRay, tree).at(-1)?.best?.faceIndex),
      Surface: `${((100 * totalSurface(tree)) / totalSurface(CRYSTAL_TREE)).toFixed(0)}%`,
    };
  },

  draw(frame) {
    const { crystalFromAbove, refits } = frame.state;
    const affected = { tone: refits ? 'object' : 'wrong', shape: 'affected', size: 2 } as const;
    const holders = NODES.filter((node) => leavesOf(node).includes(LOOSE_LEAF));
    const lookOf = (node: TreeNode): kit.Style =>
      holders.includes(node) ? affected : { tone: 'muted', size: 1, opacity: 0.6 };
    const moveTo = ({ x, y }: Vec2): Partial<State> => ({
      crystalFromAbove: kit.vec2(MathUtils.clamp(x, -1.3, 1.3), MathUtils.clamp(y, -2.4, 2.4)),
    });
    const marks = [
      NODES.map((node) => [
        footprint(nodeIn(frame, node).box, lookOf(node), marginOf(node)),
        nodeMarks(node, lookOf(node)),
        node.children.map((child) => branch(node, child, lookOf(child))),
      ]),
      kit.label(kit.vec2(5, 3.1), refits ? 'measured again' : 'measured before E moved', {
        ...affected,
        tick: true,
        side: 'c',
      }),
      rayFromAbove(frame.trace.worldRay),
      kit.handle(crystalFromAbove, { name: 'Crystal E', tone: 'object', moveTo }),
      kit.label(crystalFromAbove, 'E', { tone: 'ink', shape: 'loose', side: 'w' }),
    ];
    return {
      camera: kit.onScreen(frame, wire(nodeIn(frame, LOOSE_LEAF).box, affected)),
      diagram: besidePlan(
        'From above, and the tree',
        marks,
        (leaf) => nodeIn(frame, leaf, true).box,
      ),
    };
  },
};
