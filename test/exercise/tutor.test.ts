import { describe, expect, test } from 'vitest';
import { stepsAt } from '../../src/exercise/diagnosis/values.ts';
import { exerciseById, PLAIN_EXERCISES } from '../../src/exercise/manifest.ts';
import { argumentsOf, packedArguments } from '../../src/exercise/runtimes/plain/arguments.ts';
import { record } from '../../src/exercise/runtimes/plain/explain.ts';
import { isSame } from '../../src/exercise/answers.ts';
import { alternativeOf } from '../support/exercises.ts';
import { engine, jobs, tutored } from '../support/sandbox.ts';

/** The solution, with each text replaced by the next. */
function edited(id, ...edits) {
  let code = exerciseById(id).solutionCode;
  for (let i = 0; i < edits.length; i += 2) {
    expect(code).toContain(edits[i]);
    code = code.replace(edits[i], edits[i + 1]);
  }
  return code;
}
const lineWith = (code, text) => code.slice(0, code.indexOf(text)).split('\n').length;

describe('two mistakes at once', () => {
  const UNFLIPPED = ['1 - (2 * pixel.y) / size.height', '(2 * pixel.y) / size.height - 1'];

  test.each([
    [
      'screen-to-ndc',
      [...UNFLIPPED, /pixel\.(.)/g, '(pixel.$1 + 0.5)'],
      ['half-pixel-added', 'no-flip'],
    ],
    [
      'project-point',
      ['(1 - ndc.y)', '(1 + ndc.y)', 'clip.w <= 0', 'false'],
      ['behind-the-eye', 'no-flip'],
    ],
    [
      'view-to-world',
      ['invert(viewFromWorld)', 'viewFromWorld', 'transformDirection', 'transformPoint'],
      ['direction-as-point', 'view-not-inverted'],
    ],
    [
      'ray-triangle',
      ['u + v <= 1', 'u <= 1 && v <= 1', ' && t >= 0', ''],
      ['hits-behind', 'no-sum-test'],
    ],
    [
      'nearest-hits',
      ['first.t - second.t', 'second.t - first.t', '.slice(0, limit)', ''],
      ['farthest-first', 'limit-ignored'],
    ],
    [
      'grid-size',
      ['columns * rows', 'cells', '2 * cells', 'cells'],
      ['one-triangle', 'vertices-miscounted'],
    ],
  ])('in %s are both named', async (id, [a, b, c, d], names) => {
    const code = edited(id, a, b).replace(c, d);
    const { mistake, mistakes, heading, also } = await tutored(id, code);
    expect(mistakes.toSorted()).toEqual(names);
    expect([mistake, also.length]).toEqual([mistakes[0], 1]);
    expect(heading).not.toMatch(/Probably/);
  });

  test('what is right is praised only while no second mistake spoils it', async () => {
    const unchecked = ['clip.w <= 0', 'false'];
    const alone = await tutored('project-point', edited('project-point', ...unchecked));
    expect(alone.message).toMatch(/^Everything in front is right\. But behind the eye/);
    const both = await tutored(
      'project-point',
      edited('project-point', ...unchecked, '(1 - ndc.y)', '(1 + ndc.y)'),
    );
    expect([both, ...both.also].map(({ message }) => message).join()).not.toMatch(/is right/);
  });

  test('a known one beside an unknown one is named as probable', async () => {
    const code = edited('screen-to-ndc', ...UNFLIPPED, 'size.width - 1', 'size.width - 7');
    expect(await tutored('screen-to-ndc', code)).toMatchObject({
      mistakes: ['no-flip'],
      heading: 'Probably: y is not flipped',
    });
  });

  test('an unknown one alone gets no name', async () => {
    const code = edited('screen-to-ndc', 'size.width - 1', 'size.width - 7');
    expect(await tutored('screen-to-ndc', code)).toMatchObject({
      kind: 'wrong',
      mistakes: [],
      line: null,
    });
  });
});

