import type { Vec2 } from '#picker';
import { composable, defineExercise, TIDY, untidy, VEC2, type Layout } from '#kit/exercise';
import { clientToCanvas } from './solution.ts';

const solution = composable<(client: Vec2, layout: Layout) => Vec2>(clientToCanvas);

const NONE = { x: 0, y: 0 };
const UNSCALED = { x: 1, y: 1 };
const PLAIN = {
  left: 100,
  top: 50,
  inset: NONE,
  scale: UNSCALED,
  windowSize: { width: 1000, height: 800 },
  scroll: NONE,
  pixelRatio: 1,
};

const times = ({ x, y }: Vec2, factor: number): Vec2 => ({ x: x * factor, y: y * factor });
const cornerOnly = (client: Vec2, layout: Layout): Vec2 =>
  solution(client, { ...layout, inset: NONE, scale: UNSCALED });

/** The right pixel, with each of its numbers then changed. */
const afterwards =
  (change: (value: number, length: number) => number): typeof solution =>
  (client, layout) => {
    const { x, y } = solution(client, layout);
    return { x: change(x, layout.size.width), y: change(y, layout.size.height) };
  };

export default defineExercise({
  runtime: 'plain',
  minutes: 6,
  functionName: 'clientToCanvas',
  parameters: ['client', 'layout'],
  stage: 'clientToCanvas',
  solution,
  answer: VEC2,

  given: {
    ...PLAIN,
    inset: { x: 20, y: 20 },
    scale: { x: 0.8, y: 0.8 },
    scroll: { x: 0, y: 120 },
    pixelRatio: 2,
  },
  cases: [
    { ...TIDY, given: PLAIN },
    { ...TIDY, given: { ...PLAIN, pixelRatio: 2 } },
    { ...TIDY, given: { ...PLAIN, top: -60, scroll: { x: 0, y: 110 } } },
    { ...TIDY, given: { ...PLAIN, inset: { x: 20, y: 20 } } },
    { ...TIDY, given: { ...PLAIN, scale: { x: 0.5, y: 0.5 } } },
    { ...TIDY, pixel: { x: -10, y: 100 }, given: { ...PLAIN, inset: { x: 20, y: 20 } } },
    { ...TIDY, pixel: { x: 100, y: -10 }, given: { ...PLAIN, inset: { x: 20, y: 20 } } },
    { ...TIDY, pixel: { x: 810, y: 410 }, given: { ...PLAIN, inset: { x: 20, y: 20 } } },
    { ...TIDY, given: { ...PLAIN, inset: { x: 20, y: 10 }, scale: { x: 0.5, y: 2 } } },
  ],
  randomCase: (random) => ({
    ...untidy(random),
    given: {
      left: random.signed(10, 300, 0.5),
      top: random.signed(10, 300, 0.5),
      inset: { x: random.between(1, 30, 1), y: random.between(1, 30, 1) },
      scale: { x: random.between(0.5, 1.5, 0.05), y: random.between(0.5, 1.5, 0.05) },
      windowSize: { width: random.between(1400, 2000, 1), height: random.between(900, 1200, 1) },
      scroll: { x: random.between(0, 50, 1), y: random.between(10, 400, 1) },
      pixelRatio: random.oneOf(1, 1.25, 2, 3),
    },
  }),
  argumentsFor({ pixel, size }, layout) {
    const { left, top, inset, scale } = layout;
    return [
      { x: left + scale.x * (inset.x + pixel.x), y: top + scale.y * (inset.y + pixel.y) },
      { ...layout, size },
    ];
  },
  show: (pixel) => ({ pixel }),

  mistakes: [
    {
      id: 'window-for-canvas',
      versions: [
        (client) => client,
        (client, layout) => solution(client, { ...layout, left: 0, top: 0 }),
        ({ x, y }, { size, windowSize }) => ({
          x: (x / windowSize.width) * size.width,
          y: (y / windowSize.height) * size.height,
        }),
      ],
    },
    {
      id: 'ratio-applied',
      versions: [1, -1, 2].flatMap((power) =>
        [solution, cornerOnly].map(
          (base) => (client: Vec2, layout: Layout) =>
            times(base(client, layout), layout.pixelRatio ** power),
        ),
      ),
    },
    {
      id: 'scroll-applied',
      // Added or subtracted, on both axes or on y alone.
      versions: [
        [1, 1],
        [-1, -1],
        [0, 1],
        [0, -1],
      ].flatMap(([across = 0, down = 0]) =>
        [solution, cornerOnly].map(
          (base) => (client: Vec2, layout: Layout) =>
            base(
              { x: client.x + across * layout.scroll.x, y: client.y + down * layout.scroll.y },
              layout,
            ),
        ),
      ),
    },
    { id: 'corner-only', versions: [cornerOnly] },
    {
      id: 'inset-forgotten',
      versions: [(client, layout) => solution(client, { ...layout, inset: NONE })],
    },
    {
      id: 'scale-not-undone',
      versions: [
        (client, layout) => solution(client, { ...layout, scale: UNSCALED }),
        (client, layout) =>
          solution(client, { ...layout, scale: { x: 1 / layout.scale.x, y: 1 / layout.scale.y } }),
      ],
    },
    {
      id: 'inset-before-scale',
      versions: [
        (client, layout) =>
          solution(
            { x: client.x - layout.inset.x, y: client.y - layout.inset.y },
            { ...layout, inset: NONE },
          ),
      ],
    },
    {
      id: 'inset-miscounted',
      versions: [-1, 2].map(
        (factor) => (client: Vec2, layout: Layout) =>
          solution(client, { ...layout, inset: times(layout.inset, factor) }),
      ),
    },
    {
      id: 'scale-before-corner',
      versions: [
        ({ x, y }, layout) =>
          solution(
            { x: x / layout.scale.x, y: y / layout.scale.y },
            { ...layout, scale: UNSCALED },
          ),
        ({ x, y }, { left, top, inset, scale }) => ({
          x: x - left / scale.x - inset.x,
          y: y - top / scale.y - inset.y,
        }),
      ],
    },
    {
      id: 'one-scale-for-both',
      versions: [
        (client, layout) =>
          solution(client, { ...layout, scale: { x: layout.scale.x, y: layout.scale.x } }),
      ],
    },
    {
      id: 'clamped',
      versions: [
        afterwards((value) => Math.max(0, value)),
        afterwards((value, length) => Math.min(Math.max(0, value), length)),
      ],
    },
    { id: 'rounded', versions: [afterwards(Math.round), afterwards(Math.floor)] },
    {
      id: 'corner-added',
      versions: [
        (client, layout) => solution(client, { ...layout, left: -layout.left, top: -layout.top }),
      ],
    },
    {
      id: 'x-for-y',
      versions: [
        (client, layout) => solution(client, { ...layout, top: layout.left }),
        (client, layout) =>
          solution(client, { ...layout, inset: { x: layout.inset.x, y: layout.inset.x } }),
      ],
    },
  ],
});
