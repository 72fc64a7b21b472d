import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { EXERCISES, exerciseById } from '../../src/exercise/manifest.ts';
import { picklab } from '../support/cli.ts';

const cwd = mkdtempSync(join(tmpdir(), 'picklab-check-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const SOLUTION = `// Größe, in pixels\n${exerciseById('screen-to-ndc').solutionCode}`;

function check(contents) {
  writeFileSync(join(cwd, 'mine.ts'), contents);
  const { status, stdout } = picklab(['check', 'screen-to-ndc', 'mine.ts', '--json'], { cwd });
  return { status, ...JSON.parse(stdout) };
}

test.each([
  ['UTF-8', SOLUTION],
  ['a byte-order mark and CRLF', `\ufeff${SOLUTION.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${SOLUTION}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${SOLUTION}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from(SOLUTION, 'utf16le')],
  ['a Windows code page', Buffer.from(SOLUTION, 'latin1')],
])('a solution saved with %s passes', (_, contents) => {
  expect(check(contents)).toEqual({
    status: 0,
    passed: true,
    mistake: null,
    mistakes: [],
    line: null,
    message: expect.stringContaining('Passed'),
  });
});

test('a slip has its line', () => {
  expect(
    check('export function screenToNdc(pixel, size) {\n  return { x: pixel.x / size.w, y: 0 };\n}'),
  ).toMatchObject({
    mistakes: [],
    line: 2,
    message: expect.stringContaining('`size.w` does not exist'),
  });
});

test('a known mistake is named, and logs stay out of the JSON', () => {
  const code = SOLUTION.replace(
    '1 - (2 * pixel.y) / size.height',
    '(console.log("hello"), (2 * pixel.y) / size.height - 1)',
  );
  expect(check(code)).toMatchObject({
    status: 1,
    passed: false,
    mistake: 'no-flip',
    mistakes: ['no-flip'],
  });
  expect(picklab(['check', 'screen-to-ndc', 'mine.ts'], { cwd }).stdout).toMatch(
    /^log: hello\ny is not flipped/,
  );
});

test('line numbers hold in a file with CRLF', () => {
  expect(check('\r\n\r\nexport const screenToNdc = () => nothing;\r\n').message).toContain(
    'on line 3',
  );
});

test.each([
  [
    'a built-in that never yields',
    'export const screenToNdc = () => new Array(2 ** 32 - 1).lastIndexOf(1) + [].indexOf.call({ length: 2 ** 50 }, 1);',
    'did not finish',
  ],
  ['a huge file', Buffer.alloc(5_000_000, ' '), 'too long'],
  [
    'a file that is not text',
    Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]),
    'cannot be read',
  ],
])('%s fails with a message', (_, contents, words) => {
  expect(check(contents)).toMatchObject({
    status: 1,
    mistake: null,
    message: expect.stringContaining(words),
  });
});

test('lists the exercises', () => {
  expect(JSON.parse(picklab(['exercises', '--json']).stdout).map(({ id }) => id)).toEqual(
    EXERCISES.map(({ id }) => id),
  );
  expect(picklab(['exercises']).stdout).toMatch(/^screen-to-ndc +Pixel to NDC/m);
});

test('a starter file type-checks by itself, passes once solved, and is never overwritten', () => {
  const { starterCode, solutionCode } = exerciseById('any-camera');
  expect(picklab(['starter', 'any-camera', 'ray.ts'], { cwd }).status).toBe(0);
  expect(picklab(['check', 'any-camera', 'ray.ts'], { cwd }).status).toBe(1);

  const solved = readFileSync(join(cwd, 'ray.ts'), 'utf8').replace(starterCode, solutionCode);
  writeFileSync(join(cwd, 'ray.ts'), solved);
  execFileSync(
    process.execPath,
    [resolve('node_modules/typescript-native/bin/tsc'), '--strict', '--noEmit', 'ray.ts'],
    { cwd },
  );
  expect(picklab(['starter', 'any-camera', 'ray.ts'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already exists'),
  });
  expect(picklab(['check', 'any-camera', 'ray.ts'], { cwd }).status).toBe(0);
});

test.each([
  [['check'], 'Name one exercise and one file'],
  [['check', 'screen-to-ndc', 'a.ts', 'b.ts'], 'Name one exercise and one file'],
  [['check', 'screen-to-nc', 'a.ts'], 'no exercise "screen-to-nc"'],
  [['check', 'screen-to-ndc', 'missing.ts'], 'no such file'],
  [['check', 'screen-to-ndc', '.'], 'it is a folder'],
  [['starter'], 'Name one exercise'],
])('picklab %j is a wrong call', (args, message) => {
  expect(picklab(args, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('a program is checked like a function, from its starter to a pass', () => {
  const { solutionCode } = exerciseById('first-pick');
  const starter = picklab(['starter', 'first-pick']).stdout;
  expect(starter).toContain('// export const shapes');
  const verdicts = [starter, solutionCode.replace('clientY', 'pageY'), solutionCode].map((code) => {
    writeFileSync(join(cwd, 'main.js'), code);
    const { status, stdout } = picklab(['check', 'first-pick', 'main.js', '--json'], { cwd });
    return [status, JSON.parse(stdout).mistake];
  });
  expect(verdicts).toEqual([
    [1, null],
    [1, 'page-coordinates'],
    [0, null],
  ]);
});