describe('a slip is found at its line', () => {
  test.each([
    [
      'missing-field',
      'ray-sphere',
      'ray.direction',
      'ray.dir',
      '`ray.dir` does not exist; `ray` has `origin` and `direction`.',
    ],
    [
      'vector-arithmetic',
      'ray-sphere',
      'subtract(centre, ray.origin)',
      'centre - ray.origin',
      'Use `subtract`',
    ],
    ['caret-for-power', 'ray-sphere', 'radius * radius', '(radius ^ 2)', 'write `**`'],
    [
      'not-a-number',
      'normal-to-world',
      'return normalize(',
      'return scale(objectNormal, Math.sqrt(-1)) ?? normalize(',
      'gives NaN',
    ],
    ['missing-times', 'screen-to-ndc', '(2 * pixel.x)', '2(pixel.x)', 'To multiply, write `*`'],
    [
      'missing-brackets',
      'screen-to-ndc',
      '(2 * pixel.x) / size.width - 1',
      'pixel.x - size.width / size.width',
      'is just 1',
    ],
    [
      'copied-line',
      'move-cursor',
      'cursor.y + movement.y',
      'cursor.y + movement.x',
      'left unchanged',
    ],
    [
      'for-in',
      'visible-hits',
      'return hits.filter(isDrawn)',
      'for (const hit in hits) isDrawn(hit); return hits',
      '`for…of`',
    ],
    ['dropped-result', 'nearest-hits', 'hits.sort(', 'hits.toSorted(', 'thrown away'],
    [
      'missing-return',
      'ray-sphere',
      'return tMid + half >= 0 ? tMid + half : null;',
      'tMid + half;',
      'needs a `return`',
    ],
    [
      'bad-index',
      'min-of-three',
      'return b <= c ? b : c;',
      'return Math.min([b, c][1], [b, c][2]);',
      'numbered 0 to 1',
    ],
    [
      'wrong-comparison',
      'nearest-hits',
      'first.t - second.t',
      'first.t > second.t',
      'Subtract instead',
    ],
    [
      'wrong-result',
      'world-to-object',
      'direction: transformDirection',
      'dir: transformDirection',
      'has no `direction`',
    ],
    [
      'wrong-argument',
      'world-to-object',
      'transformPoint(undo, origin)',
      'transformPoint(origin, undo)',
      'needs a matrix',
    ],
    [
      'misplaced-statement',
      'ray-sphere',
      'if (k > radius) return',
      'if (k > radius); return',
      'semicolon',
    ],
    [
      'unset-variable',
      'ndc-to-view',
      'const focalY = entry(projection, 1, 1);',
      'let focalY;',
      'declared with no value',
    ],
    [
      'endless-loop',
      'min-of-three',
      'return b <= c ? b : c;',
      'while (b !== c + 0.123) b++;',
      'never ends',
    ],
  ])('%s', async (kind, id, right, wrong, words) => {
    const code = edited(id, right, wrong);
    const verdict = await tutored(id, code);
    expect(verdict).toMatchObject({ slip: { kind }, line: lineWith(code, wrong) });
    expect(verdict.message).toContain(words);
  });

  test.each([
    [
      'wrong-operator',
      'id-to-bytes',
      '(id)',
      'return { r: id >> 16, g: (id >> 8) && 255, b: id & 255 };',
      'write one `&`',
    ],
    [
      'missing-brackets',
      'grid-size',
      '(columns, rows)',
      'return { vertices: columns * rows, cells: columns - 1 * rows, triangles: 0 };',
      'only the 1',
    ],
    [
      'wrong-argument',
      'diffuse-shade',
      '(normal, sun)',
      'return Math.min(0, Math.max(1, dot(normal, sun)));',
      'is always 0',
    ],
    [
      'shared-object',
      'grid-walk',
      '()',
      'const cell = { row: 0, column: 0 }, all = []; while (cell.row++ < 3) all.push(cell); return all;',
      'Add a copy',
    ],
  ])('%s, in a form that cannot work', async (kind, id, parameters, body, words) => {
    const verdict = await tutored(
      id,
      `export function ${exerciseById(id).functionName}${parameters} {\n${body}\n}`,
    );
    expect(verdict).toMatchObject({ slip: { kind }, line: 2 });
    expect([verdict, ...(verdict.also ?? [])].map(({ message }) => message).join()).toContain(
      words,
    );
  });

  test('and the instructor gets its kind and its line, with the mark that the verdict alone gives', async () => {
    const code = edited('ray-sphere', 'ray.direction', 'ray.dir');
    expect(await jobs.regrade('ray-sphere', code, 'seed', 'salt')).toMatchObject({
      outcome: 'wrong',
      findings: ['slip-missing-field'],
      text: expect.stringContaining(
        `on line ${lineWith(code, 'ray.dir')}. \`ray.dir\` does not exist`,
      ),
    });
  });

  test('and a right line that only looks like a careless copy is not blamed', async () => {
    const code = `export function matrixFromAxes(xAxis, yAxis, zAxis, origin) {
      const m = [];
      m.push(xAxis.x, xAxis.y, xAxis.z, 0);
      m.push(yAxis.x, yAxis.y, yAxis.z, 0);
      m.push(zAxis.x, zAxis.y, zAxis.z, 0);
      m.push(origin.x, origin.y, origin.z, 2);
      return m;
    }`;
    const { kind, slip } = await tutored('matrix-from-axes', code);
    expect([kind, slip?.line]).toEqual(['wrong', undefined]);
  });

  test('but right code passes whatever it looks like', async () => {
    const code = edited(
      'ray-sphere',
      'if (k > radius)',
      'normalize(centre); ray.dir + centre; if (k > radius)',
    );
    expect(await tutored('ray-sphere', code)).toMatchObject({ kind: 'passed', line: null });
  });
});

