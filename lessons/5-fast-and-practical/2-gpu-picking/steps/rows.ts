import * as kit from '#kit/figure';
import { toBufferPixel, type Vec2 } from '#picker';
import { bufferDiagram } from '../bufferDiagrams.ts';
import { bufferOf, POINTER, ringed, WRONG } from '../readAt.ts';
import type { State } from '../state.ts';

export const ROWS: kit.Step<State> = {
  set: { pixel: kit.vec2(282, 130) },
  readout({ state: { pixel, size } }) {
    const { row } = toBufferPixel(pixel, size, size);
    return { 'From the top': String(size.height - 1 - row), 'WebGL’s row': String(row) };
  },
  draw(frame) {
    const { pixel, size, revealed } = frame.state;
    const mirrored = kit.vec2(pixel.x, size.height - pixel.y);
    const { row } = toBufferPixel(pixel, size, size);
    const count = (
      x: number,
      from: number,
      text: string,
      style: kit.LabelStyle,
    ): kit.Marks<Vec2> => [
      kit.arrow(kit.vec2(x, from), kit.vec2(x, pixel.y), style),
      kit.label(kit.vec2(x, (from + pixel.y) / 2), text, style),
    ];
    return {
      camera: revealed && kit.wrongPixel(frame, mirrored, 'not flipped').camera,
      diagram: bufferDiagram(
        bufferOf(frame),
        frame.state,
        [
          kit.line([kit.vec2(-25, pixel.y), kit.vec2(size.width + 25, pixel.y)], {
            ...POINTER,
            size: 1.25,
            dashed: true,
            haloed: true,
          }),
          count(-18, 0, `y ${String(size.height - 1 - row)}`, { ...POINTER, side: 'e' }),
          count(size.width + 18, size.height, `row ${String(row)}`, {
            tone: 'first',
            shape: 'row',
            side: 'w',
          }),
          ringed(frame, pixel, POINTER),
          revealed && ringed(frame, mirrored, { ...WRONG, side: 'se' }),
        ],
        45,
      ),
    };
  },
};
