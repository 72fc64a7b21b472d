import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { AssignedWork } from '../../src/course/assignment/AssignedWork.ts';
import { Sitting } from '../../src/course/assignment/Sitting.ts';
import { takeInHandIn } from '../../src/course/assignment/takeIn.ts';
import { signIn } from '../../src/course/assignment/whose.ts';
import { fakeStorage, openTab } from './support.ts';

const kept = (name) => JSON.parse(readFileSync(`test/course/formats/${name}`, 'utf8'));
const LAB = kept('assignment-1.json');
const STUDENT = { name: 'Student 001', id: 's001' };

/** A grader for which code or an answer is right if it reads "right". */
const grader = () =>
  vi.fn(async ({ exercises, answers }, { id }) => {
    const work = exercises[id]?.code ?? answers[id];
    const outcome = { right: 'right', undefined: 'missing' }[work] ?? 'wrong';
    return { outcome, credit: Number(work === 'right'), mistake: null, text: `It is ${work}.` };
  });

const sit = (assignment = LAB, storage = fakeStorage(), mark = grader()) =>
  new Sitting(signIn(openTab(storage), assignment, STUDENT), mark);

async function progress(sitting, partId = 'solo') {
  await sitting.refresh();
  // This grader takes no time, so all its answers are in before the next task.
  await new Promise(setImmediate);
  return sitting.progress.value[partId];
}

const statesIn = ({ items }) => items.map(({ state }) => state);
const pass = ({ work }, code) =>
  work.profile.changeExercise('screen-to-ndc', () => ({ passing: { code, savedAt: 1 } }));

test('under “All or nothing”, right items show as right, beside what the rule withholds', async () => {
  const sitting = sit({ ...LAB, parts: [{ ...LAB.parts[0], scoring: 'whole' }] });
  pass(sitting, 'right');
  sitting.answer('pixel-to-ndc', 'wrong');
  const partly = await progress(sitting);
  expect(statesIn(partly)).toEqual(['right', 'wrong', 'to-do']);
  expect(partly).toMatchObject({ earned: 0, possible: 7.5, rightCount: 1, count: 2, withheld: 6 });
  sitting.answer('pixel-to-ndc', 'right');
  expect(await progress(sitting)).toMatchObject({ earned: 7.5, withheld: 0 });
});

test('code that passed once and fails now is told apart from a draft, with the reason', async () => {
  const sitting = sit();
  sitting.work.profile.saveDraft('screen-to-ndc', 'loose', null);
  expect((await progress(sitting)).items[0].state).toBe('wrong');
  pass(sitting, 'loose');
  expect(await progress(sitting)).toMatchObject({
    earned: 0,
    items: [{ state: 'no-longer-passes', reason: 'It is loose.' }, {}, {}],
  });
});

test('typing in one tab neither restarts nor repeats the marking in another', async () => {
  const storage = fakeStorage();
  const [mark, waiting] = [grader(), []];
  const slowly = (...args) => new Promise((resolve) => waiting.push(() => resolve(mark(...args))));
  const first = sit(LAB, storage);
  const second = sit(LAB, storage, slowly);
  for (const text of ['B', 'Be', 'Bec', 'Beca']) {
    first.write('why/', text);
    void second.refresh();
    waiting.shift()?.();
    await new Promise(setImmediate);
  }
  expect(statesIn(second.progress.value.solo)).toEqual(['to-do', 'to-do', 'written']);
  expect([mark.mock.calls.length, waiting.length]).toEqual([2, 0]);
});

test('an answer is marked again for a mended id, and a grader that failed is tried again', async () => {
  const mark = grader().mockRejectedValueOnce(new Error('No worker.'));
  const sitting = sit(LAB, fakeStorage(), mark);
  await new Promise(setImmediate);
  expect(sitting.failure.value.message).toBe('No worker.');
  await progress(sitting);
  expect(sitting.failure.value).toBeNull();
  signIn(sitting.work.profile, LAB, { ...STUDENT, id: 's010' });
  await progress(sitting);
  expect(mark.mock.lastCall).toMatchObject([{ student: { id: 's010' } }, { kind: 'question' }]);
});

describe('an answer that was written for other words', () => {
  const reworded = (number, words, from = 'Why?') => ({
    ...JSON.parse(JSON.stringify(LAB).replaceAll(from, words)),
    editedAt: LAB.editedAt + number,
  });
  function answered() {
    const sitting = sit();
    sitting.write('why/', 'Because.');
    sitting.write('report/Aim', 'To pick.');
    const follow = async (edition) => {
      new AssignedWork(sitting.work.profile, edition).change(() => ({}));
      await progress(sitting);
      return sitting.saved.value.earlierWords;
    };
    return { sitting, follow };
  }

  test('is kept with those words through edits and editions, until the student accepts it', async () => {
    const { sitting, follow } = answered();
    await follow(reworded(1, 'How?'));
    sitting.write('why/', 'Because!');
    expect(await follow(reworded(2, 'When?'))).toEqual({ 'why/': 'Why?' });
    expect(statesIn(await progress(sitting))[2]).toBe('reworded');
    sitting.acceptNewWords('why/');
    expect(statesIn(await progress(sitting))[2]).toBe('written');
    expect(sitting.saved.value.texts['why/']).toBe('Because!');
    expect(await follow(reworded(3, 'Where?'))).toEqual({ 'why/': 'When?' });
  });

  test('needs no note once the words are back, or the text is cleared', async () => {
    const { sitting, follow } = answered();
    await follow(reworded(1, 'How?'));
    expect(await follow(reworded(2, 'Why?'))).toEqual({});
    await follow(reworded(3, 'How?'));
    for (const text of ['', 'Like so.']) sitting.write('why/', text);
    expect(sitting.saved.value.earlierWords).toEqual({});
  });

  test('is noted for just that section of a report', async () => {
    const edition = reworded(1, 'Say what went wrong.', 'Say what you did.');
    expect(await answered().follow(edition)).toEqual({ 'report/Aim': 'Say what you did.' });
  });

  test('is noted when it comes from a hand-in, or from version 1 storage', () => {
    const restored = signIn(openTab(), reworded(1, 'How?'), STUDENT);
    takeInHandIn(restored, kept('hand-in-1.json'));
    const stored = openTab(fakeStorage(kept('assigned-storage-1.json')));
    for (const { saved } of [restored, new AssignedWork(stored, reworded(1, 'How?'))])
      expect(saved.earlierWords).toEqual({ 'why/': 'Why?' });
  });
});
