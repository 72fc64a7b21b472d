// The two moves that make a small window fill the picture: a shift, and then a stretch.
import * as kit from '#kit/figure';
import { pixelCentre, screenToNdc, type Vec2 } from '#picker';
import { pictureOf } from '../bufferDiagrams.ts';
import { bufferOf } from '../readAt.ts';
import { readings } from '../readings.ts';
import type { Frame, State } from '../state.ts';
import { WINDOW, windowCorners } from './onePixel.ts';

export const centreOf = ({ state: { pixel, size } }: Frame): Vec2 =>
  screenToNdc(pixelCentre(pixel, size), size);

export const zoomOf = ({ state: { size, windowSide } }: Frame): Vec2 =>
  kit.vec2(size.width / windowSide, size.height / windowSide);

/** Where a point of NDC is at this stage: 0 is untouched, 1 is shifted, and 2 is stretched too. */
export function narrowed(frame: Frame, { x, y }: Vec2, stage: number): Vec2 {
  const centre = centreOf(frame);
  const shift = Math.min(1, stage);
  const zoom = kit.blend(kit.vec2(1, 1), zoomOf(frame), Math.max(0, stage - 1));
  return kit.vec2((x - shift * centre.x) * zoom.x, (y - shift * centre.y) * zoom.y);
}

const cornersAt = (frame: Frame, stage: number): Vec2[] =>
  windowCorners(frame).map((pixel) => narrowed(frame, screenToNdc(pixel, frame.state.size), stage));

/** `hints` show the move that the step is about. */
function drawing(frame: Frame, hints: kit.Marks<Vec2>): kit.Drawing {
  const { narrowing } = frame.state;
  const [whole, part] = [bufferOf(frame), readings.window?.buffer];
  const [topLeft, bottomRight] = [kit.vec2(-1, 1), kit.vec2(1, -1)];
  const shifted = (ndc: Vec2): Vec2 => narrowed(frame, ndc, Math.min(1, narrowing));
  const corners = cornersAt(frame, narrowing);
  const [first = topLeft, second = topLeft, third = topLeft] = corners;
  const axis = { tone: 'muted', tickLength: 0.04 } as const;
  // Stretched, the rest would cover the diagram. It fades, since it is clipped anyway.
  const restOpacity = 0.45 * Math.max(0, Math.min(1, 5 - 4 * narrowing));
  return {
    camera: [kit.outline(windowCorners(frame), WINDOW)],
    diagram: {
      title: 'The picture in NDC',
      topLeft: kit.vec2(-1.5, 1.3),
      bottomRight: kit.vec2(1.5, -1.35),
      marks: [
        whole
          ? kit.image(pictureOf(whole, false), shifted(topLeft), shifted(bottomRight), restOpacity)
          : null,
        part ? kit.image(pictureOf(part, false), first, third) : null,
        kit.outline(kit.NDC_CORNERS, { tone: 'muted', shape: 'picture', size: 1.5 }),
        kit.ruler(kit.vec2(-1, -1), bottomRight, kit.evenTicks(-1, 0, 1), { ...axis, side: 's' }),
        kit.ruler(kit.vec2(-1, -1), topLeft, kit.evenTicks(-1, 0, 1), { ...axis, side: 'w' }),
        kit.outline(corners, WINDOW),
        kit.label(second, 'window', { ...WINDOW, side: 'ne' }),
        hints,
      ],
    },
  };
}

const MOVE = { tone: 'ink', shape: 'move', size: 2, haloed: true } as const;

export const SHIFT: kit.Step<State> = {
  set: { pixel: kit.vec2(560, 160) },
  readout: (frame) => ({
    'Window’s centre': kit.formatVector(narrowed(frame, centreOf(frame), frame.state.narrowing), 2),
    'Its pixels': kit.formatCount(Math.round(frame.state.windowSide) ** 2),
  }),
  draw: (frame) =>
    drawing(frame, [
      kit.outline(cornersAt(frame, 1), { ...WINDOW, dashed: true, size: 1.25 }),
      kit.arrow(centreOf(frame), kit.vec2(0, 0), MOVE),
    ]),
};

export const STRETCH: kit.Step<State> = {
  set: { ...SHIFT.set, narrowing: 2 },
  readout(frame) {
    const [{ x: left } = kit.TOP_LEFT, { x: right } = kit.TOP_LEFT] = cornersAt(
      frame,
      frame.state.narrowing,
    );
    return {
      'Window’s left edge': kit.formatNumber(left, 2),
      'Right edge': kit.formatNumber(right, 2),
    };
  },
  draw: (frame) =>
    drawing(frame, [
      kit.outline(cornersAt(frame, 1), { ...MOVE, dashed: true, size: 1.25 }),
      cornersAt(frame, 1).map((from) =>
        kit.arrow(from, kit.vec2(0.95 * Math.sign(from.x), 0.95 * Math.sign(from.y)), MOVE),
      ),
    ]),
};
