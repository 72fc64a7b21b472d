import * as kit from '#kit/figure';
import { vec2, formatNumber } from '#kit/figure';
import { ndcToScreen, type Vec2 } from '#picker';

const NDC = { tone: 'ndc', shape: 'ndc' } as const;
const SCREEN = { tone: 'screen', shape: 'pixel' } as const;
const GUIDE = { tone: 'muted', size: 1.25, dashed: true } as const;

/** The picture squeezed into NDC's square. The diagram's units are NDC. */
export function squareDiagram({ trace: { ndc }, state: { size } }: kit.Frame): kit.Diagram {
  const axis = { ...NDC, size: 1.75 };
  const corner = (at: Vec2, pixel: Vec2, side: kit.Compass): kit.Marks<Vec2> => [
    kit.dot(at, { ...NDC, shape: 'corners', size: 4 }),
    kit.label(at, kit.formatVector(at), { ...NDC, shape: 'corners', side }),
    kit.label(at, `pixel ${kit.formatPixel(pixel)}`, {
      ...SCREEN,
      shape: 'corners',
      side: at.y > 0 ? 'ne' : 'sw',
    }),
  ];
  return {
    title: 'NDC',
    topLeft: vec2(-1.7, 1.35),
    bottomRight: vec2(1.7, -1.35),
    marks: [
      kit.picture(kit.NDC_CORNERS),
      kit.outline(kit.NDC_CORNERS, { ...NDC, shape: 'square', size: 2.5 }),
      kit.arrow(vec2(-1, 0), vec2(1.2, 0), axis),
      kit.arrow(vec2(0, -1), vec2(0, 1.2), axis),
      kit.line([vec2(0, ndc.y), ndc, vec2(ndc.x, 0)], { ...GUIDE, ...NDC }),
      kit.dot(ndc, { ...NDC, size: 6 }),
      kit.label(ndc, kit.formatVector(ndc), { ...NDC, side: 'ne' }),
      corner(vec2(-1, 1), kit.TOP_LEFT, 'w'),
      corner(vec2(1, -1), vec2(size.width, size.height), 'e'),
      kit.label(vec2(1.2, 0), 'x', { ...NDC, side: 'e' }),
      kit.label(vec2(0, 1.2), 'y', { ...NDC, side: 'e' }),
    ],
  };
}

/** NDC's square beside the canvas that it is stretched over. The diagram's units are pixels. */
export function viewportDiagram({
  trace: { pixel, ndc },
  state: { size },
}: kit.Frame): kit.Diagram {
  const { width, height } = size;
  const squareLeft = -height - 130;
  const squareSize = { width: height, height };
  const square = kit.rectangle(vec2(squareLeft, 0), squareSize);
  const inSquare = ndcToScreen(ndc, squareSize);
  const point = vec2(squareLeft + inSquare.x, inSquare.y);
  const corner = (at: Vec2, text: string, tone: kit.Tone): kit.Marks<Vec2> => [
    kit.dot(at, { tone, shape: 'corners', size: 4 }),
    kit.label(at, text, { tone, shape: 'corners', side: at.y > 0 ? 'sw' : 'ne' }),
  ];
  return {
    title: 'The viewport transform',
    topLeft: vec2(squareLeft - 50, -130),
    bottomRight: vec2(width + 50, height + 110),
    marks: [
      kit.picture(square),
      kit.outline(square, { ...NDC, shape: 'square', size: 2.5 }),
      kit.canvasInDiagram(kit.TOP_LEFT, size, pixel),
      kit.arrow(point, pixel, { tone: 'ink', size: 1.75 }),
      kit.dot(point, { ...NDC, size: 5.5 }),
      corner(vec2(squareLeft, 0), 'NDC (−1, 1)', 'ndc'),
      corner(vec2(squareLeft + height, height), '(1, −1)', 'ndc'),
      corner(kit.TOP_LEFT, 'pixel (0, 0)', 'screen'),
      corner(vec2(width, height), '(W, H)', 'screen'),
    ],
  };
}

