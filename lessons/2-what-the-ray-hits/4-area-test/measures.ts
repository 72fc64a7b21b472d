// The numbers that the text and the readouts share.
import * as kit from '#kit/figure';
import {
  intersectWatertight,
  signedArea,
  signedAreas,
  unsignedArea,
  type Triangle,
  type TriangleHit,
} from '#picker';
import { insideSamples, pointInPlane } from './pieces.ts';
import { inRaySpace } from './sheet.ts';

type Frame = kit.Frame<kit.TriangleState & { hasTolerance: boolean; isSwapped: boolean }>;

export const samplesOf = kit.perFrame(({ state }: Frame) =>
  insideSamples(state, state.hasTolerance ? 1e-9 : 0),
);

export const measuresOf = kit.perFrame((frame: Frame) => {
  const { a, b, c } = frame.state;
  const signed = signedAreas(pointInPlane(frame), a, b, c);
  const unsigned = signed.map(Math.abs);
  const sum = unsigned.reduce((total, area) => total + area);
  return { signed, unsigned, sum, whole: unsignedArea(a, b, c) };
});

export const refusedOf = (frame: Frame): number =>
  samplesOf(frame).filter(({ isAccepted }) => !isAccepted).length;

export function slidOf({ state: { a, b, c, isSwapped }, trace }: Frame): Triangle {
  return inRaySpace(isSwapped ? { a, b: c, c: b } : { a, b, c }, trace.worldRay);
}

export function neighboursArea(frame: Frame): number {
  const { b, c } = slidOf(frame);
  return signedArea(c, b) / 2;
}

export function sheetHit({ state: { a, b, c }, trace }: Frame): TriangleHit | null {
  return intersectWatertight(trace.worldRay, a, b, c);
}
