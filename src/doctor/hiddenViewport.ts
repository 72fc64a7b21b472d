// A right program that draws in a part of the canvas seems wrong until it says which part.
// The snippet cannot ask: a renderer keeps only the viewport that was set last, for whichever camera.
import { entry } from '../picker/matrix.ts';
import { normalizeRay, pointAt } from '../picker/ray.ts';
import { asVec3, unexplained, type Evidence } from './evidence.ts';
import type { Examination } from './examine.ts';
import { movedTo, pixelShowing, work, type Click } from './work.ts';

export function aspectsOf({ projection, viewport }: Click): { camera: number; picture: number } {
  return {
    camera: Math.abs(entry(projection, 1, 1) / entry(projection, 0, 0)),
    picture: viewport.width / viewport.height,
  };
}

export function isStretched(click: Click): boolean {
  const { camera, picture } = aspectsOf(click);
  return Math.abs(camera / picture - 1) > 0.01;
}

/** A viewport can give the pointer any NDC inside the picture, and it changes nothing else. */
function couldBeViewport(click: Click, evidence: Evidence, found: Examination): boolean {
  if (click.isViewportGiven || click.isLocked || found.departures.length === 0) return false;
  const { ndc, origin, direction, point } = evidence;
  if (ndc)
    return found.departures.includes('ndc') && ndc.values.every((part) => Math.abs(part) <= 1);

  const start = origin ? asVec3(origin) : found.right.worldRay.origin;
  const ray = direction && normalizeRay({ origin: start, direction: asVec3(direction) });
  const onTheirRay = point ? asVec3(point) : ray && pointAt(ray, 1);
  const pixel = onTheirRay && pixelShowing(click, onTheirRay);
  if (!pixel) return false;
  const moved = movedTo(click, pixel);
  const worked = work(moved);
  // Only y is checked, since a typed lens has the canvas's aspect and a viewport may be wider.
  return (
    Math.abs(worked.ndc.y) <= 1 && unexplained(moved, worked, evidence, 'rounded').length === 0
  );
}

/** Whether a viewport that was not given would explain a wrong pick, and whether anything speaks for it. */
export function hiddenViewport(
  click: Click,
  evidence: Evidence,
  found: Examination,
): 'no' | 'possible' | 'likely' {
  if (!couldBeViewport(click, evidence, found)) return 'no';
  return found.explanations.length === 0 || isStretched(click) ? 'likely' : 'possible';
}
