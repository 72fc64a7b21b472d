// The evidence that stands under the figure in each step.
import * as kit from '#kit/figure';
import { distance, normalize, type Hit, type Vec2, type Vec3 } from '#picker';
import { chartOf } from './clinic/chart.ts';
import { atTwoDepths, pickOf, twoClicks, type Frame } from './examine.ts';

type Rows = Record<string, string>;

const text = (vector: Vec2 | Vec3 | null | undefined, digits: number): string =>
  vector ? kit.formatVector(vector, digits) : kit.NO_VALUE;

/** Our picker and Raycaster are both healthy, so the patient takes Raycaster's place. */
export const chart = (frame: Frame): Rows => chartOf(frame, 'Patient', pickOf(frame));

export function scaleAndShift(frame: Frame): Rows {
  const fit = twoClicks(frame);
  return { Scale: text(fit?.scale, 3), Shift: text(fit?.corner, 0) };
}

export function stillPoint(frame: Frame): Rows {
  return { ...scaleAndShift(frame), Still: text(twoClicks(frame)?.still, 0) };
}

export function offset(frame: Frame): Rows {
  const { Patient = '', 'Ray off by': offBy = '' } = chart(frame);
  return { Picks: Patient, 'Off by': offBy, From: text(pickOf(frame).ray?.origin, 1) };
}

export function errorsByDepth(frame: Frame): Rows {
  const { pixel } = frame.state;
  return Object.fromEntries(
    atTwoDepths(frame).map(({ depth, worldPoint }): [string, string] => {
      const landsAt = kit.pixelOf(frame, worldPoint);
      const error = landsAt && kit.vec2(landsAt.x - pixel.x, landsAt.y - pixel.y);
      return [`Off at depth ${String(depth)}`, text(error, 0)];
    }),
  );
}

export function patientRay(frame: Frame): Rows {
  const { ray } = pickOf(frame);
  return { From: text(ray?.origin, 1), Direction: text(ray && normalize(ray.direction), 2) };
}

export function bothHits(frame: Frame): Rows {
  const describe = (hit: Hit | null): string => {
    const name = kit.nameOfHit(frame, hit);
    if (!hit) return name;
    return `${name} at ${kit.formatNumber(distance(frame.state.eye, hit.worldPoint), 1)}`;
  };
  return { Healthy: describe(frame.trace.hit), Patient: describe(pickOf(frame).hit) };
}
