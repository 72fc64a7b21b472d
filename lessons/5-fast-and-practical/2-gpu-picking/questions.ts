import { defineQuestion, written } from '#kit/exercise';
import { toBufferPixel } from '#picker';

interface Click {
  readonly x: number;
  readonly y: number;
  /** The canvas's, in CSS pixels. The buffer has twice as many each way. */
  readonly height: number;
}

const WIDTH = 600;

function inBuffer({ x, y, height }: Click, ratio = 2): [column: number, row: number] {
  const { column, row } = toBufferPixel(
    { x, y },
    { width: WIDTH, height },
    { width: ratio * WIDTH, height: ratio * height },
  );
  return [column, row];
}

export default [
  defineQuestion({
    id: 'buffer-pixel',
    asks: 'Column and row',
    draw: (random): Click => ({
      x: random.between(40, 560, 10) + 0.7,
      y: random.between(20, 280, 10) + 0.9,
      height: random.between(300, 500, 50),
    }),
    prompt: ({ x, y, height }) =>
      `A canvas is ${written(WIDTH)} × ${written(height)} CSS pixels. Its id buffer is ${written(2 * WIDTH)} × ${written(2 * height)}. The pointer is at ${written(x, y)}. Which column and row does WebGL need, to read its pixel?`,
    answer: (click) => inBuffer(click),
    working: (click) =>
      `Scaled to the buffer, it is ${written(2 * click.x, 2 * click.y)}. Round down. The row is then ${written(2 * click.height)} − 1 − ${written(Math.floor(2 * click.y))}, which gives ${written(...inBuffer(click))}.`,
    mistakes: [
      {
        id: 'no-flip',
        why: 'That row is counted from the top. WebGL counts from the bottom.',
        answer: (click) => [inBuffer(click)[0], Math.floor(2 * click.y)],
      },
      {
        id: 'flip-off-by-one',
        why: 'That is one row too high. The top row is H − 1, because rows count from 0.',
        answer: (click) => [inBuffer(click)[0], inBuffer(click)[1] + 1],
      },
      {
        id: 'not-scaled',
        why: 'Those are CSS pixels. The buffer has twice as many each way.',
        answer: (click) => inBuffer(click, 1),
      },
      {
        id: 'rounded-first',
        why: 'You rounded before you scaled. Scale first, or every second row can never be picked.',
        answer: (click) => inBuffer({ ...click, x: Math.floor(click.x), y: Math.floor(click.y) }),
      },
    ],
  }),
];
