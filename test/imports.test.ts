import { spawnSync } from 'node:child_process';
import {
  cpSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const { imports } = JSON.parse(readFileSync('package.json', 'utf8'));
const specifiersIn = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:\bfrom |\bimport\()'([^'?]+)'/g)].map(([, it]) => it);

test('no import leads back to its own file, not even of a type', () => {
  const cycles = [];
  const done = new Set();
  const visit = (file, way) => {
    if (way.includes(file)) return cycles.push([...way.slice(way.indexOf(file)), file].join(' → '));
    if (done.has(file)) return;
    for (const name of specifiersIn(file)) {
      const aliased = imports[name] ?? name.replace('#shared/', './lessons/shared/');
      if (/^\..*\.\w+$/.test(aliased))
        visit(join(name.startsWith('#') ? '' : dirname(file), aliased), [...way, file]);
    }
    done.add(file);
  };
  for (const file of globSync('{src,lessons}/**/*.{ts,tsx,astro}')) visit(file, []);
  expect(done.size).toBeGreaterThan(500);
  expect(cycles).toEqual([]);
});

test("a lesson's text, which the linter does not read, imports only from its own folder", () => {
  const all = globSync('lessons/*/*/lesson.mdx').flatMap(specifiersIn);
  expect(all.length).toBeGreaterThan(0);
  expect(all.filter((name) => !/^(\.\/\w|#kit\/)/.test(name))).toEqual([]);
});

/** What the linter says of these files, by their paths, in a project that has only them and our settings. */
function lint(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'picklab-lint-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const own of ['oxlint.config.ts', 'scripts/lint', 'package.json'])
    cpSync(own, join(cwd, own), { recursive: true });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  for (const [path, code] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), code);
  }
  const command = ['node_modules/oxlint/bin/oxlint', '--format', 'json', ...Object.keys(files)];
  return JSON.parse(spawnSync(process.execPath, command, { cwd }).stdout).diagnostics;
}

test.each([
  [
    'lessons/1-a/1-b',
    ['#kit/figure', '#picker', '#shared/a.ts', 'three', './a/b.ts'],
    ['../2-c/a.ts', '../../../src/index.ts', 'zod', './../a.ts'],
  ],
  [
    'lessons/1-a/1-b/exercises/1-c',
    ['../../a.ts', '../2-d/a.ts'],
    ['../../../2-c/a.ts', '../../../../shared/a.ts'],
  ],
  ['lessons/shared', ['./a.ts'], ['../1-a/1-b/a.ts']],
  ['lessons', ['#picker'], ['./1-a/1-b/a.ts', '../src/index.ts']],
  ['src/picker/a', ['../b.ts'], ['three', '../../bridge/a.ts', '../../index.ts', '#picker']],
  ['src/exercise', ['../figure/model/a.ts', 'acorn'], ['../figure/live/a.ts', '../ui/a.ts']],
])('the linter holds %s to what it may import', (folder, allowed, refused) => {
  const code = [...allowed, ...refused].map((name) => `import '${name}';`).join('\n');
  const messages = lint({ [`${folder}/new.js`]: code }).map(({ message }) => message);
  expect(messages.map((message) => /'(.+?)'/.exec(message)[1])).toEqual(refused);
});

test('the linter reads each way to import, components, tests and types', () => {
  const FAULTS = [
    ['lessons/1-a/1-b/A.astro', "---\nimport 'zod';\n---\n<p />", 'imports(one-way)'],
    ['lessons/1-a/1-b/b.ts', "export * from 'zod';", 'imports(one-way)'],
    ['lessons/1-a/1-b/c.ts', "await import('zod');", 'imports(one-way)'],
    ['src/course/a.ts', 'export const a = document;', 'eslint(no-restricted-globals)'],
    ['src/ui/a.js', 'export const a = (m) => m.invert();', 'eslint(no-restricted-properties)'],
    ['src/ui/b.ts', 'Promise.resolve();', 'typescript(no-floating-promises)'],
    ['src/ui/c.ts', 'export function a() {}', 'typescript(explicit-function-return-type)'],
    ['test/a.test.ts', 'const a = 1;', 'eslint(no-unused-vars)'],
  ];
  expect(
    lint(Object.fromEntries(FAULTS))
      .map(({ filename, code }) => `${filename} ${code}`)
      .sort(),
  ).toEqual(FAULTS.map(([path, , code]) => `${path} ${code}`));
});
