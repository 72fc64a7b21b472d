// A seeded sample of what `npm run mutants` checks in full.
import { describe, expect, test } from 'vitest';
import { audit, reasonsFor } from '../../scripts/mutants/audit.ts';
import { mutantsOf } from '../../scripts/mutants/mutate.ts';
import { exerciseById, PLAIN_EXERCISES } from '../../src/exercise/manifest.ts';
import { Random } from '../../src/exercise/random.ts';
import { jobs } from '../support/sandbox.ts';

const SAMPLE_SIZE = 12;

test.each(PLAIN_EXERCISES)(
  'in $id, a sample of mutants fails or has a reason',
  async (exercise) => {
    const random = new Random(exercise.id);
    const choose = (all) => Array.from({ length: SAMPLE_SIZE }, () => random.oneOf(...all));
    const { killed, equivalent, problems } = await audit(exercise, jobs, {
      choose,
      seeds: ['seed'],
    });
    expect(problems).toEqual([]);
    expect(killed + equivalent).toBe(SAMPLE_SIZE);
  },
);

test.each([
  ['ray-triangle', 't >= 0 → t >= (-1)'],
  ['project-point', 'clip.w <= 0 → clip.w <= (-1)'],
  ['repair-picks-behind', 'index → index: 0'],
])('in %s, %s fails one fixed case whatever the seed', async (id, key) => {
  const { solutionCode, cases } = exerciseById(id);
  const { code } = mutantsOf(solutionCode).find((mutant) => mutant.key === key);
  const { kind, failingCase } = await jobs.grade(id, code, 'seed');
  expect(kind).toBe('wrong');
  expect(cases).toContain(failingCase.situation);
});

test('keys are unique, and outlast reformatting', () => {
  const keysOf = (code) => mutantsOf(code).map(({ key }) => key);
  const keys = keysOf(`const v = f({ x: 1, y: a['x'] }, 1, 1).map(g);`);
  expect(keys).toEqual([...new Set(keys)]);
  expect(
    keysOf(`const v = f(\n  {\n x: 1, // one\n y: a["x"],\n },\n 1,\n 1,\n)\n  .map(g)`),
  ).toEqual(keys);
});

describe('the audit reports', () => {
  const exercise = exerciseById('min-of-three');
  const reasons = reasonsFor(exercise);
  const problemsWith = async (changes, rules = exercise) =>
    (await audit(rules, jobs, { reasons: changes, seeds: ['seed'] })).problems;

  test.each([
    [{ 'a < z → a > z': 'Gone.' }, 'a < z → a > z: is listed, but is no mutant'],
    [{ 'a <= b → a < b': ' ' }, 'a <= b → a < b: is listed with no reason'],
    [{ 'a <= b → a >= b': 'Untrue.' }, 'a <= b → a >= b: is listed, but a case fails it'],
  ])('the entry %j', async (entry, problem) => {
    expect(await problemsWith({ ...reasons, ...entry })).toEqual([problem]);
  });

  test('a mutant that passes without a reason', async () => {
    expect(await problemsWith({})).toContain('a <= b → a < b: passes');
  });

  test('a mutant that only a lucky seed fails', async () => {
    const problems = await problemsWith(reasons, { ...exercise, cases: [] });
    expect(problems).toContainEqual(expect.stringMatching(/only [\d.]+% of random cases/));
  });
});
