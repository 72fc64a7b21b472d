import { globSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readAssignment, whatIsUnfinished } from '../../src/course/assignment/assignment.ts';
import { AssignedWork } from '../../src/course/assignment/AssignedWork.ts';
import { makeHandIn, readHandIn } from '../../src/course/assignment/handIn.ts';
import { fragmentFor, readFragment } from '../../src/course/assignment/link.ts';
import { assignmentFrom } from '../../src/course/assignment/recipe.ts';
import { questionSeed } from '../../src/course/assignment/studentId.ts';
import { takeInHandIn } from '../../src/course/assignment/takeIn.ts';
import { sectionsOf } from '../../src/course/assignment/writing.ts';
import { slipped } from '../../src/course/sample/sampleClass.ts';
import { exportWork } from '../../src/course/exportWork.ts';
import { importWork, readWorkFile } from '../../src/course/workFile.ts';
import { jobs } from '../support/sandbox.ts';
import { CATALOGUE, LAB } from './classroom.ts';
import { fakeStorage, openTab } from './support.ts';

const kept = (name) => readFileSync(`test/course/formats/${name}`, 'utf8');
const ASSIGNMENT = JSON.parse(kept('assignment-1.json'));
const HAND_IN = JSON.parse(kept('hand-in-1.json'));

describe('version 1 opens whole', () => {
  test('an assignment, and its link', async () => {
    expect(readAssignment(kept('assignment-1.json'), CATALOGUE)).toEqual(ASSIGNMENT);
    expect(await readFragment(kept('link-1.txt'), CATALOGUE)).toEqual(ASSIGNMENT);
  });

  test('a hand-in, which restores the work that made it', () => {
    const work = new AssignedWork(openTab(), ASSIGNMENT);
    takeInHandIn(work, readHandIn(kept('hand-in-1.json')));
    expect({ ...makeHandIn(work, work.saved.student, ASSIGNMENT.parts[1]), madeAt: 1 }).toEqual(
      HAND_IN,
    );
  });

  test("a student's stored work, also through a download of it", () => {
    const file = readWorkFile(
      JSON.stringify(exportWork(openTab(fakeStorage(JSON.parse(kept('assigned-storage-1.json')))))),
    );
    const elsewhere = openTab();
    importWork(elsewhere, file);
    const { student, members, answers, texts, snapshots } = HAND_IN;
    expect(AssignedWork.all(elsewhere)[0].saved).toEqual({
      assignment: ASSIGNMENT,
      isPutAway: false,
      student,
      members,
      answers,
      texts,
      snapshots,
      earlierWords: {},
      restoredFrom: [student],
      seen: expect.any(Array),
    });
  });
});

test('a link that is cut off or changed anywhere says so, or is still the same assignment', async () => {
  const fragment = await fragmentFor(LAB);
  const read = (text) => readFragment(text, CATALOGUE).catch(({ message }) => message);
  for (let at = 3; at < fragment.length; at++) {
    expect(await read(fragment.slice(0, at))).toContain('damaged or cut off');
    const changed = await read(
      fragment.slice(0, at) + (fragment[at] === 'A' ? 'g' : 'A') + fragment.slice(at + 1),
    );
    // Padding bits mean nothing.
    expect([
      LAB,
      'This link is damaged or cut off. Copy the whole link again, or ask for the assignment’s file.',
    ]).toContainEqual(changed);
  }
  expect(await read(`${fragment.slice(0, 50)}%20${fragment.slice(50)}).`)).toEqual(LAB);
  expect(await read(`#a=${deflateSync(Buffer.alloc(5e7)).toString('base64url')}z`)).toContain(
    'over 1 MB',
  );
});

