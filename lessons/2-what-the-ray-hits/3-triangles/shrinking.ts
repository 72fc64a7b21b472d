// A copy of the triangle that shrinks towards the hit, and takes its determinant with it.
import * as kit from '#kit/figure';
import { add, scale, vec3, type Triangle, type Vec3 } from '#picker';
import { solve, solved, type Frame } from './solved.ts';

const FIXED_TOLERANCE = 1e-6;

function copyOf(frame: Frame): Triangle {
  const { a, b, c, halvings } = frame.state;
  const hit = solved(frame)?.fromUv ?? a;
  const shrunk = (corner: Vec3): Vec3 => kit.blend(hit, corner, 0.5 ** halvings);
  return { a: shrunk(a), b: shrunk(b), c: shrunk(c) };
}

/** The slanted box on e₁, e₂ and −d, whose volume is the determinant. */
export function determinantBox(frame: Frame): kit.Marks<Vec3> {
  const { a, b, c } = copyOf(frame);
  const solution = solve(frame, { a, b, c });
  if (!solution) return null;
  const { e1, e2, d } = solution;
  const inWorld = ({ x, y, z }: Vec3): Vec3 =>
    add(add(a, scale(e1, x)), add(scale(e2, y), scale(d, -z)));
  const style = { tone: 'third', shape: 'volume' } as const;
  return [
    kit.area([a, b, c], { ...style, opacity: 0.3 }),
    kit
      .boxEdges({ min: kit.ORIGIN, max: vec3(1, 1, 1) })
      .map((edge) => kit.line(edge.map(inWorld), { ...style, size: 2 })),
    kit.label(inWorld(vec3(1, 1, 0)), 'volume = det', { ...style, side: 'ne' }),
  ];
}

export function toleranceReadout(frame: Frame): Record<string, string> {
  const solution = solve(frame, copyOf(frame));
  const det = solution?.det ?? 0;
  return {
    det: String(Number(det.toPrecision(2))).replace('-', '−'),
    'Fixed 10⁻⁶': Math.abs(det) < FIXED_TOLERANCE ? 'rejects it' : 'keeps it',
    Scaled: solution ? 'keeps it' : 'rejects it',
  };
}
