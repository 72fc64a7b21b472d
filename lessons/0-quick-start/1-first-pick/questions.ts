import { defineQuestion, written } from '#kit/exercise';
import { screenToNdc, type Vec2 } from '#picker';

interface Click {
  readonly client: Vec2;
  readonly corner: Vec2;
}

const SIZE = { width: 400, height: 200 };

const pixelOf = ({ client, corner }: Click): Vec2 => ({
  x: client.x - corner.x,
  y: client.y - corner.y,
});
const ndcAt = (pixel: Vec2): [number, number] => {
  const { x, y } = screenToNdc(pixel, SIZE);
  return [x, y];
};

export default [
  defineQuestion<Click>({
    id: 'click-to-ndc',
    asks: 'NDC (x, y)',
    draw(random) {
      const corner = { x: random.between(20, 100, 20), y: random.between(40, 100, 10) };
      const client = {
        x: corner.x + random.between(40, 360, 20),
        y: corner.y + random.between(20, 180, 10),
      };
      return { client, corner };
    },
    prompt: ({ client, corner }) =>
      `A canvas is 400 × 200, and its top left corner is at ${written(corner.x, corner.y)} in the window. A click has \`clientX\` ${written(client.x)} and \`clientY\` ${written(client.y)}. What is its NDC?`,
    answer: (click) => ndcAt(pixelOf(click)),
    working(click) {
      const { x, y } = pixelOf(click);
      return `Subtracting the corner gives the pixel ${written(x, y)}. Then (2 × ${written(x)} / 400 − 1, 1 − 2 × ${written(y)} / 200) = ${written(...ndcAt({ x, y }))}.`;
    },
    mistakes: [
      {
        id: 'corner-left-out',
        why: "The click is measured from the window's corner, so subtract the canvas's corner first.",
        answer: ({ client }) => ndcAt(client),
      },
      {
        id: 'no-flip',
        why: 'Pixels count down and NDC counts up, so y changes its sign.',
        answer: (click) =>
          ndcAt(pixelOf(click)).map((value, axis) => (axis === 1 ? -value : value)),
      },
    ],
  }),
];
