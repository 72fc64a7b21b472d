import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { picklab } from '../support/cli.ts';

const cwd = mkdtempSync(join(tmpdir(), 'picklab-grade-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const sample = (name) => resolve('dist/site/teach/sample', name);
const grade = (...args) =>
  picklab(['grade', '--assignment', sample('assignment.json'), ...args], { cwd });
const read = (path) => readFileSync(resolve(cwd, path), 'utf8');
const column = (path, name) =>
  Papa.parse(read(path), { header: true, skipEmptyLines: true }).data.map((row) => row[name]);
const COLUMN = 'Sample lab (made-up class) (4711)';
const UPLOADS = Object.entries(unzipSync(readFileSync(sample('canvas.zip'))));

test('the made-up class gets the same grades from Canvas and from Moodle, in files that name no other', () => {
  for (const lms of ['canvas', 'moodle']) {
    const { status, stdout, stderr } = grade(
      '--roster',
      sample(`${lms}.csv`),
      sample(`${lms}.zip`),
      '--out',
      lms,
    );
    expect(status).toBe(0);
    expect(stderr).toContain('Graded 20 of 38');
    expect(stdout).toMatch(/Filled 28 of 40.*To review: 7.*Late.*Student,? 011/s);
    expect(stdout).toContain(lms === 'canvas' ? 'pass/fail' : 'Allow updating records');
    expect(readdirSync(join(cwd, lms, 'feedback'))).toHaveLength(38);
    expect(Object.keys(unzipSync(readFileSync(join(cwd, lms, 'feedback.zip'))))).toHaveLength(28);
  }
  expect(column('canvas/gradebook.csv', COLUMN)).toEqual(column('moodle/gradebook.csv', 'Grade'));
  // Student 001 has all right but the writing. 007 handed in nothing, and 015 an endless loop.
  expect(read('canvas/gradebook.csv')).toMatch(
    /^Student,ID,Section,Sample lab[^,]*\n"Student, 001",1001,Made-up class,9\.00\n/,
  );
  expect(
    column('canvas/gradebook.csv', 'ID').filter((id) => ['1007', '1015'].includes(id)),
  ).toEqual([]);
});

test('a later zip adds its students under the same salt, and an existing grade needs --replace', () => {
  writeFileSync(join(cwd, 'first.zip'), zipSync({ [`../../${UPLOADS[0][0]}`]: UPLOADS[0][1] }));
  writeFileSync(join(cwd, 'later.zip'), zipSync(Object.fromEntries([UPLOADS[1]])));
  writeFileSync(
    join(cwd, 'roster.csv'),
    read(sample('canvas.csv'))
      .replace('s001,Made-up class,', 's001,Made-up class,2')
      .replace('10.00', '100'),
  );

  expect(grade('--roster', 'roster.csv', 'first.zip', '--out', 'runs').stdout).toContain(
    'Kept the existing 2 for Student, 001, who earned 90.00',
  );
  expect(column('runs/gradebook.csv', COLUMN)).toEqual([]);
  const { salt } = JSON.parse(read('runs/grading.json'));

  grade('--roster', 'roster.csv', 'later.zip', '--out', 'runs', '--replace', '--no-scale');
  expect(column('runs/gradebook.csv', COLUMN)).toEqual(['9.00', expect.stringMatching(/^\d/)]);
  expect(JSON.parse(read('runs/grading.json')).salt).toBe(salt);
});

test('a result stands until --regrade, which says what it changed', () => {
  writeFileSync(join(cwd, UPLOADS[0][0]), UPLOADS[0][1]);
  const run = (...args) =>
    grade('--roster', sample('canvas.csv'), UPLOADS[0][0], '--out', 'again', ...args).stdout;
  run();
  const grading = JSON.parse(read('again/grading.json'));
  Object.values(grading.submissions[0].results).find(({ text }) =>
    text.startsWith('Right in'),
  ).outcome = 'wrong';
  writeFileSync(join(cwd, 'again/grading.json'), JSON.stringify(grading));
  run();
  const [before] = column('again/scores.csv', 'Points');
  expect(Number(before)).toBeLessThan(9);
  expect(run('--regrade')).toContain(`Student, 001: Grade: ${before} of 10 → 9 of 10`);
  run('--thresholds', '9');
  expect(column('again/gradebook.csv', COLUMN)).toEqual(['10.00']);
});

test('loose files with no roster give a plain CSV', () => {
  mkdirSync(join(cwd, 'loose'));
  writeFileSync(join(cwd, 'loose/mine.json'), UPLOADS[0][1]);
  expect(grade('loose', '--out', 'plain').status).toBe(0);
  expect(read('plain/gradebook.csv')).toContain('Student 001,s001,,9,10,Graded');
});

test.each([
  [[sample('canvas.zip')], '--out DIR'],
  [['--out', 'x'], 'Name the LMS’s zip'],
  [['gone.zip', '--out', 'x'], 'gone.zip: there is no such file'],
  [['--roster', sample('canvas.zip'), sample('canvas.zip'), '--out', 'x'], 'spreadsheet or a zip'],
  [
    ['--roster', sample('canvas.csv'), sample('canvas.zip'), '--out', 'x', '--column', 'Student'],
    'Choose with --column: 6 (Sample lab',
  ],
  [[sample('canvas.zip'), '--out', 'x', '--part', '9'], 'Choose with --part: 1 (Sample lab)'],
])('a wrong call exits with 2, and writes nothing: %#', (args, cause) => {
  expect(grade(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(readdirSync(cwd)).not.toContain('x');
});
