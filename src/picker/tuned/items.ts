// All that a tree needs to know about what it holds: how many things there are, and where each one lies.

/** Min x, y and z, then max x, y and z. */
export type FlatBox = Float64Array;

export interface Items {
  readonly count: number;
  /** Grows `box` around items `from` up to `to`, in `order` if there is one. It passes over NaN. */
  grow(box: FlatBox, order: Uint32Array | null, from: number, to: number): void;
}

export function emptyBox(box: FlatBox): FlatBox {
  box[0] = box[1] = box[2] = Infinity;
  box[3] = box[4] = box[5] = -Infinity;
  return box;
}

/** How corners make up a primitive: each has `size` of them, and starts `stride` after the last. */
export interface Joining {
  readonly size: number;
  readonly stride: number;
}

export const TRIANGLES: Joining = { size: 3, stride: 3 };
export const SEGMENTS: Joining = { size: 2, stride: 2 };
export const LINE_STRIP: Joining = { size: 2, stride: 1 };
export const POINTS: Joining = { size: 1, stride: 1 };

export interface Corners {
  /** x, y, z of each vertex. */
  readonly positions: ArrayLike<number>;
  /** The vertex at each corner. Null if corner i is simply vertex i. */
  readonly indices: ArrayLike<number> | null;
}

/** The triangles, segments or points that the corners from `start` up to `end` make. */
export class Primitives implements Items {
  readonly count: number;
  readonly corners: Corners;
  readonly joining: Joining;
  readonly start: number;

  constructor(corners: Corners, joining: Joining, start: number, end: number) {
    this.corners = corners;
    this.joining = joining;
    this.start = start;
    this.count = Math.max(0, Math.floor((end - start - joining.size) / joining.stride) + 1);
  }

  grow(box: FlatBox, order: Uint32Array | null, from: number, to: number): void {
    const { positions, indices } = this.corners;
    const { size, stride } = this.joining;
    let minX = box[0] ?? NaN,
      minY = box[1] ?? NaN,
      minZ = box[2] ?? NaN;
    let maxX = box[3] ?? NaN,
      maxY = box[4] ?? NaN,
      maxZ = box[5] ?? NaN;
    for (let i = from; i < to; i++) {
      const first = this.start + stride * (order ? (order[i] ?? 0) : i);
      for (let corner = first; corner < first + size; corner++) {
        const at = 3 * (indices ? (indices[corner] ?? 0) : corner);
        const x = positions[at] ?? NaN;
        const y = positions[at + 1] ?? NaN;
        const z = positions[at + 2] ?? NaN;
        if (x < minX) box[0] = minX = x;
        if (y < minY) box[1] = minY = y;
        if (z < minZ) box[2] = minZ = z;
        if (x > maxX) box[3] = maxX = x;
        if (y > maxY) box[4] = maxY = y;
        if (z > maxZ) box[5] = maxZ = z;
      }
    }
  }

  /** A 1 for each primitive with a vertex that is not where it was. Comparing is far quicker than measuring. */
  movedSince(earlier: ArrayLike<number>): Uint8Array {
    const { positions, indices } = this.corners;
    const { size, stride } = this.joining;
    const hasVertexMoved = differences(positions, earlier);
    const hasMoved = new Uint8Array(this.count);
    const end = this.start + stride * (this.count - 1) + size;
    for (let corner = this.start; corner < end; corner++) {
      if (hasVertexMoved[indices ? (indices[corner] ?? 0) : corner] === 0) continue;
      // In a strip, a corner belongs to two segments.
      const last = Math.floor((corner - this.start) / stride);
      hasMoved.fill(1, Math.max(0, last - size + stride), last + 1);
    }
    return hasMoved;
  }
}

/** A 1 for each vertex that differs. */
function differences(positions: ArrayLike<number>, earlier: ArrayLike<number>): Uint8Array {
  const flags = new Uint8Array(positions.length / 3);
  for (let vertex = 0, at = 0; vertex < flags.length; vertex++, at += 3) {
    const isSame =
      positions[at] === earlier[at] &&
      positions[at + 1] === earlier[at + 1] &&
      positions[at + 2] === earlier[at + 2];
    if (!isSame) flags[vertex] = 1;
  }
  return flags;
}

/** Things that are known by their boxes, such as instances. To a tree, a box is the segment from its min to its max. */
export function boxesAsItems(flatBoxes: Float64Array): Items {
  return new Primitives({ positions: flatBoxes, indices: null }, SEGMENTS, 0, flatBoxes.length / 3);
}
