import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { questionSeed } from '../../src/course/assignment/studentId.ts';
import { loadQuestion } from '../../src/exercise/question/loadQuestions.ts';
import { givenFor } from '../../src/exercise/question/question.ts';
import { picklab } from '../support/cli.ts';
import { CONTENT, startLms } from './fakeLms.ts';
import { expectText, named, signIn } from './pageSupport.ts';
import { downloaded, reach, RIGHT } from './practiceSupport.ts';
import { expectAccessibleAndFitting, useSiteWithoutPixels } from './support.ts';

const open = useSiteWithoutPixels();
const TITLE = `</title><img src=x onerror=alert(1)> & "Lab" $& \u0007`;
const LAB = {
  ...JSON.parse(readFileSync('test/course/formats/assignment-2.json', 'utf8')),
  title: TITLE,
};
LAB.parts[0].items.splice(1, 0, { kind: 'question', id: 'pixel-to-ndc', points: 2 });
const QUESTION = await loadQuestion('1-pointer-to-ray/3-screen-to-ndc', 'pixel-to-ndc');

const folder = mkdtempSync(join(tmpdir(), 'picklab-scorm-'));
let files, launchPath, lms, records, siteUrl;

beforeAll(async () => {
  writeFileSync(join(folder, 'lab.json'), JSON.stringify(LAB));
  const { status, stdout } = picklab(
    ['scorm', '--assignment', 'lab.json', '--out', 'new/lab.zip'],
    { cwd: folder },
  );
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/suits homework.*hand-in for “Solo”/s),
  ]);
  files = unzipSync(readFileSync(join(folder, 'new/lab.zip')));
  [, launchPath] = /scormtype="sco" href="([^"]+)"/.exec(strFromU8(files['imsmanifest.xml']));
  lms = await startLms(files, launchPath);
  [records, siteUrl] = [lms.records, lms.url];
});
afterAll(() => {
  lms.stop();
  rmSync(folder, { recursive: true });
  expect(lms.faults).toEqual([]);
});

async function arrivedIn(page) {
  const launch = page.frameLocator('iframe');
  await launch.frameLocator('iframe').locator('[data-who]').waitFor();
  const site = page.frame('picklab-site');
  // The launch page watches for activity from then on.
  await site.waitForLoadState();
  return { page, launch, site, context: page.context() };
}
const enter = async (student, { player = 'player', ...options } = {}) =>
  arrivedIn(await open(`${player}.html?${student}`, { siteUrl, ...options }));
const withClock = (page) => page.clock.install();
const reload = ({ page, launch }) =>
  Promise.all([page.waitForEvent('load'), named(launch, 'Reload and carry on').click()]);

async function passExercise(site) {
  await site.getByRole('link', { name: 'Pixel to NDC', exact: true }).click();
  await site.waitForSelector('.figure[data-status="idle"]');
  const exercise = await reach(site);
  await exercise.enter(RIGHT);
  await exercise.run();
  await exercise.section.locator('[data-verdict] >> text=Passed').waitFor();
}

/** The pointer comes back, until the page has noticed. */
async function expectOnReturn({ page, launch }, words) {
  let x = 400;
  await expect
    .poll(() => page.mouse.move(x++, 400).then(() => launch.getByRole('alert').allTextContents()))
    .toEqual([expect.stringMatching(words)]);
}
const answer = (site, student) =>
  site
    .getByLabel(QUESTION.asks)
    .fill(QUESTION.answer(givenFor(QUESTION, questionSeed(LAB, student))).join('; '));
const expectScore = (student, score) =>
  expect.poll(() => records[student]?.core.score.raw).toBe(score);

test('the page makes the same package as the command, with a sound manifest and no key', async () => {
  const page = await open('teach/');
  await page.setInputFiles('input[type="file"]', join(folder, 'lab.json'));
  await expectText(page.locator('.scorm-box'), /browser reports that score.*suits homework.*exam/s);
  const { bytes } = await downloaded(page, named(page, 'Download a SCORM package'));
  const fromPage = unzipSync(bytes);
  expect(Object.keys(fromPage)).toEqual(Object.keys(files));
  const differing = Object.keys(files).filter(
    (name) => Buffer.compare(files[name], fromPage[name]) !== 0,
  );
  // Each deflates the assignment in its own way.
  expect(differing.filter((name) => name !== launchPath)).toEqual([]);

  const manifest = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, 'text/xml');
    const all = (name) => [...xml.querySelectorAll(name)];
    return {
      errors: all('parsererror').length,
      titles: all('title').map(({ textContent }) => textContent),
      files: all('file').map((file) => decodeURI(file.getAttribute('href'))),
    };
  }, strFromU8(files['imsmanifest.xml']));
  const title = TITLE.replace('\u0007', ' ');
  expect(manifest).toEqual({
    errors: 0,
    titles: [title, title],
    files: Object.keys(files).slice(1),
  });

  for (const [args, why] of [
    [['--assignment', 'lab.json', '--out', 'lab.json'], /ending in \.zip/],
    [['--assignment', 'new/lab.zip', '--out', 'x.zip'], /Cannot use/],
  ])
    expect(picklab(['scorm', ...args], { cwd: folder })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(why),
    });
});

