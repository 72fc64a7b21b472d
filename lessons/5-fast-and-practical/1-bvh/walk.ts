// The pointer's walk through the step's tree, and how a box of it is drawn.
import * as kit from '#kit/figure';
import { visitsOf, type Box, type Vec3 } from '#picker';
import { CRYSTAL_TREE } from './crystals.ts';
import type { Frame } from './state.ts';
import { treeOf } from './stillLifeTree.ts';

export const walkOf = kit.perFrame((frame: Frame) =>
  visitsOf(
    frame.trace.worldRay,
    frame.scene === kit.STILL_LIFE ? treeOf(frame, frame.state.rule) : CRYSTAL_TREE,
  ),
);

export const wire = (box: Box, style: kit.Style): kit.Marks<Vec3> =>
  kit.segments(kit.boxEdges(box), style);
