// scorm-again plays the LMS. The package is served as Moodle serves one: deep, with no folders, and with few known types.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { questionSeed } from '../../src/course/assignment/studentId.ts';
import { loadQuestion } from '../../src/exercise/question/loadQuestions.ts';
import { givenFor } from '../../src/exercise/question/question.ts';
import { picklab } from '../support/cli.ts';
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

const CONTENT = '/pluginfile.php/31/mod_scorm/content/2/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const folder = mkdtempSync(join(tmpdir(), 'picklab-scorm-'));
let files, launchPath, siteUrl, signedOut;
/** What each student has committed, and every call that SCORM 1.2 forbids. */
const records = {};
const faults = [];

const player = (
  student,
) => `<!doctype html><link rel="icon" href="data:,"><script src="/lms.js"></script><script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(${JSON.stringify({ ...records[student], core: { ...records[student]?.core, student_id: student, student_name: `${student}, Student`, credit: 'credit' } })}, 'cmi');
  const [commit, set] = [API.LMSCommit.bind(API), API.LMSSetValue.bind(API)];
  // As in Moodle, a commit blocks until it is stored.
  const tell = (news) => {
    const request = new XMLHttpRequest();
    request.open('POST', '/commit?${student}', false);
    request.send(JSON.stringify(news));
  };
  API.LMSSetValue = (name, value) => {
    const answer = set(name, value);
    if (answer !== 'true' || API.isTerminated() || value.length > 4096) tell({ fault: name });
    return answer;
  };
  API.LMSCommit = () => {
    if (window.isOffline) return 'false';
    const { suspend_data, core: { score, lesson_status } } = API.renderCMIToJSONObject().cmi;
    tell({ suspend_data, core: { score, lesson_status } });
    return commit('');
  };
</script><iframe src="${CONTENT}${launchPath}" style="width: 1240px; height: 760px"></iframe>`;

const server = createServer(async (request, response) => {
  const [path, query] = request.url.split('?');
  if (signedOut && path.endsWith('favicon.svg')) return response.end('Please sign in');
  if (path === '/commit') {
    const news = JSON.parse(Buffer.concat(await request.toArray()));
    if (news.fault) faults.push(news.fault);
    else records[query] = news;
    return response.end();
  }
  const body =
    {
      '/player.html': () => player(query),
      '/lms.js': () => readFileSync('node_modules/scorm-again/dist/scorm12.js'),
    }[path]?.() ??
    (path.startsWith(CONTENT) ? files[decodeURI(path.slice(CONTENT.length))] : undefined);
  response
    .writeHead(body ? 200 : 404, {
      'content-type': `${TYPES[extname(path)] ?? 'application/octet-stream'}; charset=utf-8`,
    })
    .end(body);
});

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
  await once(server.listen(0, '127.0.0.1'), 'listening');
  siteUrl = `http://127.0.0.1:${server.address().port}/`;
});
afterAll(() => {
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
  expect(faults).toEqual([]);
});

async function enter(student, options) {
  const page = await open(`player.html?${student}`, { siteUrl, ...options });
  const launch = page.frameLocator('iframe');
  await launch.frameLocator('iframe').locator('[data-who]').waitFor();
  return { page, launch, site: page.frame('picklab-site'), context: page.context() };
}
const answer = (site, student) =>
  site
    .getByLabel(QUESTION.asks)
    .fill(QUESTION.answer(givenFor(QUESTION, questionSeed(LAB, student))).join('; '));
const expectScore = (student, score) =>
  expect.poll(() => records[student]?.core.score.raw).toBe(score);

test('the page makes the same package as the command, with a sound manifest and no key', async () => {
  const page = await open('teach/', { hasTypes: true });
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
  await first.site.getByRole('link', { name: 'Pixel to NDC', exact: true }).click();
  await first.site.waitForSelector('.figure[data-status="idle"]');
  const exercise = await reach(first.site);
  await exercise.enter(RIGHT);
  await exercise.run();
  await exercise.section.locator('[data-verdict] >> text=Passed').waitFor();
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

test('a score that the LMS refused is sent at the next visit, and a tab that was left for long reads the LMS again first', async () => {
  const { page, launch, site } = await enter('s003', { before: (page) => page.clock.install() });
  await page.evaluate(() => (window.isOffline = true));
  await answer(site, 's003');
  await expectText(launch.getByRole('alert'), /did not reach the LMS/);
  await named(launch, 'Reload and carry on').click();
  await expectScore('s003', '25');

  await launch.frameLocator('iframe').locator('[data-who]').waitFor();
  records.s003.core.score.raw = '90';
  await page.clock.fastForward('25:00');
  await page.mouse.move(400, 400);
  await expectText(launch.getByRole('alert'), /Welcome back/);
  await named(launch, 'Reload and carry on').click();
  await expectText(launch.locator('[data-score]'), '90%');
});

test('an LMS that says yes to a student who is signed out is not believed', async () => {
  const { page, launch, site } = await enter('s006');
  await site.getByLabel(QUESTION.asks).waitFor();
  await page.evaluate(() => (window.API.LMSCommit = () => 'true'));
  signedOut = true;
  onTestFinished(() => (signedOut = false));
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
