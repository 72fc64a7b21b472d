import { describe, expect, test } from 'vitest';
import { isSame } from '../../src/exercise/answers.ts';
import { argumentsOf } from '../../src/exercise/runtimes/plain/arguments.ts';
import { randomCases, tryCases } from '../../src/exercise/grade.ts';
import { exerciseById, EXERCISES, PLAIN_EXERCISES } from '../../src/exercise/manifest.ts';
import { Random } from '../../src/exercise/random.ts';
import { runtimeOf } from '../../src/exercise/runtimes/runtimeOf.ts';
import { stagesOf } from '../../src/exercise/situation.ts';
import { openingState } from '../../src/figure/model/figure.ts';
import { computeFrame } from '../../src/figure/model/frame.ts';
import { flatten } from '../../src/figure/model/marks.ts';
import { secondTrace } from '../../src/figure/shapes/secondTrace.ts';
import { loadFigureWithPractice } from '../../src/ui/lesson/loadFigure.ts';
import { expectClose } from '../support/close.ts';
import { alternativeOf, gradeVersion } from '../support/exercises.ts';
import { ALL_LESSONS } from '../support/lessons.ts';
import { engine, jobs } from '../support/sandbox.ts';

const SEEDS = Array.from({ length: 12 }, (_, i) => `seed ${i}`);

test('ids are unique, exercises of one stage take the same arguments, and each lesson shows all of its own', () => {
  const ids = EXERCISES.map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
  for (const { stage, parameters } of EXERCISES.filter(({ stage }) => stage)) {
    expect(parameters).toEqual(EXERCISES.find((first) => first.stage === stage).parameters);
  }
  for (const { folder, source } of ALL_LESSONS) {
    const own = EXERCISES.filter(({ lessonFolder }) => folder === `lessons/${lessonFolder}`);
    expect(own.length).toBeGreaterThan(0);
    expect([...source.matchAll(/<Exercise id="(.+?)"/g)].map(([, id]) => id)).toEqual(
      own.map(({ id }) => id),
    );
    expect(source.lastIndexOf('<Exercise ')).toBeLessThan(source.indexOf('<Recap>'));
  }
});

