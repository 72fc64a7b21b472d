// Right code is not refused for ordinary JavaScript, and an error is never given a false cause.
import { describe, expect, test } from 'vitest';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { assembleForSandbox } from '../../src/exercise/ownPicker/assemble.ts';
import { jobs } from '../support/sandbox.ts';

const RIGHT = 'return { x: (2 * p.x) / s.width - 1, y: 1 - (2 * p.y) / s.height };';
const codeWith = (body) => `export function screenToNdc(p, s) {\n${body}\n${RIGHT}\n}`;
const gradeCode = (code) => jobs.grade('screen-to-ndc', code, 'seed');
const gradeWith = (body) => gradeCode(codeWith(body));

describe('right code passes', () => {
  test("with every method of Node's console", async () => {
    const names = Object.keys(await import('node:console')).filter(
      (name) => !/^(_|[A-Z]|context|default)/.test(name),
    );
    expect(names).toContain('assert');
    const calls = names.map((name) => `console.${name}('a');`).join('');
    expect(await gradeWith(calls)).toMatchObject({ kind: 'passed' });
  });

  test.each([
    'const start = performance.now(); performance.mark("a"); performance.measure("b", "a");',
    'new Date().toISOString(); new Date(2020, 1).getFullYear(); Date();',
    'clearTimeout(setTimeout(() => {})); queueMicrotask(() => {});',
    'console.log(Symbol(), 1n, new DataView(new ArrayBuffer(1)), { get x() { throw 1; } });',
    'p = structuredClone(p); s = Object.freeze(Object.assign(Object.create(null), s));',
    'enum Axis { X } p = [p].values().map((it) => it satisfies object).toArray().at(Axis.X)!;',
  ])('with %s', async (body) => {
    expect(await gradeWith(body)).toMatchObject({ kind: 'passed' });
  });

  test.each(['#!/usr/bin/env node\n', '\uFEFF#!/usr/bin/env node\r\n'])(
    'after the first line %j, also as a stage of a picker',
    async (first) => {
      const code = first + codeWith('');
      expect(await gradeCode(code)).toMatchObject({ kind: 'passed' });
      expect(await gradeCode(first + codeWith('nothing;'))).toMatchObject({ line: 3 });
      const stages = { screenToNdc: { code, functionName: 'screenToNdc' } };
      expect(assembleForSandbox(stages)).toBeTypeOf('string');
    },
  );

  test.each([
    ['project-point', 'clip.w <= 0', 'clip.w <= EPSILON'],
    ['ray-sphere', />= 0/g, '>= -EPSILON'],
    ['ray-box', 'd === 0', 'Math.abs(d) < EPSILON / 100'],
    ['ray-triangle', />= 0/g, '>= -EPSILON'],
    ['ray-triangle', '<= 1', '<= 1 + EPSILON'],
    ['area-test', 't < 0', 't < -EPSILON'],
    ['grid-walk', 'speed === 0', 'Math.abs(speed) < EPSILON'],
    ['ray-segment', 'dot(v, v) === 0', 'dot(v, v) < EPSILON / 100'],
    ['marquee', 'clip.w <= 0', 'clip.w <= EPSILON'],
    ['drag-with-offset', 'direction.y === 0', 'Math.abs(direction.y) < EPSILON'],
  ])('in %s, with an epsilon beside %s', async (id, exact, loose) => {
    const code = exerciseById(id).solutionCode.replace(exact, loose);
    expect(code).toContain('EPSILON');
    expect(await jobs.grade(id, `const EPSILON = 1e-4;${code}`, 'seed')).toMatchObject({
      kind: 'passed',
    });
  });
});

test('console shows failed assertions, titles of groups and counts', async () => {
  const { logs } = await gradeWith(`console.assert(true, 'no'); console.assert(0, 'yes', 1);
    console.group('title'); console.groupEnd(); console.count(); console.count();`);
  expect(logs).toEqual(['Assertion failed: yes 1', 'title', 'default: 1', 'default: 2']);
});

