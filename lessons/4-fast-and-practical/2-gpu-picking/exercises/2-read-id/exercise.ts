import type { Case } from '../../../../../src/exercise/exercise.ts';
import { defineExercise, TIDY, untidy, WHOLE_NUMBER } from '../../../../../src/exercise/index.ts';
import { area, label, outline } from '../../../../../src/figure/model/marks.ts';
import { rectangle } from '../../../../../src/figure/shapes/flat.ts';
import { idToBytes, type Bytes } from '../../../../../src/picker/idBuffer.ts';
import type { Size } from '../../../../../src/picker/screen.ts';
import { coarseBuffer, idOfPixel, USUAL_SIZE } from './coarseBuffer.ts';
import { readId } from './solution.ts';

type Args = Parameters<typeof readId>;

/** The choices on the way. Each known mistake changes one. */
interface Choices {
  readonly toBuffer: (value: number, ratio: number) => number;
  /** `y` is `fromTop` before it was rounded. */
  readonly flip: (fromTop: number, height: number, y: number) => number;
  readonly rowCount: (buffer: Size, canvas: Size) => number;
  readonly rowLength: (buffer: Size, canvas: Size) => number;
  /** The two numbers that make the index: the one that counts whole rows, then the other. */
  readonly place: (row: number, column: number) => readonly [number, number];
  /** `below` counts the pixels of the lower rows. */
  readonly firstByte: (below: number, column: number) => number;
  readonly weights: readonly number[];
}

const RIGHT: Choices = {
  toBuffer: (value, ratio) => Math.floor(value * ratio),
  flip: (fromTop, height) => height - 1 - fromTop,
  rowCount: (buffer) => buffer.height,
  rowLength: (buffer) => buffer.width,
  place: (row, column) => [row, column],
  firstByte: (below, column) => 4 * (below + column),
  weights: [65536, 256, 1],
};

/** Past the end of the list a byte is `undefined`. Sums make NaN of that, and shifts 0. */
const reading = (changes: Partial<Choices>): ((...args: Args) => number)[] =>
  [NaN, 0].map((missing) => (pixel, size, { width, height, bytes }) => {
    const { toBuffer, flip, rowCount, rowLength, place, firstByte, weights } = {
      ...RIGHT,
      ...changes,
    };
    const ratio = { x: width / size.width, y: height / size.height };
    const row = flip(
      toBuffer(pixel.y, ratio.y),
      rowCount({ width, height }, size),
      pixel.y * ratio.y,
    );
    const [rows, columns] = place(row, toBuffer(pixel.x, ratio.x));
    const first = firstByte(rows * rowLength({ width, height }, size), columns);
    return weights.reduce((sum, weight, i) => sum + weight * (bytes[first + i] ?? missing), 0);
  });

/** The right pixel, with its bytes joined in another way. */
const joining =
  (join: (bytes: Bytes) => number) =>
  (...args: Args): number =>
    join(idToBytes(readId(...args)));

const TINY: Size = { width: 4, height: 2 };