/** Four rulers of the same length, one for each stage of the sum. */
export function acrossDiagram({ trace: { pixel, ndc }, state: { size } }: kit.Frame): kit.Diagram {
  const { width } = size;
  const fraction = pixel.x / width;
  const rows = [
    { name: 'pixels', from: 0, to: width, value: pixel.x, style: { ...SCREEN, shape: 'pixel-x' } },
    {
      name: '÷ width',
      from: 0,
      to: 1,
      value: fraction,
      style: { tone: 'muted', shape: 'fraction' },
    },
    {
      name: '× 2',
      from: 0,
      to: 2,
      value: 2 * fraction,
      style: { tone: 'muted', shape: 'doubled' },
    },
    { name: '− 1: NDC', from: -1, to: 1, value: ndc.x, style: NDC },
  ] as const;
  const gap = 125;
  return {
    title: 'Four rulers for x',
    topLeft: vec2(-260, -130),
    bottomRight: vec2(width + 190, 3 * gap + 90),
    marks: [
      kit.line([vec2(pixel.x, 0), vec2(pixel.x, 3 * gap)], GUIDE),
      rows.map(({ name, from, to, value, style }, row) => {
        const y = row * gap;
        const ticks = kit.evenTicks(from, (from + to) / 2, to);
        return [
          kit.ruler(vec2(0, y), vec2(width, y), ticks, { ...style, side: 's', tickLength: 12 }),
          kit.label(vec2(-25, y), name, { ...style, side: 'w' }),
          kit.dot(vec2(pixel.x, y), { ...style, size: 6 }),
          // At the ruler's end. Between two rulers, it could belong to either.
          kit.label(vec2(width + 25, y), formatNumber(value, row === 0 ? 1 : 3), {
            ...style,
            side: 'e',
          }),
        ];
      }),
      kit.handle(vec2(pixel.x, 0), {
        name: "The pointer's x",
        tone: 'screen',
        moveTo: ({ x }) => ({ pixel: vec2(Math.round(Math.min(width, Math.max(0, x))), pixel.y) }),
      }),
    ],
  };
}

/** The picture between two rulers that run opposite ways. */
export function downDiagram(
  { trace: { pixel, ndc }, state: { size } }: kit.Frame,
  extra: kit.Marks<Vec2>,
): kit.Diagram {
  const { width, height } = size;
  const [left, right] = [-25, width + 25];
  const pixels = { ...SCREEN, shape: 'pixel-y' };
  return {
    title: 'Two rulers for y',
    topLeft: vec2(-190, -110),
    bottomRight: vec2(width + 190, height + 100),
    marks: [
      kit.canvasInDiagram(kit.TOP_LEFT, size, pixel),
      kit.ruler(vec2(left, 0), vec2(left, height), kit.evenTicks(0, height), {
        ...pixels,
        side: 'w',
        tickLength: 12,
      }),
      kit.ruler(vec2(right, 0), vec2(right, height), kit.evenTicks(1, 0, -1), {
        ...NDC,
        side: 'e',
        tickLength: 12,
      }),
      kit.arrow(vec2(left, 0), vec2(left, height + 50), pixels),
      kit.arrow(vec2(right, height), vec2(right, -50), NDC),
      kit.line([vec2(left, pixel.y), vec2(right, pixel.y)], GUIDE),
      kit.dot(vec2(left, pixel.y), pixels),
      kit.dot(vec2(right, pixel.y), NDC),
      kit.label(vec2(left, pixel.y), formatNumber(pixel.y, 1), { ...pixels, side: 'w' }),
      kit.label(vec2(right, pixel.y), formatNumber(ndc.y), { ...NDC, side: 'e' }),
      kit.label(vec2(left, height + 50), 'pixels', { ...pixels, side: 'e' }),
      kit.label(vec2(right, -50), 'NDC', { ...NDC, side: 'w' }),
      extra,
    ],
  };
}
