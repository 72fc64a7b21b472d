import { defineQuestion, written } from '#kit/exercise';

export default [
  defineQuestion({
    id: 'depth-to-distance',
    asks: 'Distance',
    draw: (random) => ({
      x: random.signed(0.4, 1.2, 0.1),
      y: random.signed(0.3, 0.9, 0.1),
      t: random.between(3, 9, 1),
    }),
    prompt: ({ x, y, t }) =>
      `Direct3D's recipe gives the view direction ${written(x, y, 1)}, and finds a hit at t = ${written(t)}. How far is that hit from the eye? Give two decimals.`,
    answer: ({ x, y, t }) => [t * Math.hypot(x, y, 1)],
    working: ({ x, y, t }) =>
      `The direction's length is √${written(x * x + y * y + 1)} = ${written(Math.hypot(x, y, 1))}. Times ${written(t)}, that is ${written(t * Math.hypot(x, y, 1))}.`,
    tolerance: 0.05,
    mistakes: [
      {
        id: 'depth-for-distance',
        why: 'That is the depth. The direction is longer than 1, so each unit of t covers more than one unit.',
        answer: ({ t }) => [t],
      },
      {
        id: 'divided-by-length',
        why: "You divided by the direction's length. A slanted ray is longer than its depth, not shorter.",
        answer: ({ x, y, t }) => [t / Math.hypot(x, y, 1)],
      },
      {
        id: 'no-square-root',
        why: "You used the square of the direction's length, so take its square root first.",
        answer: ({ x, y, t }) => [t * (x * x + y * y + 1)],
      },
    ],
  }),
];
