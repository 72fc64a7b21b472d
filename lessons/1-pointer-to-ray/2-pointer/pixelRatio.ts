import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import type { Vec2 } from '#picker';

/** The magnifier shows this many CSS pixels each way. */
const CSS_PIXELS = 4;
const LENS = { corner: vec2(890, 70), size: { width: 260, height: 260 } };

/** The canvas between its two rulers, and a few of its pixels magnified. */
export function ratioDiagram(
  { size, pixel }: kit.PickState,
  ratio: number,
  extra: kit.Marks<Vec2>,
): kit.Diagram {
  const { width, height } = size;
  const css = { tone: 'screen', shape: 'css' } as const;
  const buffer = { tone: 'ink', shape: 'buffer' } as const;
  const fine = CSS_PIXELS * ratio;
  const lensMiddle = LENS.corner.x + LENS.size.width / 2;
  return {
    title: 'Two kinds of pixel',
    topLeft: vec2(-70, -150),
    bottomRight: vec2(1210, 550),
    marks: [
      kit.canvasInDiagram(kit.TOP_LEFT, size, pixel),
      kit.ruler(vec2(0, -22), vec2(width, -22), kit.evenTicks(0, width / 2, width), {
        ...css,
        side: 'n',
        tickLength: 12,
      }),
      kit.ruler(
        vec2(0, height + 22),
        vec2(width, height + 22),
        kit.evenTicks(0, (ratio * width) / 2, ratio * width),
        { ...buffer, side: 's', tickLength: 12 },
      ),
      kit.label(vec2(width / 4, -22), 'CSS', { ...css, side: 'n' }),
      kit.label(vec2(width / 4, height + 22), 'buffer', { ...buffer, side: 's' }),

      [0, LENS.size.height].map((down) =>
        kit.line([pixel, vec2(LENS.corner.x, LENS.corner.y + down)], {
          tone: 'muted',
          size: 1,
          opacity: 0.6,
        }),
      ),
      kit.area(kit.rectangle(LENS.corner, LENS.size), { ...css, opacity: 0.07 }),
      kit.grid(LENS.corner, LENS.size, vec2(fine, fine), { ...buffer, size: 1, opacity: 0.5 }),
      kit.grid(LENS.corner, LENS.size, vec2(CSS_PIXELS, CSS_PIXELS), { ...css, size: 2.5 }),
      kit.label(vec2(lensMiddle, LENS.corner.y), `${String(CSS_PIXELS)} CSS`, {
        ...css,
        side: 'n',
      }),
      kit.label(vec2(lensMiddle, LENS.corner.y + LENS.size.height), `${String(fine)} buffer`, {
        ...buffer,
        side: 's',
      }),
      extra,
    ],
  };
}
