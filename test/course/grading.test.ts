import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { questionSeed } from '../../src/course/assignment/studentId.ts';
import { plainCsv, reviewCsv } from '../../src/course/grading/exports.ts';
import { feedbackFiles } from '../../src/course/grading/feedback.ts';
import { readGrading } from '../../src/course/grading/gradingFile.ts';
import { startGrading, withoutResults } from '../../src/course/grading/grading.ts';
import { conflictsBetween } from '../../src/course/grading/conflicts.ts';
import { mergeGradings } from '../../src/course/grading/merge.ts';
import { tallyMistakes } from '../../src/course/grading/mistakes.ts';
import * as rule from '../../src/course/grading/rulings.ts';
import { readRoster } from '../../src/course/lms/readRoster.ts';
import { jsonBytes } from '../../src/course/readJson.ts';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { loadQuestion } from '../../src/exercise/question/loadQuestions.ts';
import { givenFor } from '../../src/exercise/question/question.ts';
import {
  CANVAS,
  CATALOGUE,
  collect,
  decide,
  handIn,
  LAB,
  outcome,
  RIGHT,
  UNFLIPPED,
} from './classroom.ts';

const QUESTION = await loadQuestion('1-pointer-to-ray/3-screen-to-ndc', 'pixel-to-ndc');
const answerOf = (id) => ({
  'pixel-to-ndc': QUESTION.answer(givenFor(QUESTION, questionSeed(LAB, id))).join('; '),
});
const scoring = (scoring, items = LAB.parts[0].items) =>
  startGrading({ ...LAB, parts: [{ ...LAB.parts[0], scoring, items }] });
const WRITTEN = LAB.parts[0].items[2];
const mark = (grading, submission, points) =>
  decide(grading, rule.mark({ submission }, WRITTEN, points));
const override = (grading, i, points) =>
  decide(grading, rule.override(LAB.parts[0], outcome(grading).standings[i], points));

test('code is run again, answers are recomputed, and what a file claims counts for nothing', async () => {
  const richer = {
    ...LAB,
    parts: [
      { ...LAB.parts[0], items: LAB.parts[0].items.map((item) => ({ ...item, points: 99 })) },
    ],
  };
  const grading = await collect({
    'a_1_9_x.json': handIn(1, { answers: answerOf('S 001'), assignment: richer }),
    'b_2_9_x.json': handIn(2, { code: UNFLIPPED, answers: answerOf('s001'), score: 10 }),
  });
  const result = outcome(grading);
  expect(result.grades).toEqual([7.5, 0, 'nothing']);
  expect(tallyMistakes(result, CATALOGUE)[0]).toMatchObject({
    right: 1,
    total: 2,
    mistakes: [{ name: 'y is not flipped', handedIn: 1 }],
  });
  const resultsOf = ({ submissions }) => submissions.map(({ results }) => results);
  expect(resultsOf(await collect({}, withoutResults(grading)))).toEqual(resultsOf(grading));
});

test("the class's chart counts both of two mistakes and the kind of a slip, and results without findings still count", async () => {
  const handInOf = (n, y) => {
    const code = `export function screenToNdc(p, s) {\n  return { x: 2 * (p.x + 0.5) / s.width - 1,\n y: ${y} };\n}`;
    return handIn(n, {
      exercises: { 'screen-to-ndc': { code, savedAt: 1, hasPassed: false, mistakes: [] } },
    });
  };
  const grading = await collect({
    'a_1_9_x.json': handInOf(1, '2 * (p.y + 0.5) / s.height - 1'),
    'b_2_9_x.json': handInOf(2, 's.heigth + 1'),
  });
  const namesIn = (it) => tallyMistakes(outcome(it), CATALOGUE)[0].mistakes.map(({ name }) => name);
  expect(namesIn(grading)).toEqual([
    'y is not flipped',
    expect.stringMatching(/half a pixel/i),
    'Slip: A field that does not exist',
  ]);
  expect(JSON.stringify(grading)).toContain('A field that does not exist, on line 3');

  const older = JSON.parse(
    JSON.stringify(grading, (key, value) => (key === 'findings' ? undefined : value)),
  );
  expect(namesIn(older)).toEqual([expect.any(String), 'Wrong in another way']);
});

