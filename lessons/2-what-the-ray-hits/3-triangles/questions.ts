import { defineQuestion, written } from '#kit/exercise';

export default [
  defineQuestion({
    id: 'weights-to-point',
    asks: 'Hit point (x, y, z)',
    draw: (random) => ({
      u: random.between(0.1, 0.5, 0.1),
      v: random.between(0.1, 0.4, 0.1),
      x: random.between(1, 4, 1),
      width: random.oneOf(5, 10),
      height: random.oneOf(5, 10),
    }),
    prompt: ({ u, v, x, width, height }) =>
      `A triangle has a = ${written(x, 0, 2)}, b = ${written(x + width, 0, 2)} and c = ${written(x, height, 2)}. A ray hits it at u = ${written(u)} and v = ${written(v)}. Where is the hit?`,
    answer: ({ u, v, x, width, height }) => [x + u * width, v * height, 2],
    working: ({ u, v, x, width, height }) =>
      `From a, walk ${written(u)} of ${written(width, 0, 0)} and ${written(v)} of ${written(0, height, 0)}. That reaches ${written(x + u * width, v * height, 2)}.`,
    mistakes: [
      {
        id: 'weights-swapped',
        why: 'u goes with the edge to b, and v with the edge to c.',
        answer: ({ u, v, x, width, height }) => [x + v * width, u * height, 2],
      },
      {
        id: 'a-forgotten',
        why: 'You have only u × b + v × c. Corner a counts too, and its weight is what is left of 1.',
        answer: ({ u, v, x, width, height }) => [u * (x + width) + v * x, v * height, 2 * (u + v)],
      },
      {
        id: 'corners-for-edges',
        why: 'You added parts of b and c to a. Walk along the edges, b − a and c − a.',
        answer: ({ u, v, x, width, height }) => [
          x + u * (x + width) + v * x,
          v * height,
          2 + 2 * (u + v),
        ],
      },
    ],
  }),
];
