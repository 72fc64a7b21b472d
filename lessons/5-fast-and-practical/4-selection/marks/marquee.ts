import * as kit from '#kit/figure';
import {
  intersectPlane,
  marqueeBetween,
  pointAt,
  screenToNdc,
  type Vec2,
  type Vec3,
} from '#picker';
import { worldRayAt } from '../game/picking.ts';

const MARQUEE = { tone: 'screen', shape: 'marquee' } as const;
const FRUSTUM = { tone: 'view', shape: 'small-frustum' } as const;

/** An edge that would meet the ground farther off than this stops in the air. */
const LONGEST_EDGE = 10.5;

export interface Corners {
  readonly start: Vec2;
  readonly end: Vec2;
}

function cornerPixels({ start, end }: Corners): Vec2[] {
  const { min, max } = marqueeBetween(start, end);
  return kit.rectangle(min, { width: max.x - min.x, height: max.y - min.y });
}

function cornersAtDepth(frame: kit.Frame, corners: Corners, depth: number): Vec3[] {
  return cornerPixels(corners).map((pixel) =>
    kit.atDepth(frame, screenToNdc(pixel, frame.state.size), depth),
  );
}

export function marqueeOnScreen(corners: Corners): kit.Marks<Vec2> {
  const pixels = cornerPixels(corners);
  return [
    kit.area(pixels, { ...MARQUEE, opacity: 0.1 }),
    kit.outline(pixels, { ...MARQUEE, size: 2 }),
    kit.dot(corners.start, MARQUEE),
  ];
}

/** All that is drawn inside the marquee: from the eye, through the picture, down to the ground. */
export function marqueeFrustum(frame: kit.Frame, corners: Corners): kit.Marks<Vec3> {
  const { eye, near } = frame.state;
  const feet = cornerPixels(corners).map((pixel) => {
    const worldRay = worldRayAt(frame.state, pixel);
    const t = intersectPlane(worldRay, { point: kit.ORIGIN, normal: kit.UP }) ?? Infinity;
    return pointAt(worldRay, Math.min(t - 0.03, LONGEST_EDGE));
  });
  return [
    pyramid(eye, feet, { ...FRUSTUM, size: 2 }),
    kit.nearPicture(frame, { tone: 'muted', size: 1.25 }),
    kit.outline(cornersAtDepth(frame, corners, 0.99 * near), { ...MARQUEE, size: 2 }),
  ];
}

/** What a test with no check on w lets in as well: the same frustum, mirrored through the eye. */
export function mirroredFrustum(frame: kit.Frame, corners: Corners): kit.Marks<Vec3> {
  const style = { tone: 'wrong', shape: 'wrong', size: 1.5 } as const;
  return pyramid(frame.state.eye, cornersAtDepth(frame, corners, -2.4), style);
}

function pyramid(apex: Vec3, base: Vec3[], style: kit.Style): kit.Marks<Vec3> {
  return [
    kit.outline(base, style),
    base.map((corner, i) => [
      kit.line([apex, corner], style),
      kit.area([apex, corner, base.at(i - 1) ?? corner], { ...style, opacity: 0.06 }),
    ]),
  ];
}
