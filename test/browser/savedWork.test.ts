import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exerciseById, EXERCISES } from '../../src/exercise/manifest.ts';
import { alternativeOf } from '../support/exercises.ts';
import { downloaded, LESSON, reach, RIGHT, UNFLIPPED } from './practiceSupport.ts';
import { expectAccessibleAndFitting, useSiteWithoutPixels } from './support.ts';

const open = useSiteWithoutPixels();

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

/** It passes, because only a pick calls it this often. */
const TIRES = `${exerciseById('ray-triangle').solutionCode.replace('export function intersectTriangle', 'function solve')}
let calls = 0;
let last;
export function intersectTriangle(ray, a, b, c) {
  calls = ray.direction.x === last ? calls + 1 : 0;
  last = ray.direction.x;
  if (calls > 60) throw new Error('Tired');
  return solve(ray, a, b, c);
}`;

/** A guest's file, in which this code has just passed. */
function workWith(codeById) {
  const exercises = Object.entries(codeById).map(([id, code]) => {
    const saved = { code, savedAt: Date.now() };
    return [id, { draft: saved, passing: saved, kept: [], hintsShown: 0, sawSolution: false }];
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
  test("chains the student's stages into a picker that agrees with Raycaster, and names one that stops it", async () => {
    const page = await open('progress/');
    const hits = async () => [
      await page.textContent('[data-own-hit]'),
      await page.textContent('[data-their-hit]'),
    ];
    const expectAgreementOn = (model) =>
      expect
        .poll(async () => {
          const [ours, theirs] = await hits();
          const problem = await page.textContent('[data-problem]');
          return ours === theirs ? ours : `${ours} against ${theirs}. ${problem}`;
        })
        .toMatch(new RegExp(String.raw`^${model}, triangle \d+, at [^a]*$`));
    await expectAgreementOn('teapot');
    expect(await page.locator('[data-owner="yours"]').count()).toBe(0);

    const logging = (exercise) =>
      exercise.id === 'ray-triangle'
        ? exercise.solutionCode.replace('const e1', 'console.log(a); const e1')
        : alternativeOf(exercise);
    await choose(
      page,
      'work.json',
      workWith(Object.fromEntries(EXERCISES.map((exercise) => [exercise.id, logging(exercise)]))),
    );
    const staged = new Set(EXERCISES.flatMap(({ stage }) => stage ?? [])).size;
    await expect.poll(() => page.locator('[data-owner="yours"]').count()).toBe(staged);
    await expect
      .poll(() => page.textContent('[data-done="exercise"]'))
      .toBe(String(EXERCISES.length));
    const { width, height } = await page.locator('.picture').boundingBox();
    await page.click('.picture', { position: { x: 0.38 * width, y: 0.64 * height } });
    await expectAgreementOn('ball');

    const file = await downloaded(page, button(page, 'Download as TypeScript'));
    expect(file.name).toBe('my-picker.ts');
    expect(file.text.match(/: YOURS$/gm)).toHaveLength(staged);

    await choose(page, 'work.json', workWith({ 'ray-triangle': TIRES }));
    await expect
      .poll(() => page.textContent('[data-problem]'))
      .toMatch(/^Your stage “Ray against a triangle” stopped this pick.*Tired/);
    expect((await hits()).map((hit) => hit.split(',')[0])).toEqual(['—', 'ball']);
  });

  test('a pass that no longer holds is kept and explained, and nothing rests on it', async () => {
    const page = await open('progress/');
    await choose(page, 'old.json', workWith({ 'screen-to-ndc': UNFLIPPED }));
    await expect.poll(() => stateOf(page)).toBe('lapsed');
    expect(await page.textContent('[data-import-status]')).toContain("fails today's");
    expect(await page.textContent('#lapsed')).toMatch(/cases have changed.*y is not flipped/);
    expect(await page.textContent('[data-done="exercise"]')).toBe('0');
    const picker = await downloaded(page, button(page, 'Download as TypeScript'));
    expect(picker.text).not.toContain(': YOURS');

    const lesson = await open(LESSON, { context: page.context() });
    const { section, code, enter, run, expectVerdict } = await reach(lesson);
    await expect
      .poll(() => section.locator('[data-saved-pass]').textContent())
      .toMatch(/cases have changed.*y is not flipped/);
    expect([await code(), await section.locator('[data-passed]').innerText()]).toEqual([
      UNFLIPPED,
      'No longer passes',
    ]);
    await enter(RIGHT);
    await run();
    await expectVerdict('Passed');
    expect(await section.locator('[data-saved-pass]').textContent()).toBe('');
    expect(await section.locator('[data-versions] pre').allTextContents()).toEqual([UNFLIPPED]);
    await expect.poll(() => stateOf(page)).toBe('done');

    await choose(page, 'newer.json', workWith({ 'screen-to-ndc': `${UNFLIPPED}// again` }));
    await expect.poll(() => page.textContent('[data-last-import]')).toContain('newer.json');
    expect(await stateOf(page)).toBe('done');
  });

  test("nobody's work is renamed, merged or opened unasked", async () => {
    const page = await open('progress/', {
      before: (page) =>
        page.addInitScript(() => {
          window.requests = 0;
          navigator.storage = { persist: async () => ++window.requests > 0 };
        }),
    });
    const whose = () => page.textContent('[data-whose]');
    const requests = () => page.evaluate(() => window.requests);
    expect(await requests()).toBe(0);
    await page.fill('#person-name', 'Student 001');
    await page.press('#person-name', 'Enter');
    expect([await whose(), await requests()]).toEqual(['Student 001', 1]);

    await page.fill('#person-name', 'Student 002');
    await page.click('[data-rename]');
    expect(await whose()).toBe('Student 001');
    await afterReload(page, () => button(page, 'Start clean as Student 002').click());
    expect([await whose(), await requests()]).toEqual(['Student 002', 0]);

    await choose(page, 'guest.json', JSON.stringify({ ...WORK, name: null }));
    await button(page, 'Continue as Guest').waitFor();
    await button(page, 'Merge it into Student 002').click();
    await expect.poll(() => stateOf(page)).toBe('done');
    await afterReload(page, () => page.reload());
    await button(page, 'Undo this import').click();
    await expect.poll(() => stateOf(page)).toBe('new');

    await page.click('[data-clear]');
    await afterReload(page, () => button(page, 'Clear it').click());
    expect(await whose()).toBe('Guest');
    expect(await page.locator('[data-others] button').allTextContents()).toEqual([
      'Continue as Student 001',
    ]);
  });

  test("an import names a step's program by where it stands", async () => {
    const page = await open('progress/');
    const draft = { ...WORK.exercises['screen-to-ndc'], passing: null };
    const exercises = { 'first-pick-ndc': draft, 'vectors-in-three': draft, 'own-picker': draft };
    await choose(page, 'work.json', JSON.stringify({ ...WORK, name: null, exercises }));
    await expect
      .poll(() => page.locator('[data-last-import] li').allTextContents())
      .toEqual([
        expect.stringMatching(/^Your first pick in three.js › .+: added/),
        'Vectors, by dragging them › In three.js: added.',
        'Your picker in a real program: added.',
      ]);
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
    await expect.poll(() => stateOf(page)).toBe('done');
    expect(await page.textContent('[data-whose]')).toBe(name);
    expect(await page.textContent('[data-import-status]')).toMatch(/Imported work.json.*added/s);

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
