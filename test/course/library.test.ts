import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { AssignedWork } from '../../src/course/assignment/AssignedWork.ts';
import { latestOf, previewOf, toGradeWith } from '../../src/course/assignment/built.ts';
import { readDue, typedDue } from '../../src/course/assignment/due.ts';
import { withChosen } from '../../src/course/assignment/edits.ts';
import { Library } from '../../src/course/assignment/Library.ts';
import { Shelf } from '../../src/course/Shelf.ts';
import { loadCatalogue } from '../../src/exercise/catalogue.ts';
import { fakeStorage, openTab } from './support.ts';

const kept = (name) => JSON.parse(readFileSync(`test/course/formats/${name}`, 'utf8'));
const LAB = kept('assignment-1.json');
const libraryOn = (storage = fakeStorage()) => new Library(new Shelf(() => storage));
const titlesIn = (library) => library.read().map((built) => latestOf(built).title);

function sentWeek1(library = libraryOn()) {
  const id = library.start({ ...LAB, title: 'Week 1' });
  return { library, id, first: library.send(id) };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

describe('what was sent', () => {
  test('cannot be edited, even from a tab that still shows its form', () => {
    const storage = fakeStorage();
    const otherTab = libraryOn(storage);
    const { library, id, first } = sentWeek1(libraryOn(storage));
    otherTab.edit(id, () => ({ title: 'Week 2' }));
    expect(library.get(id)).toEqual({
      draft: null,
      editions: [{ assignment: first, sentAt: expect.any(Number) }],
    });
    expect(otherTab.all.value).toEqual(library.read());
  });

  test.each([
    ['a copy', (library, first) => library.copy(first)],
    [
      'a new edition that is split off',
      (library, first) => {
        library.revise(first);
        library.edit(first.id, () => ({ instructions: 'Changed.' }));
        return library.splitOff(library.get(first.id).draft);
      },
    ],
  ])('stays as it was, with its answers, when next week starts as %s', (_, startNext) => {
    const { library, id, first } = sentWeek1();
    const nextId = startNext(library, first);
    library.edit(nextId, () => ({ title: 'Week 2' }));
    const second = library.send(nextId);
    expect(titlesIn(library).sort()).toEqual(['Week 1', 'Week 2']);
    expect(latestOf(library.get(id))).toEqual(first);

    const student = openTab();
    new AssignedWork(student, first).change(() => ({ texts: { 'why/': 'Because.' } }));
    new AssignedWork(student, second).change(() => ({}));
    expect(new AssignedWork(student, second).saved.texts).toEqual({});
    expect(new AssignedWork(student, first).saved.assignment).toEqual(first);
  });

  test('is what to grade with, until the next edition is sent', () => {
    const { library, id, first } = sentWeek1();
    library.revise(first);
    library.edit(id, () => ({ title: 'Week one' }));
    expect(toGradeWith(library.get(id))).toEqual(first);
    const second = library.send(id);
    expect(second).toMatchObject({ id, title: 'Week one' });
    expect(toGradeWith(library.get(id))).toEqual(second);
    expect(library.get(id).editions.map(({ assignment }) => assignment)).toEqual([first, second]);
  });

  test('is given again, unchanged, if the edits came to nothing', () => {
    const { library, id, first } = sentWeek1();
    expect(library.send(id)).toEqual(first);
    library.revise(first);
    for (const title of ['Oops', 'Week 1']) library.edit(id, () => ({ title }));
    expect(library.send(id)).toEqual(first);
    expect(library.get(id).editions).toHaveLength(1);
  });

  test('is followed by a later edition, even if the clock has gone back', () => {
    const { library, id, first } = sentWeek1();
    vi.setSystemTime(1000);
    library.revise(first);
    library.edit(id, () => ({ title: 'Mended' }));
    expect(library.send(id).editedAt).toBeGreaterThan(first.editedAt);
  });
});

test('an unfinished draft is neither sent nor previewed, and a preview is no edition', () => {
  const library = libraryOn();
  const id = library.start({ ...LAB, title: '' });
  expect(library.send(id)).toBeNull();
  expect(toGradeWith(library.get(id))).toEqual(library.get(id).draft);
  expect(() => previewOf(library.get(id))).toThrow('Give the assignment a title');
  library.edit(id, () => ({ title: 'Lab' }));
  expect(previewOf(library.get(id)).id).not.toBe(id);
  expect(library.get(id).editions).toEqual([]);
});

test('two tabs keep each other’s edits, and neither brings back what the other deleted', () => {
  const storage = fakeStorage();
  const [one, two] = [libraryOn(storage), libraryOn(storage)];
  const id = one.start(LAB);
  two.edit(id, () => ({ title: 'From two' }));
  one.edit(id, () => ({ instructions: 'From one' }));
  expect(two.get(id).draft).toMatchObject({ title: 'From two', instructions: 'From one' });
  two.remove(id);
  one.edit(id, () => ({ title: 'Back?' }));
  expect([one.all.value, storage.map.size]).toEqual([[], 0]);
});

test('a version 1 draft opens whole, as sent, and also if it is unfinished', () => {
  const unfinished = { ...LAB, id: 'half', parts: [{ ...LAB.parts[0], items: [] }] };
  const library = libraryOn(
    fakeStorage({
      ...kept('teach-storage-1.json'),
      'picklab-teach/half': JSON.stringify({ version: 1, value: unfinished }),
    }),
  );
  for (const assignment of [LAB, unfinished])
    expect(library.get(assignment.id)).toEqual({
      editions: [{ assignment, sentAt: null }],
      draft: null,
    });
  expect(library.send('lab')).toEqual(LAB);
});

describe('reopened files', () => {
  const later = { ...LAB, title: 'Later', editedAt: LAB.editedAt + 5 };

  test.each([[[LAB, later, LAB]], [[later, LAB, later]]])('fall into order, once each', (files) => {
    const library = libraryOn();
    for (const file of files) library.takeInFile(file);
    expect(library.get('lab').editions.map(({ assignment }) => assignment)).toEqual([LAB, later]);
  });

  test('never replace an edition or unsent changes', () => {
    const library = libraryOn();
    library.takeInFile(LAB);
    library.takeInFile({ ...LAB, title: 'By hand' });
    library.takeInFile(later);
    expect(() => library.takeInFile({ ...LAB, title: 'Other' })).toThrow('unsent changes');
    expect(library.get('lab').editions.map(({ assignment }) => assignment)).toEqual([LAB, later]);
    expect(library.send('lab')).toMatchObject({ title: 'By hand', editedAt: later.editedAt + 1 });
  });
});

test('ticked items keep their points and the order of the course, with the writing last', async () => {
  const catalogue = await loadCatalogue();
  const { items } = LAB.parts[0];
  const ticked = withChosen(items, [catalogue.at(-1)], true, catalogue);
  expect(ticked.map(({ id, points }) => [id, points])).toEqual([
    ['pixel-to-ndc', 1.5],
    ['screen-to-ndc', 6],
    [catalogue.at(-1).id, 2],
    ['why', 2.5],
  ]);
  expect(withChosen(ticked, catalogue, false, catalogue)).toEqual([items[2]]);
});

describe('a due date', () => {
  test('with no time is the end of that day, where the instructor is', () => {
    vi.stubEnv('TZ', 'Europe/Istanbul');
    const { due } = readDue({ date: '2031-03-03', time: '' });
    expect(due).toBe('2031-03-03T20:59:00.000Z');
    expect(typedDue(due)).toEqual({ date: '2031-03-03', time: '23:59' });
  });

  test('is absent only if both boxes are empty', () => {
    expect(readDue({ date: '', time: '' })).toEqual({ due: null });
    for (const [date, time] of [
      [null, ''],
      [null, '09:00'],
      ['', '09:00'],
      ['', null],
      ['0031-03-03', '09:00'],
      ['20311-03-03', '09:00'],
      ['2031-03-03', null],
    ])
      expect(readDue({ date, time })).toEqual({ problem: expect.stringContaining('The due') });
  });
});
