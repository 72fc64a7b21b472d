import { defineQuestion, written } from '#kit/exercise';

export default [
  defineQuestion({
    id: 'direction-to-world',
    asks: 'World direction (x, y, z)',
    draw: (random) => ({
      x: random.signed(0.2, 0.9, 0.1),
      y: random.signed(0.2, 0.9, 0.1),
      eyeX: random.between(3, 8, 1),
      eyeY: random.between(1, 4, 1),
    }),
    prompt: ({ x, y, eyeX, eyeY }) =>
      `A camera's eye is at ${written(eyeX, eyeY, 0)}. Its right is (0, 0, −1), its up is (0, 1, 0) and its back is (1, 0, 0). What is the view direction ${written(x, y, -1)} in world space? Do not normalise it.`,
    answer: ({ x, y }) => [-1, y, -x],
    working: ({ x, y }) =>
      `Add ${written(x)} × right, ${written(y)} × up and −1 × back, to get ${written(-1, y, -x)}. The eye plays no part in a direction.`,
    mistakes: [
      {
        id: 'direction-as-point',
        why: 'You added the eye, but a direction has w = 0, which leaves the eye out.',
        answer: ({ x, y, eyeX, eyeY }) => [eyeX - 1, eyeY + y, -x],
      },
      {
        id: 'transposed',
        why: 'You used the axes as rows, which is what V does. In C they are columns, so multiply each axis by its own number, and add the three results.',
        answer: ({ x, y }) => [1, y, x],
      },
      {
        id: 'forward-is-plus-z',
        why: 'You went along the camera’s back axis. The direction has z = −1, so it goes against that axis.',
        answer: ({ x, y }) => [1, y, -x],
      },
    ],
  }),
];
