import { expect, test } from 'vitest';
import { formatGap, formatNumber } from '../../src/figure/model/format.ts';
import { compare, slotText } from '../../src/figure/model/values.ts';

test.each([
  [0.5, '0.5'],
  [0.50004, '0.500'],
  [-2 / 3, '−0.667'],
  [-1e-17, '0'],
  [-0.0001, '0.000'],
  [NaN, '—'],
])('%s is shown as %s', (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test('a tiny gap is shown as a power of ten', () => {
  expect(formatGap(4.4e-16)).toBe('4 × 10⁻¹⁶');
});

test('a comparison says when only one side hits', () => {
  expect(compare({ x: 0, y: 0, z: 0 }, null).gap).toBe('one misses');
  expect(compare({ x: 0, y: 0 }, { x: 3, y: 4 }).gap).toBe('5');
});

test('a slot is blank for a value that is null, and an error for one that is misspelt', () => {
  expect(slotText({ hit: null }, 'hit.t')).toBe('—');
  expect(() => slotText({ hit: { t: 1 } }, 'hit.time')).toThrow('no value "hit.time"');
});
