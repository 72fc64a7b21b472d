import { defineQuestion, written } from '#kit/exercise';
import { ndcToScreen, type Vec2 } from '#picker';

const SIZE = { width: 800, height: 400 };

function pixelAt(ndc: Vec2): [number, number] {
  const { x, y } = ndcToScreen(ndc, SIZE);
  return [x, y];
}

export default [
  defineQuestion<Vec2>({
    id: 'label-pixel',
    asks: 'left and top, in pixels',
    draw: (random) => ({ x: random.signed(0.1, 0.9, 0.1), y: random.signed(0.1, 0.9, 0.1) }),
    prompt: ({ x, y }) =>
      `The top of a lamp projects to the NDC ${written(x, y)}, on a canvas of 800 × 400. Where does its label go?`,
    answer: pixelAt,
    working: ({ x, y }) =>
      `((1 + x) / 2 × 800, (1 − y) / 2 × 400) = (${written((1 + x) / 2)} × 800, ${written((1 - y) / 2)} × 400) = ${written(...pixelAt({ x, y }))}.`,
    mistakes: [
      {
        id: 'no-flip',
        why: 'NDC counts up, but `top` counts down, so y must be flipped.',
        answer: ({ x, y }) => pixelAt({ x, y: -y }),
      },
      {
        id: 'from-the-centre',
        why: "Those are distances from the centre. A label is placed from the canvas's top left corner.",
        answer: ({ x, y }) => [400 * x, -200 * y],
      },
    ],
  }),
];