export default defineExercise({
  title: 'Read the id',
  minutes: 8,
  task: 'Return the id under `pixel`, which is in CSS pixels on a canvas of this `size`. The `buffer` covers the canvas, but has its own `width` and `height`. Its `bytes` are as WebGL gives them: four for each pixel, and the bottom row first.',
  hints: [
    'Scale x by the ratio of the two widths, and y by the ratio of the heights. Round both down.',
    'Flip the row, and find the index of its red byte. Green and blue follow it.',
  ],
  functionName: 'readId',
  parameters: ['pixel', 'size', 'buffer'],
  stage: null,
  solution: readId,
  answer: WHOLE_NUMBER,

  /** The buffer's size. */
  given: USUAL_SIZE,
  cases: [
    { ...TIDY, size: TINY, pixel: { x: 0.25, y: 1.25 }, given: TINY },
    { ...TIDY, size: TINY, pixel: { x: 2.75, y: 0.75 }, given: TINY },
    { ...TIDY, pixel: { x: 650, y: 130 }, given: TINY },
    // A buffer that is finer than the canvas.
    { ...TIDY, size: TINY, pixel: { x: 2.75, y: 0.75 } },
    { ...TIDY, size: TINY, pixel: { x: 0.75, y: 1.25 } },
    // On the top edge, where a flip before rounding down leaves the buffer.
    { ...TIDY, pixel: { x: 0, y: 0 } },
    { ...TIDY, pixel: { x: 799, y: 1 } },
    { ...TIDY, pixel: { x: 1, y: 399 } },
  ],
  randomCase(random) {
    const situation = untidy(random);
    const given = { width: random.between(5, 9, 1), height: random.between(3, 6, 1) };
    // Away from the lines between pixels, where rounding would decide.
    const within = (count: number, length: number): number =>
      Math.round(
        ((random.between(0, count - 1, 1) + random.between(0.1, 0.9, 0.1)) * length) / count,
      );
    const pixel = {
      x: within(given.width, situation.size.width),
      y: within(given.height, situation.size.height),
    };
    return { ...situation, pixel, given };
  },
  argumentsFor({ pixel, size }, bufferSize) {
    // The figure's pointer can reach the far edges, which are outside the last pixel.
    const inside = {
      x: Math.min(pixel.x, size.width - 0.25),
      y: Math.min(pixel.y, size.height - 0.25),
    };
    return [inside, size, coarseBuffer(bufferSize)];
  },
  show(id, situation) {
    const { width, height } = (situation as Case<Size>).given ?? USUAL_SIZE;
    const index = Array.from({ length: width * height }, (_, i) => idOfPixel(i)).indexOf(id);
    const style = { tone: 'yours', side: 'se' } as const;
    if (index === -1) return { screenMarks: label(situation.pixel, 'yours: no such id', style) };
    const cell = { width: situation.size.width / width, height: situation.size.height / height };
    const corner = {
      x: cell.width * (index % width),
      y: cell.height * (height - 1 - Math.floor(index / width)),
    };
    const corners = rectangle(corner, cell);
    return {
      screenMarks: [area(corners, style), outline(corners, style), label(corner, 'yours', style)],
    };
  },

  mistakes: [
    {
      id: 'no-flip',
      name: 'The row is not flipped',
      why: "The pointer's y counts down from the top. The buffer starts with its bottom row.",
      symptom: 'The pick is mirrored about the middle row.',
      versions: reading({ flip: (fromTop) => fromTop }),
    },
    {
      id: 'flip-off-by-one',
      name: 'The flip is one row too high',
      why: 'Try y = 0. Rows count from 0, so there is no row with the number `height`.',
      symptom: 'The pick is one pixel too high, and the top row picks nothing.',
      versions: [
        ...reading({ flip: (fromTop, height) => height - fromTop }),
        ...reading({ flip: (_, height, y) => Math.floor(height - y) }),
      ],
    },
    {
      id: 'not-scaled',
      name: 'CSS pixels are used as buffer pixels',
      why: 'That works only while the buffer and the canvas have the same size. Scale first.',
      symptom: 'On a dense screen, the pick is right only in one corner.',
      versions: reading({ toBuffer: (value) => Math.floor(value) }),
    },
    {
      id: 'rounded-to-nearest',
      name: 'It rounds to the nearest',
      why: 'Column 2 reaches from 2 up to 3, so 2.75 is still in it. Round down.',
      symptom: 'Near an outline, the neighbour is picked.',
      versions: reading({ toBuffer: (value, ratio) => Math.round(value * ratio) }),
    },
    {
      id: 'alpha-forgotten',
      name: 'A pixel is not counted as four bytes',
      why: 'The id uses three, but each pixel has an alpha byte too. That goes for the rows below, and for the columns to the left.',
      symptom: 'Ids are nonsense everywhere but in the bottom left corner.',
      versions: [
        [3, 3],
        [1, 1],
        [4, 1],
        [1, 4],
      ].flatMap(([inRows = 4, inColumns = 4]) =>
        reading({ firstByte: (below, column) => inRows * below + inColumns * column }),
      ),
    },
    {
      id: 'wrong-digits',
      name: 'The bytes are put together wrongly',
      why: 'The pixel is right. Its bytes are digits in base 256, and red is the highest.',
      symptom: 'The id names no model, or the wrong one once there are many.',
      versions: [
        [1, 256, 65536],
        [65025, 255, 1],
        [65535, 255, 1],
        [65535, 256, 1],
        [1, 0, 0],
        [0, 0, 1],
        [1, 1, 1],
      ].flatMap((weights) => reading({ weights })),
    },
    {
      id: 'rounded-first',
      name: 'It rounds before it scales',
      why: 'A CSS pixel may cover several buffer pixels, and its fraction says which. Scale first.',
      symptom: 'On a dense screen, every second row and column can never be picked.',
      versions: reading({ toBuffer: (value, ratio) => Math.floor(Math.floor(value) * ratio) }),
    },
    {
      id: 'not-rounded',
      name: 'The column and the row are not rounded',
      why: 'An index with a fraction finds no byte. Round each of them down, before you flip the row.',
      symptom: 'The id is NaN or 0 almost everywhere.',
      versions: reading({ toBuffer: (value, ratio) => value * ratio }),
    },
    {
      id: 'flipped-before-rounding',
      name: 'The row is flipped before it is rounded',
      why: 'Try y = 0.5. It lies in the top row, and yours gives the one below. Round down first.',
      symptom: 'The pick is one pixel too low, and the bottom row picks nothing.',
      versions: reading({ flip: (_, height, y) => Math.floor(height - 1 - y) }),
    },
    {
      id: 'wrong-row-length',
      name: 'A row has the wrong length',
      why: "To skip a row, skip as many pixels as the buffer is wide: not its height, and not the canvas's width.",
      symptom: 'Only the bottom row is picked rightly.',
      versions: [
        ...reading({ rowLength: (buffer) => buffer.height }),
        ...reading({ rowLength: (_, canvas) => canvas.width }),
      ],
    },
    {
      id: 'scaled-backwards',
      name: 'The ratio is upside down',
      why: "Try the canvas's right edge. It must give the buffer's width.",
      symptom: 'On a dense screen, the pick slides towards the top left.',
      versions: reading({ toBuffer: (value, ratio) => Math.floor(value / ratio) }),
    },
    {
      id: 'flipped-in-canvas',
      name: "The row is flipped with the canvas's height",
      why: "After scaling, the row is one of the buffer's. So count back from the buffer's height.",
      symptom: 'On a dense screen, the pick is far too low, or finds nothing.',
      versions: reading({ rowCount: (_, canvas) => canvas.height }),
    },
    {
      id: 'sum-before-shift',
      name: 'The sum is done before the shift',
      why: 'The pixel is right. But `+` acts before `<<`, so a byte is added to the number of places. Brackets settle the order.',
      symptom: 'The id is huge, negative or 0, and names no model.',
      versions: [
        joining(({ r, g, b }) => (r << (16 + g)) << (8 + b)),
        joining(({ r, g, b }) => ((b + g) << (8 + r)) << 16),
        joining(({ r, g, b }) => ((r << 16) + g) << (8 + b)),
        joining(({ r, g, b }) => (r << 16) | (g << (8 + b))),
      ],
    },
    {
      id: 'caret-for-power',
      name: 'A caret is used for a power',
      why: 'The pixel is right. But in JavaScript `^` is exclusive or, which flips bits. It does not raise to a power.',
      symptom: 'The id names no model, or the wrong one.',
      versions: [
        joining(({ r, g, b }) => (r * 256) ^ (2 + g * 256 + b)),
        joining(({ r, g, b }) => 256 ^ (2 * r + 256 * g + b)),
        joining(({ r, g, b }) => r * (256 ^ 2) + g * 256 + b),
      ],
    },
    {
      id: 'logical-or',
      name: 'Only one byte is kept',
      why: 'The pixel is right, but green and blue are lost. If you join them with `||`, note that it chooses the first value that is not 0, and drops the rest.',
      symptom: 'Only one byte of the id comes back.',
      versions: [joining(({ r, g, b }) => r << 16 || g << 8 || b)],
    },
    {
      id: 'channels-shifted',
      name: 'It reads green, blue and alpha',
      why: 'The pixel is right. Its red byte is at the index itself, not one after it.',
      symptom: 'Every id ends in 255, and names no model.',
      versions: reading({ firstByte: (below, column) => 4 * (below + column) + 1 }),
    },
    {
      id: 'row-not-multiplied',
      name: 'The rows below are not skipped',
      why: 'The list holds one whole row after another. Each row below yours puts a full width of pixels before it.',
      symptom: 'Only the bottom row is picked rightly.',
      versions: reading({ rowLength: () => 1 }),
    },
    {
      id: 'column-by-column',
      name: 'The buffer is read column by column',
      why: 'It is stored row by row. A step to the right is the next pixel in the list, and a step up skips a whole row.',
      symptom: 'The pick is scrambled, and right only in the bottom left corner.',
      versions: [
        ...reading({ place: (row, column) => [column, row] }),
        ...reading({ place: (row, column) => [column, row], rowLength: (buffer) => buffer.height }),
      ],
    },
  ],
});
