import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AssignedWork } from '../../src/course/assignment/AssignedWork.ts';
import { NO_WORK } from '../../src/course/format.ts';
import { importsOf, importUndoably, undoLastImport } from '../../src/course/imports.ts';
import { exportWork } from '../../src/course/exportWork.ts';
import { readWorkFile } from '../../src/course/workFile.ts';
import { fakeStorage, openTab } from './support.ts';

const sample = (name) => readWorkFile(readFileSync(`test/course/formats/${name}`, 'utf8'));
const [FILE, ALL] = [sample('work-1.json'), sample('work-with-assignment-1.json')];
const fileWith = (work) => ({ ...FILE, exercises: { a: { ...NO_WORK, ...work } } });
const workOf = (profile) => ({ ...exportWork(profile), exportedAt: 0 });

test('imports are undone one by one, also after a reload, and leave nothing behind', () => {
  const storage = fakeStorage();
  const profile = openTab(storage);
  profile.saveDraft('screen-to-ndc', 'mine', null);
  const [stored, before] = [new Map(storage.map), workOf(profile)];
  importUndoably(profile, FILE, 'first.json');
  const between = workOf(profile);
  importUndoably(profile, ALL, 'second.json');
  expect(between).not.toEqual(before);
  expect(workOf(profile)).not.toEqual(between);

  expect(undoLastImport(openTab(storage))).toEqual([]);
  expect(workOf(profile)).toEqual(between);
  expect(undoLastImport(openTab(storage))).toEqual([]);
  expect(storage.map).toEqual(stored);
});

test('neither the same file again nor saving an assignment unchanged gets in the way of an undo', () => {
  const profile = openTab();
  expect([1, 2].map(() => importUndoably(profile, ALL, 'work.json'))).toEqual([true, false]);
  AssignedWork.all(profile)[0].change(() => ({}));
  expect(undoLastImport(profile)).toEqual([]);
  expect(profile.shelf.keys('')).toEqual([]);
});

test('work done since an import outlasts its undo', () => {
  const profile = openTab();
  profile.changeExercise('a', () => ({ draft: { code: 'mine', savedAt: 1 } }));
  const theirs = { code: 'theirs', savedAt: 2 };
  importUndoably(profile, fileWith({ draft: theirs, passing: theirs }), 'work.json');
  profile.saveDraft('a', 'edited', 'theirs');
  profile.changeQuestion('pixel-to-ndc', (work) => ({ ...work, typed: '1 2' }));

  expect(undoLastImport(profile)).toEqual(['exercise/a', 'question/pixel-to-ndc']);
  expect(profile.exercise('a')).toMatchObject({
    draft: { code: 'edited' },
    passing: null,
    kept: [{ code: 'mine' }],
  });
  expect(profile.question('pixel-to-ndc').typed).toBe('1 2');
});

test("an undo drops none of the owner's code, and keeps none of the file's", () => {
  const workFrom = (...codes) => {
    const saved = fc.record({ code: fc.constantFrom(...codes), savedAt: fc.nat(5) });
    const kept = fc.array(
      saved.map((version) => ({ ...version, reason: 'replaced' })),
      { maxLength: 2 },
    );
    return fc.record({ draft: fc.option(saved), passing: fc.option(saved), kept });
  };
  const codesIn = ({ draft, passing, kept }) =>
    [draft, passing, ...kept].flatMap((version) => version?.code ?? []);
  const later = fc.subarray(['edit', 'pass', 'hint']);
  fc.assert(
    fc.property(workFrom('a', 'b', 'c'), workFrom('c', 'd', 'e'), later, (ours, theirs, steps) => {
      const profile = openTab();
      profile.changeExercise('a', () => ours);
      importUndoably(profile, fileWith({ ...theirs, sawSolution: true }), 'work.json');
      if (steps.includes('edit')) profile.saveDraft('a', 'edit', profile.exercise('a').draft?.code);
      if (steps.includes('pass')) profile.savePass('a', 'pass', { keepsEarlier: false });
      if (steps.includes('hint')) profile.changeExercise('a', () => ({ hintsShown: 1 }));
      undoLastImport(profile);
      const written = steps.filter((step) => step !== 'hint');
      expect(new Set(codesIn(profile.exercise('a')))).toEqual(
        new Set([...codesIn(ours), ...written]),
      );
      expect(profile.exercise('a').sawSolution).toBe(false);
    }),
  );
});

test('an undo leaves damaged work and work from a newer version', () => {
  const [newer, damaged] = ['{"version":99,"value":{}}', '{"cut'];
  const storage = fakeStorage({
    'picklab/guest/exercise/screen-to-ndc': newer,
    'picklab/guest/question/pixel-to-ndc': damaged,
  });
  const profile = openTab(storage);
  importUndoably(profile, FILE, 'work.json');
  undoLastImport(profile);
  expect([...storage.map.values()]).toEqual([newer, damaged]);
  expect(profile.shelf.hasUnsaved).toBe(false);
});

test('with storage full, an import can still be undone on its page', () => {
  const profile = openTab(Object.assign(fakeStorage(), { isFull: true }));
  importUndoably(profile, FILE, 'work.json', () => true);
  expect(importsOf(profile)).toMatchObject([{ fileName: 'work.json', lapsed: ['screen-to-ndc'] }]);
  undoLastImport(profile);
  expect([profile.hasWork, profile.shelf.hasUnsaved]).toEqual([false, false]);
});