test.each([
  [{ version: 3 }, 'newer Picklab'],
  [
    { parts: [{ ...LAB.parts[0], items: [{ kind: 'exercise', id: 'to-come', points: 1 }] }] },
    'exercise “to-come”, which this Picklab does not have',
  ],
  [{ parts: [{ ...LAB.parts[0], due: 'Friday' }] }, 'parts.0.due'],
  [{ parts: [LAB.parts[0], LAB.parts[0]] }, 'damaged at “parts”'],
])('an assignment with %j is refused with its cause', (changes, cause) => {
  expect(() => readAssignment(JSON.stringify({ ...LAB, ...changes }), CATALOGUE)).toThrow(cause);
});

test('a snapshot can only be an image held in the file', () => {
  const snapshots = [{ id: 'a', caption: '', image: 'https://example.org/a.png' }];
  expect(() => readHandIn(JSON.stringify({ ...HAND_IN, snapshots }))).toThrow('snapshots.0.image');
});

test("a student's numbers follow from the assignment's id and theirs, however they type it", () => {
  for (const typed of ['si-0042', ' SI 0042 ', 'Ｓİ.００４２', 'sı0042'])
    expect(questionSeed(LAB, typed)).toBe('lab/si0042');
  expect(questionSeed(LAB, '0042')).toBe('lab/42');
});

test('a new link keeps the work, and an old link does not undo a new one', () => {
  const profile = openTab();
  new AssignedWork(profile, ASSIGNMENT).change(() => ({ answers: { a: '1' } }));
  const later = { ...ASSIGNMENT, title: 'Moved', editedAt: ASSIGNMENT.editedAt + 1 };
  new AssignedWork(profile, later).change(() => ({}));
  expect(new AssignedWork(profile, ASSIGNMENT).saved).toMatchObject({
    assignment: later,
    answers: { a: '1' },
  });
});

test("merging a partner's file keeps both texts and one's own answers, and twice is the same as once", () => {
  const work = new AssignedWork(openTab(), ASSIGNMENT);
  work.change(() => ({
    student: HAND_IN.members[0],
    texts: { 'report/Aim': 'Mine.', 'report/Old heading': 'Kept.' },
  }));
  takeInHandIn(work, HAND_IN);
  const once = work.saved;
  takeInHandIn(work, HAND_IN);
  expect(work.saved).toEqual(once);
  expect(once).toMatchObject({
    members: [HAND_IN.student],
    snapshots: HAND_IN.snapshots,
    texts: { 'report/Aim': 'Mine.\n\n[From the file of Student 001]\nTo pick.' },
  });
  expect(once.answers).toEqual({});
  const codeIn = (part) => makeHandIn(work, once.student, part).exercises;
  expect(ASSIGNMENT.parts.map(codeIn)).toEqual([{}, HAND_IN.exercises]);
  expect(
    sectionsOf(ASSIGNMENT.parts[1].items[3], once.texts).map(({ heading }) => heading),
  ).toEqual(['Aim', 'Old heading']);
});

test('the ready-made assignments can be sent, and those for chapters cover the whole course', () => {
  const made = globSync('lessons/assignments/*.json')
    .sort()
    .map((file) => JSON.parse(readFileSync(file, 'utf8')))
    .map((recipe) => ({
      recipe,
      assignment: assignmentFrom(recipe, CATALOGUE, 'id', new Date(0)),
    }));
  for (const { assignment } of made)
    expect(whatIsUnfinished(readAssignment(JSON.stringify(assignment), CATALOGUE))).toBeNull();
  const ids = made
    .filter(({ recipe }) => recipe.parts[0].chapter)
    .flatMap(({ assignment }) => assignment.parts[0].items.map(({ id }) => id));
  expect(ids).toEqual(CATALOGUE.map(({ id }) => id));
});

test("each of the made-up class's slips is the mistake that it is listed as", async () => {
  const { slips } = JSON.parse(readFileSync('lessons/assignments/sample/class.json', 'utf8'));
  for (const [id, mistakes] of Object.entries(slips)) {
    for (const [mistake, slip] of Object.entries(mistakes))
      expect((await jobs.grade(id, slipped(id, slip), 'seed')).mistake, id).toBe(mistake);
  }
});
