import { defineQuestion, written } from '#kit/exercise';

export default [
  defineQuestion({
    id: 'ndc-to-direction',
    asks: 'Direction (x, y, z)',
    draw: (random) => ({
      x: random.signed(0.2, 0.9, 0.1),
      y: random.signed(0.2, 0.9, 0.1),
      focalX: random.oneOf(0.8, 1.25),
      focalY: random.oneOf(2, 2.5),
    }),
    prompt: ({ x, y, focalX, focalY }) =>
      `The diagonal of a centred perspective matrix starts with ${written(focalX)} and ${written(focalY)}. The pointer is at NDC ${written(x, y)}. Which view direction reaches it at depth 1?`,
    answer: ({ x, y, focalX, focalY }) => [x / focalX, y / focalY, -1],
    working: ({ x, y, focalX, focalY }) =>
      `${written(x)} ÷ ${written(focalX)} = ${written(x / focalX)}, and ${written(y)} ÷ ${written(focalY)} = ${written(y / focalY)}. Depth 1 is z = −1.`,
    mistakes: [
      {
        id: 'forward-is-plus-z',
        why: 'x and y are right. But the camera looks along negative z.',
        answer: ({ x, y, focalX, focalY }) => [x / focalX, y / focalY, 1],
      },
      {
        id: 'multiplied',
        why: 'You multiplied by the focal terms, as drawing does. Picking undoes that.',
        answer: ({ x, y, focalX, focalY }) => [x * focalX, y * focalY, -1],
      },
      {
        id: 'aspect-ignored',
        why: 'y is right. But x has a focal term of its own.',
        answer: ({ x, y, focalY }) => [x / focalY, y / focalY, -1],
      },
    ],
  }),
];
