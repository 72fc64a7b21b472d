// What stands under the figure: a broken pick beside a healthy one.
import * as kit from '#kit/figure';
import { allHits, distance, type Hit, type Ray, type Vec2 } from '#picker';

export interface Outcome {
  readonly answer: kit.SecondTrace;
  readonly ray: Ray | null;
  /** An answer may give only a point. This is the hit on the model there. */
  readonly hit: Hit | null;
  /** Where the camera draws the end of the ray. */
  readonly landsAt: Vec2 | null;
}

export function outcomeOf(frame: kit.Frame, answer: kit.SecondTrace): Outcome {
  const { ray, hit, pixel } = kit.landingOf(frame, answer);
  const onModel =
    ray &&
    hit &&
    allHits(ray, frame.meshes).find(
      ({ worldPoint }) => distance(worldPoint, hit.worldPoint) < 1e-6,
    );
  return { answer, ray, hit: onModel ?? null, landsAt: pixel };
}

function nameOfPick(frame: kit.Frame, { answer, hit }: Outcome): string {
  return answer.hit && !hit ? 'unseen point' : kit.nameOfHit(frame, hit);
}

/** What each picker hits, and how far from the pointer the answer's ray lands. */
export function chartOf(
  frame: kit.Frame,
  whose: string,
  outcome?: Outcome,
): Record<string, string> {
  const { pixel } = frame.state;
  const landsAt = outcome?.landsAt;
  return {
    Healthy: kit.nameOfHit(frame, frame.trace.hit),
    [whose]: outcome ? nameOfPick(frame, outcome) : kit.NO_VALUE,
    'Ray off by': landsAt
      ? kit.formatVector(kit.vec2(landsAt.x - pixel.x, landsAt.y - pixel.y), 0)
      : kit.NO_VALUE,
  };
}
