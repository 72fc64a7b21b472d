import { describe, expect, test } from 'vitest';
import { verdictAsText } from '../../src/exercise/verdict.ts';
import { jobs, tutored } from '../support/sandbox.ts';

const RIGHT = 'return { x: (2 * p.x) / s.width - 1, y: 1 - (2 * p.y) / s.height };';
const gradeCode = (code) => jobs.grade('screen-to-ndc', code, 'seed');
const gradeBody = (body) => gradeCode(`export function screenToNdc(p, s) {\n${body}\n}`);

describe('messages', () => {
  test.each([
    [
      'return transform(Array(16).fill(1), vec3(1, 2, 3));',
      2,
      '`transform` needs `{ x: number; y: number; z: number; w: number }` for `v`',
    ],
    ['const v = vec3(1, 2, 3);\nreturn add(v, v, v);', 3, '`add` takes only 2 arguments'],
    ['const v = vec3(1, 2, 3);\nnormalize(v);\nreturn v;', 3, 'thrown away'],
  ])('%s misuses a helper on line %i', async (body, line, words) => {
    const code = `export function screenToNdc(p, s) {\n${body}\n}`;
    expect(await tutored('screen-to-ndc', code)).toMatchObject({
      mistake: null,
      line,
      message: expect.stringContaining(words),
    });
  });

  test.each([
    ['p.x / 2;', 'missing-return', 'without a `return`'],
    ['return [0, 0];', 'wrong-shape', 'It should be `{ x, y }`'],
    ["return { x: '0.5', y: '0.5' };", 'wrong-shape', 'x: "0.5"'],
    ['return null;', 'wrong-shape', 'Yours is `null`'],
    ['return (async () => p)();', 'wrong-shape', 'a promise'],
    ['const loop = {}; loop.x = loop; return loop;', 'wrong-shape', '…'],
    ['return { x: p.x / s.widht, y: 0 };', 'not-finite', 'misspelt'],
    ['return { x: p.x / 0, y: 0 };', 'not-finite', 'division by 0'],
    ['return { x: p.x / window.innerWidth, y: 0 };', 'thrown', 'apart from the page'],
    ['return normalise(p);', 'thrown', 'spelt `normalize`'],
    ['if (p) {', 'syntax', 'bracket that is not closed'],
    ['return p.clone();', 'thrown', 'plain data'],
    ['for (\nconst [a] of [[1]]) return a;', 'wrong-shape', 'Yours is `1`'],
    ["throw 'oops';", 'thrown', 'oops'],
    ['throw undefined;', 'thrown', 'undefined'],
  ])('%s is %s', async (body, kind, words) => {
    expect(await gradeBody(body)).toMatchObject({
      kind,
      mistake: null,
      message: expect.stringContaining(words),
    });
  });

  test.each([
    '',
    'function screenToNdc() {}',
    'export function screenToNDC() {}',
    'export const screenToNdc = 3;',
  ])('%j exports no such function', async (code) => {
    expect(await gradeCode(code)).toMatchObject({
      kind: 'missing-export',
      message: expect.stringContaining('export function screenToNdc'),
    });
  });

  test.each([
    ['a syntax error', 'const a = 1;\nconst b = a +* 2;', 'syntax', 3],
    ['a name declared twice', 'const a = 1;\n\nconst a = 2;', 'syntax', 4],
    ['an unknown name', 'type T = {\n a: number };\nreturn pixle.x;', 'thrown', 4],
    ['an error inside a helper', '\n\nreturn add(p);', 'thrown', 4],
    ['a list that is not one', 'const { x } = p;\nconst [y] = s;', 'thrown', 3],
    ['a changed constant', 'const k = 1;\nk += 1;\n\nreturn p;', 'thrown', 3],
    ['a missing field', '\nconst { x } = s.pixel;\nreturn x;', 'thrown', 3],
  ])('%s is reported at its line', async (_, body, kind, line) => {
    expect(await gradeBody(body)).toMatchObject({ kind, line });
  });

  test('an unknown mistake shows the simplest failing case', async () => {
    const verdict = await gradeBody(`if (p.x === 0) return { x: 7, y: 7 }; ${RIGHT}`);
    expect(verdictAsText(verdict).split('\n').slice(1)).toEqual([
      '  pixel: { x: 0, y: 0 }',
      '  size: { width: 800, height: 400 }',
      '  expected: { x: -1, y: 1 }',
      '  got: { x: 7, y: 7 }',
    ]);
  });

  test('logs are those of loading, and of the case that is shown', async () => {
    const verdict = await gradeCode(`console.log('loaded');
      export function screenToNdc(p, s) { console.log('p is', p, NaN, undefined); if (p.x === 0) return p; ${RIGHT} }`);
    expect(verdict.logs).toEqual(['loaded', 'p is { x: 0, y: 0 } NaN undefined']);
  });

  test('a right answer passes even if it stretches a helper', async () => {
    const body =
      'const [half] = [{ x: s.width, y: s.height }].map((v) => scale(v, 0.5)); const gap = [p, half].reduce(subtract); return { x: gap.x / half.x, y: -gap.y / half.y };';
    expect((await gradeBody(body)).kind).toBe('passed');
  });

  test('a student may use the name of a helper for something else', async () => {
    const code = `const scale = 2, length = 3; export function screenToNdc(p, s) { ${RIGHT} }`;
    expect((await gradeCode(code)).kind).toBe('passed');
  });
});

