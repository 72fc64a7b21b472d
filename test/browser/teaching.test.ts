import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { questionSeed } from '../../src/course/assignment/studentId.ts';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { loadQuestion } from '../../src/exercise/question/loadQuestions.ts';
import { givenFor } from '../../src/exercise/question/question.ts';
import { expectText, named, pathOf, printed, signIn } from './pageSupport.ts';
import { downloaded, reach, RIGHT, UNFLIPPED } from './practiceSupport.ts';
import { expectAccessibleAndFitting, PHONE, settled, useSite } from './support.ts';

const open = useSite();
const MARKUP = '<img src=x onerror=alert(1)>';

const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

async function choose(page, ...files) {
  await page.setInputFiles('input[type="file"]', files);
  await page.waitForSelector(
    'main :is([data-desk]:not([data-busy]), dialog.ask, [data-assignment], [data-teach])',
  );
}

test('the whole way: build, follow the link, solve, hand in, grade, export', async () => {
  const teacher = await open('teach/', { timezoneId: 'Europe/Istanbul', locale: 'en-GB' });
  await teacher.getByRole('button', { name: /^Your own/ }).click();
  await expectText(teacher.locator('[data-share]'), /Part 1 needs an exercise/);
  await teacher.getByLabel('Title', { exact: true }).fill('Lab 1');
  const secondTab = await open('teach/', { context: teacher.context() });
  await named(secondTab, 'Edit').click();
  await secondTab.getByLabel('Instructions').fill(MARKUP);
  await expect.poll(() => teacher.getByLabel('Instructions').inputValue()).toBe(MARKUP);
  await secondTab.close();
  await teacher.getByLabel('Offer hints').uncheck();
  await teacher.getByLabel('Due date').fill('2031-03-03');
  await teacher.getByLabel(/^Time/).fill('17:00');
  await teacher.getByText(/^Chapter 1\..*chosen/).click();
  await teacher.getByLabel(/^1\.3 /).check();
  await teacher.getByLabel('Points for Pixel to NDC', { exact: true }).fill('6,5');
  await named(teacher, 'Add a written question').click();
  await teacher.getByLabel('Written question').fill('Why flip y?');
  await expectText(teacher.locator('[data-share]'), /9\.5 points/);
  await expectAccessibleAndFitting(teacher);
  await expectText(
    await printed(teacher, named(teacher, 'Print a handout')),
    /3 Mar 2031, 17:00.*Why flip y\?.*assignment\/#a=/s,
  );
  const href = await teacher.getByLabel('Link for students').inputValue();
  const assignment = await downloaded(teacher, named(teacher, 'Download the file'));

  const student = await open(pathOf(href.slice(0, -25)), {
    timezoneId: 'America/New_York',
    locale: 'en-GB',
  });
  await expectText(student.locator('[data-notice]'), /damaged or cut off/);
  await student.goto(href);
  await expectText(student.locator('[data-part]'), /3 Mar 2031, 09:00/);
  expect(await student.locator('.lead').textContent()).toBe(MARKUP);
  await signIn(student, `=Ayşe ${MARKUP}`, ' S-001 ');
  await expectText(
    student.locator('.hand-in'),
    /So far: 0 of 7\.5 points.*Still missing.*Pixel to NDC.*must upload/s,
  );

  const question = await loadQuestion('1-pointer-to-ray/3-screen-to-ndc', 'pixel-to-ndc');
  const given = givenFor(question, questionSeed(JSON.parse(assignment.text), 's001'));
  await expectText(student.locator('.prompt'), question.prompt(given));
  await student.getByLabel(question.asks).fill(question.answer(given).join('; '));
  await student.getByLabel('Your answer').fill(`Pixels count down. ${MARKUP}`);

  await student.getByRole('link', { name: 'Pixel to NDC', exact: true }).click();
  await settled(student);
  const exercise = await reach(student);
  expect(await student.locator('details.listing:visible, [data-next-hint]:visible').count()).toBe(
    0,
  );
  await exercise.enter(UNFLIPPED);
  await exercise.run();
  await exercise.expectVerdict('not flipped');
  await exercise.enter(RIGHT);
  await exercise.run();
  await exercise.expectVerdict('Passed');
  await exercise.enter('// spoiled after it passed');
  await student.click('.way-back a');
  await expectText(student.locator('.hand-in'), /So far: 7\.5 of 7\.5 points.*Nothing is missing/s);
  await expectAccessibleAndFitting(student);
  const handIn = await downloaded(student, named(student, 'Download the hand-in file'));

  const roster =
    'Student,ID,SIS Login ID,Section,Quiz (1),Lab 1 (2)\r\nPoints Possible,,,,5.00,9.50\r\n"Yılmaz, Ayşe",11,s001,A,4.00,3.00\r\n"Absent, Al",12,s002,A,,\r\n';
  await teacher.getByRole('link', { name: 'Grade hand-ins' }).last().click();
  await teacher.waitForSelector('[data-shelf] button');
  await choose(
    teacher,
    file('all.zip', zipSync({ [`yılmazayşe_LATE_11_5_${handIn.name}`]: Buffer.from(handIn.text) })),
    file('grades.csv', roster),
    file(assignment.name, assignment.text),
  );
  await expectText(teacher.locator('[data-person="canvas:11"]'), /To mark.*Late/);
  await expectText(teacher.locator('.tally').last(), /y is not flipped1 mended it/);
  await named(teacher, 'Yılmaz, Ayşe').click();
  expect(await teacher.locator('.written-work').textContent()).toBe(`Pixels count down. ${MARKUP}`);
  await teacher.getByLabel('Points for Why flip y?').pressSequentially('15');
  await expectText(teacher.locator('.reading .score'), /^To mark$/);
  await teacher.keyboard.press('Tab');
  await expectText(teacher.locator('.reading .refusal'), /Not counted.*0 to 2/);
  const otherTab = await open('teach/grade/', { context: teacher.context() });
  await expectText(otherTab.locator('[data-person="canvas:11"]'), /To mark/);
  await teacher.getByLabel('Points for Why flip y?').fill('1.5');
  await expectText(otherTab.locator('[data-person="canvas:11"]'), /Graded.*9$/);
  await expectText(teacher.locator('.reading .score'), /^9 of 9\.5$/);
  await expectAccessibleAndFitting(teacher);
  await named(teacher, 'Close').click();

  await teacher.reload();
  await named(teacher, 'Run all the code again').click();
  await teacher.waitForSelector('[data-desk]:not([data-busy])');
  await named(teacher, 'Download the Canvas gradebook').click();
  await named(teacher, 'As points, a percentage or a letter').click();
  await expectText(teacher.locator('dialog.ask'), /Replace 1 existing grade.*3\.009\.00/);
  expect((await downloaded(teacher, named(teacher, 'Replace them'))).text).toBe(
    'Student,ID,Section,Lab 1 (2)\n"Yılmaz, Ayşe",11,A,9.00\n',
  );

  await named(teacher, 'Take it away').click();
  await expectText(teacher.locator('[data-setup]'), /RosterNone yet/);
  expect((await downloaded(teacher, named(teacher, 'Plain CSV'))).text).toContain(
    `"'=Ayşe ${MARKUP}",S-001,11,9,9.5,Graded,Late`,
  );
});

