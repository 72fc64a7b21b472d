// An exercise's rules use these, so they keep clear of the kit's scenes.
import { arc, line, vec2, type Marks, type Style } from '#kit/figure';
import { add, vec3, type Vec2, type Vec3 } from '#picker';
import { UNIT_RADIUS } from '../board/layout.ts';

export function levelCircle(centre: Vec3, radius: number): Vec3[] {
  const flat = arc(vec2(centre.x, centre.z), radius, 0, 2 * Math.PI);
  // A hair above the ground, so that the two do not flicker.
  return flat.map(({ x, y }) => vec3(x, centre.y + 0.01, y));
}

/** The outline of a unit that is not there, or cannot be seen. It turns to face `eye`. */
export function ghost(place: Vec3, eye: Vec3, style: Style): Marks<Vec3> {
  const bearing = Math.atan2(eye.x - place.x, eye.z - place.z);
  const inWorld = ({ x, y }: Vec2): Vec3 =>
    add(place, vec3(x * Math.cos(bearing), y, -x * Math.sin(bearing)));
  const head = arc(vec2(0, 0.65), 0.15, -0.9, Math.PI + 0.9);
  const figure = [vec2(UNIT_RADIUS, 0), ...head, vec2(-UNIT_RADIUS, 0)].map(inWorld);
  const thin = { size: 2, ...style };
  return [line(figure, thin), line(levelCircle(place, UNIT_RADIUS), thin)];
}
