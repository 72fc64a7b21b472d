// The left half of this lesson's diagrams: the crystals from above.
import * as kit from '#kit/figure';
import {
  growBox,
  intersectBox,
  pointAt,
  vec3,
  WHOLE_RAY,
  type Box,
  type Ray,
  type TreeNode,
  type Vec2,
  type Vec3,
} from '#picker';
import { LEAVES, nameOf } from './crystals.ts';

const SHOWN: Box = { min: vec3(-1.75, -100, -2.8), max: vec3(1.6, 100, 3) };

export const fromAbove = ({ x, z }: Vec3): Vec2 => kit.vec2(x, z);

export const centreFromAbove = ({ min, max }: Box): Vec2 => fromAbove(kit.blend(min, max, 0.5));

/** `boxOf` says where a leaf's crystal stands now. */
export function besidePlan(
  title: string,
  marks: kit.Marks<Vec2>,
  boxOf = (leaf: TreeNode): Box => leaf.box,
): kit.Diagram {
  const crystals = LEAVES.map((leaf) => {
    const { min, max } = boxOf(leaf);
    const { x, y: z } = centreFromAbove({ min, max });
    const tips = [kit.vec2(min.x, z), kit.vec2(x, min.z), kit.vec2(max.x, z), kit.vec2(x, max.z)];
    return [
      kit.area(tips, { tone: 'muted', opacity: 0.3 }),
      kit.label(kit.vec2(x, z), nameOf(leaf), { tone: 'ink', tick: true, side: 'c' }),
    ];
  });
  return {
    title,
    topLeft: kit.vec2(-1.9, -3.2),
    bottomRight: kit.vec2(8.2, 3.7),
    marks: [crystals, marks],
  };
}

/** Nested boxes share walls. `margin` draws them a little apart. */
export function footprint(box: Box, style: kit.Style, margin = 0): kit.Marks<Vec2> {
  const { min, max } = growBox(box, margin);
  const corners = kit.rectangle(fromAbove(min), { width: max.x - min.x, height: max.z - min.z });
  return [
    !style.dashed && kit.area(corners, { ...style, opacity: 0.06 }),
    kit.outline(corners, style),
  ];
}

export function rayFromAbove(ray: Ray): kit.Marks<Vec2> {
  const part = intersectBox(ray, SHOWN, WHOLE_RAY);
  const style = { tone: 'world', shape: 'ray', size: 2.5 } as const;
  return (
    part && kit.arrow(fromAbove(pointAt(ray, part.near)), fromAbove(pointAt(ray, part.far)), style)
  );
}
