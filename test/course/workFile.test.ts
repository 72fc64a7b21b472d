import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NO_WORK } from '../../src/course/format.ts';
import { exportWork } from '../../src/course/exportWork.ts';
import { importWork, isWorkOf, readWorkFile } from '../../src/course/workFile.ts';
import { decodeText } from '../../src/files/text.ts';
import { openTab } from './support.ts';

const TEXT = readFileSync('test/course/formats/work-1.json', 'utf8');
const FILE = JSON.parse(TEXT);
const ALL_TEXT = readFileSync('test/course/formats/work-with-assignment-1.json', 'utf8');
const ALL = JSON.parse(ALL_TEXT);
const read = (text) => readWorkFile(text);
const fileWith = (work) => ({ ...FILE, exercises: { a: { ...NO_WORK, ...work } } });

test('a version 1 file opens whole, and importing it twice changes nothing more', () => {
  const profile = openTab();
  expect(importWork(profile, read(TEXT))).toEqual({ 'screen-to-ndc': 'added' });
  expect(importWork(profile, read(TEXT))).toEqual({ 'screen-to-ndc': 'same' });
  const { exercises, questions, setAside } = exportWork(profile);
  expect([exercises, questions]).toEqual([FILE.exercises, FILE.questions]);
  expect(setAside.map(({ text }) => text)).toEqual([FILE.setAside[0].text]);
});

test('a version 1 download with an assignment opens whole', () => {
  const profile = openTab();
  importWork(profile, read(ALL_TEXT));
  const { exercises, questions, assignments } = exportWork(profile);
  expect([exercises, questions]).toEqual([ALL.exercises, ALL.questions]);
  const { assignment, ...work } = ALL.assignments[0];
  expect(assignments).toMatchObject([
    { ...work, assignment: { id: assignment.id, parts: assignment.parts } },
  ]);
});

test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(TEXT, 'utf16le').swap16()],
])('it opens the same with %s', (_, bytes) => {
  expect(readWorkFile(decodeText(bytes).text)).toEqual(FILE);
});

test.each([
  ['', 'empty'],
  ['name,grade', 'not a file of Picklab work'],
  ['null', 'not a file of Picklab work'],
  ['{"name":"a package"}', 'not a file of Picklab work'],
  [TEXT.slice(0, 200), 'cut off or damaged'],
  [JSON.stringify({ ...FILE, version: 2 }), 'newer Picklab'],
  [JSON.stringify(fileWith({ draft: { code: 5, savedAt: 1 } })), 'exercises.a.draft.code'],
  [JSON.stringify({ ...FILE, exercises: { '../other': NO_WORK } }), 'exercises.../other'],
])('%.30j is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test.each([
  [10, 'yours-is-newer', 'ours', 'theirs'],
  [20, 'yours-is-newer', 'ours', 'theirs'],
  [30, 'updated', 'theirs', 'ours'],
])(
  "against a draft from time 20, a file's from time %i is reported as %s",
  (savedAt, outcome, draft, kept) => {
    const profile = openTab();
    profile.changeExercise('a', () => ({ draft: { code: 'ours', savedAt: 20 } }));
    expect(importWork(profile, fileWith({ draft: { code: 'theirs', savedAt } }))).toEqual({
      a: outcome,
    });
    expect(profile.exercise('a')).toMatchObject({
      draft: { code: draft },
      kept: [{ code: kept, reason: 'import' }],
    });
  },
);

test.each([
  ['theirs', 'ours'],
  ['ours', 'theirs'],
])('if only %s has lapsed, the pass is %s, whichever is newer', (lapsed, holding) => {
  for (const savedAt of [10, 30]) {
    const profile = openTab();
    profile.changeExercise('a', () => ({ passing: { code: 'ours', savedAt: 20 } }));
    const file = fileWith({ passing: { code: 'theirs', savedAt } });
    importWork(profile, file, (_, code) => code === lapsed);
    expect(profile.exercise('a')).toMatchObject({
      passing: { code: holding },
      kept: [{ code: lapsed }],
    });
  }
});

test("a file is a person's own only if the name is the same, and no student id says otherwise", () => {
  const fileOf = (name, id) => ({
    ...ALL,
    name,
    assignments: [{ ...ALL.assignments[0], student: id && { name, id } }],
  });
  const profile = openTab();
  expect([isWorkOf(profile, fileOf(null, null)), isWorkOf(profile, FILE)]).toEqual([true, false]);
  profile.rename('Alex');
  importWork(profile, fileOf('Alex', 's001'));
  const files = [
    fileOf(null, null),
    fileOf('Alex', 's002'),
    fileOf('Alex', 'S001'),
    fileOf('Alex', null),
  ];
  expect(files.map((file) => isWorkOf(profile, file))).toEqual([false, false, true, true]);
});

test("a file with a blank name is a guest's", () => {
  expect(read(JSON.stringify({ ...FILE, name: ' ' })).name).toBeNull();
});

test('an import never drops any code, or a pass', () => {
  const saved = fc.record({
    code: fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f'),
    savedAt: fc.nat(5),
  });
  const work = fc.record({
    draft: fc.option(saved),
    passing: fc.option(saved),
    kept: fc.array(
      saved.map((version) => ({ ...version, reason: 'replaced' })),
      { maxLength: 2 },
    ),
  });
  const codesIn = (...works) =>
    new Set(
      works
        .flatMap(({ draft, passing, kept }) => [draft, passing, ...kept])
        .flatMap((version) => version?.code ?? []),
    );
  fc.assert(
    fc.property(work, work, (ours, theirs) => {
      const profile = openTab();
      profile.changeExercise('a', () => ours);
      importWork(profile, fileWith(theirs));
      expect(codesIn(profile.exercise('a'))).toEqual(codesIn(ours, theirs));
      expect(profile.exercise('a').passing !== null).toBe(Boolean(ours.passing ?? theirs.passing));
    }),
  );
});
