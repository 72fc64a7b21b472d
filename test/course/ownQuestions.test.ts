import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { AssignedWork } from '../../src/course/assignment/AssignedWork.ts';
import {
  readAssignment,
  readInstructorsFile,
  whatIsUnfinished,
} from '../../src/course/assignment/assignment.ts';
import { toGradeWith, withFile } from '../../src/course/assignment/built.ts';
import { changesBetween } from '../../src/course/assignment/editions.ts';
import { makeHandIn, readHandIn } from '../../src/course/assignment/handIn.ts';
import { fragmentFor, readFragment } from '../../src/course/assignment/link.ts';
import {
  figureIn,
  isRightAnswer,
  tidied,
  withoutKey,
} from '../../src/course/assignment/ownQuestions.ts';
import { progressOf } from '../../src/course/assignment/progress.ts';
import { takeInHandIn } from '../../src/course/assignment/takeIn.ts';
import { signIn } from '../../src/course/assignment/whose.ts';
import { exportWork } from '../../src/course/exportWork.ts';
import { feedbackFiles } from '../../src/course/grading/feedback.ts';
import { startGrading } from '../../src/course/grading/grading.ts';
import { tallyMistakes } from '../../src/course/grading/mistakes.ts';
import { keepMarks, mark } from '../../src/course/grading/rulings.ts';
import { howItIsScored } from '../../src/course/scorm/advice.ts';
import { takeIn } from '../../src/ui/assignment/fileNews.ts';
import { unpack } from '../../src/files/packed.ts';
import { CATALOGUE, collect, decide, handIn, outcome } from './classroom.ts';
import { fakeStorage, openTab } from './support.ts';

const kept = (name) => readFileSync(`test/course/formats/${name}`, 'utf8');
const QUIZ = readInstructorsFile(kept('assignment-2.json'), CATALOGUE);
const [, CHOICE, NUMBER] = QUIZ.parts[0].items;
const STUDENT = { name: 'Student 001', id: 's001' };

const edited = (question, changes, more = {}) => ({
  ...QUIZ,
  editedAt: QUIZ.editedAt + 1,
  parts: [
    {
      ...QUIZ.parts[0],
      items: QUIZ.parts[0].items.map((item) =>
        item === question ? { ...item, ...changes } : item,
      ),
      ...more,
    },
  ],
});
const classOf = (answers, assignment = QUIZ) =>
  collect(
    Object.fromEntries(
      answers.map((own, i) => [
        `s_${i + 1}_9${i}_x.json`,
        handIn(i + 1, { version: 2, answers: own, assignment: withoutKey(QUIZ) }),
      ]),
    ),
    startGrading(assignment),
  );

describe('the key', () => {
  test('is in no link, storage, work file or hand-in, even if a student opens the instructor’s file', async () => {
    const storage = fakeStorage();
    const work = signIn(openTab(storage), QUIZ, STUDENT);
    const everything = [
      await (await unpack((await fragmentFor(QUIZ)).slice(3), 1e6)).text(),
      [...storage.map.values()].join(),
      JSON.stringify(exportWork(work.profile)),
      JSON.stringify(makeHandIn(work, STUDENT, QUIZ.parts[0])),
    ];
    for (const text of everything) {
      expect(text).toContain('Which space');
      expect(text).not.toMatch(/"key"|7\.25/);
    }
    expect(await readFragment(await fragmentFor(QUIZ), CATALOGUE)).toEqual(withoutKey(QUIZ));
  });

  test('is needed for grading, and a hand-in cannot bring its own', async () => {
    const students = JSON.stringify(withoutKey(QUIZ));
    expect(readAssignment(students, CATALOGUE).title).toBe(QUIZ.title);
    expect(() => readInstructorsFile(students, CATALOGUE)).toThrow(/students’ copy/);
    const forged = handIn(1, {
      answers: { space: 'world' },
      assignment: { ...QUIZ, key: { space: 'world' } },
    });
    expect(outcome(await collect({ 's_1_9_x.json': forged }, startGrading(QUIZ))).grades[0]).toBe(
      6,
    );
  });

  test('survives reopening the students’ copy, in either order', () => {
    for (const files of [
      [QUIZ, withoutKey(QUIZ)],
      [withoutKey(QUIZ), QUIZ],
    ]) {
      const built = files.reduce(withFile, null);
      expect([toGradeWith(built), built.draft, built.editions.length]).toEqual([QUIZ, null, 1]);
    }
  });

  test('goes with its question, and the file is then version 1 again', () => {
    const plain = tidied({
      ...QUIZ,
      parts: [{ ...QUIZ.parts[0], items: [QUIZ.parts[0].items[0]] }],
    });
    expect([plain.version, 'key' in plain]).toEqual([1, false]);
  });
});

