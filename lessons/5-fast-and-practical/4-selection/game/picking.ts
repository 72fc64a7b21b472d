// The game's questions to the picker.
import { buildCamera, readCamera, readMesh, type CameraSetup } from '#kit/figure';
import { invert, multiply, tracePick, type Mat4, type Ray, type Vec2, type Vec3 } from '#picker';
import { isUnit, type Unit } from '../board/layout.ts';
import { FIELD, placeUnits } from '../board/scene.ts';
import type { PlayState } from './state.ts';

export interface UnitHit {
  readonly unit: Unit;
  readonly worldPoint: Vec3;
}

// A copy of its own, so that an event need not wait for the figure's next frame.
const MODELS = FIELD.build();

/** Scenery is picked too, because it hides the units behind it. */
export function unitAt(state: PlayState, pixel: Vec2): UnitHit | null {
  placeUnits(MODELS, state.game.places, state.game.fallen);
  for (const model of MODELS) model.updateMatrixWorld();
  const camera = readCamera(buildCamera(state));
  const { hit } = tracePick(pixel, state.size, camera, MODELS.map(readMesh));
  if (!hit) return null;
  const name = MODELS[hit.meshIndex]?.name ?? '';
  return isUnit(name) ? { unit: name, worldPoint: hit.worldPoint } : null;
}

export function worldRayAt(setup: CameraSetup, pixel: Vec2): Ray {
  return tracePick(pixel, setup.size, readCamera(buildCamera(setup)), []).worldRay;
}

export function clipFromWorldOf(setup: CameraSetup): Mat4 {
  const { projection, worldFromView } = readCamera(buildCamera(setup));
  return multiply(projection, invert(worldFromView));
}
