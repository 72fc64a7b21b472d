import * as kit from '#kit/figure';
import { idAt, pixelCentre, screenToNdc, type Vec2, type Vec3 } from '#picker';
import { pictureOf } from '../bufferDiagrams.ts';
import { idText } from '../readAt.ts';
import { readings } from '../readings.ts';
import type { Frame, State } from '../state.ts';

function windowCorners({ state: { pixel, size, windowSide } }: Frame): Vec2[] {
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
  draw(frame) {
    const { state, trace } = frame;
    const corners = windowCorners(frame);
    const [topLeft = state.pixel, , bottomRight = state.pixel] = corners;
    const atDepth = (depth: number): Vec3[] =>
      corners.map((corner) => kit.atDepth(frame, screenToNdc(corner, state.size), depth));
    const [near, far] = [atDepth(state.near), atDepth(5.6)];
    const style = { tone: 'ndc', shape: 'window', size: 2 } as const;
    const id = windowId();
    return {
      camera: [
        readings.window && kit.image(pictureOf(readings.window.buffer, true), topLeft, bottomRight),
        kit.outline(corners, style),
        id !== null &&
          kit.label(kit.vec2(bottomRight.x, state.pixel.y), idText(id), {
            ...style,
            side: 'e',
          }),
      ],
      observer: [
        kit.frustum(frame),
        far.map((corner, i) => [
          kit.line([trace.worldRay.origin, corner], style),
          kit.area([trace.worldRay.origin, corner, far[(i + 1) % 4] ?? corner], {
            ...style,
            opacity: 0.08,
          }),
        ]),
        kit.outline(near, style),
        kit.outline(far, style),
        kit.label(atDepth(2.6)[0] ?? state.eye, 'all that is drawn', { ...style, side: 'n' }),
        kit.hitPoint(frame),
      ],
    };
  },
};
