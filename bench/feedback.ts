// How long a student waits after pressing Run, in a real page. See docs/performance.md.
import { globSync, readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { launchChromium } from '../scripts/chromium.ts';
import { builtPages, figureSettled, openStep, SITE_FOLDER, stepIds } from '../scripts/sitePages.ts';
import { serveSite } from '../src/cli/siteServer.ts';
import { withoutImports, withoutRegions } from '../src/exercise/sourceText.ts';

const RUNS = 5;

const RUNAWAYS = {
  'endless loop': 'for (;;);',
  'endless recursion': 'const f = () => f() + 1; f();',
  'memory hog': 'const all = []; for (;;) all.push(new Array(1e5).fill(1));',
  'flood of logs': 'for (;;) console.log(1);',
  'stuck in a built-in': '[].indexOf.call({ length: 2 ** 50 }, 1);',
};

interface Timing {
  readonly ms: number;
  /** The longest that the page went without running a timer. */
  readonly stallMs: number;
  readonly heading: string;
}

async function timeRuns(page: Page, stepId: string, code: string, runs: number): Promise<Timing[]> {
  await page.focus(`#${stepId} .cm-content`);
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(code);
  const timings: Timing[] = [];
  while (timings.length < runs) {
    // Let the figure finish with the last result, as it has by the time a person presses Run again.
    await page.waitForTimeout(300);
    await figureSettled(page);
    timings.push(await page.locator(`#${stepId}`).evaluate(timeOneRun));
  }
  return timings;
}

/** Runs in the page. */
function timeOneRun(section: Element): Promise<Timing> {
  const start = performance.now();
  let [lastTick, stallMs] = [start, 0];
  const ticker = setInterval(() => {
    stallMs = Math.max(stallMs, performance.now() - lastTick);
    lastTick = performance.now();
  });
  section.querySelector<HTMLElement>('[data-run]')?.click();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const heading = section.querySelector('.feedback:not(.is-neutral) strong')?.textContent;
      if (!heading) return;
      observer.disconnect();
      clearInterval(ticker);
      resolve({ ms: performance.now() - start, stallMs, heading });
    });
    observer.observe(section, { childList: true, subtree: true });
  });
}

function codeOf(stepId: string, file: string): string {
  const [path = ''] = globSync(
    `lessons/*/*/exercises/+([0-9])-${stepId.replace('exercise-', '')}/${file}.{ts,js}`,
  );
  return (path.endsWith('.js') ? withoutRegions : withoutImports)(readFileSync(path, 'utf8'));
}

const { url, server } = await serveSite(SITE_FOLDER, 0, '127.0.0.1');
const browser = await launchChromium();
const page = await browser.newPage({ reducedMotion: 'reduce' });
const warm: Record<string, object> = {};
let lastStep = '';
for (const path of builtPages().filter((built) => built.startsWith('lessons/'))) {
  await page.goto(url + path);
  for (const stepId of (await stepIds(page)).filter((id) => id.startsWith('exercise-'))) {
    await openStep(page, (lastStep = stepId));
    for (const file of ['starter', 'solution']) {
      const [, ...timings] = await timeRuns(page, stepId, codeOf(stepId, file), RUNS + 1);
      if (timings.some(({ heading }) => (heading === 'Passed') !== (file === 'solution')))
        throw new Error(`The ${file} of ${stepId} got the wrong verdict.`);
      const sorted = timings.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
      warm[`${stepId} ${file}`] = { 'median ms': sorted[RUNS >> 1], 'slowest ms': sorted.at(-1) };
    }
  }
}
console.table(warm);

const stopped: Record<string, object> = {};
for (const [name, code] of Object.entries(RUNAWAYS)) {
  for (const { ms, stallMs, heading } of await timeRuns(page, lastStep, code, 1)) {
    stopped[name] = { ms: Math.round(ms), 'longest stall ms': Math.round(stallMs), heading };
  }
}
console.table(stopped);
await browser.close();
server.close();
