import { ndcToScreen, type Vec2 } from '#picker';
import { composable, defineExercise, TIDY, untidy, VEC2 } from '#kit/exercise';
import { screenToNdc as solution } from './solution.ts';

const screenToNdc = composable(solution);

const flipped = ({ x, y }: Vec2): Vec2 => ({ x, y: -y });

export default defineExercise({
  runtime: 'plain',
  minutes: 5,
  functionName: 'screenToNdc',
  parameters: ['pixel', 'size'],
  stage: 'screenToNdc',
  solution: screenToNdc,
  answer: VEC2,

  given: null,
  cases: [
    TIDY,
    ...[
      { x: 0, y: 0 },
      { x: 800, y: 400 },
      { x: 400, y: 200 },
    ].map((pixel) => ({ ...TIDY, pixel })),
    { ...TIDY, pixel: { x: 499, y: 0.5 }, size: { width: 500, height: 500 } },
  ],
  randomCase: untidy,
  argumentsFor: ({ pixel, size }) => [pixel, size],
  show: (ndc, { size }) => ({ pixel: ndcToScreen(ndc, size) }),

  mistakes: [
    { id: 'no-flip', versions: [(pixel, size) => flipped(screenToNdc(pixel, size))] },
    {
      id: 'range-0-to-1',
      versions: [
        ({ x, y }, { width, height }) => ({ x: x / width, y: y / height }),
        ({ x, y }, { width, height }) => ({ x: x / width, y: 1 - y / height }),
      ],
    },
    {
      id: 'half-range',
      versions: [
        ({ x, y }, { width, height }) => ({ x: x / width - 0.5, y: 0.5 - y / height }),
        ({ x, y }, { width, height }) => ({ x: x / width - 0.5, y: y / height - 0.5 }),
      ],
    },
    {
      id: 'sizes-swapped',
      versions: [
        (pixel, { width, height }) => screenToNdc(pixel, { width: height, height: width }),
        (pixel, { width }) => screenToNdc(pixel, { width, height: width }),
        (pixel, { height }) => screenToNdc(pixel, { width: height, height }),
      ],
    },
    {
      id: 'size-minus-one',
      versions: [
        (pixel, { width, height }) => screenToNdc(pixel, { width: width - 1, height: height - 1 }),
      ],
    },
    {
      id: 'half-pixel-added',
      versions: [({ x, y }, size) => screenToNdc({ x: x + 0.5, y: y + 0.5 }, size)],
    },
    {
      id: 'flip-without-offset',
      versions: [
        ({ x, y }, { width, height }) => ({ x: (2 * x) / width - 1, y: (-2 * y) / height - 1 }),
      ],
    },
    {
      id: 'not-doubled',
      versions: [({ x, y }, { width, height }) => ({ x: x / width - 1, y: 1 - y / height })],
    },
    {
      id: 'x-flipped',
      versions: [({ x, y }, size) => screenToNdc({ x: size.width - x, y }, size)],
    },
    { id: 'not-undone', versions: [ndcToScreen] },
    {
      id: 'doubled-too-late',
      versions: [
        ({ x, y }, { width, height }) => ({ x: 2 * (x / width - 1), y: 2 * (1 - y / height) }),
        (pixel, size) => ({ ...screenToNdc(pixel, size), y: 2 * (1 - pixel.y / size.height) }),
      ],
    },
    {
      id: 'not-centred',
      versions: [
        ({ x, y }, { width, height }) => ({ x: (2 * x) / width, y: (-2 * y) / height }),
        (pixel, size) => ({ ...screenToNdc(pixel, size), x: (2 * pixel.x) / size.width }),
      ],
    },
    {
      id: 'still-in-pixels',
      versions: [({ x, y }, { width, height }) => ({ x: x - width / 2, y: height / 2 - y })],
    },
    {
      id: 'wrong-axis-flipped',
      versions: [({ x, y }, size) => screenToNdc({ x: size.width - x, y: size.height - y }, size)],
    },
    { id: 'x-for-y', versions: [({ x }, size) => screenToNdc({ x, y: x }, size)] },
  ],
});
