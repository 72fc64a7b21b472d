import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import {
  add,
  dot,
  normalize,
  normalToWorld,
  scale,
  transformDirection,
  vec3,
  type Vec2,
  type Vec3,
} from '#picker';
import { stretchBy } from '#shared/stretch.ts';
import { namedArrow } from './namedArrow.ts';

const OBJECT_NORMAL = { tone: 'object', shape: 'object-normal', side: 'n' } as const;

interface Stretched {
  readonly point: Vec3;
  readonly tangent: Vec3;
  readonly normal: Vec3;
  /** The normal, moved as if it were an ordinary direction. */
  readonly naive: Vec3;
}

/** The point at `angle` on a unit circle, after x is stretched. */
function stretched(stretch: number, angle: number): Stretched {
  const matrix = stretchBy(stretch, 1, 1);
  const outward = vec3(Math.cos(angle), Math.sin(angle), 0);
  const point = transformDirection(matrix, outward);
  return {
    point,
    tangent: normalize(transformDirection(matrix, vec3(outward.y, -outward.x, 0))),
    normal: normalToWorld(outward, matrix),
    naive: normalize(point),
  };
}

/** In degrees, from the surface. */
export function anglesToSurface(stretch: number, angle: number): { normal: number; naive: number } {
  const { tangent, normal, naive } = stretched(stretch, angle);
  const degrees = (direction: Vec3): number =>
    (Math.acos(Math.abs(dot(direction, tangent))) * 180) / Math.PI;
  return { normal: degrees(normal), naive: degrees(naive) };
}

export function ellipseDiagram(
  { stretch, angle }: { stretch: number; angle: number },
  showsFix: boolean,
): kit.Diagram {
  const circle = kit.arc(vec2(0, 0), 1, 0, 2 * Math.PI);
  const ellipse = circle.map(({ x, y }) => vec2(stretch * x, y));
  const { point, tangent, normal, naive } = stretched(stretch, angle);
  const along = (direction: Vec3, amount: number): Vec3 => add(point, scale(direction, amount));
  const pointing = (direction: Vec3, text: string, style: kit.LabelStyle): kit.Marks<Vec2> =>
    namedArrow(point, scale(direction, 0.85), text, style);
  const before = vec3(point.x / stretch, point.y, 0);
  const corner = 0.2;
  const moveTo = ({ x, y }: Vec2): object => ({ angle: Math.atan2(Math.max(0, y), x / stretch) });
  return {
    title: 'A circle, stretched',
    topLeft: vec2(-3.3, 2.3),
    bottomRight: vec2(3.3, -1.3),
    marks: [
      kit.area(ellipse, { tone: 'world', opacity: 0.08 }),
      kit.outline(ellipse, { tone: 'world', size: 2 }),
      kit.outline(circle, { tone: 'object', size: 1.5, dashed: true }),
      kit.line([along(tangent, -1), along(tangent, 1)], {
        tone: 'ink',
        shape: 'tangent',
        size: 1.75,
      }),
      showsFix &&
        kit.line(
          [
            along(normal, corner),
            add(along(normal, corner), scale(tangent, -corner)),
            along(tangent, -corner),
          ],
          { tone: 'ink', size: 1.25 },
        ),
      showsFix && pointing(normal, 'true normal', { tone: 'world', shape: 'normal', side: 'n' }),
      !showsFix && [
        kit.arrow(before, scale(before, 1.6), OBJECT_NORMAL),
        kit.label(scale(before, 1.6), 'normal', OBJECT_NORMAL),
      ],
      pointing(naive, 'moved by M', { tone: 'wrong', shape: 'wrong', side: 'e' }),
      kit.label(along(tangent, -1), 'tangent', { tone: 'ink', shape: 'tangent', side: 'nw' }),
      kit.label(vec2(0, 0), 'before', { tone: 'object', side: 'c', tick: true }),
      kit.handle<Vec2>(point, { name: 'Point on the surface', tone: 'world', moveTo }),
    ],
  };
}