test('answers are marked, counted by option, and told without the key', async () => {
  const grading = await classOf([
    { space: 'view', depth: '7,2' },
    { space: 'world', depth: '8' },
    {},
  ]);
  const result = outcome(grading);
  expect([result.grades, result.concerns]).toEqual([[9, 6, 6], []]);
  expect(tallyMistakes(result, CATALOGUE)[1]).toMatchObject({
    right: 1,
    notStarted: 1,
    mistakes: [{ name: 'Chose: World', handedIn: 1 }],
  });
  const feedback = String(Buffer.from(feedbackFiles(result, CATALOGUE)[1].bytes));
  expect(feedback).toContain('Answer given: A. World');
  expect(feedback).not.toMatch(/View|7\.25/);

  const mended = { ...edited(null, {}), key: { space: 'world', depth: '8' } };
  expect(outcome({ ...grading, assignment: mended }).grades).toEqual([6, 9, 6]);
  expect(changesBetween(QUIZ, mended, CATALOGUE)).toHaveLength(2);
  const whole = edited(null, {}, { scoring: 'whole' });
  expect(outcome({ ...grading, assignment: whole }).grades).toEqual([9, 0, 0]);
});

test('a wrong answer to earlier words waits for the instructor, and so does a question that was not there', async () => {
  const reworded = edited(NUMBER, { prompt: 'And twice that?' });
  const result = outcome(await classOf([{ depth: '7.25' }, { depth: '1' }], reworded));
  expect([result.grades.slice(0, 2), result.concerns]).toEqual([[8, 'review'], ['old-link']]);
  const added = edited(CHOICE, { id: 'other' });
  added.key = { ...QUIZ.key, other: 'view' };
  expect(outcome(await classOf([{ space: 'view' }], added)).concerns).toEqual(['old-link']);
});

describe('in the second week', () => {
  const withTexts = (texts, right) => ({
    ...edited(CHOICE, { options: texts.map((text, i) => ({ ...CHOICE.options[i], text })) }),
    key: { ...QUIZ.key, space: right },
  });
  const SWAPPED = withTexts(['View', 'World', 'NDC'], 'world');
  /** A student answers the first edition, and then opens this one. */
  function carriedTo(edition, answers) {
    const tab = openTab();
    signIn(tab, QUIZ, STUDENT).change(() => ({ answers }));
    const work = new AssignedWork(tab, edition);
    const made = readHandIn(JSON.stringify(makeHandIn(work, STUDENT, edition.parts[0])));
    const { items } = progressOf(edition.parts[0], made, {}, work.saved);
    return { made, answers: work.saved.answers, states: items.slice(1).map(({ state }) => state) };
  }
  const graded = async (made, edition) =>
    outcome(await collect({ 's_1_91_x.json': made }, startGrading(edition)));

  test('a choice follows its words when two options change places', async () => {
    const result = outcome(await classOf([{ space: 'view' }, { space: 'world' }], SWAPPED));
    expect(result.grades.slice(0, 2)).toEqual([7, 'review']);
    expect(tallyMistakes(result, CATALOGUE)[1]).toMatchObject({
      right: 1,
      mistakes: [{ name: 'Chose: World', handedIn: 1 }],
    });
    expect(carriedTo(SWAPPED, { space: 'view' }).answers).toEqual({ space: 'world' });

    const restored = signIn(openTab(), SWAPPED, STUDENT);
    takeInHandIn(restored, carriedTo(QUIZ, { space: 'view' }).made);
    expect(restored.saved.answers).toEqual({ space: 'world' });
  });

  test('a choice whose option has gone is empty, and does not pass to the one in its place', async () => {
    const shorter = withTexts(['View', 'NDC'], 'world');
    expect(carriedTo(shorter, { space: 'world' }).states[0]).toBe('to-do');
    expect(outcome(await classOf([{ space: 'world' }], shorter)).grades[0]).toBe('review');
  });

  test('an option with new words earns nothing unseen, by the old link or the new', async () => {
    const changed = withTexts(['World', 'Clip', 'NDC'], 'view');
    expect(outcome(await classOf([{ space: 'view' }], changed)).concerns).toEqual(['old-link']);
    const { made } = carriedTo(changed, { space: 'view' });
    expect((await graded(made, changed)).concerns).toEqual(['old-link']);
  });

  test.each([
    { prompt: 'And twice that?' },
    { tolerance: '0.01' },
    { figure: { lesson: 'pipeline', fragment: '#clip' } },
  ])(
    'after %j the student is told, and an answer that they leave goes to review if it is wrong',
    async (change) => {
      const edition = edited(NUMBER, change);
      const { made, states } = carriedTo(edition, { depth: '9' });
      expect(states[1]).toBe('reworded');
      expect((await graded(made, edition)).concerns).toEqual(['old-link']);
      expect((await graded(carriedTo(edition, { depth: '7.25' }).made, edition)).concerns).toEqual(
        [],
      );
    },
  );

  test('a mark by hand waits for the instructor once a mended key changes the verdict', async () => {
    const grading = await classOf([{ space: 'world' }]);
    decide(grading, mark(outcome(grading).papers[0], CHOICE, 0.5));
    const withKey = (space) => ({
      ...grading,
      assignment: { ...edited(null, {}), key: { ...QUIZ.key, space } },
    });
    expect(outcome(withKey('ndc')).grades[0]).toBe(6.5);
    const mended = withKey('world');
    const { grades, papers } = outcome(mended);
    expect([grades[0], papers[0].concerns[0].text]).toEqual([
      'review',
      expect.stringMatching(/key now marks/),
    ]);
    decide(mended, keepMarks(papers[0], { scales: false }));
    expect(outcome(mended).grades[0]).toBe(6.5);
  });
});

