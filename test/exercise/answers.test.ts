import { expect, test } from 'vitest';
import { NUMBER } from '../../src/exercise/answers.ts';

test.each([
  [1.000001, 1, true],
  [1.001, 1, false],
  [Infinity, Infinity, true],
  [5, Infinity, false],
  [-Infinity, Infinity, false],
  [Infinity, 5, false],
  [NaN, NaN, true],
  [5, NaN, false],
])('%d is the same number as %d: %s', (got, expected, isSame) => {
  expect(NUMBER.same(got, expected)).toBe(isSame);
});
