import { defineQuestion, written } from '#kit/exercise';
import { ndcToScreen } from '#picker';

const SIZE = { width: 800, height: 400 };

function pixelAt(x: number, y: number): number[] {
  const pixel = ndcToScreen({ x, y }, SIZE);
  return [pixel.x, pixel.y];
}

export default [
  defineQuestion({
    id: 'clip-to-pixel',
    asks: 'Pixel (x, y)',
    tolerance: 0.5,
    draw(random) {
      const w = random.oneOf(4, 5, 8, 10);
      return { x: random.signed(1, w - 1, 0.5), y: random.signed(1, w - 1, 0.5), z: w - 2, w };
    },
    prompt: ({ x, y, z, w }) =>
      `In clip space, a vertex is at (x, y, z, w) = ${written(x, y, z, w)}. The canvas is 800 × 400. At which pixel is it drawn?`,
    answer: ({ x, y, w }) => pixelAt(x / w, y / w),
    working: ({ x, y, w }) =>
      `Dividing by ${written(w)} gives NDC ${written(x / w, y / w)}. Over the canvas, that is ${written(...pixelAt(x / w, y / w))}.`,
    mistakes: [
      {
        id: 'no-divide',
        why: 'You stretched the clip coordinates. Divide by w first.',
        answer: ({ x, y }) => pixelAt(x, y),
      },
      {
        id: 'divided-by-z',
        why: 'You divided by z. In clip space, the depth is in w.',
        answer: ({ x, y, z }) => pixelAt(x / z, y / z),
      },
      {
        id: 'no-flip',
        why: 'x is right. But pixels count down from the top, and NDC counts up.',
        answer: ({ x, y, w }) => pixelAt(x / w, -y / w),
      },
    ],
  }),
];
