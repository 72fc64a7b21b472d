// The tree beside the plan: as it is built, and as it is walked.
import * as kit from '#kit/figure';
import { leavesOf, pointAt, type Ray, type TreeNode, type Vec2, type Visit } from '#picker';
import { CRYSTAL_TREE, LEAF_SIZE, LEAVES, nameOf } from './crystals.ts';
import { besidePlan, footprint, fromAbove, rayFromAbove } from './plan.ts';

const NODE_HEIGHT = 0.54;
const LEVELS = Math.log2(LEAVES.length);

const heightOf = (node: TreeNode): number => Math.log2(leavesOf(node).length);
export const marginOf = (node: TreeNode): number => 0.075 * heightOf(node);

function placeOf(node: TreeNode): Vec2 {
  const columns = leavesOf(node).map((leaf) => LEAVES.indexOf(leaf));
  const middle = (Math.min(...columns) + Math.max(...columns)) / 2;
  return kit.vec2(2.35 + 0.76 * middle, -2.2 + 1.37 * (LEVELS - heightOf(node)));
}

const above = (node: TreeNode, share: number): Vec2 =>
  kit.vec2(placeOf(node).x, placeOf(node).y - share * NODE_HEIGHT);

export function nodeMarks(node: TreeNode, style: kit.Style): kit.Marks<Vec2> {
  const width = node.children.length > 0 ? 1.1 : 0.58;
  const { x, y } = above(node, 0.5);
  const corners = kit.rectangle(kit.vec2(x - width / 2, y), { width, height: NODE_HEIGHT });
  return [
    kit.area(corners, { ...style, opacity: style.dashed ? 0.03 : 0.13 * (style.opacity ?? 1) }),
    kit.outline(corners, style),
    kit.label(placeOf(node), nameOf(node), { ...style, tick: true, side: 'c' }),
  ];
}

export function branch(parent: TreeNode, child: TreeNode, style: kit.Style): kit.Marks<Vec2> {
  return kit.line([above(parent, -0.5), above(child, 0.5)], style);
}

/** Level by level, from the root. */
export const NODES = [CRYSTAL_TREE];
for (const node of NODES) NODES.push(...node.children);

/** The nodes that have not been cut yet, after that many cuts. */
export function tipsAfter(cuts: number): TreeNode[] {
  return NODES.slice(cuts, 2 * cuts + 1);
}

export function buildDiagram(cuts: number): kit.Diagram {
  const done = { tone: 'muted', shape: 'parents', size: 1.25 } as const;
  const tip = { tone: 'object', shape: 'tips', size: 2.25 } as const;
  return besidePlan('From above, and the tree', [
    NODES.slice(0, cuts).map((node) => [
      footprint(node.box, { ...done, opacity: 0.6 }, marginOf(node)),
      nodeMarks(node, done),
      node.children.map((child) => branch(node, child, done)),
    ]),
    tipsAfter(cuts).map((node) => [
      footprint(node.box, tip, marginOf(node)),
      nodeMarks(node, tip),
      kit.label(above(node, -1.24), String(LEAF_SIZE * leavesOf(node).length), {
        ...tip,
        tick: true,
        side: 'c',
      }),
    ]),
    kit.label(kit.vec2(5, 3.35), 'under each: its triangles', {
      tone: 'muted',
      tick: true,
      side: 'c',
    }),
  ]);
}

export function styleOf({ entry, isOpened }: Visit): kit.Style {
  if (isOpened) return { tone: 'object', shape: 'opened', size: 2 };
  return entry === null
    ? { tone: 'muted', shape: 'missed', size: 1.5, dashed: true }
    : { tone: 'second', shape: 'beyond', size: 2, dashed: true };
}

export function walkDiagram(ray: Ray, visits: readonly Visit[]): kit.Diagram {
  const unseen = { tone: 'muted', size: 1, opacity: 0.45 } as const;
  const latest = visits.at(-1);
  const lookOf = (node: TreeNode): kit.Style => {
    const visit = visits.find((seen) => seen.node === node);
    return visit ? { ...styleOf(visit), ...(visit === latest && { size: 3.5 }) } : unseen;
  };
  const best = latest?.best && fromAbove(pointAt(ray, latest.best.t));
  return besidePlan('From above, and the tree', [
    NODES.map((node) => [
      nodeMarks(node, lookOf(node)),
      node.children.map((child) => branch(node, child, { ...lookOf(child), size: 1.5 })),
    ]),
    visits.map(({ node, entry }) => {
      const text = entry === null ? 'miss' : kit.formatNumber(entry, 1);
      return [
        footprint(node.box, lookOf(node), marginOf(node)),
        kit.label(above(node, -1.24), text, {
          ...lookOf(node),
          tick: true,
          side: 'c',
          haloed: node.children.length > 0,
        }),
      ];
    }),
    kit.label(kit.vec2(5, 3.35), 'under each: its entry t', {
      tone: 'muted',
      tick: true,
      side: 'c',
    }),
    rayFromAbove(ray),
    best ? kit.dot(best, { tone: 'ink', shape: 'best', size: 4 }) : null,
  ]);
}
