// Measures how many pixels from a ray things are drawn.
import { boxCorners, type Box } from '../../picker/box.ts';
import { invert } from '../../picker/invert.ts';
import { entry, transform, transformPoint, type Mat4 } from '../../picker/matrix.ts';
import { pointAt, type Ray } from '../../picker/ray.ts';
import type { Size } from '../../picker/screen.ts';
import { stepsAlong } from '../../picker/segment.ts';
import { add, distance, dot, scale, subtract, vec3, type Vec3 } from '../../picker/vector.ts';
import type { CameraView } from './CameraView.ts';

const USUAL_HEIGHT = 1000;

export interface Sighting {
  readonly worldPoint: Vec3;
  readonly depth: number;
  /** Where the ray is at that depth. */
  readonly t: number;
  /** From there to the point, in pixels. Its z is 0. */
  readonly pixelOffset: Vec3;
}

const between = (a: Vec3, b: Vec3, share: number): Vec3 => add(a, scale(subtract(b, a), share));

/** How far in object space a step of 1 in the world can reach, at most. */
export function objectUnitsPerWorldUnit(worldFromObject: Mat4): number {
  return Math.hypot(...invert(worldFromObject).slice(0, 11));
}

export class PixelGauge {
  readonly size: Size;
  private readonly view: CameraView;
  private readonly worldRay: Ray;
  private readonly eye: Vec3;
  private readonly forward: Vec3;

  constructor(view: CameraView, worldRay: Ray, viewport: Size | null) {
    const { projection, worldFromView } = view.matrices;
    const column = (index: number): Vec3 =>
      vec3(
        entry(worldFromView, 0, index),
        entry(worldFromView, 1, index),
        entry(worldFromView, 2, index),
      );
    const aspect = Math.abs(entry(projection, 1, 1) / entry(projection, 0, 0));
    this.size = viewport ?? { width: aspect * USUAL_HEIGHT, height: USUAL_HEIGHT };
    this.view = view;
    this.worldRay = worldRay;
    this.eye = column(3);
    this.forward = scale(column(2), -1);
  }

  /** The margin in object space that takes in all within so many pixels, which may depend on the depth. */
  objectMargin(
    { min, max }: Box,
    worldFromObject: Mat4,
    pixelsAt: (depth: number) => number,
  ): number {
    // A pixel is largest at the back of the box.
    const depth = Math.max(
      this.view.nearDepth,
      ...boxCorners(min, max).map((corner) =>
        this.depthOf(transformPoint(worldFromObject, corner)),
      ),
    );
    const { projection } = this.view.matrices;
    const pixelsPerUnit = Math.min(
      Math.abs(entry(projection, 0, 0)) * this.size.width,
      Math.abs(entry(projection, 1, 1)) * this.size.height,
    );
    const worldMargin = (2 * this.wAt(depth) * pixelsAt(depth)) / pixelsPerUnit;
    return worldMargin * objectUnitsPerWorldUnit(worldFromObject);
  }

  /** Null if it is nearer than the camera draws. */
  sightPoint(worldPoint: Vec3): Sighting | null {
    return this.depthOf(worldPoint) >= this.view.nearDepth ? this.sight(worldPoint) : null;
  }

  /** The point of a segment that is drawn nearest. */
  sightSegment(worldA: Vec3, worldB: Vec3): Sighting | null {
    // Cut off what is before the near plane, since the divide by w would mirror it. A hair more keeps the new end drawn.
    const [depthA, depthB] = [this.depthOf(worldA), this.depthOf(worldB)];
    const depth = this.view.nearDepth + 1e-9 * Math.abs(depthB - depthA);
    if (!(Math.max(depthA, depthB) >= depth)) return null;
    const cut = between(worldA, worldB, (depth - depthA) / (depthB - depthA));
    const a = this.sight(depthA < depth ? cut : worldA);
    const b = this.sight(depthB < depth ? cut : worldB);

    // Seen end-on, its nearer end covers the rest.
    if (distance(a.pixelOffset, b.pixelOffset) < 1e-6) return a.depth <= b.depth ? a : b;

    // Find the nearest point on the screen. In the world it is nearer to the closer end, which is drawn larger.
    const along = stepsAlong(subtract(a.pixelOffset, b.pixelOffset), a.pixelOffset);
    const share = Math.min(1, Math.max(0, along));
    const [weightA, weightB] = [(1 - share) / this.wAt(a.depth), share / this.wAt(b.depth)];
    return this.sight(between(a.worldPoint, b.worldPoint, weightB / (weightA + weightB)));
  }

  private sight(worldPoint: Vec3): Sighting {
    const { worldRay, size } = this;
    const depth = this.depthOf(worldPoint);
    const t = (depth - this.depthOf(worldRay.origin)) / dot(worldRay.direction, this.forward);
    const { x, y } = transform(this.view.clipFromWorld, {
      ...subtract(worldPoint, pointAt(worldRay, t)),
      w: 0,
    });
    const w = this.wAt(depth);
    return {
      worldPoint,
      depth,
      t,
      pixelOffset: vec3((x * size.width) / (2 * w), (y * size.height) / (2 * w), 0),
    };
  }

  private depthOf(worldPoint: Vec3): number {
    return dot(subtract(worldPoint, this.eye), this.forward);
  }

  private wAt(depth: number): number {
    const { projection } = this.view.matrices;
    return entry(projection, 3, 3) - depth * entry(projection, 3, 2);
  }
}
