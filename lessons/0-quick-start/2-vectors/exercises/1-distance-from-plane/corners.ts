import { worldRayOf, type Case } from '#kit/exercise';
import { pointAt, transformPoint, vec3, type Triple, type Vec3 } from '#picker';

/** The triangle in its own space. Each case places it. */
export const CORNERS: Triple<Vec3> = [vec3(-1, 0, 0), vec3(2, 0, 0), vec3(0, 2, 0)];

/** How far in front of the camera the point is, unless a case gives another depth. */
export const DEPTH = 3.4;

/** The point lies under the pointer. */
export function pointAndCorners(
  situation: Case,
  depth = typeof situation.given === 'number' ? situation.given : DEPTH,
): [Vec3, Vec3, Vec3, Vec3] {
  const inWorld = (corner: Vec3): Vec3 => transformPoint(situation.worldFromObject, corner);
  const [a, b, c] = CORNERS;
  const point = pointAt(worldRayOf(situation, { isUnit: false }), depth);
  return [point, inWorld(a), inWorld(b), inWorld(c)];
}
