import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EXERCISES } from '../../src/exercise/manifest.ts';
import { alternativeOf } from '../support/exercises.ts';
import { downloaded, LESSON, reach, RIGHT, UNFLIPPED } from './practiceSupport.ts';
import { expectAccessibleAndFitting, useSite } from './support.ts';

const open = useSite();

const WORK = JSON.parse(readFileSync('test/course/formats/work-1.json', 'utf8'));
const KEY = 'picklab/guest/exercise/screen-to-ndc';
const button = (page, name) => page.getByRole('button', { name, exact: true });
const stateOf = (page) => page.getAttribute('[data-item="screen-to-ndc"]', 'data-state');

function choose(page, name, text) {
  return page.setInputFiles('#files input', {
    name,
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

async function afterReload(page, action) {
  await Promise.all([page.waitForEvent('load'), action()]);
  await page.waitForSelector('[data-state]');
}

function workPassing(codeOf) {
  const exercises = EXERCISES.map((exercise) => {
    const saved = { code: codeOf(exercise), savedAt: Date.now() };
    return [
      exercise.id,
      { draft: saved, passing: saved, kept: [], hintsShown: 0, sawSolution: false },
    ];
  });
  return JSON.stringify({ ...WORK, name: null, exercises: Object.fromEntries(exercises) });
}

test('two tabs share one draft; broken code outlives its tab; the passing version can be restored', async () => {
  const first = await open(LESSON);
  const second = await open(LESSON, { context: first.context() });
  const [one, two] = [await reach(first), await reach(second)];
  await one.enter(RIGHT);
  await one.run();
  await one.expectVerdict('Passed');
  await expect.poll(two.code).toBe(RIGHT);

  await two.enter('broken ( {');
  await second.close();
  await first.reload();
  const again = await reach(first);
  expect(await again.code()).toBe('broken ( {');
  await again.section.getByText('Your other versions').click();
  await again.section.getByText('Restore').click();
  expect(await again.code()).toBe(RIGHT);
  expect(await again.section.locator('[data-versions] pre').textContent()).toBe('broken ( {');
});

test.each([
  [
    'blocked',
    'blocks storage',
    () =>
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new DOMException('', 'SecurityError');
        },
      }),
  ],
  [
    'full',
    'storage is full',
    () => {
      for (let size = 2 ** 22; size >= 1; size /= 2)
        try {
          localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
        } catch {
          continue;
        }
    },
  ],
  ['damaged', 'set aside', (key) => localStorage.setItem(key, '{"version":1,"val')],
])('storage that is %s gives a warning and a download', async (trouble, words, prepare) => {
  const page = await open(LESSON, { before: (page) => page.addInitScript(prepare, KEY) });
  const exercise = await reach(page);
  await exercise.enter(RIGHT);
  await exercise.run();
  await exercise.expectVerdict('Passed');
  expect(await page.locator('[data-storage-warning]').innerText()).toContain(words);

  const work = JSON.parse((await downloaded(page, button(page, 'Download my work'))).text);
  expect(work.exercises['screen-to-ndc'].passing.code).toBe(RIGHT);
  expect(work.setAside.map(({ text }) => text)).toEqual(
    trouble === 'damaged' ? ['{"version":1,"val'] : [],
  );
});

describe('/progress/', () => {
  test("chains the student's stages into a picker that agrees with Raycaster, until one is wrong", async () => {
    const page = await open('progress/');
    const hits = async () => [
      await page.textContent('[data-own-hit]'),
      await page.textContent('[data-their-hit]'),
    ];
    const expectAgreementOn = (model) =>
      expect
        .poll(async () => {
          const [ours, theirs] = await hits();
          return ours === theirs ? ours : `${ours} against ${theirs}`;
        })
        .toMatch(new RegExp(String.raw`^${model}, triangle \d+, at [^a]*$`));
    await expectAgreementOn('teapot');
    expect(await page.locator('[data-owner="yours"]').count()).toBe(0);

    await choose(page, 'work.json', workPassing(alternativeOf));
    const staged = new Set(EXERCISES.flatMap(({ stage }) => stage ?? [])).size;
    await expect.poll(() => page.locator('[data-owner="yours"]').count()).toBe(staged);
    expect(await page.textContent('[data-done="exercise"]')).toBe(String(EXERCISES.length));
    const { width, height } = await page.locator('.picture').boundingBox();
    await page.click('.picture', { position: { x: 0.38 * width, y: 0.64 * height } });
    await expectAgreementOn('ball');

    const file = await downloaded(page, button(page, 'Download as TypeScript'));
    expect(file.name).toBe('my-picker.ts');
    expect(file.text.match(/: YOURS$/gm)).toHaveLength(staged);

    await choose(
      page,
      'work.json',
      workPassing((exercise) =>
        exercise.id === 'screen-to-ndc' ? UNFLIPPED : exercise.solutionCode,
      ),
    );
    await expect
      .poll(async () => (await hits()).map((hit) => hit.split(',')[0]))
      .toEqual(['nothing', 'ball']);
  });

  test('imports, keeps people apart, and clears one after offering a download', async () => {
    const page = await open('progress/');
    await choose(page, '<i>cut</i>.json', JSON.stringify(WORK).slice(0, 80));
    await expect
      .poll(() => page.textContent('[data-import-status]'))
      .toContain('<i>cut</i>.json was not imported');

    const name = '<img src=x> Öğrenci';
    await choose(page, 'work.json', JSON.stringify({ ...WORK, name }));
    await page.waitForSelector('dialog.ask');
    await expectAccessibleAndFitting(page);
    await afterReload(page, () => button(page, `Continue as ${name}`).click());
    expect([await page.textContent('[data-whose]'), await stateOf(page)]).toEqual([name, 'done']);

    await page.fill('#person-name', 'Student 002');
    await afterReload(page, () => page.click('[data-start-clean]'));
    expect([await page.textContent('[data-whose]'), await stateOf(page)]).toEqual([
      'Student 002',
      'new',
    ]);

    await afterReload(page, () => button(page, `Continue as ${name}`).click());
    await page.click('[data-clear]');
    const work = JSON.parse((await downloaded(page, button(page, 'Download it first'))).text);
    expect(work.exercises).toEqual(WORK.exercises);
    await afterReload(page, () => button(page, 'Clear it').click());
    expect([await page.textContent('[data-whose]'), await stateOf(page)]).toEqual(['Guest', 'new']);
    expect(await page.locator('[data-others] button').allTextContents()).toEqual([
      'Continue as Student 002',
    ]);
  });
});
