import { defineQuestion, written } from '#kit/exercise';

type Parts = readonly [smallest: number, middle: number, largest: number, length: number];

/** Vectors of whole numbers that also have a whole length. */
const WHOLE_LENGTHS = [
  [1, 2, 2, 3],
  [2, 3, 6, 7],
  [1, 4, 8, 9],
  [4, 4, 7, 9],
] as const;

export default [
  defineQuestion({
    id: 'vertex-of-byte',
    asks: 'The vertex (x, y, z)',
    draw(random) {
      const n = random.oneOf(5, 9, 11, 21);
      const [i, j] = [random.between(1, 4, 1), random.between(1, n - 2, 1)];
      return {
        n,
        i,
        j,
        index: i * n + j,
        value: random.between(20, 240, 20),
        s: random.oneOf(2, 3, 5, 10),
        k: random.oneOf(0.1, 0.25, 0.5),
      };
    },
    prompt: ({ n, index, value, s, k }) =>
      `An 8-bit RAW file has ${written(n)} vertices a row. Counting from 0, byte ${written(index)} has the value ${written(value)}. The spacing is ${written(s)}, and the height scale is ${written(k)}. Where is that byte's vertex?`,
    answer: ({ i, j, value, s, k }) => [j * s, k * value, i * s],
    working: ({ n, i, j, index, value, s, k }) =>
      `${written(index)} = ${written(i)} × ${written(n)} + ${written(j)}, so it is in row ${written(i)} and column ${written(j)}. The vertex is (${written(j)} × ${written(s)}, ${written(k)} × ${written(value)}, ${written(i)} × ${written(s)}) = ${written(j * s, k * value, i * s)}.`,
    mistakes: [
      {
        id: 'rows-for-columns',
        why: 'x and z are swapped. The column gives x, and the row gives z.',
        answer: ({ i, j, value, s, k }) => [i * s, k * value, j * s],
      },
      {
        id: 'spacing-ignored',
        why: 'Your x and z are the column and the row. The vertices are one spacing apart.',
        answer: ({ i, j, value, k }) => [j, k * value, i],
      },
      {
        id: 'height-scale-ignored',
        why: "Your y is the byte's value. The height scale turns that into a height.",
        answer: ({ i, j, value, s }) => [j * s, value, i * s],
      },
      {
        id: 'counted-from-one',
        why: 'Your x is one column short. Bytes, rows and columns all count from 0, so nothing needs subtracting.',
        answer: ({ i, j, value, s, k }) => [(j - 1) * s, k * value, i * s],
      },
      {
        id: 'row-of-cells',
        why: 'You divided by the number of cells in a row. A row has one byte for each vertex.',
        answer: ({ n, index, value, s, k }) => [
          (index % (n - 1)) * s,
          k * value,
          Math.floor(index / (n - 1)) * s,
        ],
      },
    ],
  }),

  defineQuestion({
    id: 'slope-shade',
    asks: 'The shade',
    draw(random) {
      const [lean, up] = random.oneOf([0.6, 0.8] as const, [0.8, 0.6] as const);
      const [first, second, third, length] = random.oneOf<Parts>(...WHOLE_LENGTHS);
      const [across, y, along] = random.oneOf<readonly [number, number, number]>(
        [first, third, second],
        [second, third, first],
        [first, second, third],
      );
      const side = random.oneOf(-1, 1);
      const sun = { across: random.oneOf(-1, 1) * across, along: random.oneOf(-1, 1) * along };
      const leansInX = random.oneOf(true, false);
      // A sun behind the slope gives the same answer as `reversed`, and so is drawn again.
      const product = side * lean * sun.across + up * y;
      return {
        normal: leansInX ? [side * lean, up, 0] : [0, up, side * lean],
        sun: leansInX ? [sun.across, y, sun.along] : [sun.along, y, sun.across],
        y,
        length,
        product,
      };
    },
    prompt: ({ normal, sun }) =>
      `A slope has the unit normal ${written(...normal)}. The vector ${written(...sun)} points towards the sun. What is the slope's diffuse shade?`,
    answer: ({ product, length }) => [Math.max(0, product / length)],
    working: ({ product, length }) =>
      `The dot product of the two vectors is ${written(product)}. The sun's vector has length ${written(length)}, so n · ℓ = ${written(product)} ÷ ${written(length)} = ${written(product / length)}. That is above 0, so it is the shade.`,
    mistakes: [
      {
        id: 'sun-not-unit',
        why: 'A dot product is a cosine only for unit vectors, so normalise the vector towards the sun first.',
        answer: ({ product }) => [product],
      },
      {
        id: 'slope-ignored',
        why: 'That is the shade of level ground. This normal leans, so its other parts count too.',
        answer: ({ y, length }) => [y / length],
      },
      {
        id: 'reversed',
        why: 'This slope does face the sun. ℓ points towards the sun, as the given vector already does.',
        answer: () => [0],
      },
    ],
  }),
];
