import { defineQuestion, written } from '#kit/exercise';

export default [
  defineQuestion({
    id: 'ray-to-object',
    asks: 'Object origin (x, y, z)',
    draw: (random) => ({
      size: random.oneOf(2, 4, 0.5),
      atX: random.signed(1, 4, 1),
      atZ: random.signed(1, 3, 1),
      x: random.signed(1, 6, 1),
      y: random.between(1, 4, 1),
      z: random.between(5, 9, 1),
    }),
    prompt: ({ size, atX, atZ, x, y, z }) =>
      `A model is scaled by ${written(size)}, then moved to ${written(atX, 0, atZ)}. It is not turned. A world ray starts at ${written(x, y, z)}. Where does the object ray start?`,
    answer: ({ size, atX, atZ, x, y, z }) => [(x - atX) / size, y / size, (z - atZ) / size],
    working: ({ size, atX, atZ, x, y, z }) =>
      `Undo the move first, which gives ${written(x - atX, y, z - atZ)}. Then divide by ${written(size)}.`,
    mistakes: [
      {
        id: 'not-inverted',
        why: 'You scaled and moved the point, as M does. The ray travels the other way, so it needs the inverse.',
        answer: ({ size, atX, atZ, x, y, z }) => [size * x + atX, size * y, size * z + atZ],
      },
      {
        id: 'undone-in-order',
        why: 'You undid the scale first. The model was moved last, so the move is the first thing to undo.',
        answer: ({ size, atX, atZ, x, y, z }) => [x / size - atX, y / size, z / size - atZ],
      },
      {
        id: 'scale-forgotten',
        why: 'You undid the move, but not the scale.',
        answer: ({ atX, atZ, x, y, z }) => [x - atX, y, z - atZ],
      },
    ],
  }),
];
