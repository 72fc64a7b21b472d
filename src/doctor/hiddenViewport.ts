// A right program that draws in a part of the canvas seems wrong until it says which part.
// The snippet cannot ask: a renderer keeps only the viewport that was set last, for whichever camera.
import { entry } from '../picker/matrix.ts';
import type { Evidence } from './evidence.ts';
import type { Examination } from './examine.ts';
import { pixelUsed } from './pixelUsed.ts';
import { movedTo, work, type Click } from './work.ts';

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

/** A camera with the window's aspect, in a canvas with another, is stretched and has no viewport. */
export function aspectSuggestsViewport(click: Click): boolean {
  const { width, height } = click.layout.windowSize;
  const hasWindowAspect = Math.abs(aspectsOf(click).camera / (width / height) - 1) <= 0.01;
  return !click.given.includes('viewport') && isStretched(click) && !hasWindowAspect;
}

/** A viewport can give the pointer any NDC inside the picture, and it changes nothing else. */
function couldBeViewport(click: Click, evidence: Evidence, found: Examination): boolean {
  const pixel = pixelUsed(click, evidence, found);
  if (!pixel || click.given.includes('viewport')) return false;
  const { x, y } = work(movedTo(click, pixel)).ndc;
  // From a ray, only y is checked, since a typed lens has the canvas's aspect and a viewport may be wider.
  return Math.abs(y) <= 1 && (!evidence.ndc || Math.abs(x) <= 1);
}

/** Whether a viewport that was not given would explain a wrong pick, and whether anything speaks for it. */
export function hiddenViewport(
  click: Click,
  evidence: Evidence,
  found: Examination,
): 'no' | 'possible' | 'likely' {
  if (!couldBeViewport(click, evidence, found)) return 'no';
  return found.explanations.length === 0 || aspectSuggestsViewport(click) ? 'likely' : 'possible';
}