test('all or nothing needs every item, and partial credit starts above what comes free', async () => {
  const files = {
    'a_1_9_x.json': handIn(1, { answers: answerOf('s001') }),
    'b_2_9_x.json': handIn(2),
  };
  expect(outcome(await collect(files, scoring('whole'))).grades).toEqual([7.5, 0, 'nothing']);

  const gradeOf = async (id, code) => {
    const exercises = { [id]: { code, savedAt: 1, hasPassed: false, mistakes: [] } };
    return outcome(
      await collect(
        { 'a_1_9_x.json': handIn(1, { exercises }) },
        scoring('cases', [{ kind: 'exercise', id, points: 10 }]),
      ),
    ).grades[0];
  };
  expect(await gradeOf('ray-triangle', 'export const intersectTriangle = () => null;')).toBe(0);
  expect(
    await gradeOf('min-of-three', `${exerciseById('min-of-three').starterCode}// looked at it`),
  ).toBeLessThan(3);
  const nearly = await gradeOf(
    'ray-triangle',
    exerciseById('ray-triangle').solutionCode.replace(' && t >= 0', ''),
  );
  expect(nearly).toBeGreaterThan(3);
  expect(nearly).toBeLessThan(10);
});

test('partial credit needs no new marking when the scoring is changed to it', async () => {
  const code = exerciseById('ray-triangle').solutionCode.replace(' && t >= 0', '');
  const exercises = { 'ray-triangle': { code, savedAt: 1, hasPassed: false, mistakes: [] } };
  const files = { 'a_1_9_x.json': handIn(1, { exercises }) };
  const items = [{ kind: 'exercise', id: 'ray-triangle', points: 10 }];
  const marked = await collect(files, scoring('items', items));
  expect(outcome(marked).grades[0]).toBe(0);
  const { assignment } = scoring('cases', items);
  expect(outcome({ ...marked, assignment }).grades[0]).toBeGreaterThan(3);
});

describe('never a silent zero', () => {
  const ownCases = exerciseById('screen-to-ndc').cases.length + 40;
  const tiring = `${RIGHT.replace('export function screenToNdc', 'function f')} let n = 0; export const screenToNdc = (...a) => (++n > ${ownCases} ? null : f(...a));`;
  test.each([
    ['unreadable', { 'a_1_9_x.json': jsonBytes(handIn(1)).slice(0, 99) }],
    ['unreadable', { 'a_1_text.html': Buffer.from('<p>Hello') }],
    ['unreadable', { 'a_1_9_x.zip': zipSync({ 'x.json': jsonBytes(handIn(1)) }) }],
    ['wrong-assignment', { 'a_1_9_x.json': handIn(1, { assignment: { ...LAB, id: 'other' } }) }],
    ['wrong-part', { 'a_1_9_x.json': handIn(1, { partId: 'team' }) }],
    [
      'timed-out',
      { 'a_1_9_x.json': handIn(1, { code: 'export function screenToNdc() { for (;;); }' }) },
    ],
    ['own-only', { 'a_1_9_x.json': handIn(1, { code: tiring }) }],
    ['signed', { 'a_1_9_x.json': handIn(3) }],
    ['later-edition', { 'a_1_9_x.json': handIn(1, { assignment: { ...LAB, editedAt: 5 } }) }],
    ['duplicate', { 'a_1_9_x.json': handIn(1), 'a_1_10_x-1.json': handIn(1, { code: '' }) }],
    [
      'same-id',
      {
        'a_1_9_x.json': handIn(1, { student: { name: 'Student 001', id: 'Ｘ００７' } }),
        'c_3_9_x.json': handIn(3, { student: { name: 'Student 003', id: 'x007' } }),
      },
    ],
  ])('%s goes to review, and the others are graded', async (kind, files) => {
    const { grades, concerns } = outcome(await collect({ ...files, 'b_2_9_x.json': handIn(2) }));
    expect(grades.slice(0, 2)).toEqual(['review', 6]);
    expect(new Set(concerns)).toEqual(new Set([kind]));
  });

  test.each([
    'mine.json',
    'x_77_9_x.json',
    'LATE_anon_1_9_x.json',
    'Student 001_1_assignsubmission_file_x.json',
  ])('%s is unmatched until the instructor says whose it is', async (name) => {
    const grading = await collect({ [name]: handIn(1) });
    expect(outcome(grading)).toMatchObject({
      grades: ['nothing', 'nothing', 'nothing'],
      concerns: ['unmatched'],
      papers: [{ suspects: [{ key: 'canvas:1' }] }],
    });
    decide(grading, rule.giveTo(outcome(grading).papers[0], [CANVAS.people[2]]));
    expect(outcome(grading).grades).toEqual(['nothing', 'nothing', 6]);
  });

  test('a stray file beside a good one holds up nothing, and lateness costs nothing', async () => {
    const result = outcome(
      await collect({
        'a_LATE_1_9_x.json': handIn(1),
        'a_LATE_1_10_notes.pdf': Buffer.from('%PDF-'),
      }),
    );
    expect(result).toMatchObject({
      concerns: ['unreadable'],
      standings: [{ points: 6, flags: ['late'] }, {}, {}],
    });
  });
});