describe.each(PLAIN_EXERCISES)('$id', (exercise) => {
  const { id, functionName, mistakes } = exercise;
  // Drawing cases takes longer than playing them, so the tests share each seed's.
  const drawn = SEEDS.map((seed) => randomCases(exercise, '', seed));

  test('the solution and a differently written answer pass, and the starter fails', async () => {
    const verdictOn = async (code) => {
      const player = await runtimeOf(exercise).load(exercise, code, engine);
      const kinds = [];
      for (const cases of [exercise.cases, ...drawn]) {
        player.renewAllowance();
        kinds.push((await tryCases(exercise, code, cases, player)).verdict.kind);
      }
      return kinds;
    };
    for (const code of [exercise.solutionCode, alternativeOf(exercise)])
      expect(new Set(await verdictOn(code))).toEqual(new Set(['passed']));
    const [onFixedCases, ...others] = await verdictOn(exercise.starterCode);
    expect(['wrong', 'mistake']).toContain(onFixedCases);
    expect(['wrong', 'mistake', 'passed']).toEqual(expect.arrayContaining([...new Set(others)]));
  });

  test('declares the matrices that its starter has', () => {
    const inStarter = exercise.parameters.filter((name) =>
      exercise.starterCode.includes(` ${name}: Mat4`),
    );
    expect(exercise.matrices ?? []).toEqual(inStarter);
  });

  test('a version that spoils its arguments changes no later verdict', async () => {
    const spoil = (value) => {
      for (const key of typeof value === 'object' && value ? Object.keys(value) : [])
        if (typeof value[key] === 'number') value[key] = NaN;
        else spoil(value[key]);
    };
    const spoiler = (...args) => {
      const result = structuredClone(exercise.solution(...args));
      spoil(args);
      return result;
    };
    const before = await gradeVersion(exercise, mistakes[0].versions[0]);
    expect((await gradeVersion(exercise, spoiler)).kind).toBe('passed');
    expect(await gradeVersion(exercise, mistakes[0].versions[0])).toEqual(before);
  });

  test('has at least three known mistakes, and hints', () => {
    expect(new Set(mistakes.map((mistake) => mistake.id)).size).toBe(mistakes.length);
    expect(mistakes.length).toBeGreaterThanOrEqual(3);
    expect(exercise.hints.length).toBeGreaterThanOrEqual(2);
  });

  test.each(mistakes)('every version of $id gets that diagnosis', async (mistake) => {
    for (const [version, wrong] of mistake.versions.entries()) {
      const player = await runtimeOf(exercise).trust(exercise, wrong);
      const diagnoses = [];
      for (const cases of drawn)
        diagnoses.push(
          (await tryCases(exercise, '', [...exercise.cases, ...cases], player)).verdict.mistake,
        );
      expect(diagnoses, `version ${version}`).toEqual(SEEDS.map(() => mistake.id));
    }
  });

  test('a mistake that is only partly like a known one is never named for sure, nor as another', async () => {
    // One that depends on rounding is by nature only sometimes wrong.
    for (const { id, versions } of mistakes.filter(({ recognise }) => !recognise)) {
      // It makes the mistake in every case but one.
      let hasSparedOne = false;
      const mixed = (...args) => {
        const [right, wrong] = [exercise.solution(...args), versions[0](...args)];
        if (hasSparedOne || isSame(exercise, wrong, right)) return wrong;
        hasSparedOne = true;
        return right;
      };
      const verdict = await gradeVersion(exercise, mixed);
      if (!hasSparedOne) throw new Error(`${id} is never wrong.`);
      expect(verdict.heading).toMatch(verdict.mistake ? /^Probably: / : /^(?!Passed)/);
      expect([[], [id]], id).toContainEqual(verdict.mistakes);
    }
  });

  test('code that ignores its arguments gets no diagnosis', async () => {
    const firstAnswer = exercise.solution(...argumentsOf(exercise, exercise.cases[0]));
    const zeroed = JSON.parse(JSON.stringify(firstAnswer).replace(/-?\d[\d.e-]*/g, '0'));
    for (const constant of [null, undefined, [], [0], Array(2), firstAnswer, zeroed]) {
      expect((await gradeVersion(exercise, () => constant)).mistake).toBeNull();
    }
  });

  test('a table of every answer that it could have shown does not pass', async () => {
    // Long arguments would make the table too large to be run at all.
    const keyOf = (args) =>
      JSON.stringify(args)
        .match(/-?\d[\d.e-]*|true|false/g)
        .reduce((sum, text, i) => sum + Math.sqrt(i + 2) * (Number(text) || text.length), 0);
    const table = {};
    const record = (...args) => (table[keyOf(args)] = exercise.solution(...args));
    await gradeVersion(exercise, record);
    const code = `const table = ${JSON.stringify(table)}, keyOf = ${keyOf};
      export const ${functionName} = (...args) => table[keyOf(args)] ?? Object.values(table)[0];`;
    expect((await jobs.grade(id, code, 'seed')).kind).toBe('wrong');
  });

  test("the figure can load its cases, and draws the solution's result on the right pick", async () => {
    const figure = await loadFigureWithPractice(exercise.lessonFolder, [id]);
    const stepId = `exercise-${id}`;
    expect(computeFrame(figure, stepId).trace.hit.meshIndex).toBe(0);

    const random = new Random(id);
    for (const loaded of [
      {},
      ...exercise.cases,
      exercise.randomCase(random),
      exercise.randomCase(random),
    ]) {
      const state = { ...openingState(figure, stepId), ...loaded };
      const frame = computeFrame(figure, stepId, state);
      expect(frame.meshes[0].worldFromObject).toEqual([...state.worldFromObject]);
      expectClose(frame.trace.worldRay, stagesOf(state).worldRay);

      const preview = await jobs.preview(id, exercise.solutionCode, state, frame.trace);
      expect(preview.isRight).toBe(true);
      if (exercise.solution(...argumentsOf(exercise, state)) === null) continue;
      const marks = flatten(
        secondTrace(frame, structuredClone(preview.trace), 'yours', 'yours').camera,
      );
      expect(marks.length).toBeGreaterThan(0);
      // All that lies on the right ray, ahead of the eye, is under the pointer.
      for (const ring of marks.filter(({ kind }) => kind === 'ring'))
        expectClose(ring.points[0], state.pixel, 1e-6);
    }
  });
});

test('a failing case shows a matrix in rows, as the lessons write it', async () => {
  const { failingCase } = await jobs.grade(
    'project-point',
    exerciseById('project-point').starterCode,
    'seed',
  );
  expect(Object.keys(failingCase.matrices)).toEqual(['M', 'V', 'P']);
  // The camera is at z = 5, and a move is in the last column.
  expect(failingCase.matrices.V[2]).toEqual(['0', '0', '1', '-5']);
});
