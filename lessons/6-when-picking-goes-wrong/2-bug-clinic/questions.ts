import { defineQuestion, written } from '#kit/exercise';

/** Two clicks, at `first` and `second`, on a picker that lands at s × x + b: a scale and a shift. */
interface Clicks {
  readonly first: number;
  readonly second: number;
  readonly s: number;
  readonly b: number;
}

const landing = ({ s, b }: Clicks, p: number): number => s * p + b;

function report(clicks: Clicks): string {
  const { first, second } = clicks;
  return `A click at x = ${written(first)} lands at ${written(landing(clicks, first))}, and one at x = ${written(second)} lands at ${written(landing(clicks, second))}.`;
}

function fitting(clicks: Clicks): string {
  const { first, second, s, b } = clicks;
  return `The clicks are ${written(second - first)} apart, and land ${written(s * (second - first))} apart. So the scale is ${written(s)}, and the shift is ${written(landing(clicks, first))} − ${written(s)} × ${written(first)} = ${written(b)}.`;
}

export default [
  defineQuestion({
    id: 'still-point',
    asks: 'The scale, then the x that stays still',
    draw(random): Clicks {
      const s = random.oneOf(0.5, 0.6, 0.75, 0.8, 0.9);
      const still = random.between(100, 500, 20);
      return { first: 0, second: random.between(600, 800, 100), s, b: still * (1 - s) };
    },
    prompt: (clicks) =>
      `${report(clicks)} By what factor does this picker scale x, and at which x is its pick right?`,
    answer: ({ s, b }) => [s, b / (1 - s)],
    working: (clicks) =>
      `${fitting(clicks)} The still point is ${written(clicks.b)} ÷ (1 − ${written(clicks.s)}) = ${written(clicks.b / (1 - clicks.s))}.`,
    mistakes: [
      {
        id: 'shift-for-still',
        why: 'That is the shift, where the corner lands. The still point is the x that lands on itself.',
        answer: ({ s, b }) => [s, b],
      },
      {
        id: 'divided-by-s',
        why: 'Solve x = scale × x + shift. Collecting the terms in x leaves 1 − scale to divide by.',
        answer: ({ s, b }) => [s, b / s],
      },
      {
        id: 'shift-left-in',
        why: 'The second landing includes the shift. Take that off before you divide.',
        isKnownByFirst: true,
        answer({ second, s, b }) {
          const scale = s + b / second;
          return [scale, b / (1 - scale)];
        },
      },
    ],
  }),

  defineQuestion({
    id: 'ratio-and-offset',
    asks: "The pixel ratio, then the canvas's left",
    draw(random): Clicks {
      const s = 1 / random.oneOf(1.25, 2, 2.5, 4);
      const first = random.between(100, 300, 100);
      const second = first + random.between(200, 400, 100);
      return { first, second, s, b: s * random.between(20, 240, 20) };
    },
    prompt: (clicks) =>
      `A picker has two bugs. It does not subtract the canvas's left, and then it divides by the buffer's width. ${report(clicks)} All four are CSS pixels from the canvas's left edge. What is the pixel ratio, and how far is the canvas from the window's left edge?`,
    answer: ({ s, b }) => [1 / s, b / s],
    working: (clicks) =>
      `${fitting(clicks)} This picker lands at (x + left) ÷ ratio. So the ratio is 1 ÷ scale = ${written(1 / clicks.s)}, and left is shift × ratio = ${written(clicks.b / clicks.s)}.`,
    mistakes: [
      {
        id: 'scale-for-ratio',
        why: 'That is the scale. The picker divides by the ratio, so the ratio is 1 ÷ scale.',
        answer: ({ s, b }) => [s, b / s],
      },
      {
        id: 'shift-for-left',
        why: "That is the shift. The canvas's left was divided by the ratio too, so undo that.",
        answer: ({ s, b }) => [1 / s, b],
      },
      {
        id: 'one-click',
        why: 'One click cannot tell a scale from a shift. Compare how far apart the two clicks are with how far apart they land.',
        answer: (clicks) => [clicks.first / landing(clicks, clicks.first), 0],
      },
    ],
  }),
];