test('a later zip updates only its own students, and a mark lasts while its text does', async () => {
  const texts = { 'why/': 'Because.' };
  let grading = await collect({
    'a_1_9_x.json': handIn(1, { code: UNFLIPPED, texts }),
    'b_2_9_x.json': handIn(2, { texts }),
  });
  expect(outcome(grading).grades).toEqual(['to-mark', 'to-mark', 'nothing']);
  for (const submission of grading.submissions) mark(grading, submission, 2);

  grading = await collect({ 'a_1_11_x.json': handIn(1, { texts }) }, grading);
  expect(outcome(grading).grades).toEqual([8, 8, 'nothing']);
  grading = await collect(
    { 'b_2_12_x.json': handIn(2, { texts: { 'why/': 'Other words.' } }) },
    grading,
  );
  expect(outcome(grading)).toMatchObject({
    grades: [8, 'review', 'nothing'],
    concerns: ['changed'],
  });
  decide(grading, rule.setAside(outcome(grading).standings[1].paper));
  override(grading, 2, 0);
  expect(outcome(grading).grades).toEqual([8, 8, 0]);
});

test('two assistants end with the same grading, whoever merges', async () => {
  const files = {
    'a_1_9_x.json': handIn(1, { texts: { 'why/': 'A' } }),
    'b_2_9_x.json': handIn(2, { texts: { 'why/': 'B' } }),
  };
  const [first, second] = [
    await collect(files),
    await collect({
      'all.zip': zipSync(
        Object.fromEntries(
          Object.entries(files).map(([name, content]) => [`in/${name}`, jsonBytes(content)]),
        ),
      ),
    }),
  ];
  mark(first, first.submissions[0], 1);
  mark(first, first.submissions[1], 1);
  mark(second, second.submissions[1], 2);
  Object.values(second.decisions)[0].madeAt += 1000;

  for (const [ours, theirs] of [
    [first, second],
    [second, first],
  ]) {
    const grading = mergeGradings(ours, readGrading(JSON.stringify(theirs), CATALOGUE));
    expect(grading.salt).toBe(first.salt);
    expect(conflictsBetween(ours, theirs, [], CATALOGUE)).toEqual([
      'Student 002, “Why?”: kept 2, not 1.',
    ]);
    expect(outcome(await collect({}, grading)).grades).toEqual([7, 8, 'nothing']);
  }
  expect(() => mergeGradings(first, startGrading({ ...LAB, id: 'other' }))).toThrow(
    'another assignment',
  );
});

