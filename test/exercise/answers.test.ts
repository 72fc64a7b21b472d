import { expect, test } from 'vitest';
import { listOf, NUMBER } from '../../src/exercise/answers.ts';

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

test.each([
  ['holes', Array(2)],
  ['one hole', Object.assign(Array(2), [1])],
  ['undefined', [1, undefined]],
  ['null', [1, null]],
  ['digits as text', [1, '2']],
  ['only a length', { 0: 1, 1: 2, length: 2 }],
])('a list with %s is not a list of numbers', (_, value) => {
  expect(listOf(NUMBER).fits(value)).toBe(false);
});
