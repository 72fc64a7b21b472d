// Another answer, drawn beside the right one: a naive method's, or a student's.
import { MathUtils } from 'three';
import { nearestHit } from '../../picker/intersectScene.ts';
import { isFiniteRay, normalizeRay, pointAt, type Ray } from '../../picker/ray.ts';
import { tracePick } from '../../picker/trace.ts';
import { distance, type Vec2, type Vec3 } from '../../picker/vector.ts';
import { blend } from '../model/blend.ts';
import type { Frame } from '../model/frame.ts';
import { arrow, flatten, label, line, ring, type Marks } from '../model/marks.ts';
import type { SecondTrace } from '../model/secondTrace.ts';
import type { Tone } from '../model/tones.ts';
import { missLength, onScreen, pixelOf } from './pick.ts';

export interface BothViews {
  readonly camera: Marks<Vec2>;
  readonly observer: Marks<Vec3>;
}

export function secondTrace(frame: Frame, trace: SecondTrace, text: string, tone: Tone): BothViews {
  const { state, camera, meshes } = frame;
  const given =
    trace.worldRay ?? (trace.pixel && tracePick(trace.pixel, state.size, camera, []).worldRay);
  const ray = given && isFiniteRay(normalizeRay(given)) ? normalizeRay(given) : null;
  const hit = trace.hit === undefined ? ray && nearestHit(ray, meshes) : trace.hit;
  const length = missLength(frame);
  const end = hit?.worldPoint ?? (ray && pointAt(ray, length));

  const style = { tone, shape: tone, side: 'se' } as const;
  // The eye itself has no pixel. A hit there is shown where its ray goes.
  const pixel =
    end && pixelOf(frame, ray && distance(end, ray.origin) < 1e-9 ? pointAt(ray, length) : end);
  const extra = flatten(trace.marks);
  return {
    camera: [
      pixel && strayPixel(frame, pixel, text, tone),
      onScreen(frame, extra),
      trace.screenMarks ?? null,
    ],
    observer: [
      end && [
        ray && line([ray.origin, end], { ...style, size: 3, dashed: true }),
        ray && !hit
          ? arrow(pointAt(ray, 0.97 * length), end, style)
          : ring(end, { ...style, size: 9 }),
        // A ray that flies out of the view keeps its name.
        label(ray && !hit ? pointAt(ray, 0.2 * length) : end, text, style),
      ],
      extra,
    ],
  };
}

/** A ring at the pixel, tied to the pointer. Off the canvas, its label waits at the edge. */
function strayPixel(
  { state: { size }, trace }: Frame,
  pixel: Vec2,
  text: string,
  tone: Tone,
): Marks<Vec2> {
  const style = { tone, shape: tone, side: 'se' } as const;
  const gap = { x: pixel.x - trace.pixel.x, y: pixel.y - trace.pixel.y };
  const shareInside = (axis: 'x' | 'y', limit: number): number =>
    gap[axis] === 0 ? 1 : (MathUtils.clamp(pixel[axis], 0, limit) - trace.pixel[axis]) / gap[axis];
  const isAtPointer = Math.hypot(gap.x, gap.y) < 0.01 * size.width;
  const share = isAtPointer
    ? 1
    : Math.min(shareInside('x', size.width), shareInside('y', size.height));
  const isInside = share > 1 - 1e-9;
  const end = isInside ? pixel : blend(trace.pixel, pixel, Math.max(0, share));
  return [
    isInside
      ? line([trace.pixel, end], { ...style, size: 1.5, dashed: true })
      : arrow(trace.pixel, end, { ...style, size: 1.5 }),
    isInside && ring(end, { ...style, size: isAtPointer ? 14 : undefined }),
    label(end, text, style),
  ];
}

/** What the real picker finds when it is handed a wrong ray. */
export function wrongRay(frame: Frame, worldRay: Ray, text: string): BothViews {
  return secondTrace(frame, { worldRay }, text, 'wrong');
}

/** What the real picker finds when it is handed a wrong pixel. */
export function wrongPixel(frame: Frame, pixel: Vec2, text: string): BothViews {
  return secondTrace(frame, { pixel }, text, 'wrong');
}
