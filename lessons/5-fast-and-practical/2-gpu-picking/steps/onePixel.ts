import * as kit from '#kit/figure';
import { idAt, pixelCentre, screenToNdc, type Vec2, type Vec3 } from '#picker';
import { pictureOf } from '../bufferDiagrams.ts';
import { idText } from '../readAt.ts';
import { readings } from '../readings.ts';
import type { Frame, State } from '../state.ts';

export const WINDOW = { tone: 'ndc', shape: 'window', size: 2 } as const;

export function windowCorners({ state: { pixel, size, windowSide } }: Frame): Vec2[] {
  const { x, y } = pixelCentre(pixel, size);
  return kit.rectangle(kit.vec2(x - windowSide / 2, y - windowSide / 2), {
    width: windowSide,
    height: windowSide,
  });
}

export function windowId(): number | null {
  const buffer = readings.window?.buffer;
  return buffer ? idAt(buffer, { column: buffer.width >> 1, row: buffer.height >> 1 }) : null;
}

export const ONE_PIXEL: kit.Step<State> = {
  set: { windowSide: 49 },
  readout: ({ state, models }) => ({
    'Pixels drawn': kit.formatCount(Math.round(state.windowSide) ** 2),
    'Models drawn': `${String(readings.window?.modelsDrawn ?? kit.NO_VALUE)} of ${String(models.length)}`,
  }),
  draw(frame) {
    const { state, trace } = frame;
    const corners = windowCorners(frame);
    const [topLeft = state.pixel, , bottomRight = state.pixel] = corners;
    const atDepth = (depth: number): Vec3[] =>
      corners.map((corner) => kit.atDepth(frame, screenToNdc(corner, state.size), depth));
    const [near, far] = [atDepth(state.near), atDepth(5.6)];
    const id = windowId();
    return {
      camera: [
        readings.window &&
          kit.image(pictureOf(readings.window.buffer, false), topLeft, bottomRight),
        kit.outline(corners, WINDOW),
        id !== null &&
          kit.label(kit.vec2(bottomRight.x, state.pixel.y), idText(id), {
            ...WINDOW,
            side: 'e',
          }),
      ],
      observer: [
        kit.frustum(frame),
        far.map((corner, i) => [
          kit.line([trace.worldRay.origin, corner], WINDOW),
          kit.area([trace.worldRay.origin, corner, far[(i + 1) % 4] ?? corner], {
            ...WINDOW,
            opacity: 0.08,
          }),
        ]),
        kit.outline(near, WINDOW),
        kit.outline(far, WINDOW),
        kit.label(atDepth(2.6)[0] ?? state.eye, 'all that is drawn', { ...WINDOW, side: 'n' }),
        kit.hitPoint(frame),
      ],
    };
  },
};
