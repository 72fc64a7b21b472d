// Installs the package into an empty project, as a user would.
import { execFile, execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { builtPages } from '../../scripts/sitePages.ts';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { startServer, USERS_ENV } from '../support/cli.ts';

const scratch = mkdtempSync(join(tmpdir(), 'picklab-'));
afterAll(() => rmSync(scratch, { recursive: true }));

// Only the git URL is built, so only it gets this.
const env = { ...USERS_ENV, BASE_PATH: '/courses/picking' };
const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout;

/** A repository of the files as they stand, committed or not. */
async function copyOfSource(name) {
  const folder = join(scratch, name);
  const files = execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard'], {
    encoding: 'utf8',
  });
  for (const file of files.split('\n').filter(existsSync)) cpSync(file, join(folder, file));
  return folder;
}

const SOURCES = {
  async 'a packed file'() {
    // Packing would build again, under the browser tests' feet. The git URL covers the build.
    const folder = await copyOfSource('to-pack');
    for (const built of ['dist/lib', 'dist/cli', 'dist/site'])
      cpSync(built, join(folder, built), { recursive: true });
    await run(folder, 'npm', 'pkg', 'delete', 'scripts.prepare');
    return join(folder, (await run(folder, 'npm', 'pack', '--silent')).trim());
  },
  async 'a git URL'() {
    const folder = await copyOfSource('repository');
    await run(folder, 'git', 'init');
    await run(folder, 'git', 'add', '.');
    await run(
      folder,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.invalid',
      'commit',
      '-qm',
      'Test',
    );
    return `git+${pathToFileURL(folder).href}`;
  },
};

const PROGRAM = `
import * as THREE from 'three';
import { Picker, pointerToNdc } from 'picklab';
import { readHeightmap } from 'picklab/terrain';

const camera = new THREE.PerspectiveCamera(90, 2, 1, 100);
camera.position.z = 5;
camera.updateMatrixWorld();
const picker = new Picker();
picker.setFromCamera(new THREE.Vector2(0.5, 0.5), camera);
const hits: THREE.Intersection[] = picker.intersectObject(new THREE.Mesh(new THREE.PlaneGeometry(30, 30)));
console.log(hits[0].distance.toFixed(6), typeof pointerToNdc);
const zip = Uint8Array.of(${zipSync({ 'tiny.r8': Uint8Array.of(1, 2, 3, 4) }).join()});
const { columns, samples } = await readHeightmap(zip, 'tiny.zip');
console.log(columns, samples.join());
// @ts-expect-error The types are real, not any.
picker.firstHitOnly = 'yes';
`;

/** Users have either version of TypeScript. */
const COMPILERS = { 'a packed file': 'typescript', 'a git URL': 'typescript-native' };

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const project = join(scratch, `project from ${source}`);
  beforeAll(async () => {
    const { three } = JSON.parse(readFileSync('package.json', 'utf8')).devDependencies;
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    const packages = [await SOURCES[source](), `three@${three}`];
    await run(
      project,
      'npm',
      'install',
      '--no-audit',
      '--no-fund',
      '--prefer-offline',
      ...packages,
    );
  }, 600_000);

  test('npx picklab serve serves every page and its scripts', async () => {
    const url = await startServer('npx', ['--no', 'picklab', 'serve', '--port', '0'], {
      cwd: project,
      env,
    });
    const base = source === 'a git URL' ? '/courses/picking/' : '/';
    expect(new URL(url).pathname).toBe(base);
    const missing = await (await fetch(`${url}no/such/page/`)).text();
    const [, style] = /rel="stylesheet" href="([^"]+)"/.exec(missing);
    expect(style.startsWith(`${base}_astro/`)).toBe(true);
    expect((await fetch(new URL(style, url))).status).toBe(200);
    for (const path of builtPages()) {
      const response = await fetch(url + path);
      expect(response.status, path).toBe(200);
      const [, script] = /<script type="module" src="([^"]+)"/.exec(await response.text());
      expect((await fetch(new URL(script, url + path))).status).toBe(200);
    }
  });

  test('brings only what the library imports', async () => {
    const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
    const imported = globSync('dist/lib/**/*.js').flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'((?:@[^/]+\/)?\w[^/']*)/g)].map(
        ([, name]) => name,
      ),
    );
    expect(new Set(imported)).toEqual(new Set([...Object.keys(dependencies), 'three']));
    expect(existsSync(join(project, 'node_modules/zod'))).toBe(false);
  });

  test('npx picklab check grades a file', async () => {
    writeFileSync(join(project, 'mine.ts'), exerciseById('screen-to-ndc').solutionCode);
    expect(
      await run(project, 'npx', '--no', 'picklab', 'check', 'screen-to-ndc', 'mine.ts'),
    ).toContain('Passed');
  });

  test('Picker and readHeightmap import, with types', async () => {
    writeFileSync(join(project, 'main.ts'), PROGRAM);
    await run(
      project,
      'node',
      resolve('node_modules', COMPILERS[source], 'bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      '--skipLibCheck',
      'main.ts',
    );
    expect(await run(project, 'node', 'main.js')).toBe('7.500000 function\n2 1,2,3,4\n');
  });
});
