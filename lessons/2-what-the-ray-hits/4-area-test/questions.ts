import { defineQuestion, written } from '#kit/exercise';

export default [
  defineQuestion({
    id: 'areas-to-weights',
    asks: 'u and v',
    draw(random) {
      const [whole, shareB, shareC] = [
        random.oneOf(10, 20, 40, 50, 80),
        random.between(0.1, 0.5, 0.1),
        random.between(0.1, 0.4, 0.05),
      ];
      return { whole, A: whole * (1 - shareB - shareC), B: whole * shareB, C: whole * shareC };
    },
    prompt: ({ A, B, C }) =>
      `A point p is inside the triangle a b c. The piece p a b has area ${written(C)}, p b c has ${written(A)}, and p c a has ${written(B)}. What are the weights u and v?`,
    answer: ({ whole, B, C }) => [B / whole, C / whole],
    working: ({ whole, B, C }) =>
      `The whole is ${written(whole)}. The piece opposite b is p c a, so u = ${written(B)} ÷ ${written(whole)}. The piece opposite c is p a b, so v = ${written(C)} ÷ ${written(whole)}.`,
    mistakes: [
      {
        id: 'pieces-misnamed',
        why: 'A corner is weighed by the piece that does not touch it.',
        answer: ({ whole, A, B }) => [A / whole, B / whole],
      },
      {
        id: 'order-given',
        why: 'You took the first two pieces. u needs the piece that does not touch b, and v the one that does not touch c.',
        answer: ({ whole, A, C }) => [C / whole, A / whole],
      },
      {
        id: 'weights-swapped',
        why: 'You have the right two pieces, but the wrong way round: u is the weight of b, and v that of c.',
        answer: ({ whole, B, C }) => [C / whole, B / whole],
      },
      {
        id: 'not-divided',
        why: 'Those are the areas themselves. A weight is an area divided by the whole.',
        answer: ({ B, C }) => [B, C],
      },
    ],
  }),
];