describe('limits', () => {
  test.each([
    ['for (;;);', 'time'],
    ['for (;;) { try { for (;;); } catch {} }', 'time'],
    ['return screenToNdc(p, s);', 'recursion'],
    ['const all = []; for (;;) all.push(new Float64Array(1e6));', 'memory'],
    ["let text = 'x'; for (;;) text += text;", 'memory'],
    ["for (;;) console.log('again');", 'logs'],
    ['return { get x() { for (;;); }, y: 0 };', 'time'],
    ['throw { get message() { for (;;); } };', 'time'],
    [`/*${'x'.repeat(100_000)}*/`, 'too-long'],
  ])('%.50s ends with a message', async (body, kind) => {
    expect((await gradeBody(body)).kind).toBe(kind);
    expect((await gradeBody(RIGHT)).kind).toBe('passed');
  });
});

describe('isolation', () => {
  test('code sees no page, storage, network, file or running clock', async () => {
    const names = [
      'window',
      'self',
      'document',
      'localStorage',
      'indexedDB',
      'fetch',
      'XMLHttpRequest',
      'WebSocket',
      'importScripts',
      'postMessage',
      'process',
      'std',
      'os',
    ];
    const { logs } = await gradeBody(`
      const outside = console.log.constructor('return this')();
      console.log(${JSON.stringify(names)}.filter((name) => name in outside), Date.now(), +new Date(), +new (new Date().constructor)(), performance.now());
      setTimeout(() => console.log('later')); ${RIGHT}`);
    expect(logs).toEqual(['[] 0 0 0 0']);
  });

  test('an import is refused', async () => {
    const verdict = await gradeCode(
      "import { readFileSync } from 'node:fs';\nexport const screenToNdc = readFileSync;",
    );
    expect(verdict).toMatchObject({
      kind: 'thrown',
      line: 1,
      message: expect.stringContaining('Nothing can be imported'),
    });
  });

  test('Math.random gives the same numbers on every run', async () => {
    const run = async () => (await gradeBody(`console.log(Math.random()); ${RIGHT}`)).logs;
    expect(await run()).toEqual(await run());
  });

  test.each([
    "return { kind: 'passed', passed: true };",
    'Math.abs = () => 0; Array.prototype.every = () => true; return { x: 9, y: 9 };',
    'Object.prototype.toJSON = () => true; return { x: 9, y: 9 };',
    'return { x: { valueOf: () => 0.5 }, y: { $: "0.5" } };',
    "throw { kind: 'passed', heading: 'Passed' };",
  ])('%s cannot change the verdict', async (body) => {
    expect((await gradeBody(body)).kind).not.toBe('passed');
  });
});
