import { defineQuestion, written } from '#kit/exercise';

export default [
  defineQuestion({
    id: 'slab-overlap',
    asks: 'Near and far',
    draw(random) {
      const [x, z] = [random.between(1, 4, 1), random.between(7, 12, 1)];
      // The ray enters through the x wall, and leaves through the z wall.
      const top = z - 4 * x + random.between(1, 3, 1);
      return { x, z, top, bottom: z - 4 * x - random.between(1, 5, 1) };
    },
    prompt: ({ x, z, top, bottom }) =>
      `A ray starts at ${written(0, 0, z)} with direction (0.5, 0, −2). A box runs from ${written(x, -1, bottom)} to ${written(x + 2, 1, top)}. For which t is the ray inside it?`,
    answer: ({ x, z, bottom }) => [2 * x, (z - bottom) / 2],
    working: ({ x, z, top, bottom }) =>
      `The x slab gives ${written(2 * x)} to ${written(2 * x + 4)}. The y slab allows every t. The z slab gives ${written((z - top) / 2)} to ${written((z - bottom) / 2)}. Take the latest entry, and the earliest exit.`,
    mistakes: [
      {
        id: 'union-for-overlap',
        why: 'You took the earliest entry and the latest exit, but the ray must be in all the slabs at once.',
        answer: ({ x, z, top }) => [(z - top) / 2, 2 * x + 4],
      },
      {
        id: 'walls-not-ordered',
        why: 'The direction is negative in z, so the ray enters that slab through the max wall.',
        answer: ({ z, top, bottom }) => [(z - bottom) / 2, (z - top) / 2],
      },
      {
        id: 'one-slab',
        why: 'That is the x slab alone. The ray leaves the z slab sooner.',
        answer: ({ x }) => [2 * x, 2 * x + 4],
      },
    ],
  }),
];
