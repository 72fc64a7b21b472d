import { defineQuestion, written } from '#kit/exercise';

interface Load {
  readonly msPerPick: number;
  readonly framesPerSecond: number;
}

const percentOf = ({ msPerPick, framesPerSecond }: Load): number =>
  (msPerPick * framesPerSecond) / 10;

export default [
  defineQuestion<Load>({
    id: 'share-of-a-frame',
    asks: 'Per cent',
    unit: '%',
    tolerance: 0.6,
    draw: (random) => ({
      msPerPick: random.between(1, 7.4, 0.2),
      framesPerSecond: random.oneOf(30, 50, 60, 90, 120),
    }),
    prompt: ({ msPerPick, framesPerSecond }) =>
      `A hover picks once in each frame, and one pick takes ${written(msPerPick)} ms. The screen shows ${written(framesPerSecond)} frames a second. What share of each frame goes on picking, in per cent?`,
    answer: (load) => [percentOf(load)],
    working: (load) =>
      `A frame lasts 1000 / ${written(load.framesPerSecond)} = ${written(1000 / load.framesPerSecond)} ms. So the pick takes ${written(load.msPerPick)} / ${written(1000 / load.framesPerSecond)} of it, which is ${written(percentOf(load))}%.`,
    mistakes: [
      {
        id: 'rate-for-time',
        why: 'You divided by the number of frames. Divide by how long one frame lasts, in milliseconds.',
        answer: ({ msPerPick, framesPerSecond }) => [(100 * msPerPick) / framesPerSecond],
      },
      {
        id: 'share-left',
        why: 'That is the share that is left for everything else.',
        answer: (load) => [100 - percentOf(load)],
      },
    ],
  }),
];
