// Every graded case is a situation that the figure can show: a camera, a pointer and a placed model.
import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { buildCamera, type CameraSetup } from '../bridge/buildCamera.ts';
import { readCamera } from '../bridge/readCamera.ts';
import { drawnAt } from '../figure/model/drawnAt.ts';
import { RUNNING_PICK } from '../figure/model/runningExample.ts';
import type { SecondTrace } from '../figure/model/secondTrace.ts';
import { invert } from '../picker/invert.ts';
import { IDENTITY, type Mat4 } from '../picker/matrix.ts';
import { pointAt, transformRay, type Ray } from '../picker/ray.ts';
import { tracePick, type Camera, type Trace } from '../picker/trace.ts';
import { vec3, type Vec2, type Vec3 } from '../picker/vector.ts';
import type { Random } from './random.ts';

export interface Situation extends CameraSetup {
  readonly pixel: Vec2;
  readonly worldFromObject: Mat4;
}

export type Case<Given = unknown> = Situation & { readonly given?: Given };

/** The lessons' running example, whose numbers can be checked by hand. */
export const TIDY: Situation = {
  ...RUNNING_PICK,
  worldFromObject: IDENTITY,
};

/**
 * How far a case stands from a boundary: just under 0.001. That is well beyond the epsilon that right
 * code may use, shows in six digits beside a pixel's number, and is exact in binary.
 */
export const JUST = 2 ** -10;

/** Scales, then turns about x, y and z in radians, then moves. */
export function placed(position: Vec3, turn: Vec3, scale: Vec3): Mat4 {
  const rotation = new Quaternion().setFromEuler(new Euler(turn.x, turn.y, turn.z));
  return new Matrix4().compose(new Vector3().copy(position), rotation, new Vector3().copy(scale))
    .elements;
}

/** Nothing in it is centred, square or unturned, because tidy cases hide most mistakes. */
export function untidy(random: Random): Situation {
  const size = { width: random.between(500, 1400, 1), height: random.between(300, 900, 1) };
  const eachAxis = (draw: () => number): Vec3 => vec3(draw(), draw(), draw());
  const placement = placed(
    vec3(random.signed(0.2, 1, 0.1), random.between(0.1, 0.5, 0.1), random.signed(0.1, 0.6, 0.1)),
    eachAxis(() => random.signed(0.1, 0.7, 0.1)),
    eachAxis(() => random.between(0.3, 0.9, 0.05)),
  );
  // A turned model under a stretched parent is sheared.
  const parent = new Matrix4().makeScale(random.oneOf(1, 1.3), 1, 1);
  return {
    ...TIDY,
    size,
    pixel: { x: random.between(0, size.width, 0.25), y: random.between(0, size.height, 0.25) },
    eye: vec3(
      random.signed(1.5, 3.5, 0.1),
      random.between(1, 3.5, 0.1),
      random.signed(3, 4.5, 0.1),
    ),
    target: eachAxis(() => random.between(0.1, 0.5, 0.1)),
    fov: random.between(30, 75, 1),
    near: random.between(0.4, 1.6, 0.1),
    far: random.between(12, 60, 1),
    roll: random.signed(2, 20, 1),
    worldFromObject: parent.multiply(new Matrix4().fromArray(placement)).elements,
  };
}

/** Perspective or orthographic, centred or not. */
export function withAnyLens(random: Random): Situation {
  const offCentre = {
    lensShift: random.signed(0.05, 0.3, 0.01),
    lensRise: random.signed(0.05, 0.3, 0.01),
  };
  return {
    ...untidy(random),
    orthographic: random.oneOf(false, true),
    ...random.oneOf({ lensShift: 0, lensRise: 0 }, offCentre),
  };
}

/** The camera's matrices, and what the real picker makes of the pointer. */
export function stagesOf(situation: Situation): Camera & Trace & { readonly viewFromWorld: Mat4 } {
  const camera = readCamera(buildCamera(situation));
  const trace = tracePick(situation.pixel, situation.size, camera, []);
  return { ...camera, ...trace, viewFromWorld: invert(camera.worldFromView) };
}

/** The pointer's world ray, with rounding dust removed so that a tidy case is exactly tidy. */
export function worldRayOf(situation: Situation, { isUnit = true } = {}): Ray {
  const { worldRay, viewRay, worldFromView } = stagesOf(situation);
  const { origin, direction } = isUnit ? worldRay : transformRay(worldFromView, viewRay);
  const swept = (value: number): number =>
    Math.abs(value - Math.round(value)) < 1e-13 ? Math.round(value) + 0 : value;
  const tidy = ({ x, y, z }: Vec3): Vec3 => vec3(swept(x), swept(y), swept(z));
  return { origin: tidy(origin), direction: tidy(direction) };
}

/** The same situation, with the pointer on this world point, or on its mirror image if it is behind. */
export function aimedAt(situation: Situation, worldPoint: Vec3): Situation {
  return { ...situation, pixel: drawnAt(situation, worldPoint) };
}

/** For the figure: the ray, ending at a result's t. Null is a miss. */
export function showAtT(worldRay: Ray, t: number | null): SecondTrace {
  return { worldRay, hit: t === null ? null : { worldPoint: pointAt(worldRay, t) } };
}
