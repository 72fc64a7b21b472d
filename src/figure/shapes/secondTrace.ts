// Another answer, drawn beside the right one: a naive method's, or a student's.
import { MathUtils } from 'three';
import { nearestHit } from '../../picker/intersectScene.ts';
import { isFiniteRay, normalizeRay, pointAt, type Ray } from '../../picker/ray.ts';
import { tracePick } from '../../picker/trace.ts';
import { distance, type Vec2, type Vec3 } from '../../picker/vector.ts';
import { blend } from '../model/blend.ts';
import type { Frame } from '../model/scene.ts';
import { arrow, dot, flatten, label, line, ring, type Marks } from '../model/marks.ts';
import type { Probe, SecondTrace } from '../model/secondTrace.ts';
import type { Tone } from '../model/tones.ts';
import { vec2 } from './flat.ts';
import { missLength, onScreen, pixelOf, traceAt } from './pick.ts';

export interface BothViews {
  readonly camera: Marks<Vec2>;
  readonly observer: Marks<Vec3>;
}

/** Where an answer ends up, once the real picker has filled in its later stages. */
export interface Landing {
  readonly ray: Ray | null;
  readonly hit: { readonly worldPoint: Vec3 } | null;
  /** The hit, or a point along a ray that misses. */
  readonly end: Vec3 | null;
  /** Where the camera draws that end. */
  readonly pixel: Vec2 | null;
}

export function landingOf(frame: Frame, trace: SecondTrace): Landing {
  const { state, camera, meshes } = frame;
  const given =
    trace.worldRay ?? (trace.pixel && tracePick(trace.pixel, state.size, camera, []).worldRay);
  const ray = given && isFiniteRay(normalizeRay(given)) ? normalizeRay(given) : null;
  const hit = trace.hit === undefined ? ray && nearestHit(ray, meshes) : trace.hit;
  const length = missLength(frame);
  const end = hit?.worldPoint ?? (ray && pointAt(ray, length));

  // The eye itself has no pixel. A hit there is shown where its ray goes.
  const pixel =
    end && pixelOf(frame, ray && distance(end, ray.origin) < 1e-9 ? pointAt(ray, length) : end);
  return { ray, hit, end, pixel };
}

export function secondTrace(frame: Frame, trace: SecondTrace, text: string, tone: Tone): BothViews {
  const { ray, hit, end, pixel } = landingOf(frame, trace);
  const length = missLength(frame);
  const style = { tone, shape: tone, side: 'se' } as const;
  const extra = flatten(trace.marks);
  return {
    camera: [
      probeField(frame, trace.probes ?? [], tone),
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

/**
 * An arrow from each probe to where it lands. One that lands on itself is a dot if its hit is right,
 * and a cross if not. One that lands nowhere is a cross too. Their shape is `probes`.
 */
export function probeField(frame: Frame, probes: readonly Probe[], tone: Tone): Marks<Vec2> {
  const style = { tone, shape: 'probes', size: 2, haloed: true } as const;
  const arm = 0.011 * frame.state.size.width;
  // One stroke, or the second arm's halo would cut the first.
  const cross = (at: Vec2): Marks<Vec2> => {
    const tip = (right: number, down: number): Vec2 => vec2(at.x + right * arm, at.y + down * arm);
    return line([tip(-1, -1), tip(1, 1), at, tip(1, -1), tip(-1, 1)], { ...style, size: 2.5 });
  };

  return probes.map(({ pixel, trace }) => {
    const landed = trace && landingOf(frame, trace).pixel;
    if (!landed) return cross(pixel);
    if (Math.hypot(landed.x - pixel.x, landed.y - pixel.y) > 0.5) {
      return [arrow(pixel, landed, style), dot(pixel, { ...style, size: 2.5 })];
    }
    const isRight = trace.hit === undefined || isSameHit(trace.hit, traceAt(frame, pixel).hit);
    return isRight ? dot(pixel, { ...style, tone: 'ink', size: 2.75 }) : cross(pixel);
  });
}

function isSameHit(first: Landing['hit'], second: Landing['hit']): boolean {
  return first && second ? distance(first.worldPoint, second.worldPoint) < 1e-4 : first === second;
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
