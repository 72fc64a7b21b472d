// Whole values of t along the ray, before and after its direction is normalised.
import * as kit from '#kit/figure';
import { length, pointAt, transformRay, type Ray } from '#picker';

type Frame = kit.Frame<kit.PickState & { readonly normalised: boolean }>;

function chosenWorldRay({ state, camera, trace }: Frame): Ray {
  return state.normalised ? trace.worldRay : transformRay(camera.worldFromView, trace.viewRay);
}

export function drawBeads(frame: Frame): kit.Drawing {
  const worldRay = chosenWorldRay(frame);
  const reach = frame.trace.hit?.t ?? kit.missLength(frame);
  const style = { tone: 'world', shape: 'beads', side: 'n' } as const;
  const beads = [1, 2, 3, 4, 5, 6, 7, 8, 9]
    .filter((t) => t * length(worldRay.direction) < reach + 1e-6)
    .map((t) => [
      kit.dot(pointAt(worldRay, t), style),
      kit.label(pointAt(worldRay, t), t === 1 ? 't = 1' : String(t), style),
    ]);
  return kit.wholePick(frame, { observer: beads });
}

export function beadsReadout(frame: Frame): Record<string, string> {
  const stride = length(chosenWorldRay(frame).direction);
  const distance = frame.trace.hit?.t ?? NaN;
  return {
    'Length of d': kit.formatNumber(stride, 2),
    'The hit’s t': kit.formatNumber(distance / stride, 2),
    'Its distance': kit.formatNumber(distance, 2),
  };
}