describe('what comes later', () => {
  const texts = { 'why/': 'Because.' };
  const edited = (grading, items) => ({
    ...grading,
    assignment: { ...LAB, parts: [{ ...LAB.parts[0], items }] },
  });

  test('an old zip, dropped again or for the first time, does not undo a newer file', async () => {
    const [old, newer] = [
      { 'a_1_9_x.json': handIn(1, { code: UNFLIPPED }) },
      { 'a_1_10_x.json': handIn(1, { madeAt: 2 }) },
    ];
    expect(outcome(await collect(old, await collect(newer, await collect(old)))).grades[0]).toBe(6);
    expect(outcome(await collect(old, await collect(newer)))).toMatchObject({
      grades: [6, 'nothing', 'nothing'],
      concerns: [],
    });
  });

  test("a later upload of an older file, or of one from a clock that is wrong, is the instructor's to choose", async () => {
    const first = await collect({ 'a_1_9_x.json': handIn(1, { madeAt: 2 }) });
    expect(
      outcome(await collect({ 'a_1_10_x.json': handIn(1, { code: UNFLIPPED }) }, first)).concerns,
    ).toEqual(['duplicate', 'duplicate']);
  });

  test('accepting one concern does not hide the next', async () => {
    const code = 'export function screenToNdc() { for (;;); }';
    const grading = await collect({ 'a_1_9_x.json': handIn(1, { code, texts }) });
    const [paper] = outcome(grading).papers;
    decide(grading, rule.accept(paper, paper.concerns));
    mark(grading, paper.submission, 2);
    expect(outcome(grading).grades[0]).toBe(2);
    expect(
      outcome(edited(grading, [LAB.parts[0].items[0], { ...WRITTEN, points: 9 }])).concerns,
    ).toEqual(['changed']);
  });

  test('an override waits when the part is worth something else, and not for a stray file', async () => {
    let grading = await collect({ 'a_1_9_x.json': handIn(1) });
    override(grading, 0, 9);
    grading = await collect({ 'a_1_10_notes.pdf': '%PDF-' }, grading);
    expect(outcome(grading).grades[0]).toBe(9);
    expect(outcome(edited(grading, [WRITTEN])).standings[0]).toMatchObject({
      points: null,
      override: { points: 9, lapse: 'You set the grade to 9 of 10. The part is now worth 2.5.' },
    });
  });

  test('a new question, or new points for a marked one, is no silent change', async () => {
    const grading = await collect({ 'a_1_9_x.json': handIn(1, { texts }) });
    mark(grading, grading.submissions[0], 2);
    expect(outcome(edited(grading, [{ ...WRITTEN, id: 'again' }]))).toMatchObject({
      concerns: ['old-link'],
      grades: ['review', 'nothing', 'nothing'],
    });
    expect(outcome(edited(grading, [{ ...WRITTEN, points: 1 }])).concerns).toEqual(['changed']);
  });

  test('an override does not hide a file that comes after it, and settles one that came before', async () => {
    let grading = startGrading(LAB);
    override(grading, 0, 0);
    grading = await collect({ 'a_LATE_1_9_x.json': handIn(1) }, grading);
    expect(outcome(grading).grades).toEqual(['review', 'nothing', 'nothing']);
    expect(Buffer.from(reviewCsv(outcome(grading))).toString()).toContain(
      'Changed since you marked it',
    );
    override(grading, 0, 3);
    expect(outcome(grading)).toMatchObject({ concerns: [], grades: [3, 'nothing', 'nothing'] });
  });
});

