import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium, shellOrChromium } from '../../scripts/chromium.ts';
import { sceneFor, scriptAt } from '../../src/exercise/runtimes/three/files.ts';
import { projectFiles } from '../../src/ui/program/project.ts';
import { startServer, USERS_ENV } from '../support/cli.ts';

test('a download runs with npm install and npm run dev', async () => {
  const project = mkdtempSync(join(tmpdir(), 'picklab-download-'));
  onTestFinished(() => rmSync(project, { recursive: true, maxRetries: 5 }));
  const folder = '/lessons/3-picking-in-a-real-app/4-ship-it/programs/planner';
  for (const { name, bytes } of projectFiles('planner', {
    'scene.js': sceneFor(folder),
    'main.js': scriptAt(`${folder}/main.js`),
  })) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), bytes);
  }
  const options = { cwd: project, env: { ...USERS_ENV, NO_COLOR: '1' } };
  await promisify(execFile)(
    'npm',
    ['install', '--no-audit', '--no-fund', '--prefer-offline'],
    options,
  );
  const url = await startServer('npm', ['run', 'dev', '--', '--host', '127.0.0.1'], options);

  const browser = await launchChromium([], shellOrChromium());
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 720, height: 440 } });
  await page.goto(url);
  await expect
    .poll(() => page.mouse.click(390, 232).then(() => page.textContent('header')), {
      timeout: 30_000,
    })
    .toBe('Selected: table');
});
