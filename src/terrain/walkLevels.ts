// The readable search of the min/max levels. TerrainPicker is the same search, tuned.
import { growBox, intersectBox, type Box } from '../picker/box.ts';
import type { Ray } from '../picker/ray.ts';
import { length, vec3 } from '../picker/vector.ts';
import { gridSize } from './gridMesh.ts';
import { quartersOf, type Block, type HeightLevels } from './HeightLevels.ts';
import { intersectCell, type TerrainHit } from './intersectFaces.ts';
import type { Terrain } from './terrain.ts';

/** Told of each box that is tested, and whether the ray enters it. */
export type BlockWatcher = (block: Block, box: Box, isEntered: boolean) => void;

/** Null if the block holds no ground. */
function boxOfBlock(terrain: Terrain, levels: HeightLevels, block: Block): Box | null {
  const bounds = levels.boundsOf(block);
  if (!bounds || bounds.low > bounds.high) return null;
  const { width, depth } = gridSize(terrain);
  const side = 2 ** block.level * terrain.spacing;
  const [x, z] = [block.column * side, block.row * side];
  return {
    min: vec3(x, bounds.low * terrain.heightScale, z),
    max: vec3(
      Math.min(x + side, width),
      bounds.high * terrain.heightScale,
      Math.min(z + side, depth),
    ),
  };
}

// #region levels
export function intersectByLevels(
  objectRay: Ray,
  terrain: Terrain,
  levels: HeightLevels,
  watch?: BlockWatcher,
): TerrainHit | null {
  let nearest: TerrainHit | null = null;

  function search(block: Block): void {
    // Skip the whole block if the ray misses its box, or has hit something before it.
    const box = boxOfBlock(terrain, levels, block);
    if (!box) return;
    const range = { near: 0, far: nearest?.t ?? Infinity };
    const isEntered = intersectBox(objectRay, withSlack(box, objectRay), range) !== null;
    watch?.(block, box, isEntered);
    if (!isEntered) return;

    // Look in its quarters, or test the two triangles of a single cell.
    if (block.level > 0) {
      nearestFirst(quartersOf(block), objectRay).forEach(search);
    } else {
      const hit = intersectCell(objectRay, terrain, block);
      if (hit && hit.t < range.far) nearest = hit;
    }
  }

  search(levels.root);
  return nearest;
}
// #endregion

function nearestFirst(quarters: Block[], { direction }: Ray): Block[] {
  const order = ({ row, column }: Block): number =>
    column * Math.sign(direction.x) + row * Math.sign(direction.z);
  return quarters.sort((first, second) => order(first) - order(second));
}

/** The box test rounds too, and must not reject a hit on the box's own surface. */
function withSlack(box: Box, { origin }: Ray): Box {
  return growBox(box, 1e-12 * (length(origin) + length(box.max)));
}
