// The grading page in its second week. test/course/desk.test.ts covers its model in more ways.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { handIn, LAB, named as filesOf, UNFLIPPED, zipOf } from '../course/classroom.ts';
import { FakeCanvas, FakeMoodle } from '../course/fakeLms.ts';
import { expectText, named } from './pageSupport.ts';
import { downloaded } from './practiceSupport.ts';
import { expectAccessibleAndFitting, PHONE, useSiteWithoutPixels } from './support.ts';

const open = useSiteWithoutPixels();
const rowOf = (page, key) => page.locator(`[data-person="${key}"]`);
const drop = (page, files) =>
  page.setInputFiles(
    'input[type="file"]',
    filesOf(files).map(({ name, bytes }) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(bytes),
    })),
  );

test('the made-up class opens with one click, its troubles can be settled, and a real class can follow it', async () => {
  const page = await open('teach/', PHONE);
  await page.getByRole('link', { name: 'Try a made-up class' }).click();
  await expectText(
    page.locator('main'),
    /Graded: 28 · To review: 7 · To mark: 3 · Nothing handed in: 2/,
    90_000,
  );
  await expectAccessibleAndFitting(page);

  const row = (words) => page.locator('.review-row', { hasText: words });
  await named(row('90280_hand-in'), 'Set aside').click();
  await named(row('Timed out'), 'Accept its marks').click();
  await row('Unmatched').getByLabel('Student').selectOption('canvas:1007');
  await named(row('Unmatched'), 'Give it to this student').click();
  await expectText(
    page.locator('[data-students]'),
    /Graded: 31 · To review: 5 · To mark: 3 · Nothing handed in: 1/,
  );

  const feedbackFrom = async (button) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      named(page, button).click(),
    ]);
    return unzipSync(readFileSync(await download.path()));
  };
  const [forLms, byHand] = [
    await feedbackFrom('Feedback to upload'),
    await feedbackFrom('Feedback to send by hand'),
  ];
  expect([forLms, byHand].map((files) => Object.keys(files).length)).toEqual([30, 9]);
  expect(Buffer.from(forLms['feedback_1015_90150_feedback.txt']).toString()).toContain(
    'A loop that never ends, on line 2',
  );

  await page.getByText(/^Decided/).click();
  await named(page.locator('details li', { hasText: 'Given to Student, 007' }), 'Undo').click();
  await expectText(rowOf(page, 'canvas:1007'), /Nothing handed in/);

  await drop(page, {
    'grades.csv': new FakeCanvas({ 'Solo (11)': {} }).export(),
    'all.zip': zipOf({ 'a_101_900_h.json': handIn(1) }),
  });
  await expectText(page.locator('[data-waiting]'), /all\.zip is for “Lab”/);
  await drop(page, { 'lab.json': LAB });
  await expectText(rowOf(page, 'canvas:101'), /Graded6$/);
});

test('a later zip is shown first and can be undone, in two tabs, and a pass/fail column is asked about once', async () => {
  const page = await open('teach/grade/');
  const other = await open('teach/grade/', { context: page.context() });
  const roster = new FakeCanvas({ 'Solo (11)': {} }).export();
  await drop(page, {
    'lab.json': LAB,
    'grades.csv': roster,
    'all.zip': zipOf({ 'a_101_900_h.json': handIn(1), 'b_102_901_h.json': handIn(2) }),
  });
  await expectText(rowOf(other, 'canvas:101'), /Graded6$/);

  await drop(page, {
    'later.zip': zipOf({ 'a_101_950_h.json': handIn(1, { code: UNFLIPPED, madeAt: 9 }) }),
  });
  await expectText(
    page.locator('dialog.ask'),
    /This changes finished work.*Student 001 Grade6 of 100 of 10/,
  );
  await expectAccessibleAndFitting(page);
  await named(page, 'Make these changes').click();
  await expectText(rowOf(other, 'canvas:101'), /Graded0$/);
  await other.reload();
  await named(other, 'Undo this step').click();
  await named(other, 'Make these changes').click();
  await expectText(rowOf(page, 'canvas:101'), /Graded6$/);

  await named(page, 'Student 002').click();
  await page.getByLabel('Override the whole grade').pressSequentially('145');
  await expectText(page.locator('.reading'), /6 of 10.*Give 145 for a part of 10 points\?/s);
  await named(page, 'Yes, give 145').click();
  await expectText(page.locator('.reading .score'), /^145 of 10$/);
  await page.getByLabel('Override the whole grade').fill('4,5');
  await page.keyboard.press('Escape');
  expect(await page.locator(':focus').textContent()).toBe('Student 002');

  const save = named(page, 'Download the Canvas gradebook');
  await save.click();
  await named(page, 'As complete or incomplete').click();
  await expectText(page.locator('[data-export]'), /No grade can be written yet/);
  await page.getByLabel('Least points that pass').fill('5');
  await expect.poll(() => other.getByLabel('Least points that pass').inputValue()).toBe('5');
  await page.reload();
  expect((await downloaded(page, save)).text).toBe(
    'Student,ID,Section,Solo (11)\nStudent 001,101,A,10.00\nStudent 002,102,A,0.00\n',
  );
});

test('names from a code page are shown to be checked, and a missing feedback column is named', async () => {
  const page = await open('teach/grade/');
  const sheet = new FakeMoodle()
    .export()
    .slice(1)
    .replace('Student 001', 'Pe\xf8a')
    .replace(',Feedback comments', '')
    .replaceAll(',\n', '\n');
  await drop(page, { 'lab.json': LAB, 'sheet.csv': Buffer.from(sheet, 'latin1') });
  await named(page.locator('dialog.ask'), 'Solo').click();
  for (const [encoding, name] of [
    ['windows-1250', 'Peřa'],
    ['windows-1252', 'Peøa'],
  ]) {
    await page.getByLabel(/choose their language/).selectOption(encoding);
    await expectText(page.locator('[data-names]'), name);
  }
  await expectText(page.locator('[data-export]'), /no column for feedback comments/);
});

test('what version 1 left in the database opens with its grades', async () => {
  const page = await open('teach/');
  await page.evaluate(
    async (text) => {
      const request = indexedDB.open('picklab-grading');
      request.onupgradeneeded = () => request.result.createObjectStore('desks');
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction('desks', 'readwrite');
      const stored = JSON.parse(text, (key, value) =>
        key === 'bytes' ? new TextEncoder().encode(value) : value,
      );
      for (const [key, value] of Object.entries(stored))
        transaction.objectStore('desks').put(value, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    readFileSync('test/course/formats/desk-1.json', 'utf8'),
  );
  await page.getByRole('link', { name: 'Grade hand-ins' }).last().click();
  await expect
    .poll(() => page.locator('[data-person] .number').allTextContents())
    .toEqual(['8', '0', '6', '5']);
});
