// The watertight test of ../watertight.ts, tuned for many triangles and one ray.
import type { FlatRay } from './FlatRay.ts';
import type { Corners } from './items.ts';

/** Told of each hit within its range, from either side. It may bring `far` nearer. */
export interface TriangleSink {
  readonly near: number;
  readonly far: number;
  found(firstCorner: number, t: number, u: number, v: number, isFront: boolean): void;
}

export class TriangleScan {
  /** Which of x, y and z (0, 1, 2) lies across, up and along the ray. */
  private across = 0;
  private up = 0;
  private along = 0;
  private originAcross = NaN;
  private originUp = NaN;
  private originAlong = NaN;
  /** How far the ray drifts across and up for each unit along, and its speed along. */
  private driftAcross = NaN;
  private driftUp = NaN;
  private speed = NaN;

  /** Works out once all that depends on the ray alone. */
  aim({ x, y, z, dx, dy, dz }: FlatRay): void {
    // Go along the direction's largest component, because we divide by it.
    const [sizeX, sizeY, sizeZ] = [Math.abs(dx), Math.abs(dy), Math.abs(dz)];
    const along = sizeX >= sizeY && sizeX >= sizeZ ? 0 : sizeY >= sizeZ ? 1 : 2;
    this.along = along;
    this.across = (along + 1) % 3;
    this.up = (along + 2) % 3;
    this.originAlong = along === 0 ? x : along === 1 ? y : z;
    this.originAcross = along === 0 ? y : along === 1 ? z : x;
    this.originUp = along === 0 ? z : along === 1 ? x : y;
    this.speed = along === 0 ? dx : along === 1 ? dy : dz;
    this.driftAcross = (along === 0 ? dy : along === 1 ? dz : dx) / this.speed;
    this.driftUp = (along === 0 ? dz : along === 1 ? dx : dy) / this.speed;
  }

  /** Tests triangles `from` up to `to` of those that start at `startCorner`, in `order` if there is one. */
  scan(
    { positions, indices }: Corners,
    startCorner: number,
    order: Uint32Array | null,
    from: number,
    to: number,
    sink: TriangleSink,
  ): void {
    const { across, up, along, originAcross, originUp, originAlong, driftAcross, driftUp, speed } =
      this;
    for (let i = from; i < to; i++) {
      const corner = startCorner + 3 * (order ? (order[i] ?? 0) : i);
      const a = 3 * (indices ? (indices[corner] ?? 0) : corner);
      const b = 3 * (indices ? (indices[corner + 1] ?? 0) : corner + 1);
      const c = 3 * (indices ? (indices[corner + 2] ?? 0) : corner + 2);

      // Move the corners to a space where the ray is the z axis.
      const az = (positions[a + along] ?? NaN) - originAlong;
      const bz = (positions[b + along] ?? NaN) - originAlong;
      const cz = (positions[c + along] ?? NaN) - originAlong;
      const ax = (positions[a + across] ?? NaN) - originAcross - driftAcross * az;
      const bx = (positions[b + across] ?? NaN) - originAcross - driftAcross * bz;
      const cx = (positions[c + across] ?? NaN) - originAcross - driftAcross * cz;
      // Most of a whole mesh lies to one side of it. In a leaf, this branch costs more than it saves.
      if (!order && ax * bx > 0 && ax * cx > 0) continue;
      const ay = (positions[a + up] ?? NaN) - originUp - driftUp * az;
      const by = (positions[b + up] ?? NaN) - originUp - driftUp * bz;
      const cy = (positions[c + up] ?? NaN) - originUp - driftUp * cz;

      // Miss unless the ray lies on the same side of all three edges. `|` and `&` make that one branch.
      const areaA = bx * cy - by * cx;
      const areaB = cx * ay - cy * ax;
      const areaC = ax * by - ay * bx;
      if (
        (+(areaA < 0) | +(areaB < 0) | +(areaC < 0)) &
        (+(areaA > 0) | +(areaB > 0) | +(areaC > 0))
      )
        continue;

      // Blend the corners' depths. A triangle with no area gives NaN, which fails the comparison.
      const wholeArea = areaA + areaB + areaC;
      const u = areaB / wholeArea;
      const v = areaC / wholeArea;
      const t = (az + u * (bz - az) + v * (cz - az)) / speed;
      if (t >= sink.near && t <= sink.far) sink.found(corner, t, u, v, wholeArea * speed < 0);
    }
  }
}
