// Where things stand, in world space. The top of the board is y = 0.
import { add, vec3, type Vec3 } from '#picker';

export const FOOT_UNITS = ['mage', 'archer', 'knight', 'guard', 'scout'] as const;
export const UNITS = [...FOOT_UNITS, 'balloon'] as const;

export type Unit = (typeof UNITS)[number];
/** The middle of each unit's base. */
export type Places = Readonly<Record<Unit, Vec3>>;

export const BOARD = { halfWidth: 3, halfDepth: 2, square: 0.5 } as const;
export const UNIT_RADIUS = 0.24;
export const UNIT_HEIGHT = 0.9;

export const HOME_VIEW = { eye: vec3(0.8, 3.3, 6.3), target: vec3(0, 0.3, 0), fov: 30, near: 1.5 };

export const HOME_PLACES: Places = {
  mage: vec3(-2, 0, 0.25),
  archer: vec3(-0.85, 0, 0.95),
  knight: vec3(0, 0, 0),
  guard: vec3(1.15, 0, 1.15),
  scout: vec3(2.25, 0, 0.25),
  // Above and behind the camera.
  balloon: vec3(1.05, 3.75, 7.8),
};

export interface Obstacle {
  readonly place: Vec3;
  readonly radius: number;
}

export const TOWER: Obstacle = { place: vec3(1.5, 0, -0.9), radius: 0.44 };
export const TREES: readonly Obstacle[] = [
  { place: vec3(-2.5, 0, -1.5), radius: 0.38 },
  { place: vec3(-1.75, 0, -1.62), radius: 0.28 },
  { place: vec3(-0.7, 0, -1.55), radius: 0.33 },
  { place: vec3(2.6, 0, -1.55), radius: 0.32 },
  { place: vec3(-2.68, 0, -0.7), radius: 0.24 },
];

export function isUnit(name: string): name is Unit {
  return UNITS.some((unit) => unit === name);
}

/** The one point that stands for a unit in a marquee. */
export function centreOf(place: Vec3): Vec3 {
  return add(place, vec3(0, UNIT_HEIGHT / 2, 0));
}

/** A place near this one that is clear of the scenery, if it can be, and always on the board. */
export function standingRoom(wanted: Vec3): Vec3 {
  const clear = [TOWER, ...TREES].reduce(pushedOut, ontoBoard(wanted));
  return ontoBoard(clear);
}

function ontoBoard({ x, z }: Vec3): Vec3 {
  const within = (value: number, half: number): number =>
    Math.min(Math.max(value, UNIT_RADIUS - half), half - UNIT_RADIUS);
  return vec3(within(x, BOARD.halfWidth), 0, within(z, BOARD.halfDepth));
}

function pushedOut(point: Vec3, { place, radius }: Obstacle): Vec3 {
  const [x, z] = [point.x - place.x, point.z - place.z];
  const reach = radius + UNIT_RADIUS;
  if (Math.hypot(x, z) >= reach) return point;
  const bearing = Math.atan2(x, z);
  return add(place, vec3(reach * Math.sin(bearing), 0, reach * Math.cos(bearing)));
}
