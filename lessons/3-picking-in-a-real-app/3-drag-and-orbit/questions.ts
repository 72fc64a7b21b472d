import { defineQuestion, written } from '#kit/exercise';

interface Drop {
  readonly scale: number;
  /** In world space. */
  readonly x: number;
  readonly z: number;
}

export default [
  defineQuestion<Drop>({
    id: 'position-in-parent',
    asks: 'position (x, z)',
    draw: (random) => ({
      scale: random.oneOf(2, 4, 0.5),
      x: random.signed(1, 6, 1),
      z: random.signed(1, 6, 1),
    }),
    prompt: ({ scale, x, z }) =>
      `A platform stands at the origin. It is scaled by ${written(scale)}, and turned so that its x axis points along the world's −z, and its z axis along the world's x. A chair on it is dragged to the world's (x, z) = ${written(x, z)}. What is the chair's \`position\`?`,
    answer: ({ scale, x, z }) => [-z / scale, x / scale],
    working: ({ scale, x, z }) =>
      `The point lies ${written(-z)} along the platform's x axis, and ${written(x)} along its z axis. One of the platform's units is ${written(scale)} of the world's, so dividing gives ${written(-z / scale, x / scale)}.`,
    mistakes: [
      {
        id: 'scale-left-out',
        why: "Your directions are right. But `position` counts in the platform's units, which are scaled.",
        answer: ({ x, z }) => [-z, x],
      },
      {
        id: 'turn-left-out',
        why: "`position` is measured along the platform's axes, and those are turned.",
        answer: ({ scale, x, z }) => [x / scale, z / scale],
      },
      {
        id: 'forwards',
        why: "That takes a point from the platform's space to the world. You need the way back.",
        answer: ({ scale, x, z }) => [z * scale, -x * scale],
      },
    ],
  }),
];
