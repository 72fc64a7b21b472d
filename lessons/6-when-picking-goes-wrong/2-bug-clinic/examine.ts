// Runs the chosen patient's starter code in the figure's scene.
import type { Situation } from '#kit/exercise';
import * as kit from '#kit/figure';
import {
  normalizeRay,
  pointAt,
  screenToNdc,
  transformRay,
  type Ray,
  type Vec2,
  type Vec3,
} from '#picker';
import { outcomeOf } from './clinic/chart.ts';
import type { Patient } from './clinic/patient.ts';
import { patientById } from './wards.ts';

export interface ClinicState extends kit.PickState, Situation {
  readonly patient: string;
}

export type Frame = kit.Frame<ClinicState>;

/** The change of state that brings a patient into the figure. */
export function admit({ id, situation }: Patient): Situation & { patient: string } {
  return { ...situation, patient: id };
}

/** What the broken code makes of a pointer at this pixel. */
export function answerAt({ state }: Frame, pixel: Vec2): kit.SecondTrace {
  const patient = patientById(state.patient);
  const situation = { ...state, pixel };
  return patient.show(
    patient.starter(...patient.argumentsFor(situation, patient.given)),
    situation,
  );
}

/** Its pick for the reader's pointer. */
export const pickOf = kit.perFrame((frame: Frame) =>
  outcomeOf(frame, answerAt(frame, frame.state.pixel)),
);

export interface Fit {
  /** Where the picks of the top left corner and of the centre land. */
  readonly corner: Vec2;
  readonly centre: Vec2;
  readonly scale: Vec2;
  /** The pixel whose pick is right. Null where there is no single one. */
  readonly still: Vec2 | null;
}

/** Fits scale × pixel + shift to two clicks, on each axis. Null if they land nowhere. */
export const twoClicks = kit.perFrame((frame: Frame): Fit | null => {
  const { width, height } = frame.state.size;
  const middle = kit.vec2(width / 2, height / 2);
  const [corner, centre] = [kit.TOP_LEFT, middle].map(
    (pixel) => kit.landingOf(frame, answerAt(frame, pixel)).pixel,
  );
  if (!corner || !centre) return null;
  const scale = kit.vec2((centre.x - corner.x) / middle.x, (centre.y - corner.y) / middle.y);
  const isScaled = [scale.x, scale.y].every((factor) => Math.abs(1 - factor) > 1e-6);
  const still = isScaled ? kit.vec2(corner.x / (1 - scale.x), corner.y / (1 - scale.y)) : null;
  return { corner, centre, scale, still };
});

/** Two points of the patient's ray, one twice as deep as the other. */
export function atTwoDepths(frame: Frame): { depth: number; worldPoint: Vec3 }[] {
  const { ray } = pickOf(frame);
  if (!ray) return [];
  const { origin, direction } = transformRay(frame.camera.viewFromWorld, ray);
  return [1.2, 2.4].map((depth) => ({
    depth,
    worldPoint: pointAt(ray, (-depth - origin.z) / direction.z),
  }));
}

/** The values that one would log, from the patient and from a healthy picker. */
export function logsOf(frame: Frame): object {
  const { state, camera, trace } = frame;
  const { answer, ray } = pickOf(frame);
  const inView = (worldRay: Ray): Ray => normalizeRay(transformRay(camera.viewFromWorld, worldRay));
  return {
    healthy: { ndc: trace.ndc, viewRay: inView(trace.worldRay) },
    patient: ray && {
      // A patient that starts from NDC is handed the right one.
      ndc: screenToNdc(answer.pixel ?? state.pixel, state.size),
      viewRay: inView(ray),
    },
  };
}
