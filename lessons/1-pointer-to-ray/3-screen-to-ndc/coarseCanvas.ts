// A canvas with so few pixels that each can be seen.
import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import { ndcToScreen, screenToNdc, type Vec2 } from '#picker';

const SCREEN = { tone: 'screen', shape: 'pixel' } as const;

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

/** The NDC that comes of dividing by one pixel too few. */
export function ndcByOneLess({ pixel, size }: kit.PickState): Vec2 {
  return screenToNdc(pixel, { width: size.width - 1, height: size.height - 1 });
}

export function oneLessMarks(state: kit.PickState): kit.Marks<Vec2> {
  const wrongPixel = ndcToScreen(ndcByOneLess(state), state.size);
  const wrong = { tone: 'wrong', shape: 'wrong', side: 'se' } as const;
  return [
    kit.ring(wrongPixel, wrong),
    kit.label(wrongPixel, 'one less', wrong),
    kit.label(state.pixel, `pointer ${kit.formatVector(state.pixel, 1)}`, {
      ...SCREEN,
      side: 'nw',
    }),
  ];
}

export function centreMarks(state: kit.PickState): kit.Marks<Vec2> {
  const { pixel } = state;
  const { index, centre } = cellUnder(state);
  const cell = kit.rectangle(index, { width: 1, height: 1 });
  return [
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
  ];
}

export function coarseDiagram(state: kit.PickState, extra: kit.Marks<Vec2>): kit.Diagram {
  const { size, pixel } = state;
  const { index } = cellUnder(state);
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
      extra,
    ],
  };
}
