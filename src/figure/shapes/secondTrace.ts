// Another answer, drawn beside the right one: a naive method's, or a student's.
import { nearestHit } from '../../picker/intersectScene.ts';
import { isFiniteRay, normalizeRay, pointAt, type Ray } from '../../picker/ray.ts';
import { tracePick } from '../../picker/trace.ts';
import type { Vec2, Vec3 } from '../../picker/vector.ts';
import type { Frame } from '../model/frame.ts';
import { arrow, label, line, ring, type Marks } from '../model/marks.ts';
import type { Tone } from '../model/tones.ts';
import { missLength, pixelOf } from './pick.ts';

/** The parts of a trace that can be drawn. A whole `Trace` fits. */
export interface SecondTrace {
  readonly worldRay?: Ray | null;
  readonly hit?: { readonly worldPoint: Vec3 } | null;
}

export interface BothViews {
  readonly camera: Marks<Vec2>;
  readonly observer: Marks<Vec3>;
}

export function secondTrace(frame: Frame, trace: SecondTrace, text: string, tone: Tone): BothViews {
  const unitRay = trace.worldRay && normalizeRay(trace.worldRay);
  const ray = unitRay && isFiniteRay(unitRay) ? unitRay : null;
  const length = missLength(frame);
  const end = trace.hit?.worldPoint ?? (ray && pointAt(ray, length));
  if (!end) return { camera: null, observer: null };

  const style = { tone, shape: tone, side: 'se' } as const;
  const pixel = pixelOf(frame, end);
  return {
    camera: pixel && [
      line([frame.trace.pixel, pixel], { ...style, size: 1.5, dashed: true }),
      ring(pixel, style),
      label(pixel, text, style),
    ],
    observer: [
      ray && line([ray.origin, end], { ...style, size: 3, dashed: true }),
      ray && !trace.hit ? arrow(pointAt(ray, 0.97 * length), end, style) : ring(end, style),
      label(end, text, style),
    ],
  };
}

/** What the real picker finds when it is handed a wrong ray. */
export function wrongRay(frame: Frame, worldRay: Ray, text: string): BothViews {
  const hit = nearestHit(normalizeRay(worldRay), frame.meshes);
  return secondTrace(frame, { worldRay, hit }, text, 'wrong');
}

/** What the real picker finds when it is handed a wrong pixel. */
export function wrongPixel(frame: Frame, pixel: Vec2, text: string): BothViews {
  const trace = tracePick(pixel, frame.state.size, frame.camera, frame.meshes);
  return secondTrace(frame, trace, text, 'wrong');
}
