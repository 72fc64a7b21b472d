// Sifts many points or edges for the few that a ray's line passes near. ../segment.ts then measures those.
import type { Box } from '../box.ts';
import { growBox } from '../box.ts';
import type { Bvh } from './bvh.ts';
import type { BvhWalk, LeafSink } from './BvhWalk.ts';
import type { FlatRay } from './FlatRay.ts';
import type { Primitives } from './items.ts';

/** Told of each primitive that may be near enough. It may bring `far` nearer. */
export interface NearSink {
  readonly near: number;
  readonly far: number;
  found(firstCorner: number): void;
}

export class NearScan implements LeafSink {
  private readonly primitives: Primitives;
  private readonly ray: FlatRay;
  private readonly margin: number;
  private readonly sink: NearSink;

  constructor(primitives: Primitives, ray: FlatRay, margin: number, sink: NearSink) {
    this.primitives = primitives;
    this.ray = ray;
    // A hair more, so that rounding here never overrules the exact measure.
    this.margin = 1.001 * margin + 1e-12 * (Math.abs(ray.x) + Math.abs(ray.y) + Math.abs(ray.z));
    this.sink = sink;
  }

  get near(): number {
    return this.sink.near;
  }

  get far(): number {
    return this.sink.far;
  }

  run(bounds: Box, bvh: Bvh | null, walk: BvhWalk): void {
    const { ray, margin } = this;
    if (margin < Infinity && !ray.mayHit(growBox(bounds, margin), this.near, this.far)) return;
    if (bvh) walk.walk(bvh, ray, this, margin);
    else this.leaf(null, 0, this.primitives.count);
  }

  leaf(order: Uint32Array | null, from: number, to: number): void {
    const {
      start,
      joining: { size, stride },
    } = this.primitives;
    for (let i = from; i < to; i++) {
      const first = start + stride * (order ? (order[i] ?? 0) : i);
      const last = first + size - 1;
      const isNear =
        this.passes(first, last) ||
        (size === 3 && (this.passes(first, first + 1) || this.passes(first + 1, last)));
      if (isNear) this.sink.found(first);
    }
  }

  /** Whether the segment between two corners comes within the margin. They may be the same corner. */
  private passes(fromCorner: number, toCorner: number): boolean {
    const { positions, indices } = this.primitives.corners;
    const { x, y, z, dx, dy, dz } = this.ray;
    const most = this.margin * this.margin * (dx * dx + dy * dy + dz * dz);

    // A cross product with the direction looks along the ray, so that the ray shrinks to the origin.
    const a = 3 * (indices ? (indices[fromCorner] ?? 0) : fromCorner);
    const ax = positions[a] ?? NaN;
    const ay = positions[a + 1] ?? NaN;
    const az = positions[a + 2] ?? NaN;
    const px = (ay - y) * dz - (az - z) * dy;
    const py = (az - z) * dx - (ax - x) * dz;
    const pz = (ax - x) * dy - (ay - y) * dx;
    if (px * px + py * py + pz * pz <= most) return true;
    if (toCorner === fromCorner) return false;

    // Look at the edge in the same way, and go along it to where it is nearest to the origin.
    const b = 3 * (indices ? (indices[toCorner] ?? 0) : toCorner);
    const edgeX = (positions[b] ?? NaN) - ax;
    const edgeY = (positions[b + 1] ?? NaN) - ay;
    const edgeZ = (positions[b + 2] ?? NaN) - az;
    const ex = edgeY * dz - edgeZ * dy;
    const ey = edgeZ * dx - edgeX * dz;
    const ez = edgeX * dy - edgeY * dx;
    const s = Math.min(1, -(px * ex + py * ey + pz * ez) / (ex * ex + ey * ey + ez * ez));
    return s > 0 && (px + s * ex) ** 2 + (py + s * ey) ** 2 + (pz + s * ez) ** 2 <= most;
  }
}
