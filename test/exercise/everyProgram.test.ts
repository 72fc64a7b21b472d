import { describe, expect, test } from 'vitest';
import { randomCases, tryCases } from '../../src/exercise/grade.ts';
import { EXERCISES } from '../../src/exercise/manifest.ts';
import { runtimeOf } from '../../src/exercise/runtimes/runtimeOf.ts';
import { alternativeOf } from '../support/exercises.ts';
import { jobs } from '../support/sandbox.ts';

const SEEDS = ['one', 'two', 'three'];

describe.each(EXERCISES.filter(({ runtime }) => runtime === 'three'))('$id', (exercise) => {
  const { id, mistakes } = exercise;
  const drawn = SEEDS.map((seed) => randomCases(exercise, '', seed));
  /** Our own text needs no sandbox, and is far quicker outside it. */
  const verdictOn = async (code, cases) =>
    (await tryCases(exercise, code, cases, await runtimeOf(exercise).trust(exercise, code)))
      .verdict;

  test('in the sandbox, the solution and a differently written answer pass', async () => {
    for (const code of [exercise.solutionCode, alternativeOf(exercise)])
      expect(await jobs.grade(id, code, 'seed')).toMatchObject({ kind: 'passed' });
  });

  test('the starter fails without an error, and an empty program gets no diagnosis', async () => {
    expect(['wrong', 'mistake']).toContain(
      (await jobs.grade(id, exercise.starterCode, 'seed')).kind,
    );
    expect(await verdictOn('', exercise.cases)).toMatchObject({ kind: 'wrong', mistake: null });
  });

  test('no random case is so close to an edge that another right answer fails it', async () => {
    const cases = Array.from({ length: 10 }, (_, i) =>
      randomCases(exercise, '', `more ${i}`),
    ).flat();
    expect(await verdictOn(alternativeOf(exercise), cases)).toMatchObject({ kind: 'passed' });
  });

  test('has at least three known mistakes, and hints', () => {
    expect(mistakes.length).toBeGreaterThanOrEqual(3);
    expect(exercise.hints.length).toBeGreaterThanOrEqual(2);
  });

  test.each(mistakes)('every version of $id gets that diagnosis', async (mistake) => {
    for (const version of mistake.versions)
      for (const random of [[], ...drawn])
        expect(await verdictOn(version, [...exercise.cases, ...random])).toMatchObject({
          mistake: mistake.id,
        });
  });
});
