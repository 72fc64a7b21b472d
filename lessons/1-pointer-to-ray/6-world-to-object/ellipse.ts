import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import {
  add,
  dot,
  invert,
  multiply,
  normalize,
  normalToWorld,
  scale,
  transformDirection,
  vec3,
  type Mat4,
  type Vec2,
  type Vec3,
} from '#picker';
import { stretchBy } from '#shared/stretch.ts';
import { namedArrow } from './namedArrow.ts';
import { turnBy } from './transposedTurn.ts';

const OBJECT_NORMAL = { tone: 'object', shape: 'object-normal', side: 'n' } as const;

/** A unit circle that is stretched along x and then turned, and a point on it. */
interface Ellipse {
  readonly stretch: number;
  /** In degrees. */
  readonly turn: number;
  /** Of the point on the circle, in radians. */
  readonly angle: number;
}

/** The true normal, and those that M and its inverse would give in its place. */
export type Candidate = 'normal' | 'naive' | 'inverted';

const ARROWS: Record<Candidate, readonly [string, kit.LabelStyle]> = {
  normal: ['true normal', { tone: 'world', shape: 'normal', side: 'n' }],
  naive: ['moved by M', { tone: 'wrong', shape: 'wrong', side: 'e' }],
  inverted: ['moved by M⁻¹', { tone: 'wrong', shape: 'wrong', side: 'e' }],
};

function worldFromCircle({ stretch, turn }: Ellipse): Mat4 {
  return multiply(turnBy(turn), stretchBy(stretch, 1, 1));
}

/** On a unit circle, a point is also its own normal. */
const onCircle = (angle: number): Vec3 => vec3(Math.cos(angle), Math.sin(angle), 0);

function inWorld(ellipse: Ellipse): Record<Candidate | 'point' | 'tangent', Vec3> {
  const matrix = worldFromCircle(ellipse);
  const outward = onCircle(ellipse.angle);
  const point = transformDirection(matrix, outward);
  return {
    point,
    tangent: normalize(transformDirection(matrix, vec3(outward.y, -outward.x, 0))),
    normal: normalToWorld(outward, matrix),
    naive: normalize(point),
    inverted: normalize(transformDirection(invert(matrix), outward)),
  };
}

/** In degrees, from the surface. */
export function anglesToSurface(ellipse: Ellipse): Record<Candidate, number> {
  const { tangent, normal, naive, inverted } = inWorld(ellipse);
  const degrees = (direction: Vec3): number =>
    (Math.acos(Math.min(1, Math.abs(dot(direction, tangent)))) * 180) / Math.PI;
  return { normal: degrees(normal), naive: degrees(naive), inverted: degrees(inverted) };
}

export function ellipseDiagram(
  ellipse: Ellipse,
  shown: readonly Candidate[],
  extra: kit.Marks<Vec2> = [],
): kit.Diagram {
  const matrix = worldFromCircle(ellipse);
  const circle = kit.arc(vec2(0, 0), 1, 0, 2 * Math.PI);
  const rim = circle.map(({ x, y }) => transformDirection(matrix, vec3(x, y, 0)));
  const world = inWorld(ellipse);
  const { point, tangent, normal } = world;
  const along = (direction: Vec3, amount: number): Vec3 => add(point, scale(direction, amount));
  const before = onCircle(ellipse.angle);
  const corner = 0.2;
  const moveTo = ({ x, y }: Vec2): object => {
    const objectPoint = transformDirection(invert(matrix), vec3(x, y, 0));
    return { angle: Math.atan2(Math.max(0, objectPoint.y), objectPoint.x) };
  };
  const canTurn = shown.includes('inverted');
  return {
    title: canTurn ? 'A circle, stretched and turned' : 'A circle, stretched',
    topLeft: vec2(-3.3, canTurn ? 2.7 : 2.3),
    bottomRight: vec2(3.3, canTurn ? -1.8 : -1.3),
    marks: [
      kit.area(rim, { tone: 'world', opacity: 0.08 }),
      kit.outline(rim, { tone: 'world', size: 2 }),
      kit.outline(circle, { tone: 'object', size: 1.5, dashed: true }),
      kit.line([along(tangent, -1), along(tangent, 1)], {
        tone: 'ink',
        shape: 'tangent',
        size: 1.75,
      }),
      shown.includes('normal')
        ? kit.line(
            [
              along(normal, corner),
              add(along(normal, corner), scale(tangent, -corner)),
              along(tangent, -corner),
            ],
            { tone: 'ink', size: 1.25 },
          )
        : [
            kit.arrow(before, scale(before, 1.6), OBJECT_NORMAL),
            kit.label(scale(before, 1.6), 'normal', OBJECT_NORMAL),
          ],
      extra,
      shown.map((name) => namedArrow(point, scale(world[name], 0.85), ...ARROWS[name])),
      kit.label(along(tangent, 1), 'tangent', { tone: 'ink', shape: 'tangent', side: 'se' }),
      kit.label(vec2(0, 0), 'before', { tone: 'object', side: 'c', tick: true }),
      kit.handle<Vec2>(point, { name: 'Point on the surface', tone: 'world', moveTo }),
    ],
  };
}

/** Where the normal lies along an axis of the stretch, which then cannot tilt it. */
export function untiltedNormals(ellipse: Ellipse): kit.Marks<Vec2> {
  return [0, Math.PI / 2, Math.PI].map((angle) => {
    const { point, naive } = inWorld({ ...ellipse, angle });
    return kit.arrow(point, add(point, scale(naive, 0.55)), { tone: 'world', shape: 'untilted' });
  });
}
