import { describe, expect, test } from 'vitest';
import { Profile } from '../../src/course/Profile.ts';
import { Shelf } from '../../src/course/Shelf.ts';
import { exportWork } from '../../src/course/exportWork.ts';
import storedInVersion1 from './formats/storage-1.json';
import { fakeStorage, openTab } from './support.ts';

const KEY = 'picklab/guest/exercise/a';

test('what version 1 stored opens whole', () => {
  const profile = openTab(fakeStorage(storedInVersion1));
  expect(profile.name).toBe('Student 001');
  expect(profile.exercise('screen-to-ndc')).toEqual(
    JSON.parse(storedInVersion1['picklab/k3x9/exercise/screen-to-ndc']).value,
  );
  expect(profile.question('pixel-to-ndc')).toMatchObject({ seed: 'first', typed: '0,5 −1/2' });
  expect(profile.shelf.problems).toEqual([]);
});

test('reading stores nothing', () => {
  const storage = fakeStorage();
  exportWork(openTab(storage));
  expect(storage.length).toBe(0);
});

describe('two tabs', () => {
  test("a tab that missed the other's edit keeps it", () => {
    const storage = fakeStorage();
    const [first, second] = [openTab(storage), openTab(storage)];
    first.saveDraft('a', 'from the first', null);
    second.saveDraft('a', 'from the second', null);
    second.saveDraft('a', 'from the second, again', 'from the second');
    expect(first.exercise('a')).toMatchObject({
      draft: { code: 'from the second, again' },
      kept: [{ code: 'from the first', reason: 'other-tab' }],
    });
  });

  test("a draft does not undo the other's pass", () => {
    const storage = fakeStorage();
    const [first, second] = [openTab(storage), openTab(storage)];
    second.exercise('a');
    first.changeExercise('a', () => ({ passing: { code: 'right', savedAt: 1 } }));
    second.saveDraft('a', 'broken (', null);
    expect(first.exercise('a')).toMatchObject({
      draft: { code: 'broken (' },
      passing: { code: 'right' },
    });
  });
});

test('each person has their own work, and clearing one leaves the rest', () => {
  const storage = fakeStorage({ 'another site': 'its data' });
  const guest = openTab(storage);
  guest.saveDraft('a', "the guest's", null);
  Profile.create(guest.shelf, 'Student 001').makeCurrent();

  const student = openTab(storage);
  expect([student.name, student.exercise('a').draft]).toEqual(['Student 001', null]);
  student.saveDraft('a', "the student's", null);
  expect(Profile.all(student.shelf)).toHaveLength(2);

  student.clear();
  expect(guest.exercise('a').draft.code).toBe("the guest's");
  expect([...storage.map.keys()].sort()).toEqual(['another site', 'picklab/current', KEY]);
});

test.each([['Student 001'], [null]])(
  'clearing leads to an empty profile, not to the work of the first person here (%s)',
  (name) => {
    const storage = fakeStorage();
    const first = openTab(storage);
    first.saveDraft('a', 'the first', null);
    if (name) first.rename(name);
    Profile.create(first.shelf, 'Student 002').makeCurrent();

    for (let times = 0; times < 2; times++) {
      openTab(storage).clear();
      const next = openTab(storage);
      expect([next.name, next.hasWork]).toEqual([null, false]);
      next.saveDraft('a', 'the next', null);
      expect(first.exercise('a').draft.code).toBe('the first');
    }
  },
);

test('a hint is not yet work, and each person has their own choice of stages', () => {
  const storage = fakeStorage();
  const guest = openTab(storage);
  guest.changeExercise('a', () => ({ hintsShown: 1, sawSolution: true }));
  guest.chooseForStage('intersectTriangle', 'area-test');
  expect(guest.hasWork).toBe(false);
  guest.saveDraft('a', 'mine', null);
  expect(guest.hasWork).toBe(true);
  expect(openTab(storage).stageChoices).toEqual({ intersectTriangle: 'area-test' });
  expect(Profile.create(guest.shelf, 'Student 001').stageChoices).toEqual({});
});

describe('trouble', () => {
  test('blocked storage keeps the work in memory, for a download', () => {
    const shelf = new Shelf(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    const profile = Profile.current(shelf);
    profile.saveDraft('a', 'mine', null);
    expect([shelf.problems, shelf.hasUnsaved]).toEqual([['blocked'], true]);
    expect(exportWork(profile).exercises.a.draft.code).toBe('mine');
  });

  test('full storage does too, and catches up when there is room', () => {
    const storage = Object.assign(fakeStorage(), { isFull: true });
    const profile = openTab(storage);
    profile.saveDraft('a', 'mine', null);
    expect(profile.shelf.problems).toEqual(['full']);
    expect(exportWork(profile).exercises.a.draft.code).toBe('mine');

    storage.isFull = false;
    profile.saveDraft('b', 'more', null);
    expect(profile.shelf.problems).toEqual([]);
    expect(openTab(storage).exercise('a').draft.code).toBe('mine');
  });

  test('a spare entry gives way to work, and is not missed', () => {
    const storage = fakeStorage();
    const { setItem } = storage;
    storage.setItem = (key, text) => {
      storage.isFull = storage.length > 0 && !storage.map.has(key);
      setItem.call(storage, key, text);
    };
    const profile = openTab(storage);
    profile.shelf.writeText('picklab/guest/spare/a', 'handy');
    profile.saveDraft('a', 'mine', null);
    expect([...storage.map.keys()]).toEqual([KEY]);
    expect([profile.shelf.problems, profile.shelf.hasUnsaved]).toEqual([[], false]);
    expect(profile.shelf.text('picklab/guest/spare/a')).toBe('handy');
  });

  test.each([
    '{"version":1,"value":{"draft":{"co',
    '',
    'null',
    '7',
    '{"version":1,"value":{"draft":5}}',
  ])('the damaged text %j is set aside, not overwritten', (text) => {
    const storage = fakeStorage({ [KEY]: text });
    const profile = openTab(storage);
    profile.saveDraft('a', 'new', null);
    expect(profile.shelf.problems).toEqual(['damaged']);
    const later = exportWork(openTab(storage));
    expect(later.setAside).toEqual([{ key: 'exercise/a/set-aside/1', text }]);
    expect(later.exercises).toMatchObject({ a: { draft: { code: 'new' } } });
  });

  test.each([
    ['damage that there is no room to copy', '{"cut', true, ['full', 'damaged']],
    ['work from a newer version', '{"version":2,"value":{}}', false, ['newer']],
  ])('%s stays where it is', (_, text, isFull, problems) => {
    const storage = Object.assign(fakeStorage({ [KEY]: text }), { isFull });
    const profile = openTab(storage);
    profile.exercise('a');
    storage.isFull = false;
    profile.saveDraft('a', 'new', null);
    expect(storage.getItem(KEY)).toBe(text);
    expect(profile.shelf.problems).toEqual(problems);
    expect(exportWork(profile)).toMatchObject({
      exercises: { a: { draft: { code: 'new' } } },
      setAside: [{ text }],
    });
  });
});
