import * as kit from '#kit/figure';
import { vec2, formatNumber } from '#kit/figure';
import { screenToNdc, type Vec2 } from '#picker';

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

/** The whole pixel under the pointer. The canvas's last edge belongs to its last pixel. */
export function cellUnder({ pixel, size }: kit.PickState): {
  index: Vec2;
  centre: Vec2;
  centreNdc: Vec2;
} {
  const index = vec2(
    Math.min(Math.floor(pixel.x), size.width - 1),
    Math.min(Math.floor(pixel.y), size.height - 1),
  );
  const centre = vec2(index.x + 0.5, index.y + 0.5);
  return { index, centre, centreNdc: screenToNdc(centre, size) };
}

export function coarseDiagram({ state }: kit.Frame): kit.Diagram {
  const { size, pixel } = state;
  const { index, centre } = cellUnder(state);
  const cell = kit.rectangle(index, { width: 1, height: 1 });
  const below = size.height + 0.35;
  const cells = vec2(Math.round(size.width), Math.round(size.height));
  return {
    title: 'A canvas of 16 × 8',
    topLeft: vec2(-1, -2.2),
    bottomRight: vec2(size.width + 1, size.height + 2),
    marks: [
      kit.canvasInDiagram(kit.TOP_LEFT, size, pixel),
      kit.grid(kit.TOP_LEFT, size, cells, { tone: 'muted', size: 1, opacity: 0.45 }),
      Array.from({ length: cells.x }, (_, column) =>
        kit.label(vec2(column + 0.5, -0.5), String(column), {
          tone: column === index.x ? 'ink' : 'muted',
          shape: 'index',
          tick: true,
          side: 'c',
        }),
      ),
      kit.ruler(vec2(0, below), vec2(size.width, below), kit.evenTicks(0, 4, 8, 12, 16), {
        ...SCREEN,
        shape: 'edges',
        side: 's',
        tickLength: 0.25,
      }),
      kit.outline(cell, { tone: 'ink', shape: 'index' }),
      kit.dot(centre, { tone: 'ink', shape: 'centre', size: 3 }),
      kit.label(vec2(centre.x, index.y), `centre ${kit.formatVector(centre)}`, {
        tone: 'ink',
        shape: 'centre',
        side: 'n',
      }),
      kit.label(vec2(pixel.x, index.y + 1), `pointer ${kit.formatVector(pixel, 1)}`, {
        ...SCREEN,
        side: 's',
      }),
    ],
  };
}
