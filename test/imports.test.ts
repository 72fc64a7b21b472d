import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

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

test.each([
  [
    '1-a/1-b',
    ['#kit/figure', '#picker', '#shared/a.ts', 'three', './a/b.ts'],
    ['../2-c/a.ts', '../../../src/index.ts', 'zod', './../a.ts'],
  ],
  [
    '1-a/1-b/exercises/1-c',
    ['../../a.ts', '../2-d/a.ts'],
    ['../../../2-c/a.ts', '../../../../shared/a.ts'],
  ],
  ['shared', ['./a.ts'], ['../1-a/1-b/a.ts']],
  ['.', ['#picker'], ['./1-a/1-b/a.ts', '../src/index.ts']],
])('the linter holds lessons/%s to the kit', async (folder, allowed, refused) => {
  const code = [...allowed, ...refused].map((name) => `import '${name}';`).join('\n');
  const [{ messages }] = await new ESLint().lintText(code, {
    filePath: `lessons/${folder}/new.js`,
  });
  expect(messages.map(({ message }) => /'(.+?)'/.exec(message)[1])).toEqual(refused);
});
