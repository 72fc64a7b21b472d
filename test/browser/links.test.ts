import { once } from 'node:events';
import { createServer } from 'node:http';
import sendFile from 'send';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { builtPages, SITE_FOLDER } from '../../scripts/sitePages.ts';
import { send, signIn } from './pageSupport.ts';
import { reach, RIGHT } from './practiceSupport.ts';
import { slot, useSiteWithoutPixels } from './support.ts';

const open = useSiteWithoutPixels();

/** Only the reference's readings may lead to another host. They are never fetched. */
function isReading(path, tag, url) {
  return path.startsWith('reference/') && tag === 'a' && url.protocol === 'https:';
}

/** A fragment is an anchor, or else tells its page which handout, chapter or questions to start with. */
function isKnownTo(html, hash) {
  const [, name, value] = /^#(\w+)=(.*)/.exec(hash) ?? [];
  if (name === 'lesson' || name === 'chapter') return html.includes(`href="${hash}"`);
  if (name) return value.split('+').every((id) => html.includes(`&quot;${id}&quot;`));
  return !hash || html.includes(`id="${hash.slice(1)}"`);
}

async function brokenLinks(siteUrl, pages) {
  const fetched = new Map();
  const read = async (url) => {
    if (!fetched.has(url)) {
      const response = await fetch(url);
      fetched.set(url, response.ok ? await response.text() : null);
    }
    return fetched.get(url);
  };

  const broken = [];
  for (const path of pages) {
    const html = await read(siteUrl + path);
    for (const [, tag, link] of html.matchAll(
      /<(a|link|script|img)\b[^>]*? (?:href|src)="([^"]+)"/g,
    )) {
      const url = new URL(link, siteUrl + path);
      if (isReading(path, tag, url)) continue;
      const { origin, pathname, hash } = url;
      const target = (origin + pathname).startsWith(siteUrl) ? await read(origin + pathname) : null;
      if (target === null || !isKnownTo(target, hash)) broken.push(`${link} on /${path}`);
    }
  }
  expect(fetched.size).toBeGreaterThan(builtPages().length);
  return broken;
}

test('no link is broken', async () => {
  expect(await brokenLinks(inject('siteUrl'), [...builtPages(), '404.html'])).toEqual([]);
});

test('where folders have addresses, links use them', async () => {
  const page = await open('lessons/pipeline/');
  const links = await page.locator('a[href]').evaluateAll((all) => all.map(({ href }) => href));
  expect(links).toContain(new URL('../pointer/', page.url()).href);
  expect(links.filter((link) => link.includes('index.html'))).toEqual([]);
});

describe('moved to a folder of a server that knows only files', () => {
  const FOLDER = '/files/My%20course/7/';
  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    // What the browser's look-ahead asks for there, before any script has run.
    if (request.headers.referer?.endsWith('/pointer')) return response.writeHead(204).end();
    if (!path.startsWith(FOLDER)) return response.writeHead(404).end();
    const file = path.slice(FOLDER.length).replace(/pointer$/, 'pointer/index.html');
    sendFile(request, file, { root: SITE_FOLDER, index: false }).pipe(response);
  });
  let siteUrl;
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    siteUrl = `http://127.0.0.1:${server.address().port}${FOLDER}`;
    expect((await fetch(`${siteUrl}doctor/`)).ok).toBe(false);
  });
  afterAll(() => server.close().closeAllConnections());

  test('no link is broken', async () => {
    const pages = builtPages().map((path) => `${path}index.html`);
    expect(await brokenLinks(siteUrl, pages)).toEqual([]);
  });

  test('search leads to a lesson, and its figure runs', async () => {
    const page = await open('index.html', { siteUrl });
    await page.click('[data-open-modal]');
    await page.fill('.pagefind-ui__search-input', 'left-handed');
    await page.click(`.pagefind-ui__result-link[href*="${FOLDER}lessons/conventions/#handedness"]`);
    await page.waitForSelector('[data-lesson] .figure[data-status="idle"]');
    await page.waitForSelector('#handedness.is-current');
    expect(await slot(page, 'hitName')).toBe('wall');
  });

  test('a page works at an address without its last slash', async () => {
    const page = await open('lessons/pointer#subtract', { siteUrl });
    expect(page.url()).toMatch(/\/lessons\/pointer\/#subtract$/);
    await page.waitForSelector('.figure[data-current-step="subtract"]');
  });

  test('an exercise is graded, and counts on the progress page', async () => {
    const page = await open('lessons/screen-to-ndc/index.html', { siteUrl });
    const exercise = await reach(page);
    await exercise.enter(RIGHT);
    await exercise.run();
    await exercise.expectVerdict('Passed');
    await exercise.section.getByRole('link', { name: 'Not you?' }).click();
    await expect.poll(() => page.locator('[data-stage-count]').textContent()).toBe('1');
  });

  test("an assignment's link opens", async () => {
    const teacher = await open('teach/index.html', { siteUrl });
    await teacher.getByRole('button', { name: /^Picklab 1/ }).click();
    const href = await send(teacher);
    const student = await teacher.context().newPage();
    await student.goto(href);
    await signIn(student, 'Student 001', 's001');
    await student.locator('.checklist a').first().click();
    await student.waitForSelector('[data-lesson] .figure[data-status="idle"]');
  });
});
