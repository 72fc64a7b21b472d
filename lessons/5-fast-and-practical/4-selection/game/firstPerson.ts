import { MathUtils, Spherical, Vector3 } from 'three';
import { add, ndcToScreen, subtract, type Size, type Vec2 } from '#picker';
import { unitAt } from './picking.ts';
import type { Change, PlayState } from './state.ts';

export const CROSSHAIR_NDC: Vec2 = { x: 0, y: 0 };

const RADIANS_PER_PIXEL = MathUtils.degToRad(0.1);
/** Straight up or down, the camera would lose its bearing. */
const STEEPEST = MathUtils.degToRad(60);

export function crosshairPixel(size: Size): Vec2 {
  return ndcToScreen(CROSSHAIR_NDC, size);
}

/** Turns the camera on the spot, by a movement of the hand. */
export function look(movement: Vec2, { eye, target }: PlayState): Change {
  const sight = new Spherical().setFromVector3(new Vector3().copy(subtract(target, eye)));
  const level = Math.PI / 2;
  sight.theta -= RADIANS_PER_PIXEL * movement.x;
  sight.phi += RADIANS_PER_PIXEL * movement.y;
  sight.phi = MathUtils.clamp(sight.phi, level - STEEPEST, level + STEEPEST);
  return { target: add(eye, new Vector3().setFromSpherical(sight)) };
}

/** Knocks over the unit under the crosshair, or stands a fallen one up again. */
export function shoot(state: PlayState): Change {
  const { game, size } = state;
  const hit = unitAt(state, crosshairPixel(size));
  if (!hit) return {};
  const others = game.fallen.filter((unit) => unit !== hit.unit);
  const fallen = game.fallen.includes(hit.unit) ? others : [...others, hit.unit];
  return { game: { ...game, fallen } };
}
