import { expect } from 'vitest';

/** Compares numbers, or every number in a vector, matrix or ray. Large values get a relative tolerance. */
export function expectClose(actual, expected, tolerance = 1e-9, path = 'value') {
  if (typeof expected === 'number') {
    const isClose = Math.abs(actual - expected) <= tolerance * Math.max(1, Math.abs(expected));
    if (!isClose) expect.fail(`${path} is ${actual}, expected ${expected}`);
    return;
  }
  if (!actual || !expected) expect.fail(`${path} is ${actual}, expected ${expected}`);
  for (const key of Object.keys(expected)) {
    expectClose(actual[key], expected[key], tolerance, `${path}.${key}`);
  }
}
