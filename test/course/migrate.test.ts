import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { migrate, versionOf } from '../../src/course/migrate.ts';

const format = {
  schema: z.object({ names: z.array(z.string()) }),
  migrations: [({ who }) => ({ name: who.trim() }), ({ name }) => ({ names: [name] })],
};

test.each([
  [1, { who: ' A ' }],
  [2, { name: 'A' }],
  [3, { names: ['A'] }],
])('version %i runs only the migrations after it', (version, data) => {
  expect(versionOf(format)).toBe(3);
  expect(migrate(format, version, data)).toEqual({ value: { names: ['A'] } });
});

test.each([
  [4, {}, { problem: 'newer' }],
  [0, {}, { problem: 'damaged', at: 'version' }],
  ['1', {}, { problem: 'damaged', at: 'version' }],
  [1, {}, { problem: 'damaged', at: '' }],
  [2, { name: 5 }, { problem: 'damaged', at: 'names.0' }],
])('version %j of %j is refused', (version, data, refusal) => {
  expect(migrate(format, version, data)).toEqual(refusal);
});
