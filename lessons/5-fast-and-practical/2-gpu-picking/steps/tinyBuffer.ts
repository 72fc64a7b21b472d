// A buffer with so few pixels that each can be seen: which is under the pointer, and where its bytes are.
import * as kit from '#kit/figure';
import { toBufferPixel, type Vec2 } from '#picker';
import { bufferDiagram } from '../bufferDiagrams.ts';
import { bufferOf, bytesRow, POINTER } from '../readAt.ts';
import { TINY } from '../readings.ts';
import type { Frame, State } from '../state.ts';

export const tinyPixelOf = kit.perFrame(({ state: { pixel, size } }: Frame) => {
  const { column, row } = toBufferPixel(pixel, size, TINY);
  return { column, row, fromTop: TINY.height - 1 - row, index: indexOf(column, row) };
});

const indexOf = (column: number, row: number): number => 4 * (row * TINY.width + column);

/** From the buffer's pixels, counted from the top left, to the canvas's. */
const onCanvas = ({ state: { size } }: Frame, x: number, y: number): Vec2 =>
  kit.vec2((x * size.width) / TINY.width, (y * size.height) / TINY.height);

function gridMarks(frame: Frame): kit.Marks<Vec2> {
  const { column, fromTop } = tinyPixelOf(frame);
  const { x: width, y: height } = onCanvas(frame, 1, 1);
  return [
    kit.grid(kit.TOP_LEFT, frame.state.size, kit.vec2(TINY.width, TINY.height), {
      tone: 'muted',
      shape: 'grid',
      size: 1,
    }),
    kit.outline(kit.rectangle(onCanvas(frame, column, fromTop), { width, height }), {
      ...POINTER,
      size: 3,
    }),
  ];
}

const TICK = { tone: 'muted', tick: true, side: 'c' } as const;
const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export const SCALE: kit.Step<State> = {
  set: { buffer: 'tiny', pixel: kit.vec2(460, 135) },
  readout: (frame) => ({
    Pointer: kit.formatPixel(frame.state.pixel),
    Column: String(tinyPixelOf(frame).column),
    'From the top': String(tinyPixelOf(frame).fromTop),
  }),
  draw: (frame) => ({
    camera: gridMarks(frame),
    diagram: {
      ...bufferDiagram(
        bufferOf(frame),
        frame.state,
        [
          gridMarks(frame),
          kit.dot(frame.state.pixel, POINTER),
          upTo(TINY.width).map((x) =>
            kit.label(onCanvas(frame, x + 0.5, TINY.height + 0.35), String(x), TICK),
          ),
          upTo(TINY.height).map((y) => kit.label(onCanvas(frame, -0.3, y + 0.5), String(y), TICK)),
        ],
        50,
      ),
      bottomRight: onCanvas(frame, TINY.width + 0.3, TINY.height + 0.8),
    },
  }),
};

export const INDEX: kit.Step<State> = {
  set: SCALE.set,
  readout: (frame) => ({ Index: String(tinyPixelOf(frame).index), ...bytesRow(frame) }),
  draw(frame) {
    const { row: pointedRow, index: pointed } = tinyPixelOf(frame);
    const rows = upTo(TINY.height).map((row) => {
      const top = TINY.height - 1 - row;
      const passed =
        row < pointedRow ? TINY.width : row === pointedRow ? tinyPixelOf(frame).column : 0;
      const { x: width, y: height } = onCanvas(frame, passed, 1);
      return [
        kit.area(kit.rectangle(onCanvas(frame, 0, top), { width, height }), {
          tone: 'first',
          shape: 'before',
        }),
        kit.label(onCanvas(frame, -0.7, top + 0.5), `row ${String(row)}`, TICK),
        upTo(TINY.width).map((column) =>
          kit.label(onCanvas(frame, column + 0.5, top + 0.5), String(indexOf(column, row)), {
            ...TICK,
            tone: indexOf(column, row) === pointed ? 'screen' : 'ink',
          }),
        ),
      ];
    });
    return {
      camera: gridMarks(frame),
      diagram: {
        title: 'Where each pixel’s bytes start',
        topLeft: onCanvas(frame, -1.5, -0.7),
        bottomRight: onCanvas(frame, TINY.width + 0.3, TINY.height + 0.3),
        marks: [rows, gridMarks(frame)],
      },
    };
  },
};
