import {
  composable,
  defineExercise,
  inParts,
  TIDY,
  untidy,
  WHOLE_NUMBER,
  type Case,
} from '#kit/exercise';
import { area, label, outline, rectangle } from '#kit/figure';
import { idToBytes, type Bytes, type Size } from '#picker';
import { coarseBuffer, idOfPixel, USUAL_SIZE } from './coarseBuffer.ts';
import { readId as solution } from './solution.ts';

const readId = composable(solution);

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
  /** Past the end of the list a byte is `undefined`. Sums make NaN of that, and shifts 0. */
  readonly missing: number;
  /** Keeping the pixel inside the buffer is harmless, until the pixel is wrong. */
  readonly isKeptInside: boolean;
}

const RIGHT: Choices = {
  toBuffer: (value, ratio) => Math.floor(value * ratio),
  flip: (fromTop, height) => height - 1 - fromTop,
  rowCount: (buffer) => buffer.height,
  rowLength: (buffer) => buffer.width,
  place: (row, column) => [row, column],
  firstByte: (below, column) => 4 * (below + column),
  weights: [65536, 256, 1],
  missing: NaN,
  isKeptInside: false,
};

const reader = inParts((changes: Partial<Choices>) => (...[pixel, size, buffer]: Args): number => {
  const { toBuffer, flip, rowCount, rowLength, place, firstByte, weights, missing } = {
    ...RIGHT,
    ...changes,
  };
  const ratio = { x: buffer.width / size.width, y: buffer.height / size.height };
  const along = (axis: 'x' | 'y', length: number): number =>
    Math.min(toBuffer(pixel[axis], ratio[axis]), changes.isKeptInside ? length - 1 : Infinity);
  const row = flip(along('y', buffer.height), rowCount(buffer, size), pixel.y * ratio.y);
  const [rows, columns] = place(row, along('x', buffer.width));
  const first = firstByte(rows * rowLength(buffer, size), columns);
  return weights.reduce((sum, weight, i) => sum + weight * (buffer.bytes[first + i] ?? missing), 0);
});
const reading = (changes: Partial<Choices>): ((...args: Args) => number)[] =>
  [NaN, 0].map((missing) => reader({ ...changes, missing }));

/** The right pixel, with its bytes joined in another way. */
const joining =
  (join: (bytes: Bytes) => number) =>
  (...args: Args): number =>
    join(idToBytes(readId(...args)));

const unscaled = (value: number): number => Math.floor(value);

const TINY: Size = { width: 4, height: 2 };

export default defineExercise({
  runtime: 'plain',
  minutes: 8,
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
    { id: 'no-flip', versions: reading({ flip: (fromTop) => fromTop }) },
    {
      id: 'flip-off-by-one',
      versions: [
        ...reading({ flip: (fromTop, height) => height - fromTop }),
        ...reading({ flip: (_, height, y) => Math.floor(height - y) }),
      ],
    },
    {
      id: 'not-scaled',
      versions: [false, true].flatMap((isKeptInside) =>
        reading({ toBuffer: unscaled, isKeptInside }),
      ),
    },
    {
      id: 'rounded-to-nearest',
      versions: reading({ toBuffer: (value, ratio) => Math.round(value * ratio) }),
    },
    {
      id: 'alpha-forgotten',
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
      versions: reading({ toBuffer: (value, ratio) => Math.floor(Math.floor(value) * ratio) }),
    },
    { id: 'not-rounded', versions: reading({ toBuffer: (value, ratio) => value * ratio }) },
    {
      id: 'flipped-before-rounding',
      versions: reading({ flip: (_, height, y) => Math.floor(height - 1 - y) }),
    },
    {
      id: 'wrong-row-length',
      versions: [
        ...reading({ rowLength: (buffer) => buffer.height }),
        ...reading({ rowLength: (_, canvas) => canvas.width }),
      ],
    },
    {
      id: 'scaled-backwards',
      versions: reading({ toBuffer: (value, ratio) => Math.floor(value / ratio) }),
    },
    { id: 'flipped-in-canvas', versions: reading({ rowCount: (_, canvas) => canvas.height }) },
    {
      id: 'sum-before-shift',
      versions: [
        joining(({ r, g, b }) => (r << (16 + g)) << (8 + b)),
        joining(({ r, g, b }) => ((b + g) << (8 + r)) << 16),
        joining(({ r, g, b }) => ((r << 16) + g) << (8 + b)),
        joining(({ r, g, b }) => (r << 16) | (g << (8 + b))),
      ],
    },
    {
      id: 'caret-for-power',
      versions: [
        joining(({ r, g, b }) => (r * 256) ^ (2 + g * 256 + b)),
        joining(({ r, g, b }) => 256 ^ (2 * r + 256 * g + b)),
        joining(({ r, g, b }) => r * (256 ^ 2) + g * 256 + b),
      ],
    },
    { id: 'logical-or', versions: [joining(({ r, g, b }) => r << 16 || g << 8 || b)] },
    {
      id: 'channels-shifted',
      versions: reading({ firstByte: (below, column) => 4 * (below + column) + 1 }),
    },
    { id: 'row-not-multiplied', versions: reading({ rowLength: () => 1 }) },
    {
      id: 'column-by-column',
      versions: [
        ...reading({ place: (row, column) => [column, row] }),
        ...reading({ place: (row, column) => [column, row], rowLength: (buffer) => buffer.height }),
      ],
    },
  ],
});
