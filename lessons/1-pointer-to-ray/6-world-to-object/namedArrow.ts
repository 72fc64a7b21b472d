import { arrow, label, type LabelStyle, type Marks } from '#kit/figure';
import { add, type Vec3 } from '#picker';

/** An arrow that stands on `foot`, with a label at its tip. */
export function namedArrow(foot: Vec3, offset: Vec3, text: string, style: LabelStyle): Marks<Vec3> {
  const tip = add(foot, offset);
  return [arrow(foot, tip, { size: 3, ...style }), label(tip, text, style)];
}
