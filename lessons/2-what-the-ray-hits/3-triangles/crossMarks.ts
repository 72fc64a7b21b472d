import * as kit from '#kit/figure';
import { add, normalize, scale, type Vec3 } from '#picker';

const MARK_SIDE = 0.7;

const withLength = (vector: Vec3, length: number): Vec3 => scale(normalize(vector), length);

/** The cross product n₂ = d × e₂, drawn from the hit, with its right angle to each of the two. */
export function crossMarks(
  hit: Vec3,
  { d, e2, n2 }: Record<'d' | 'e2' | 'n2', Vec3>,
): kit.Marks<Vec3> {
  const rightAngleWith = (other: Vec3, tone: kit.Tone): kit.Marks<Vec3> => {
    const [alongNormal, alongOther] = [withLength(n2, MARK_SIDE), withLength(other, MARK_SIDE)];
    const [onNormal, onOther] = [add(hit, alongNormal), add(hit, alongOther)];
    const corners = [onNormal, add(onNormal, alongOther), onOther];
    return [
      kit.area([hit, ...corners], { tone, shape: 'n2', opacity: 0.3 }),
      kit.line(corners, { tone, shape: 'n2', size: 1.5 }),
    ];
  };
  const normalStyle = { tone: 'object', haloed: true, shape: 'n2', size: 2.5 } as const;
  const tip = add(hit, withLength(n2, 2.8));
  return [
    rightAngleWith(scale(d, -1), 'world'),
    rightAngleWith(e2, 'second'),
    kit.arrow(hit, add(hit, withLength(e2, 1.5)), { tone: 'second', shape: 'e2', size: 2 }),
    kit.arrow(hit, tip, normalStyle),
    kit.dot(hit, { tone: 'ink', shape: 'hit' }),
    kit.label(tip, 'n₂', { ...normalStyle, side: 'e' }),
  ];
}