test('an answer that is not a number waits for the instructor', async () => {
  const { grades, concerns } = outcome(await classOf([{ depth: '7.25 m' }]));
  expect([grades[0], concerns]).toEqual(['review', ['unread-answer']]);
});

test('a student is told where a partner answered otherwise', () => {
  const group = edited(null, {}, { isGroup: true });
  const work = signIn(openTab(), group, { name: 'Student 002', id: 's002' });
  work.change(() => ({ answers: { space: 'world', depth: '7' } }));
  const theirs = handIn(1, {
    answers: { space: 'view', depth: '7' },
    assignment: withoutKey(group),
  });
  const { message } = takeIn(work, { name: 'a.json', handIn: theirs }, 'partners');
  expect(message).toMatch(/another answer to “Which space/);
  expect(message).not.toContain(NUMBER.prompt);
});

test('a package of own questions alone promises no score', () => {
  expect(howItIsScored(QUIZ)).toMatch(/reaches the gradebook/);
  expect(howItIsScored(edited(null, {}, { items: [CHOICE] }))).toMatch(/no score will/);
});

test('a student is told when an answered question changes, and a partner’s answer joins a group part', () => {
  const tab = openTab();
  signIn(tab, QUIZ, STUDENT).change(() => ({ answers: { space: 'view', depth: '1,250' } }));
  const states = (assignment) => {
    const work = new AssignedWork(tab, assignment);
    const [part] = assignment.parts;
    return progressOf(part, makeHandIn(work, STUDENT, part), {}, work.saved).items.map(
      ({ state }) => state,
    );
  };
  expect(states(QUIZ)).toEqual(['to-do', 'answered', 'started']);
  expect(states(edited(CHOICE, { prompt: 'Which is not?' }))[1]).toBe('reworded');

  const group = edited(null, {}, { isGroup: true });
  const work = signIn(openTab(), group, { name: 'Student 002', id: 's002' });
  takeInHandIn(
    work,
    handIn(1, { answers: { space: 'view' }, assignment: withoutKey(group) }),
    'partners',
  );
  expect(work.saved.answers).toEqual({ space: 'view' });
});

test.each([
  [
    '0.3',
    '0.1',
    ['0.2', '0,4', '3/10', ' .25 ', '3e-1', 'x = 0.3'],
    ['0.19', '0.401', '-0.3', '', 'a'],
  ],
  ['−1/3', '0.01', ['-0.33', '−0,34'], ['0.33', '-0.3']],
  [
    '1250',
    '0',
    ['1250', '1,250', '1250.0', '1 250', '1.250,0', '1’250', '1,250.0'],
    ['1251', '1.25', '1.250', '12 50'],
  ],
  ['2,000,000', '0', ['2 000 000', '2.000.000', '2\u202f000\u202f000,0'], ['2.000', '2 000.000']],
  ['1e-15', '0', ['1e-15'], ['0']],
])('%s ± %s', (right, tolerance, accepted, refused) => {
  const isRight = (typed) => isRightAnswer({ ...NUMBER, tolerance }, right, typed);
  expect([...accepted, ...refused].filter(isRight)).toEqual(accepted);
});

test.each([
  [edited(CHOICE, { prompt: ' ' }), /question 1 has no words/],
  [edited(CHOICE, { options: [CHOICE.options[0], CHOICE.options[2]] }), /right option marked/],
  [
    edited(CHOICE, { options: [...CHOICE.options, { id: 'x', text: 'View ' }] }),
    /same option twice/,
  ],
  [edited(NUMBER, { tolerance: '5%' }), /question 2 has a number that cannot be read/],
  [edited(NUMBER, { tolerance: '-1' }), /below 0/],
  [{ ...QUIZ, key: { ...QUIZ.key, depth: '1,250' } }, /could be 1\.25 or 1250/],
])('an unfinished question cannot be sent: %#', (assignment, why) => {
  expect(whatIsUnfinished(assignment)).toMatch(why);
});

test.each([
  'https://a.example/course/lessons/pipeline/#clip~1abcz',
  ' http://b.example/lessons/pipeline/index.html?present#clip%7E1ab\ncz.',
  '<iframe src="https://a.example/embed/pipeline/#clip~1abcz" title="x"></iframe>',
])('a figure is found in %j', (pasted) => {
  expect(figureIn(pasted)).toEqual({ lesson: 'pipeline', fragment: '#clip~1abcz' });
});

test('a version 2 hand-in opens', () => {
  expect(readHandIn(kept('hand-in-2.json')).answers).toEqual({ space: 'view', depth: '7.2' });
});
