// Shapes for what a ray passes near, and for the room that a tolerance takes up around it.
import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import {
  add,
  cross,
  flattenAlong,
  normalize,
  pointAt,
  scale,
  vec3,
  type Approach,
  type Ray,
  type Vec3,
} from '#picker';

/** How much of the ray is drawn. It reaches the far end of the table. */
export const RAY_LENGTH = 6.4;

const CIRCLE = kit.arc(kit.vec2(0, 0), 1, 0, 2 * Math.PI).filter((_, i) => i % 2 === 0);

/** The ray goes on past what it hits, because it only passes near. */
export function passingRay(worldRay: Ray, length = RAY_LENGTH): kit.Marks<Vec3> {
  const style = { tone: 'world', shape: 'ray', size: 3 } as const;
  const end = pointAt(worldRay, length);
  return [
    kit.line([worldRay.origin, end], style),
    kit.arrow(pointAt(worldRay, length - 0.15), end, style),
  ];
}

/** Right and up for someone who looks along the ray. It must not be vertical. */
export function axesAcross({ direction }: Ray): { readonly right: Vec3; readonly up: Vec3 } {
  const up = normalize(flattenAlong(direction, kit.UP));
  return { right: normalize(cross(direction, up)), up };
}

export function circleAround(centre: Vec3, radius: number, right: Vec3, up: Vec3): Vec3[] {
  return CIRCLE.map(({ x, y }) =>
    add(centre, add(scale(right, radius * x), scale(up, radius * y))),
  );
}

export function circleAcross(worldRay: Ray, t: number, radius: number): Vec3[] {
  const { right, up } = axesAcross(worldRay);
  return circleAround(pointAt(worldRay, t), radius, right, up);
}

/** A see-through wall between two circles, with a line along its top and its bottom. */
export function tube(
  first: Vec3[],
  last: Vec3[],
  style: kit.Style,
  isInUse: boolean,
): kit.Marks<Vec3> {
  const strip = (i: number): Vec3[] => [
    ...first.slice(i, i + 2),
    ...last.slice(i, i + 2).reverse(),
  ];
  const edgeAt = (turn: number): Vec3[] =>
    [first, last].flatMap((circle) => circle[turn * (circle.length - 1)] ?? []);
  return [
    first.slice(1).map((_, i) => kit.area(strip(i), { ...style, opacity: isInUse ? 0.1 : 0.04 })),
    [first, last, edgeAt(0.25), edgeAt(0.75)].map((points) =>
      kit.line(points, { ...style, size: 1.5, opacity: 0.7, dashed: !isInUse }),
    ),
  ];
}

/** All that is within `radius` of the ray. */
export function cylinder(worldRay: Ray, radius: number, isInUse = true): kit.Marks<Vec3> {
  const circleAt = (t: number): Vec3[] => circleAcross(worldRay, t, radius);
  return tube(circleAt(0), circleAt(RAY_LENGTH), { tone: 'world', shape: 'cylinder' }, isInUse);
}

/** A thin line down to the table, which shows where a floating point is. */
export function stem(worldPoint: Vec3): kit.Marks<Vec3> {
  const foot = { ...worldPoint, y: 0.005 };
  const shadow = circleAround(foot, 0.07, vec3(1, 0, 0), vec3(0, 0, 1));
  return [
    kit.line([worldPoint, foot], { tone: 'muted', size: 1.25, opacity: 0.55 }),
    kit.area(shadow, { tone: 'muted', opacity: 0.4 }),
  ];
}

export function segmentMarks(a: Vec3, b: Vec3): kit.Marks<Vec3> {
  const style = { tone: 'object', shape: 'segment' } as const;
  return [
    [a, b].map((end) => [stem(end), kit.dot(end, style)]),
    kit.line([a, b], { ...style, size: 5 }),
    kit.label(a, 'a', { ...style, side: 'w' }),
    kit.label(b, 'b', { ...style, side: 'n' }),
  ];
}

/** The shortest way from the ray to a point. */
export function gapLine(worldRay: Ray, { t, point }: Approach): kit.Marks<Vec3> {
  const onRay = pointAt(worldRay, t);
  return [
    kit.line([onRay, point], { tone: 'ink', shape: 'gap', size: 3 }),
    kit.dot(onRay, { tone: 'world', shape: 'closest', size: 4.5 }),
  ];
}

export function gapLabels(worldRay: Ray, { t, point, gap }: Approach): kit.Marks<Vec3> {
  const onRay = pointAt(worldRay, t);
  const [tText, gapText] = [`t = ${kit.formatNumber(t, 2)}`, `k = ${kit.formatNumber(gap, 2)}`];
  return [
    kit.label(kit.blend(onRay, point, 0.5), gapText, { tone: 'ink', shape: 'gap', side: 'w' }),
    kit.label(onRay, tText, { tone: 'world', shape: 'closest', side: 'n' }),
  ];
}

/** Drags a point through the air above the table, in steps that keep its numbers short. */
export function airHandle(
  name: string,
  at: Vec3,
  changeFor: (to: Vec3) => object,
): kit.Marks<Vec3> {
  const kept = (value: number, min: number, max: number): number =>
    Math.round(20 * MathUtils.clamp(value, min, max)) / 20;
  return kit.handle(at, {
    name,
    tone: 'object',
    moveTo: ({ x, y, z }: Vec3) =>
      changeFor(vec3(kept(x, -1.8, 1.8), kept(y, 0.2, 2.4), kept(z, -1.8, 2.5))),
  });
}

/** What the observer keeps in sight. It does not follow the pointer, so the view holds still. */
export function alongTheRay(eye: Vec3, radius: number): Vec3[] {
  return [
    ...kit.boxCorners(
      add(eye, vec3(-radius, -radius, -RAY_LENGTH)),
      add(eye, vec3(radius, radius, 0)),
    ),
    add(eye, vec3(0, 0, 0.4)),
    vec3(1.2, 0, 1.5),
  ];
}