test('structuredClone copies as the real one does', async () => {
  const check = () => {
    const shared = { n: NaN };
    const all = { list: [shared, shared], map: new Map([[1, shared]]), set: new Set([shared]) };
    Object.assign(all, { all, bytes: Uint8Array.of(1, 2).subarray(1), date: new Date(5) });
    const copy = structuredClone(all);
    const [first, second] = copy.list;
    all.bytes[0] = 9;
    const same = [second, copy.map.get(1), ...copy.set, shared].map((it) => it === first);
    return [...same, copy.all === copy, first.n, ...copy.bytes, copy.date.getTime()].join();
  };
  expect((await gradeWith(`console.log((${check})());`)).logs).toEqual([check()]);
});

describe('the cause of an error', () => {
  test.each([
    ['const q = p.add(s);', 'Write `add(a, b)`, not `a.add(b)`.'],
    ['return p.add(\n  vec3(1, Math.abs(2), 3), // (\n);', 'Write `add(a, b)`, not `a.add(b)`.'],
    ['return vec3(1, 2, 3)\n  .normalize()', 'Write `normalize(a)`, not `a.normalize()`.'],
    ['const é = "😀"; p.applyMatrix4(s);', 'Use the helpers.'],
    ['const y = 1 - 2(p.y);', 'write `*` between them.'],
    ['return (p.x + 1)(p.y);', 'write `*` between them.'],
    ['const own = { add: (n) => n }; own.add(0.5(p.y));', 'write `*` between them.'],
    ['return p.x < 0 ? p.add(s) : 2(p);', 'write `*` between them.'],
    ['[p].map((v) => v.dot(Math.abs(1)));', 'Write `dot(a, b)`, not `a.dot(b)`.'],
    ['const k = 2; k(p.y);', '`k` is called here, but it holds no function.'],
    ['const scale = 2; return scale(p, scale);', 'hides the helper.'],
    ['Math.clamp(p.x, 0, 1);', '`Math` has no function `clamp`.'],
    ['[].append(p);', '`.append` has no such method.'],
    ['const hit = null; hit.t;', 'Something here is `null`'],
  ])('in %j is told', async (body, words) => {
    const { kind, message } = await gradeWith(body);
    expect([kind, message]).toEqual(['thrown', expect.stringContaining(words)]);
    expect(message.includes('`a.')).toBe(words.includes('`a.'));
  });

  test.each([
    ['[1].map(3);', 'TypeError: not a function.'],
    ['const all = [p]; all[0](s);', 'TypeError: not a function.'],
    ['throw new Error("not a function");', 'Error: not a function.'],
    ['Object.freeze(p).x = 1;', "TypeError: 'x' is read-only."],
    ['throw null;', 'Error: null.'],
    ['JSON.parse("{");', expect.stringMatching(/^SyntaxError/)],
  ])('in %j is not guessed', async (body, message) => {
    expect(await gradeWith(body)).toMatchObject({ kind: 'thrown', message });
  });

  test.each([
    '// { normalize(p);',
    'function add(list, item) { list.push(item); } add([], p);',
    'const scale = (v) => { v.x *= 2; }; scale(p);',
  ])('%j drops no result of a helper', async (body) => {
    const { kind, message } = await gradeWith(`${body}\nreturn { x: 7, y: p.y };`);
    expect([kind, message]).toEqual(['wrong', expect.not.stringContaining('without using')]);
  });

  test.each([
    '// Not event.touches[0].\nreturn event.spot.clientX;',
    'const resting = event.touches[0]; return rect.corner.x;',
  ])('in %j is not the wrong list of touches', async (body) => {
    const code = `export function releaseNdc(event, rect) {\n${body}\n}`;
    expect(await jobs.grade('repair-on-a-tablet', code, 'seed')).toMatchObject({
      kind: 'thrown',
      mistake: null,
    });
  });

  test.each(['1e-9', '1e-4', '0.001', '0.01'])(
    'a fixed tolerance of %s on areas is named',
    async (limit) => {
      const code = exerciseById('area-test').solutionCode.replace(
        /(area\w) < 0/g,
        `$1 < -${limit}`,
      );
      expect((await jobs.grade('area-test', code, 'seed')).mistake).toBe('fixed-tolerance');
    },
  );
});