test('the score arrives though the tab closes at once, adds up across browsers, and two people never mix', async () => {
  const first = await enter('s001');
  expect(await first.launch.locator('.launch-bar a').textContent()).toBe(TITLE);
  await expectText(first.site.locator('[data-who]'), /^Working as Student s001 \(s001\)$/);
  await expect.poll(() => records.s001?.core.lesson_status).toBe('incomplete');
  await passExercise(first.site);
  const lessonUrl = first.site.url();
  await first.page.close();
  await expectScore('s001', '75');

  const neighbour = await enter('s002', { context: first.context });
  await expectText(neighbour.site.locator('.hand-in'), /So far: 0 of 8/);
  await answer(neighbour.site, 's002');
  await expectScore('s002', '25');
  const stray = await first.context.newPage();
  await stray.goto(lessonUrl);
  await expectText(stray.locator('[data-storage-warning]'), /outside your LMS/);

  const elsewhere = await enter('s001');
  await expectText(elsewhere.site.locator('[data-item^="exercise"]'), /Counted earlier/);
  await expectText(elsewhere.launch.locator('[data-score]'), '75%');
  await answer(elsewhere.site, 's001');
  await expectScore('s001', '100');
  expect(records.s001.core.lesson_status).toBe('completed');
  await elsewhere.site.getByLabel(QUESTION.asks).fill('9; 9');
  await elsewhere.site.getByRole('radio').first().check();
  const handIn = JSON.parse(
    (await downloaded(elsewhere.page, named(elsewhere.site, 'Download the hand-in file'))).text,
  );
  expect([handIn.student.id, handIn.answers.space, handIn.assignment.key]).toEqual([
    's001',
    'world',
    undefined,
  ]);
  expect(records.s001.core.score.raw).toBe('100');
});

test('a score that the LMS refused is sent at the next visit', async () => {
  const visit = await enter('s003');
  await visit.page.evaluate(() => (window.isOffline = true));
  await answer(visit.site, 's003');
  await expectText(visit.launch.getByRole('alert'), /did not reach the LMS/);
  await reload(visit);
  await expectScore('s003', '25');
});

test('in Moodle, a browser that stayed open never lowers what another has just reported, and the two add up', async () => {
  const stale = await enter('s007', { player: 'moodle' });
  const other = await enter('s007', { player: 'moodle' });
  await passExercise(other.site);
  await expectScore('s007', '75');

  await answer(stale.site, 's007');
  await expectText(stale.launch.getByRole('alert'), /earned points in another browser/);
  expect(records.s007.core.score.raw).toBe('75');
  await expectText(stale.launch.locator('[data-score]'), '75%');
  await reload(stale);
  await expectScore('s007', '100');
});

test('in Moodle, a break asks for a reload only if another browser has reported, and a lost session is noticed', async () => {
  const visit = await enter('s008', { player: 'moodle', before: withClock });
  await visit.page.clock.fastForward('25:00');
  await answer(visit.site, 's008');
  await expectScore('s008', '25');

  records.s008.core.score.raw = '62.5';
  await visit.page.clock.fastForward('25:00');
  await expectOnReturn(visit, /earned points in another browser/);
  await reload(visit);
  const { launch, site } = await arrivedIn(visit.page);
  await expectText(launch.locator('[data-score]'), '62.5%');

  lms.isSignedOut = true;
  onTestFinished(() => (lms.isSignedOut = false));
  await passExercise(site);
  await expectText(launch.getByRole('alert'), /did not reach the LMS/);
  expect(records.s008.core.score.raw).toBe('62.5');
});

test.each([
  ['s009', 'left alone for six minutes', true, 6 * 60],
  ['s010', 'out of focus for forty seconds', false, 40],
])(
  'in another LMS (%s), a tab that was %s reads the record again first, and returns to its page',
  async (student, _, hasFocus, seconds) => {
    const visit = await enter(student, { before: withClock });
    const { page, launch, site } = visit;
    // Reading with the window in front is no break.
    await page.evaluate(() => (document.hasFocus = () => true));
    for (let i = 0; i < 6; i++) await page.clock.fastForward(10_000);
    await answer(site, student);
    await expectScore(student, '25');
    await site.goto(new URL('../progress/index.html', site.url()).href);

    records[student].core.score.raw = '90';
    await page.evaluate((hasFocus) => (document.hasFocus = () => hasFocus), hasFocus);
    for (let passed = 0; passed < seconds; passed += 20) await page.clock.fastForward(20_000);
    await expectOnReturn(visit, /Welcome back/);
    await reload(visit);
    await expectText(launch.locator('[data-score]'), '90%');
    await launch.frameLocator('iframe').locator('#files').waitFor();
    expect(records[student].core.score.raw).toBe('90');
  },
);

test('an LMS that says yes to a student who is signed out is not believed', async () => {
  const { page, launch, site } = await enter('s006');
  await site.getByLabel(QUESTION.asks).waitFor();
  await page.evaluate(() => (window.API.LMSCommit = () => 'true'));
  lms.isSignedOut = true;
  onTestFinished(() => (lms.isSignedOut = false));
  await answer(site, 's006');
  await expectText(launch.getByRole('alert'), /did not reach the LMS/);
  await expectText(launch.locator('[data-score]'), ' 0%');
});

test('it works with no LMS, and scores where storage is blocked', async () => {
  const alone = await open(CONTENT.slice(1) + launchPath, { siteUrl });
  await expectText(alone.locator('[data-score]'), /No LMS answered/);
  await signIn(alone.frameLocator('iframe'), 'Student 004', 's004');
  await expectText(alone.frameLocator('iframe').locator('[data-who]'), /Working as Student 004/);
  await expectAccessibleAndFitting(alone);

  const block = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  const { launch, site } = await enter('s005', { before: (page) => page.addInitScript(block) });
  await answer(site, 's005');
  await expectScore('s005', '25');
  await expectText(launch.locator('[data-score]'), /blocks storage/);
});
