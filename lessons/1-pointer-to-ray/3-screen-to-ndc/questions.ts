import { defineQuestion, written } from '#kit/exercise';
import { screenToNdc } from '#picker';

function ndcOf(x: number, y: number, width: number, height: number): number[] {
  const ndc = screenToNdc({ x, y }, { width, height });
  return [ndc.x, ndc.y];
}

export default [
  defineQuestion({
    id: 'pixel-to-ndc',
    asks: 'NDC (x, y)',
    draw(random) {
      const [width, height] = [random.oneOf(640, 800, 960), random.oneOf(400, 480, 600)];
      return {
        width,
        height,
        x: (width * random.between(1, 19, 1)) / 20,
        y: (height * random.between(1, 19, 1)) / 20,
      };
    },
    prompt: ({ x, y, width, height }) =>
      `A canvas is ${written(width)} × ${written(height)}. What is the NDC of the pixel ${written(x, y)}?`,
    answer: ({ x, y, width, height }) => ndcOf(x, y, width, height),
    working: ({ x, y, width, height }) =>
      `The pointer is ${written(x / width)} of the way across, and ${written(y / height)} of the way down. Double each, subtract 1, and flip y: ${written(...ndcOf(x, y, width, height))}.`,
    mistakes: [
      {
        id: 'no-flip',
        why: 'x is right. But pixels count down, and NDC counts up.',
        answer: ({ x, y, width, height }) => ndcOf(x, height - y, width, height),
      },
      {
        id: 'range-0-to-1',
        why: 'Those are fractions from 0 to 1. NDC runs from −1 to 1.',
        answer: ({ x, y, width, height }) => [x / width, y / height],
      },
      {
        id: 'sizes-swapped',
        why: 'You measured x against the height, and y against the width.',
        answer: ({ x, y, width, height }) => ndcOf(x, y, height, width),
      },
    ],
  }),
];
