import { defineQuestion, written } from '#kit/exercise';

export default [
  defineQuestion({
    id: 'client-to-pixel',
    asks: 'Pixel (x, y)',
    tolerance: 0.5,
    draw(random) {
      const [left, top, border] = [
        random.between(40, 200, 10),
        random.between(40, 200, 10),
        random.between(10, 30, 2),
      ];
      return {
        left,
        top,
        border,
        x: left + random.between(60, 300, 5),
        y: top + random.between(40, 180, 5),
      };
    },
    prompt: ({ left, top, border, x, y }) =>
      `A canvas's rectangle starts at ${written(left, top)}. It has a border of ${written(border)} px, and CSS scales it by 0.5. The pixel ratio is 3. A click comes at client ${written(x, y)}. Where is it in the picture, in the canvas's own, unscaled CSS pixels?`,
    answer: ({ left, top, border, x, y }) => [2 * (x - left) - border, 2 * (y - top) - border],
    working: ({ left, top, border, x, y }) =>
      `From the corner it is ${written(x - left, y - top)}. Undoing the scale gives ${written(2 * (x - left), 2 * (y - top))}. Then subtract the border, ${written(border)}. The pixel ratio plays no part.`,
    mistakes: [
      {
        id: 'inset-forgotten',
        why: 'The picture starts inside the border, so subtract the border too.',
        answer: ({ left, top, x, y }) => [2 * (x - left), 2 * (y - top)],
      },
      {
        id: 'scale-not-undone',
        why: 'The canvas is drawn at half size, so each client pixel covers two of its own.',
        answer: ({ left, top, border, x, y }) => [x - left - border, y - top - border],
      },
      {
        id: 'scale-applied',
        why: 'You multiplied by the scale. To undo it, divide.',
        answer: ({ left, top, border, x, y }) => [(x - left) / 2 - border, (y - top) / 2 - border],
      },
      {
        id: 'inset-before-scale',
        why: 'The border is scaled too, so undo the scale before you subtract the border.',
        answer: ({ left, top, border, x, y }) => [2 * (x - left - border), 2 * (y - top - border)],
      },
      {
        id: 'ratio-applied',
        why: 'Those are buffer pixels. Leave the pixel ratio out.',
        answer: ({ left, top, border, x, y }) => [
          3 * (2 * (x - left) - border),
          3 * (2 * (y - top) - border),
        ],
      },
    ],
  }),
];
