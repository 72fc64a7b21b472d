import type { Vec2 } from '../../../../../src/exercise/helpers.ts';
import { defineExercise, TIDY, untidy, VEC2 } from '../../../../../src/exercise/index.ts';
import type { Layout } from '../../../../../src/exercise/ownPicker/chain.ts';
import { clientToCanvas } from './solution.ts';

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
  clientToCanvas(client, { ...layout, inset: NONE, scale: UNSCALED });
const solution: (client: Vec2, layout: Layout) => Vec2 = clientToCanvas;

/** The right pixel, with each of its numbers then changed. */
const afterwards =
  (change: (value: number, length: number) => number): typeof solution =>
  (client, layout) => {
    const { x, y } = solution(client, layout);
    return { x: change(x, layout.size.width), y: change(y, layout.size.height) };
  };

export default defineExercise({
  title: 'Find the pixel',
  minutes: 6,
  task: "Return the pointer's position in the canvas's picture, in CSS pixels from its top left. On the border, that may be negative. `client` holds the event's `clientX` and `clientY`. `layout` holds all that the browser can tell you, which is more than you need.",
  hints: [
    'Write the forward formula from step 4: client = corner + scale × (inset + pixel).',
    'Undo its three parts, the outermost first. Do x and y apart.',
    'Only `left`, `top`, `scale` and `inset` matter.',
  ],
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
      name: 'It measures the window, not the canvas',
      why: "That works only when the canvas fills the window. Measure from the canvas's own corner. If you use the window's size, leave that out too.",
      symptom: 'Picking works in a full-window demo, and is off once the canvas sits in a page.',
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
      name: 'The pixel ratio is applied',
      why: 'The event, the rectangle and the answer are all in CSS pixels. The ratio is already accounted for, so using it here counts it twice.',
      symptom:
        'Picking is right on an ordinary monitor. On a sharp one it is right only at the top left.',
      versions: [1, -1, 2].flatMap((power) =>
        [solution, cornerOnly].map(
          (base) => (client: Vec2, layout: Layout) =>
            times(base(client, layout), layout.pixelRatio ** power),
        ),
      ),
    },
    {
      id: 'scroll-applied',
      name: 'The scroll is counted',
      why: 'The pointer and the corner are both measured from the window. Scrolling has already moved the corner.',
      symptom: 'Picking drifts after scrolling.',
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
    {
      id: 'corner-only',
      name: 'Only the corner is undone',
      why: 'That is right for a plain canvas. This one may also have a border, and be scaled by CSS.',
      symptom: 'Picking is off on a canvas that is styled.',
      versions: [cornerOnly],
    },
    {
      id: 'inset-forgotten',
      name: 'The border and padding are left in',
      why: '`left` and `top` are the outer corner. The picture starts farther in.',
      symptom: 'Picks are a few pixels to the right and below.',
      versions: [(client, layout) => solution(client, { ...layout, inset: NONE })],
    },
    {
      id: 'scale-not-undone',
      name: 'The CSS scale is not undone',
      why: 'A canvas drawn at half size covers half as many client pixels. To undo a scale, divide by it.',
      symptom: 'The error grows with the distance from the top left.',
      versions: [
        (client, layout) => solution(client, { ...layout, scale: UNSCALED }),
        (client, layout) =>
          solution(client, { ...layout, scale: { x: 1 / layout.scale.x, y: 1 / layout.scale.y } }),
      ],
    },
    {
      id: 'inset-before-scale',
      name: 'The inset is removed too early',
      why: 'The border is scaled along with the picture, and `inset` is its unscaled width. Undo the scale first.',
      symptom: 'Picks are a few pixels off, but only on a canvas with both a border and a scale.',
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
      name: 'The inset is added, or taken off twice',
      why: 'One inset lies between the corner and the picture. Drawing added it, so take it off once.',
      symptom: 'Picks are a few pixels off, by more as the border gets thicker.',
      versions: [-1, 2].map(
        (factor) => (client: Vec2, layout: Layout) =>
          solution(client, { ...layout, inset: times(layout.inset, factor) }),
      ),
    },
    {
      id: 'scale-before-corner',
      name: 'The scale is undone before the corner',
      why: 'The scale applies to the distance from the corner. Find that distance first, and divide the whole of it.',
      symptom:
        'On a scaled canvas, picks are off by more the farther it is from the top left of the window.',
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
      name: 'y is divided by the scale of x',
      why: 'CSS can scale a canvas more one way than the other. Each axis has its own scale.',
      symptom: 'Picks are too high or too low on a canvas that is stretched.',
      versions: [
        (client, layout) =>
          solution(client, { ...layout, scale: { x: layout.scale.x, y: layout.scale.x } }),
      ],
    },
    {
      id: 'clamped',
      name: 'A position on the border is pushed into the picture',
      why: 'Inside the picture you are right. The border lies outside it, and a negative position is how the caller can tell.',
      symptom: 'A click on the border picks what is at the edge of the picture.',
      versions: [
        afterwards((value) => Math.max(0, value)),
        afterwards((value, length) => Math.min(Math.max(0, value), length)),
      ],
    },
    {
      id: 'rounded',
      name: 'The position is rounded',
      why: 'A pointer can be anywhere inside a pixel. Keep the fraction.',
      symptom: 'On a scaled canvas, the pick moves in small jerks.',
      versions: [afterwards(Math.round), afterwards(Math.floor)],
    },
    {
      id: 'corner-added',
      name: 'The corner is added',
      why: 'The pointer is measured from the window, so its position already includes the corner. Take that part away.',
      symptom: "Picks are off by twice the canvas's distance from the window's corner.",
      versions: [
        (client, layout) => solution(client, { ...layout, left: -layout.left, top: -layout.top }),
      ],
    },
    {
      id: 'x-for-y',
      name: 'y uses a number that belongs to x',
      why: 'Your x is right. Look for a `left` or an `.x` that was copied into the line for y.',
      symptom: 'Picks are in the right column, but too high or too low.',
      versions: [
        (client, layout) => solution(client, { ...layout, top: layout.left }),
        (client, layout) =>
          solution(client, { ...layout, inset: { x: layout.inset.x, y: layout.inset.x } }),
      ],
    },
  ],
});
