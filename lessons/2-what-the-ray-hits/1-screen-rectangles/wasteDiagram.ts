import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import {
  rectangleAround,
  signedArea,
  type Rectangle,
  type ScreenTriangle,
  type Vec2,
} from '#picker';

export function cornersOf({ min, max }: Rectangle): Vec2[] {
  return kit.rectangle(min, { width: max.x - min.x, height: max.y - min.y });
}

export function areasOf({ a, b, c }: ScreenTriangle): {
  triangle: number;
  rectangle: number;
  ratio: number | null;
} {
  const { min, max } = rectangleAround({ a, b, c });
  const triangle = Math.abs(signedArea(a, b) + signedArea(b, c) + signedArea(c, a)) / 2;
  const rectangle = (max.x - min.x) * (max.y - min.y);
  return { triangle, rectangle, ratio: triangle > 0 ? rectangle / triangle : null };
}

/** From the corner of middle height, level, to the opposite edge. */
function levelCut({ a, b, c }: ScreenTriangle): [Vec2, Vec2] {
  const [top = a, middle = b, bottom = c] = [a, b, c].sort((first, second) => first.y - second.y);
  const height = bottom.y - top.y;
  return [middle, kit.blend(top, bottom, height === 0 ? 0 : (middle.y - top.y) / height)];
}

/** One triangle on squared paper, to drag about. */
export function wasteDiagram(flat: ScreenTriangle): kit.Diagram {
  const corners = [flat.a, flat.b, flat.c];
  const frame = cornersOf(rectangleAround(flat));
  const areas = areasOf(flat);
  const cut = levelCut(flat);
  const snapped = (value: number, max: number): number =>
    Math.round(4 * MathUtils.clamp(value, 0, max)) / 4;
  const centre = kit.vec2(
    (flat.a.x + flat.b.x + flat.c.x) / 3,
    (flat.a.y + flat.b.y + flat.c.y) / 3,
  );
  return {
    title: 'One triangle and its rectangle',
    topLeft: kit.vec2(-0.75, -1),
    bottomRight: kit.vec2(12.75, 7.75),
    marks: [
      kit.grid(kit.TOP_LEFT, { width: 12, height: 7 }, kit.vec2(12, 7), {
        tone: 'muted',
        size: 1,
        opacity: 0.2,
      }),
      kit.area(frame, { tone: 'wrong', shape: 'rectangle false', opacity: 0.12 }),
      kit.area(corners, { tone: 'first', shape: 'triangle', opacity: 0.35 }),
      kit.outline(frame, { tone: 'wrong', shape: 'rectangle', size: 2 }),
      kit.outline(corners, { tone: 'first', shape: 'triangle', size: 2 }),
      kit.line(cut, { tone: 'ink', shape: 'cut', size: 2, dashed: true }),
      kit.label(kit.blend(cut[0], cut[1], 0.25), 'cut', { tone: 'ink', shape: 'cut', side: 'n' }),
      kit.label(frame[1] ?? centre, `rectangle ${kit.formatNumber(areas.rectangle, 1)}`, {
        tone: 'wrong',
        shape: 'rectangle',
        side: 'nw',
      }),
      kit.label(centre, `triangle ${kit.formatNumber(areas.triangle, 1)}`, {
        tone: 'first',
        shape: 'triangle',
        side: 'n',
      }),
      (['a', 'b', 'c'] as const).map((name) =>
        kit.handle(flat[name], {
          name: `Corner ${name}`,
          tone: 'first',
          moveTo: ({ x, y }) => ({
            flat: { ...flat, [name]: kit.vec2(snapped(x, 12), snapped(y, 7)) },
          }),
        }),
      ),
    ],
  };
}
