import { defineQuestion, written } from '#kit/exercise';

interface Carpet {
  readonly columns: number;
  readonly id: number;
}

const placeOf = ({ columns, id }: Carpet): [number, number] => [
  id % columns,
  Math.floor(id / columns),
];

export default [
  defineQuestion<Carpet>({
    id: 'instance-to-tile',
    asks: 'Column and row',
    draw: (random) => ({ columns: random.between(6, 12, 1), id: random.between(13, 70, 1) }),
    prompt: ({ columns, id }) =>
      `A carpet has ${written(columns)} tiles in each row, and its instances are numbered row by row. A hit has the \`instanceId\` ${written(id)}. In which column and row is that tile? Both count from 0.`,
    answer: placeOf,
    working(carpet) {
      const [column, row] = placeOf(carpet);
      return `${written(carpet.id)} = ${written(row)} × ${written(carpet.columns)} + ${written(column)}. So it is in row ${written(row)}, after that many whole rows, and in column ${written(column)}.`;
    },
    mistakes: [
      {
        id: 'swapped',
        why: 'The whole part of the division counts the rows, and the remainder is the column. Give the column first.',
        answer: (carpet) => placeOf(carpet).reverse(),
      },
      {
        id: 'counted-from-one',
        why: 'Instances, columns and rows all count from 0.',
        answer: (carpet) => placeOf(carpet).map((place) => place + 1),
      },
    ],
  }),
];
