// Shapes that measure the pointer on the camera's picture.
import type { Size } from '../../picker/screen.ts';
import type { Vec2 } from '../../picker/vector.ts';
import { formatNumber } from '../model/format.ts';
import type { Frame } from '../model/scene.ts';
import { area, dot, label, line, outline, picture, type Marks } from '../model/marks.ts';
import { measure, rectangle, vec2 } from './flat.ts';

export const TOP_LEFT: Vec2 = vec2(0, 0);

/** NDC's axes across the picture, and the pointer's place on each. */
export function ndcAxes({ state: { size }, trace: { pixel } }: Frame): Marks<Vec2> {
  const centre = vec2(size.width / 2, size.height / 2);
  const style = { tone: 'ndc', shape: 'ndc', size: 1.25, opacity: 0.45 } as const;
  const tick = { tone: 'ndc', shape: 'ndc', tick: true } as const;
  const dropped = [vec2(centre.x, pixel.y), pixel, vec2(pixel.x, centre.y)];
  return [
    line([vec2(0, centre.y), vec2(size.width, centre.y)], style),
    line([vec2(centre.x, 0), vec2(centre.x, size.height)], style),
    line(dropped, { ...style, opacity: 1, dashed: true }),
    label(vec2(0, centre.y), '−1', { ...tick, side: 'ne' }),
    label(vec2(size.width, centre.y), '+1', { ...tick, side: 'nw' }),
    label(vec2(centre.x, 0), '+1', { ...tick, side: 'se' }),
    label(vec2(centre.x, size.height), '−1', { ...tick, side: 'ne' }),
  ];
}

/** The pointer's distances from the left and the top. Their shapes are `pixel-x` and `pixel-y`. */
export function pixelMeasures({ trace: { pixel } }: Frame): Marks<Vec2> {
  const style = { tone: 'screen', size: 2 } as const;
  const [x, y] = [`x = ${formatNumber(pixel.x, 1)}`, `y = ${formatNumber(pixel.y, 1)}`];
  return [
    measure(vec2(0, pixel.y), pixel, x, { ...style, shape: 'pixel pixel-x', side: 'n' }),
    measure(vec2(pixel.x, 0), pixel, y, { ...style, shape: 'pixel pixel-y', side: 'e' }),
  ];
}

/** For a diagram: the camera's picture in a frame, with the pointer on it. */
export function canvasInDiagram(corner: Vec2, size: Size, pointer: Vec2): Marks<Vec2> {
  const corners = rectangle(corner, size);
  return [
    picture(corners),
    outline(corners, { tone: 'screen', shape: 'canvas', size: 2 }),
    dot(pointer, { tone: 'screen', shape: 'pixel', size: 5.5 }),
  ];
}

/** The arrow that we draw ourselves, when a pointer lock has hidden the browser's. */
export function drawnCursor({ x, y }: Vec2): Marks<Vec2> {
  const corners = [vec2(x, y), vec2(x + 34, y + 36), vec2(x, y + 50)];
  return area(corners, { tone: 'screen', shape: 'pixel', opacity: 1 });
}
