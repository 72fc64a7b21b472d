import * as layout from './bvh.ts';
import { inverseOf, type FlatRay } from './FlatRay.ts';

// The compiler folds a module's own constants into the loop, but not imported ones.
const { COUNT_BITS, COUNT_MASK, MOST_DEPTH, NODE_SHORTS, NODE_WORDS } = layout;

/** Given each leaf that the ray enters within its range, nearest first. It may bring `far` nearer. */
export interface LeafSink {
  readonly near: number;
  readonly far: number;
  /** The leaf's items are `order[from]` up to `order[to]`. */
  leaf(order: Uint32Array, from: number, to: number): void;
}

/** A box's t and a triangle's round differently. This keeps a hit at exactly near or far. */
const SLACK = 1 + 1e-12;

/** Each walk that may run inside another needs a stack of its own. */
export class BvhWalk {
  /** The links of the nodes that wait, and the t at which the ray enters each. */
  private readonly waitingLinks = new Uint32Array(MOST_DEPTH);
  private readonly waitingTs = new Float64Array(MOST_DEPTH);

  /** With a margin, it also enters the boxes that the ray passes that near to. */
  walk(
    { boxes, links, order, grid: { origin, scale } }: layout.Bvh,
    ray: FlatRay,
    sink: LeafSink,
    margin = 0,
  ): void {
    const { waitingLinks, waitingTs } = this;

    // Take the ray to the tree's grid. A wall at w is then met at t = (w − x) × perX.
    const x = (ray.x - origin.x) * scale.x;
    const y = (ray.y - origin.y) * scale.y;
    const z = (ray.z - origin.z) * scale.z;
    const perX = inverseOf(ray.dx * scale.x);
    const perY = inverseOf(ray.dy * scale.y);
    const perZ = inverseOf(ray.dz * scale.z);

    // The direction's signs say by which wall of every box it enters, and by which it leaves.
    const inX = perX < 0 ? 3 : 0;
    const inY = perY < 0 ? 4 : 1;
    const inZ = perZ < 0 ? 5 : 2;
    const [outX, outY, outZ] = [3 - inX, 5 - inY, 7 - inZ];

    // Growing every box is the same as starting farther on for its entries, and farther back for its exits.
    const growX = Math.sign(perX) * margin * scale.x;
    const growY = Math.sign(perY) * margin * scale.y;
    const growZ = Math.sign(perZ) * margin * scale.z;
    const [xIn, yIn, zIn] = [x + growX, y + growY, z + growZ];
    const [xOut, yOut, zOut] = [x - growX, y - growY, z - growZ];

    const near = sink.near / SLACK;
    let far = sink.far * SLACK;
    let link = links[3] ?? 0;
    let waiting = 0;
    for (;;) {
      const first = link >>> COUNT_BITS;
      if ((link & COUNT_MASK) > 0) {
        sink.leaf(order, first, first + (link & COUNT_MASK));
        far = sink.far * SLACK;
      } else {
        // Find when the ray enters and leaves each slab of both children's boxes.
        const a = NODE_SHORTS * first;
        const b = a + NODE_SHORTS;
        const aX = ((boxes[a + inX] ?? 0) - xIn) * perX;
        const aY = ((boxes[a + inY] ?? 0) - yIn) * perY;
        const aZ = ((boxes[a + inZ] ?? 0) - zIn) * perZ;
        const bX = ((boxes[b + inX] ?? 0) - xIn) * perX;
        const bY = ((boxes[b + inY] ?? 0) - yIn) * perY;
        const bZ = ((boxes[b + inZ] ?? 0) - zIn) * perZ;
        const hitsA = overlap(
          aX,
          aY,
          aZ,
          ((boxes[a + outX] ?? 0) - xOut) * perX,
          ((boxes[a + outY] ?? 0) - yOut) * perY,
          ((boxes[a + outZ] ?? 0) - zOut) * perZ,
          near,
          far,
        );
        const hitsB = overlap(
          bX,
          bY,
          bZ,
          ((boxes[b + outX] ?? 0) - xOut) * perX,
          ((boxes[b + outY] ?? 0) - yOut) * perY,
          ((boxes[b + outZ] ?? 0) - zOut) * perZ,
          near,
          far,
        );

        // Go into the one that it hits. If it hits both, the farther one waits.
        if (hitsA | hitsB) {
          let next = 1 - hitsA;
          if (hitsA & hitsB) {
            const entersA = Math.max(aX, aY, aZ);
            const entersB = Math.max(bX, bY, bZ);
            next = +(entersB < entersA);
            waitingLinks[waiting] = links[NODE_WORDS * (first + 1 - next) + 3] ?? 0;
            waitingTs[waiting++] = Math.max(entersA, entersB);
          }
          link = links[NODE_WORDS * (first + next) + 3] ?? 0;
          continue;
        }
      }

      // Take the next waiting node that starts before the best hit.
      do {
        if (waiting === 0) return;
        waiting--;
      } while ((waitingTs[waiting] ?? 0) > far);
      link = waitingLinks[waiting] ?? 0;
    }
  }
}

/**
 * 1 if every entry comes before every exit, and else 0. `&&` or `Math.max` would branch, and the processor
 * would often guess those branches wrongly.
 */
function overlap(
  inX: number,
  inY: number,
  inZ: number,
  outX: number,
  outY: number,
  outZ: number,
  near: number,
  far: number,
): number {
  const onX = +(inX <= outY) & +(inX <= outZ) & +(inX <= far) & +(near <= outX);
  const onY = +(inY <= outX) & +(inY <= outZ) & +(inY <= far) & +(near <= outY);
  const onZ = +(inZ <= outX) & +(inZ <= outY) & +(inZ <= far) & +(near <= outZ);
  return onX & onY & onZ;
}
