import { expect, test, vi } from 'vitest';
import { PassChecks } from '../../src/course/PassChecks.ts';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { jobs } from '../support/sandbox.ts';
import { openTab } from './support.ts';

const ID = 'screen-to-ndc';
const { solutionCode: RIGHT, starterCode: WRONG } = exerciseById(ID);

async function checked(code, grader = jobs) {
  const [profile, passes] = [openTab(), new PassChecks(grader)];
  profile.savePass(ID, code, { keepsEarlier: false });
  expect(passes.of(profile, ID).state).toBe('checking');
  await passes.check(profile, ID, code);
  const run = async (code) =>
    passes.saveRun(profile, ID, code, await jobs.grade(ID, code, profile.id));
  return { profile, passes, run };
}

test("a pass that no longer holds gets the grader's verdict, and stays stored until new code passes", async () => {
  const { profile, passes, run } = await checked(WRONG);
  expect(passes.of(profile, ID)).toMatchObject({
    state: 'lapsed',
    verdict: await jobs.grade(ID, WRONG, profile.id),
  });
  await run('also wrong (');
  expect(profile.exercise(ID).passing.code).toBe(WRONG);
  await run(RIGHT);
  expect(passes.of(profile, ID)).toMatchObject({ state: 'holds', code: RIGHT });
  expect(profile.exercise(ID).kept).toMatchObject([{ code: WRONG }]);
});

test('a pass that holds is run once, and the next pass takes its place', async () => {
  const grade = vi.fn((...args) => jobs.grade(...args));
  const { profile, passes, run } = await checked(RIGHT, { grade });
  expect(passes.of(profile, ID).state).toBe('holds');
  expect(passes.of(profile, 'never-passed')).toBeNull();
  await run(`${RIGHT}// tidied`);
  expect([grade.mock.calls.length, profile.exercise(ID).kept]).toEqual([1, []]);
});

test('running out of time once does not end a pass', async () => {
  const grade = vi.fn((...args) => jobs.grade(...args)).mockResolvedValueOnce({ kind: 'time' });
  const { profile, passes } = await checked(RIGHT, { grade });
  passes.saveRun(profile, ID, RIGHT, { kind: 'time' });
  expect(passes.of(profile, ID).state).toBe('holds');
});

test('a sandbox that does not load neither confirms a pass nor ends it', async () => {
  const { profile, passes } = await checked(RIGHT, { grade: () => Promise.reject(new Error()) });
  expect(passes.of(profile, ID).state).toBe('unchecked');
  expect(passes.hasLapsed(profile, ID, RIGHT)).toBe(false);
});