describe("a Moodle file's number counts only if something bears it out", () => {
  const roster = readRoster(
    Buffer.from(
      'Identifier,Full name,Email address,Status,Group,Grade\nParticipant 1,Student 001,s001@example.org,,G 1.1,\nParticipant 2,Student 002,,,G 1.1,\nParticipant 3,Student 003,,,G 11,',
    ),
  );
  test.each([
    ['Team A_3', []],
    ['Student 002_3', []],
    ['Student 003_3', ['moodle:3']],
    ['Participant_3', ['moodle:3']],
    ['G 1.1-Student 002_2', ['moodle:2']],
    ['Nickname_1', ['moodle:1']],
    ['G 1.1_3', ['moodle:1', 'moodle:2']],
    ['G11_9', []],
  ])('%s', async (start, keys) => {
    const { papers } = outcome(
      await collect({ [`${start}_assignsubmission_file/x.json`]: handIn(1) }),
      roster,
    );
    expect(papers[0].owners.map(({ key }) => key)).toEqual(keys);
  });
});

test.each([
  ['Student 003', 's003', 6],
  ['003, STUDENT', ' S-003', 6],
  ['Nickname', 's003', 6],
  ['Student Middle 003', 'typo', 6],
  ['Student 001', 's001', 'review'],
  ['Student 003', 's001', 'review'],
  ['Student 001', 's003', 'review'],
  ['Last year', 'x9', 'review'],
])('a file from Student 003 that is signed %s (%s) gets %s', async (name, id, grade) => {
  const { grades } = outcome(
    await collect({ 'c_3_9_x.json': handIn(3, { student: { name, id } }) }),
  );
  expect(grades).toEqual(['nothing', 'nothing', grade]);
});

describe('groups', () => {
  const team = (number, ...members) => handIn(number, { partId: 'team', members });
  const confirmed = (grading, roster) => {
    decide(grading, rule.confirmClearGroups(outcome(grading, roster, 1)));
    return outcome(grading, roster, 1);
  };

  test('wait for the instructor, and then each member gets the grade', async () => {
    const grading = await collect(
      { 'reds_1_9_x.json': team(1, { name: '003 student', id: 'typo' }) },
      undefined,
      1,
    );
    expect(outcome(grading, CANVAS, 1).grades).toEqual(['review', 'nothing', 'review']);
    expect(confirmed(grading, CANVAS).grades).toEqual([6, 'nothing', 6]);
  });

  test('keep their members and marks when a later file comes', async () => {
    const [one, three] = [1, 3].map((number) => handIn(number).student);
    const texts = { 'why/': 'Ours.' };
    const grading = await collect(
      { 'reds_1_9_x.json': { ...team(1, three), texts } },
      undefined,
      1,
    );
    mark(grading, grading.submissions[0], 2);
    expect(confirmed(grading, CANVAS).grades).toEqual([8, 'nothing', 8]);
    expect(
      confirmed(
        await collect({ 'reds_3_10_x.json': { ...team(3, one), texts } }, grading, 1),
        CANVAS,
      ).grades,
    ).toEqual([8, 'nothing', 8]);
    expect(
      confirmed(await collect({ 'blues_2_11_x.json': team(2, three) }, grading, 1), CANVAS)
        .concerns,
    ).toContain('duplicate');
  });

  test('are not confirmed in bulk with a stranger, or a member of two', async () => {
    const stranger = await collect(
      { 'reds_1_9_x.json': team(1, { name: 'Nobody', id: 'n' }) },
      undefined,
      1,
    );
    expect(confirmed(stranger, CANVAS).papers[0].concerns[0].text).toContain(
      '“Nobody” (n) is not in the roster',
    );
    const shared = { name: '', id: 's003' };
    const twice = await collect(
      { 'reds_1_9_x.json': team(1, shared), 'blues_2_9_x.json': team(2, shared) },
      undefined,
      1,
    );
    expect(confirmed(twice, CANVAS).grades).toEqual(['review', 'review', 'review']);
  });

  test.each([
    'Red-Team_3_assignsubmission_file/x.json',
    'Red-Team-Student 001_3_assignsubmission_file_/x.json',
  ])('in Moodle, %s goes by the group, not by participant 3', async (name) => {
    const roster = readRoster(
      Buffer.from(
        [
          'Identifier,Full name,Status,Group,Grade',
          ...[1, 2, 3].map(
            (i) => `Participant ${i},Student 00${i},,${i < 3 ? 'Red-Team' : 'Blues'},`,
          ),
        ].join('\n'),
      ),
    );
    expect(confirmed(await collect({ [name]: team(1) }, undefined, 1), roster).grades).toEqual([
      6,
      6,
      'nothing',
    ]);
    expect(outcome(await collect({ [name]: handIn(1) }), roster).grades).toEqual([
      'review',
      'review',
      'nothing',
    ]);
  });
});

