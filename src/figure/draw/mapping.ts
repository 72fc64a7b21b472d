// How each view turns a mark's points into canvas pixels, and a dragged pixel back into a point.
import { invert } from '../../picker/invert.ts';
import { divideByW, transform, transformPoint, type Mat4 } from '../../picker/matrix.ts';
import { pointAt } from '../../picker/ray.ts';
import { ndcToScreen, screenToNdc, type Size } from '../../picker/screen.ts';
import { dot, subtract, vec3, type Vec2, type Vec3 } from '../../picker/vector.ts';
import type { Diagram } from '../model/figure.ts';
import type { Handle, Mark } from '../model/marks.ts';

export interface Mapping<Point extends Vec2> {
  toCanvas(point: Point): Vec2 | null;
  /** Where a handle that is now at `from` goes when it is dragged to `pixel`. */
  fromCanvas(pixel: Vec2, from: Point, handle: Handle<Point>): Point | null;
}

/** The marks in canvas pixels, without those that have no place there. */
export function mapMarks<Point extends Vec2>(
  marks: readonly Mark<Point>[],
  mapping: Mapping<Point>,
): Mark<Vec2>[] {
  return marks.flatMap((mark): Mark<Vec2>[] => {
    const points = mark.points.flatMap((point) => mapping.toCanvas(point) ?? []);
    const [from] = mark.points;
    if (!from || points.length < mark.points.length) return [];
    if (!points.every(({ x, y }) => Number.isFinite(x + y))) return [];
    if (mark.kind !== 'handle') return [{ ...mark, points }];

    const moveTo = (pixel: Vec2): object => {
      const point = mapping.fromCanvas(pixel, from, mark);
      return point ? mark.moveTo(point) : {};
    };
    return [{ ...mark, points, moveTo }];
  });
}

export function flatMapping(offset: Vec2, scale: Vec2): Mapping<Vec2> {
  return {
    toCanvas: ({ x, y }) => ({ x: offset.x + x * scale.x, y: offset.y + y * scale.y }),
    fromCanvas: ({ x, y }) => ({ x: (x - offset.x) / scale.x, y: (y - offset.y) / scale.y }),
  };
}

/** Centres a diagram at one scale for both axes, beside or below what covers the view's top left. */
export function diagramMapping(
  { topLeft, bottomRight }: Diagram,
  view: Size,
  covered: Size,
): Mapping<Vec2> {
  const span = { x: bottomRight.x - topLeft.x, y: bottomRight.y - topLeft.y };
  const zoomFrom = ({ x, y }: Vec2): number =>
    Math.min((view.width - x) / Math.abs(span.x), (view.height - y) / Math.abs(span.y));
  const [beside, below] = [
    { x: covered.width, y: 0 },
    { x: 0, y: covered.height },
  ];
  const corner = zoomFrom(beside) > zoomFrom(below) ? beside : below;

  const scale = {
    x: zoomFrom(corner) * Math.sign(span.x),
    y: zoomFrom(corner) * Math.sign(span.y),
  };
  const offset = {
    x: (corner.x + view.width) / 2 - scale.x * (topLeft.x + span.x / 2),
    y: (corner.y + view.height) / 2 - scale.y * (topLeft.y + span.y / 2),
  };
  return flatMapping(offset, scale);
}

export function observerMapping(clipFromWorld: Mat4, view: Size): Mapping<Vec3> {
  return {
    toCanvas(worldPoint: Vec3): Vec2 | null {
      const clip = transform(clipFromWorld, { ...worldPoint, w: 1 });
      return clip.w > 1e-6 ? ndcToScreen(divideByW(clip), view) : null;
    },

    // Dragging is picking too: cast the observer's ray at the handle's plane.
    fromCanvas(pixel: Vec2, from: Vec3, { planeNormal }: Handle<Vec3>): Vec3 | null {
      const ndc = screenToNdc(pixel, view);
      const worldFromClip = invert(clipFromWorld);
      const origin = transformPoint(worldFromClip, vec3(ndc.x, ndc.y, -1));
      const direction = subtract(transformPoint(worldFromClip, vec3(ndc.x, ndc.y, 0)), origin);
      const normal = planeNormal ?? direction;
      const t = dot(subtract(from, origin), normal) / dot(direction, normal);
      return t > 0 && t < Infinity ? pointAt({ origin, direction }, t) : null;
    },
  };
}
