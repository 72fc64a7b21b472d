import { expect, test } from 'vitest';
import { expectText, named, pathOf, printed, send, signIn } from './pageSupport.ts';
import { downloaded } from './practiceSupport.ts';
import { expectAccessibleAndFitting, PHONE, useSiteWithoutPixels } from './support.ts';

const open = useSiteWithoutPixels();
const MARKUP = '<img src=x onerror=alert(1)>';
const asFile = ({ name, bytes }) => ({ name, mimeType: 'application/json', buffer: bytes });

test('an instructor writes two questions, a student answers them, and the desk marks them', async () => {
  const teacher = await open('teach/');
  await teacher.getByRole('button', { name: /^Your own/ }).click();
  await named(teacher, 'Add a multiple-choice question').click();
  await named(teacher, 'Add a number question').click();
  const [choice, number] = await teacher.locator('.own-question').all();
  await choice
    .locator('textarea')
    .fill(String.raw`${MARKUP} For $5 or $6: what is $\frac{x}{w}$? $\href{x}{y}$`);
  await choice.getByLabel('Option A').fill(MARKUP);
  await choice.getByLabel('Option B').fill('$x_1$');
  await named(choice, 'Remove C').click();
  await expectText(teacher.locator('[data-share]'), /question 1 needs its right option/);
  await choice.getByLabel('B is right').check();
  await number.locator('textarea').fill('How far?');
  await number.getByLabel('The answer').fill('61,75');
  await number.getByLabel(/^A figure/).fill('https://elsewhere.example/');
  await expectText(number, /not a link to a lesson’s figure/);
  await number.getByLabel(/^A figure/).fill('https://elsewhere.example/lessons/pipeline/#stretch');
  await expectAccessibleAndFitting(teacher);
  const href = await send(teacher);
  const handout = await printed(teacher, named(teacher, 'Print a handout'));
  expect(await handout.textContent()).toContain(MARKUP);
  expect(await handout.textContent()).not.toMatch(/Your key|61,75/);
  expect(await handout.locator('img').count()).toBe(0);
  const own = await downloaded(teacher, named(teacher, 'Download your file, with the key'));
  const students = await downloaded(teacher, named(teacher, 'Download the students’ file'));

  const student = await open(pathOf(href), PHONE);
  await signIn(student, 'Student 001', 's001');
  const asked = student.locator('[data-item^="choice"]');
  await asked.locator('.mfrac').waitFor();
  expect(await asked.textContent()).toContain(`${MARKUP} For $5 or $6`);
  expect(await asked.locator('img, a').count()).toBe(0);
  await asked.getByRole('radio').last().check();
  await student.getByLabel('Your answer, to within 0.01').fill('61.74');
  await student.locator('iframe').scrollIntoViewIfNeeded();
  await student.frameLocator('iframe').locator('#stretch input').waitFor();
  await expectText(
    student.locator('.hand-in'),
    /marked after you hand in, for 2 points.*Nothing is missing/s,
  );
  await expectAccessibleAndFitting(student);
  const handIn = await downloaded(student, named(student, 'Download the hand-in file'));
  expect([own, students, handIn].map(({ text }) => text.includes('61,75'))).toEqual([
    true,
    false,
    false,
  ]);

  const desk = await open('teach/grade/');
  await desk.setInputFiles('input[type="file"]', asFile(students));
  await expectText(desk.locator('main'), /students’ copy/);
  await desk.setInputFiles('input[type="file"]', [own, handIn].map(asFile));
  await expectText(desk.locator('[data-person]'), /Graded2$/);
  await desk.locator('[data-chart] .mfrac').waitFor();
  expect(await desk.locator('[data-chart]').textContent()).toContain(MARKUP);
});
