import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fragmentFor } from '../../src/course/assignment/link.ts';
import { expectText, named, pathOf, send, signIn } from './pageSupport.ts';
import { downloaded, RIGHT, UNFLIPPED } from './practiceSupport.ts';
import { expectAccessibleAndFitting, PHONE, useSiteWithoutPixels } from './support.ts';

const open = useSiteWithoutPixels();
const kept = (name) => JSON.parse(readFileSync(`test/course/formats/${name}`, 'utf8'));
const LAB = kept('assignment-1.json');

const expectValue = (locator, value) => expect.poll(() => locator.inputValue()).toBe(value);
const choose = (page, name, text) =>
  page.setInputFiles('input[type="file"]', {
    name,
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });

test('next week is a new assignment, and a correction is a new edition', async () => {
  const teacher = await open('teach/', { timezoneId: 'UTC', locale: 'en-US' });
  const [title, question] = [
    teacher.getByLabel('Title', { exact: true }),
    teacher.getByLabel('Written question'),
  ];
  await teacher.getByRole('button', { name: /^Your own/ }).click();
  await title.fill('Week 1');
  await named(teacher, 'Add a written question').click();
  await question.fill('Why flip y?');

  // Half a date stops the sending, and a whole one gets a time.
  await named(teacher, 'Clear the date').click();
  await expectText(teacher.locator('.due'), /No due date/);
  await teacher.getByLabel('Due date').pressSequentially('0303');
  await expectText(teacher.locator('[data-share]'), /Not ready yet.*a year of four digits/);
  await teacher.keyboard.type('2031');
  await expectText(teacher.locator('.due'), /Due Mon, Mar 3, 2031, 11:59\sPM/);
  await expectValue(teacher.getByLabel(/^Time/), '23:59');
  const week1 = await send(teacher);

  const student = await open(pathOf(week1), PHONE);
  const answer = student.getByLabel('Your answer');
  await signIn(student, 'Student 001', 's001');
  await answer.fill('Pixels count down.');

  const otherTab = await open('teach/', { context: teacher.context() });
  await teacher.goto(teacher.url().replace(/#.*/, ''));
  await named(teacher, 'Edit').click();
  await expectText(teacher.locator('[data-sent]'), /has been sent/);
  expect(await title.count()).toBe(0);
  await named(teacher, 'Make a new assignment').click();
  await title.fill('Week 2');
  await question.fill('Why divide by w?');
  await student.goto(await send(teacher));
  await expectText(student.locator('h1'), 'Week 2');
  await named(student, 'Continue').click();
  await expectValue(answer, '');
  await student.goto(week1);
  await expectValue(answer, 'Pixels count down.');
  await expectText(otherTab.locator('[data-library]'), /Week 2 Sent.*Week 1 Sent/);
  await expectAccessibleAndFitting(otherTab);

  await teacher.getByRole('link', { name: '← Your assignments' }).click();
  await teacher.getByRole('link', { name: 'Week 1' }).click();
  await named(teacher, 'Make a new edition').click();
  await question.fill('Why not flip x?');
  await expectAccessibleAndFitting(teacher);
  await student.goto(await send(teacher));
  await expectText(student.locator('[data-reworded]'), /other words.*Why flip y\?/);
  await expectValue(answer, 'Pixels count down.');
  await expectAccessibleAndFitting(student);
  await expectText(
    teacher.locator('[data-editions]'),
    /Edition 2.*reads “Why not flip x\?”.*Edition 1/,
  );
  const first = await downloaded(teacher, named(teacher, 'Download edition 1'));
  expect(JSON.parse(first.text).parts[0].items[0].text).toBe('Why flip y?');
  await expectAccessibleAndFitting(teacher);

  await named(otherTab.locator('li', { hasText: 'Week 1' }), 'Delete…').click();
  await named(otherTab, 'Delete it').click();
  await expectText(teacher.locator('[data-teach]'), /not in this browser/);
  await choose(teacher, first.name, first.text);
  await expectText(teacher.locator('[data-builder]'), /Week 1 Sent.*Why flip y\?/);
});

test('a student merges, restores and works in two tabs, and is told what counts', async () => {
  const assignment = { ...LAB, parts: LAB.parts.map((part) => ({ ...part, scoring: 'whole' })) };
  const handIn = (changes, code) =>
    JSON.stringify({
      ...kept('hand-in-1.json'),
      assignment,
      snapshots: [],
      exercises: { 'screen-to-ndc': { code, savedAt: 1, hasPassed: true, mistakes: [] } },
      ...changes,
    });
  const page = await open(`assignment/${await fragmentFor(assignment)}`);
  const [solo, team] = ['solo', 'team'].map((id) => page.locator(`[data-part="${id}"]`));
  const aim = page.getByLabel(/^Aim/);
  await signIn(page, 'Student 002', 's002');
  await choose(page, 'partner.json', handIn({}, RIGHT));
  await named(page, 'Merge it with mine').click();
  await expectText(
    team,
    /✓ Right.*So far: 0 of 7\.5.*“All or nothing”.*1 of 2 right, worth 6 points/s,
  );

  // The second tab is ready while the first is still being typed in.
  await aim.fill('');
  const otherTab = await open(pathOf(page.url()), { context: page.context() });
  await expect
    .poll(async () => {
      await aim.pressSequentially('x');
      return otherTab.locator('[data-part="team"] .hand-in').textContent();
    })
    .toMatch(/So far/);
  await aim.fill('In our own words.');
  await expectValue(otherTab.getByLabel(/^Aim/), 'In our own words.');
  await otherTab.close();

  await choose(page, 'partner.json', handIn({}, RIGHT));
  await named(page, 'Merge it with mine').click();
  await expectText(page.locator('[data-open-status]'), /nothing new/);
  const own = await downloaded(page, named(team, 'Download the hand-in file'));
  await choose(page, own.name, own.text);
  await expectText(page.locator('[data-open-status]'), own.name);
  await expectValue(aim, 'In our own words.');
  await expectText(solo.locator('[data-item="exercise/screen-to-ndc"]'), /To do/);

  const student = { name: 'Student 002', id: 's002' };
  await choose(
    page,
    'old.json',
    handIn({ partId: 'solo', student, members: [], texts: {} }, UNFLIPPED),
  );
  await expectText(solo, /No longer passes.*passed when it was saved.*not flipped/s);
  await expectAccessibleAndFitting(page);
});
