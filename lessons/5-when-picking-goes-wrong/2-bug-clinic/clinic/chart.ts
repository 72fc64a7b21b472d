// What stands under the figure: a broken pick beside a healthy one.
import * as kit from '../../../../src/figure/index.ts';
import type { SecondTrace } from '../../../../src/figure/model/secondTrace.ts';
import { allHits, type Hit } from '../../../../src/picker/intersectScene.ts';
import { distance } from '../../../../src/picker/vector.ts';

/** An answer may give only a point. This finds the model that the point is on. */
export function hitOf(frame: kit.Frame, answer: SecondTrace): Hit | null {
  const { ray, hit } = kit.landingOf(frame, answer);
  if (!ray || !hit) return null;
  const isThere = ({ worldPoint }: Hit): boolean => distance(worldPoint, hit.worldPoint) < 1e-6;
  return allHits(ray, frame.meshes).find(isThere) ?? null;
}

function nameOfPick(frame: kit.Frame, answer: SecondTrace): string {
  const hit = hitOf(frame, answer);
  return answer.hit && !hit ? 'unseen point' : kit.nameOfHit(frame, hit);
}

/** What each picker hits, and how far from the pointer the answer's ray lands. */
export function chartOf(
  frame: kit.Frame,
  whose: string,
  answer?: SecondTrace,
): Record<string, string> {
  const { pixel } = frame.state;
  const landed = answer && kit.landingOf(frame, answer).pixel;
  return {
    Healthy: kit.nameOfHit(frame, frame.trace.hit),
    [whose]: answer ? nameOfPick(frame, answer) : '—',
    'Ray off by': landed
      ? kit.formatVector(kit.vec2(landed.x - pixel.x, landed.y - pixel.y), 0)
      : '—',
  };
}
