import { defineQuestion, written } from '#kit/exercise';

export default [
  defineQuestion({
    id: 'rectangle-waste',
    asks: 'Width, height and empty area',
    tolerance: 0.5,
    draw: (random) => ({
      x: random.between(100, 300, 10),
      y: random.between(50, 200, 10),
      base: random.between(10, 30, 10),
      lean: random.between(10, 40, 10),
      height: random.between(10, 20, 2),
    }),
    prompt: ({ x, y, base, lean, height }) =>
      `A triangle is drawn at the pixels ${written(x, y)}, ${written(x + base, y)} and ${written(x + base + lean, y + height)}. How wide and how high is its bounding rectangle? What area of the rectangle is outside the triangle?`,
    answer: ({ base, lean, height }) => [
      base + lean,
      height,
      (base + lean) * height - (base * height) / 2,
    ],
    working: ({ base, lean, height }) =>
      `The rectangle's area is ${written(base + lean)} × ${written(height)} = ${written((base + lean) * height)}. The triangle's is ½ × ${written(base)} × ${written(height)} = ${written((base * height) / 2)}. The rest is empty.`,
    mistakes: [
      {
        id: 'always-half',
        why: 'Half is the best case. This triangle leans, so its base is shorter than the rectangle is wide.',
        answer: ({ base, lean, height }) => [base + lean, height, ((base + lean) * height) / 2],
      },
      {
        id: 'triangle-area',
        why: "That is the triangle's own area. Take it from the rectangle's.",
        answer: ({ base, lean, height }) => [base + lean, height, (base * height) / 2],
      },
      {
        id: 'not-halved',
        why: "A triangle's area is half of base × height.",
        answer: ({ base, lean, height }) => [base + lean, height, lean * height],
      },
    ],
  }),
];
