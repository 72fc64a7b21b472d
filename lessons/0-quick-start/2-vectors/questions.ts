import { defineQuestion, written } from '#kit/exercise';

export default [
  defineQuestion({
    id: 'how-far-along',
    asks: 'Distance along the ray',
    draw(random) {
      const [across, ahead] = random.oneOf<[number, number]>([3, 4], [4, 3], [-3, 4], [4, -3]);
      const [fromX, fromZ] = [random.signed(1, 3, 1), random.signed(1, 3, 1)];
      // Ahead of the ray's origin, and off its line.
      const x = Math.sign(across) * random.between(1, 6, 1);
      const z = Math.sign(ahead) * random.between(1, 6, 1);
      const y = random.between(1, 4, 1);
      return { across, ahead, fromX, fromZ, x, y, z, product: across * x + ahead * z };
    },
    prompt: ({ across, ahead, fromX, fromZ, x, y, z }) =>
      `A ray starts at ${written(fromX, 0, fromZ)}, and has the direction ${written(across, 0, ahead)}. The point ${written(fromX + x, y, fromZ + z)} casts a shadow squarely onto it. At what distance from the ray's origin does the shadow fall?`,
    answer: ({ product }) => [product / 5],
    working: ({ across, ahead, x, y, z, product }) =>
      `The move from the origin to the point is ${written(x, y, z)}. The direction has length 5, so normalising it gives ${written(across / 5, 0, ahead / 5)}. The dot product of the two is ${written(product / 5)}.`,
    mistakes: [
      {
        id: 'not-normalised',
        why: 'You used the direction as it stands. A dot product measures distance only along a unit vector.',
        answer: ({ product }) => [product],
      },
      {
        id: 'steps-not-distance',
        why: 'That is t, the number of steps. Each step is as long as the direction, which is more than 1.',
        answer: ({ product }) => [product / 25],
      },
      {
        id: 'origin-forgotten',
        why: "You used the point itself. Project the move from the ray's origin to the point.",
        answer: ({ across, ahead, fromX, fromZ, product }) => [
          (product + across * fromX + ahead * fromZ) / 5,
        ],
      },
      {
        id: 'start-minus-end',
        why: 'You subtracted the other way round. A move is its end minus its start.',
        answer: ({ product }) => [-product / 5],
      },
    ],
  }),
];
