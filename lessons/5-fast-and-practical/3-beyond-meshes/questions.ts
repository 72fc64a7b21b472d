import { defineQuestion, written } from '#kit/exercise';
import {
  add,
  approachPoint,
  approachSegment,
  dot,
  scale,
  stepsAlong,
  subtract,
  vec3,
  type Ray,
  type Vec3,
} from '#picker';

interface Passing {
  readonly ray: Ray;
  readonly a: Vec3;
  readonly edge: Vec3;
}

interface Sight {
  readonly width: number;
  readonly height: number;
  /** The tangent of half the field of view. */
  readonly h: number;
  readonly depth: number;
  readonly pixels: number;
}

const vector = ({ x, y, z }: Vec3): string => written(x, y, z);
const shadowOf = ({ edge }: Passing): Vec3 => ({ ...edge, z: 0 });
const toOriginOf = ({ ray, a }: Passing): Vec3 => subtract(ray.origin, a);

/** The answer of someone who finds this s, and does the rest rightly. */
function answerFrom({ ray, a, edge }: Passing, unclamped: number): number[] {
  const s = Math.min(1, Math.max(0, unclamped));
  const { t, gap } = approachPoint(ray, add(a, scale(edge, s)));
  return [s, t, gap];
}

const radiusOf = ({ height, h, depth, pixels }: Sight): number => (pixels * 2 * h * depth) / height;

export default [
  defineQuestion({
    id: 'segment-gap',
    asks: 's, t and the gap k',
    draw(random): Passing {
      // Work back from the answer. Sides of 3 and 4 keep every length round.
      const [x, y] = random.oneOf<[number, number]>([3, 4], [4, 3], [-3, 4], [4, -3]);
      const edge = vec3(x, y, random.oneOf(-5, 5));
      const gap = scale(vec3(y, -x, 0), random.signed(0.1, 0.3, 0.1));
      const nearest = add(gap, vec3(0, 0, random.between(-4, 1, 1)));
      return {
        ray: { origin: vec3(0, 0, random.between(6, 9, 1)), direction: vec3(0, 0, -1) },
        a: subtract(nearest, scale(edge, random.between(0.2, 0.8, 0.2))),
        edge,
      };
    },
    prompt: ({ ray, a, edge }) =>
      `A ray starts at ${vector(ray.origin)}, with the direction ${vector(ray.direction)}. A segment runs from a = ${vector(a)} to b = ${vector(add(a, edge))}. Where do they come closest, and how close?`,
    answer({ ray, a, edge }) {
      const { s, t, gap } = approachSegment(ray, a, add(a, edge));
      return [s, t, gap];
    },
    working(given) {
      const { s, t, point, gap } = approachSegment(given.ray, given.a, add(given.a, given.edge));
      const [shadow, toOrigin] = [shadowOf(given), toOriginOf(given)];
      return `e′ = ${vector(shadow)} and o − a = ${vector(toOrigin)}, so s = ${written(dot(toOrigin, shadow))} / ${written(dot(shadow, shadow))} = ${written(s)}. Then p = ${vector(point)}, which gives t = ${written(t)} and k = ${written(gap)}.`;
    },
    mistakes: [
      {
        id: 'not-flattened',
        why: "That point is the nearest to the ray's origin, not to the ray. Use the shadow e′ in place of e.",
        answer: (given) => answerFrom(given, stepsAlong(given.edge, toOriginOf(given))),
      },
      {
        id: 'whole-edge-below',
        why: 'You divided by e · e. The denominator needs the shadow too.',
        answer: (given) =>
          answerFrom(given, dot(toOriginOf(given), shadowOf(given)) / dot(given.edge, given.edge)),
      },
      {
        id: 'backwards',
        why: 'Your s came out negative, and was clamped. Measure from a to the origin: o − a.',
        answer: (given) => answerFrom(given, -stepsAlong(shadowOf(given), toOriginOf(given))),
      },
    ],
  }),

  defineQuestion({
    id: 'pixels-to-world',
    asks: 'The threshold in world units',
    draw: (random): Sight => ({
      width: random.oneOf(1200, 1500, 1800),
      height: random.oneOf(400, 500, 800),
      h: random.oneOf(0.25, 0.5, 0.75),
      depth: random.between(20, 100, 10),
      pixels: random.between(4, 12, 2),
    }),
    prompt: ({ width, height, h, depth, pixels }) =>
      `A canvas is ${written(width)} × ${written(height)} pixels. The tangent of half its camera's field of view is h = ${written(h)}. A point at depth ${written(depth)} should be hit from up to ${written(pixels)} pixels away. How far is that in world units?`,
    answer: (sight) => [radiusOf(sight)],
    working: (sight) =>
      `One pixel is 2 × ${written(sight.h)} × ${written(sight.depth)} / ${written(sight.height)} units. Multiply by ${written(sight.pixels)} to get ${written(radiusOf(sight))}.`,
    mistakes: [
      {
        id: 'half-height',
        why: 'h reaches only from the middle of the picture to its top. The rows share twice that.',
        answer: (sight) => [radiusOf(sight) / 2],
      },
      {
        id: 'width-for-height',
        why: "The field of view is measured from top to bottom. Divide by the canvas's height.",
        answer: (sight) => [radiusOf({ ...sight, height: sight.width })],
      },
      {
        id: 'no-depth',
        why: 'That is the size at depth 1. A pixel covers more of the world the deeper it is.',
        answer: (sight) => [radiusOf({ ...sight, depth: 1 })],
      },
    ],
  }),
];