describe('values', () => {
  test("stand at their lines, and the first of the lesson's that is missing is marked", async () => {
    const code = edited('ray-sphere', 'pointAt(ray, tMid), centre', 'ray.origin, centre');
    const { turns, waypoints } = await tutored('ray-sphere', code);
    expect(turns).toHaveLength(1);
    expect(turns[0]).toContainEqual({ line: lineWith(code, 'const k'), name: 'k', value: '5' });
    expect(waypoints.map(({ value }) => value)).toEqual(['5', '0', '2']);
  });

  test('follow a loop turn by turn', async () => {
    const code = `export function minOfThree(a, b, c) {
      let least = -100;
      for (const each of [a, b, c])
        least = least - 1;
      return least;
    }`;
    const { turns } = await tutored('min-of-three', code);
    expect(turns.map((turn) => turn.find(({ line }) => line === 4).value)).toEqual([
      '-101',
      '-102',
      '-103',
    ]);
  });

  test("of the lesson's that the code lacks are told from those that it has", async () => {
    const code = edited('project-point', 'transform(V, world)', 'transform(invert(V), world)');
    const { waypoints } = await tutored('project-point', code);
    expect(waypoints.map(({ label, isMatched }) => [label, isMatched]).slice(0, 2)).toEqual([
      ['The point in the world', true],
      ['The point in view space', false],
    ]);
  });
});

describe.each(PLAIN_EXERCISES)('$id', (exercise) => {
  const cases = exercise.cases.slice(0, 2);
  const recordings = (code) =>
    Promise.all(
      exercise.cases.map(
        async (it) =>
          (await record(exercise, code, packedArguments(exercise, it), engine)).recording,
      ),
    );

  test('gives the same result while it is watched', async () => {
    for (const code of [exercise.solutionCode, alternativeOf(exercise)])
      for (const testCase of cases) {
        const packed = packedArguments(exercise, testCase);
        const { recording } = await record(exercise, code, packed, engine);
        const expected = exercise.solution(...argumentsOf(exercise, testCase));
        // A class's getters run after the function has returned.
        const returned = recording.steps.findLast(({ value }) => exercise.answer.fits(value));
        expect(isSame(exercise, returned?.value, expected)).toBe(true);
      }
  });

  test('labels only values that its solution has', async () => {
    const ours = await recordings(exercise.solutionCode);
    const unknown = Object.keys(exercise.values ?? {}).filter((key) =>
      ours.every((it) => stepsAt(key, it).length === 0),
    );
    expect(unknown).toEqual([]);
  });
});
