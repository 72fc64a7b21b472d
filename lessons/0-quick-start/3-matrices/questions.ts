import { defineQuestion, written } from '#kit/exercise';

export default [
  defineQuestion({
    id: 'turn-and-move',
    asks: 'The point (x, y, z)',
    draw: (random) => ({
      x: random.between(1, 4, 1),
      y: random.signed(1, 4, 1),
      across: random.signed(1, 5, 1),
      up: random.between(1, 5, 1),
    }),
    prompt: ({ x, y, across, up }) =>
      `The matrix "turn" is a quarter turn, whose axes are the columns (0, 1, 0), (−1, 0, 0) and (0, 0, 1). The matrix "move" is a translation by ${written(across, up, 0)}. Where does turn × move send the point ${written(x, y, 0)}?`,
    answer: ({ x, y, across, up }) => [-(y + up), x + across, 0],
    working: ({ x, y, across, up }) =>
      `The move is next to the point, so it acts first, and gives ${written(x + across, y + up, 0)}. Then take ${written(x + across)} of the turn's first column and ${written(y + up)} of its second, which add up to ${written(-(y + up), x + across, 0)}.`,
    mistakes: [
      {
        id: 'left-first',
        why: 'You turned first. The point stands on the right of the chain, so the matrix on the right acts first.',
        answer: ({ x, y, across, up }) => [across - y, x + up, 0],
      },
      {
        id: 'columns-as-rows',
        why: "You used the columns as rows, which turns the other way. Scale each column by one of the point's numbers, and add.",
        answer: ({ x, y, across, up }) => [y + up, -(x + across), 0],
      },
      {
        id: 'as-direction',
        why: 'You left out the move, as for a direction. A point has w = 1, so it is moved too.',
        answer: ({ x, y }) => [-y, x, 0],
      },
    ],
  }),
];