test('a group merges its files, adds a snapshot, prints its report, and each member gets the grade', async () => {
  const teacher = await open('teach/');
  await teacher.getByRole('button', { name: /^Picking lab/ }).click();
  await named(teacher, 'Copy the link').click();
  const href = await teacher.getByLabel('Link for students').inputValue();
  const handInOf = (page) =>
    downloaded(page, named(page.locator('[data-part="report"]'), 'Download the hand-in file'));

  const first = await open(pathOf(href), PHONE);
  await signIn(first, 'Student 001', 's001');
  await first.getByLabel(/^Aim/).fill('To compare two tests.');
  await expectAccessibleAndFitting(first);
  await first.goto(href.replace(/assignment.*/, 'lessons/area-test/'));
  await settled(first);
  await named(first, 'Snapshot').click();
  await first.click('.way-back a');
  const partners = JSON.parse((await handInOf(first)).text);
  partners.exercises['area-test'] = {
    code: exerciseById('area-test').solutionCode,
    savedAt: 1,
    hasPassed: true,
    mistakes: [],
  };

  // The second student sits down at the same browser.
  await named(first, 'Not you, or a typo?').click();
  await signIn(first, 'Student 002', 's002');
  await named(first, 'Start clean as Student 002 (s002)').click();
  await expectText(first.locator('[data-body]'), /Working as Student 002/);
  expect(await first.getByLabel(/^Aim/).inputValue()).toBe('');
  await first.getByLabel(/^Comparison/).fill('They agree away from edges.');
  await choose(first, file('partner.json', JSON.stringify(partners)));
  await named(first, 'Merge it with mine').click();
  await expectText(first.locator('[data-part="report"] .hand-in'), /So far: 2 of 4/);
  const sheet = await printed(first, named(first, 'Print the report'));
  await expectText(
    sheet,
    /Student 002 \(s002\), Student 001 \(s001\).*two tests\..*away from edges/s,
  );
  expect(await sheet.locator('img').evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(
    800,
  );
  const handIn = await handInOf(first);

  const elsewhere = await open('assignment/');
  await choose(elsewhere, file(handIn.name, handIn.text));
  await expect
    .poll(() => elsewhere.getByLabel(/^Comparison/).inputValue())
    .toBe('They agree away from edges.');
  // The partner's code earns nothing in the individual part.
  await expectText(elsewhere.locator('[data-part="lab"] .hand-in'), /So far: 0 of 10/);

  await teacher.getByRole('link', { name: 'Grade hand-ins' }).last().click();
  await named(teacher, 'Picking lab').click();
  const roster = [
    'Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade',
    ...[1, 2, 3].map(
      (i) =>
        `Participant ${i},Student 00${i},s00${i}@example.org,,${i < 3 ? 'Reds' : 'Blues'},,100.00`,
    ),
    '',
  ].join('\n');
  // The group's number is also that of Student 003.
  await choose(
    teacher,
    file('Reds_3_assignsubmission_file_report.json', handIn.text),
    file('sheet.csv', roster),
  );
  await teacher.getByRole('button', { name: /^Confirm 1 group/ }).click();
  await named(teacher, 'Student 001').click();
  await teacher.getByLabel('Points for Report').fill('13');
  await named(teacher, 'Close').click();
  const expected = roster.replaceAll('Reds,,', 'Reds,75.00,').replace(/.*Blues.*\n/, '');
  expect((await downloaded(teacher, named(teacher, 'Download the Moodle worksheet'))).text).toBe(
    expected,
  );

  const grading = await downloaded(teacher, named(teacher, 'Download the grading'));
  const assistant = await open('teach/grade/');
  await choose(assistant, file(grading.name, grading.text), file('sheet.csv', roster));
  await named(assistant.locator('dialog.ask'), 'Group report').click();
  await expectText(assistant.locator('[data-person="moodle:2"]'), /Graded15$/);
  await assistant.getByLabel('Part').selectOption('lab');
  await expectText(assistant.locator('[data-setup]'), /RosterNone yet/);
});