describe('zips', () => {
  const zipOf = (files, options) => Buffer.from(zipSync(files, options));
  const withSizes = (zip, size) => {
    for (let at = zip.indexOf('PK\x01\x02'); at !== -1; at = zip.indexOf('PK\x01\x02', at + 4))
      zip.writeUInt32LE(size, at + 24);
    return zip;
  };
  const many = (count) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, i) => [`a_1_${i}_x.json`, new Uint8Array(1)]),
    );

  test('folders, macOS files, renamed files and climbing names change no grade, and name no output', async () => {
    const zip = zipOf({
      'lab/ışık_1_9_Ödev (1).txt': Buffer.from(`\ufeff${JSON.stringify(handIn(1))}`, 'utf16le'),
      '__MACOSX/lab/._ışık_1_9_Ödev (1).txt': new Uint8Array(9),
      'lab/.DS_Store': new Uint8Array(9),
      '../../王_2_9_Student 003_3_assignsubmission_file_x': jsonBytes(
        handIn(2, { student: { name: '../../up', id: 's002' } }),
      ),
    });
    const grading = await collect({ 'ALL.ZIP': zip });
    expect(outcome(grading)).toMatchObject({ grades: [6, 6, 'nothing'], concerns: [] });
    expect(feedbackFiles(outcome(grading, null), CATALOGUE).map(({ name }) => name)).toEqual([
      'feedback_2_9_feedback.txt',
      'feedback_1_9_feedback.txt',
    ]);
  });

  test.each([
    ['cut off', () => zipOf(many(2)).subarray(0, 60)],
    ['holds no files', () => zipOf({})],
    ['over 5,000 files', () => zipOf(many(5001), { level: 0 })],
    ['unpacks to over 500 MB', () => withSizes(zipOf(many(60)), 9e6)],
  ])('one that is refused says: %s', async (cause, make) => {
    await expect(collect({ 'all.zip': make() })).rejects.toThrow(cause);
  });

  test.each([
    [3e9, 'over 10 MB'],
    [50, 'damaged inside the zip'],
  ])('an entry that claims %i bytes goes to review', async (size, cause) => {
    const { submissions } = await collect({
      'all.zip': withSizes(zipOf({ 'a_1_9_x.json': new Uint8Array(1e6) }), size),
    });
    expect(submissions[0].problem).toContain(cause);
  });
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t=1', '＝1', '=1\n=2', 'a;=1+1;', 'a\t"=1'])(
  'no cell starts a formula: %j',
  async (text) => {
    const assessment = outcome(
      await collect({
        [`${text}.json`]: handIn(1, {
          student: { name: text, id: text },
          code: 'export function screenToNdc() { for (;;); }',
        }),
      }),
      null,
    );
    for (const bytes of [plainCsv(assessment, CATALOGUE), reviewCsv(assessment)]) {
      const csv = new TextDecoder().decode(bytes);
      expect(
        Papa.parse(csv, { delimiter: ',' }).data[1].map((cell) => cell.replaceAll("'", '')),
      ).toContain(text);
      // A spreadsheet may expect any of these separators.
      const cells = [',', ';', '\t'].flatMap((delimiter) =>
        Papa.parse(csv, { delimiter }).data.flat(),
      );
      expect(cells.filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
    }
  },
);
