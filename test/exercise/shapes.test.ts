// Every solution's right result, then spoilt or dressed up on its way out of the real sandbox.
import { describe, expect, test } from 'vitest';
import { exerciseById, PLAIN_EXERCISES } from '../../src/exercise/manifest.ts';
import { jobs } from '../support/sandbox.ts';

/** `change` runs in the sandbox, on each part of the result from the inside out. */
function gradeChanged({ id, functionName, solutionCode }, change) {
  const code = `${solutionCode.replace(`export function ${functionName}`, 'function solve')}
    const change = ${change};
    const walk = (value) => change(
      Array.isArray(value) ? value.map(walk)
      : value && typeof value === 'object'
        ? Object.fromEntries(Object.entries(value).map(([key, field]) => [key, walk(field)]))
        : value);
    export const ${functionName} = (...args) => walk(solve(...args));`;
  return jobs.grade(id, code, 'seed');
}

/** One exercise for each form of answer. */
const FORMS = [
  ...new Map(PLAIN_EXERCISES.map((exercise) => [exercise.answer.form, exercise])).values(),
];
const LISTS = FORMS.filter(({ answer }) => answer.form.includes('['));
const RECORDS = FORMS.filter(({ answer }) => answer.form.includes('{'));

const eachNumber = (text) => `(v) => (typeof v === 'number' ? ${text} : v)`;
const eachList = (text) => `(v) => (Array.isArray(v) ? ${text} : v)`;
const eachRecord = (text) => `(v) => (v?.constructor === Object ? ${text} : v)`;

describe.each([
  ['numbers as text', FORMS, eachNumber('String(v)'), 'wrong-shape'],
  ["numbers in the sandbox's own wrapping", FORMS, eachNumber('{ $: String(v) }'), 'wrong-shape'],
  ['NaN', FORMS, eachNumber('NaN'), 'not-finite'],
  ['holes', LISTS, eachList('Array(v.length)'), 'wrong-shape'],
  ['undefined entries', LISTS, eachList('v.map(() => {})'), 'wrong-shape'],
  [
    'a hole at the end',
    LISTS,
    eachList('Object.assign(v, { length: v.length + 1 })'),
    'wrong-shape',
  ],
  ['a Set for a list', LISTS, eachList('new Set(v)'), 'wrong-shape'],
  [
    'a missing field',
    RECORDS,
    eachRecord('Object.fromEntries(Object.entries(v).slice(1))'),
    'wrong-shape',
  ],
])('a result with %s', (_, exercises, change, kind) => {
  test.each(exercises)('is refused in $id, and no mistake is named', async (exercise) => {
    expect(await gradeChanged(exercise, change)).toMatchObject({ kind, mistake: null });
  });
});

describe.each([
  ['an extra entry', eachList('[...v, ...v.slice(-1)]')],
  ['a missing entry', eachList('v.slice(1)')],
])('a list with %s', (_, change) => {
  test.each(LISTS)('is refused in $id', async (exercise) => {
    expect(['wrong', 'wrong-shape', 'mistake']).toContain(
      (await gradeChanged(exercise, change)).kind,
    );
  });
});

const withGetters = (base) =>
  eachRecord(`new (Object.keys(v).reduce(
    (Base, key) => class extends Base { get [key]() { return v[key]; } },
    class extends ${base} { get unused() { throw new Error('It was read.'); } }))()`);

describe.each([
  ['getters of a class', RECORDS, withGetters('Object')],
  ['getters of a typed array', RECORDS, withGetters('Float64Array')],
  ['extra fields', RECORDS, eachRecord('{ ...v, $: "a", note: NaN, get broken() { throw 1; } }')],
  ['typed arrays', LISTS, eachList("typeof v[0] === 'number' ? Float64Array.from(v) : v")],
])('a right result with %s', (_, exercises, change) => {
  test.each(exercises)('passes in $id', async (exercise) => {
    expect(await gradeChanged(exercise, change)).toMatchObject({ kind: 'passed' });
  });
});

test('NaN in an extra field is not blamed for a wrong result', async () => {
  const change = eachRecord('{ ...v, x: 7, note: NaN }');
  expect((await gradeChanged(exerciseById('screen-to-ndc'), change)).kind).toBe('wrong');
});

test.each([
  ['list.flat()', 'flat-list'],
  ['Uint16Array.from(list.flat())', 'flat-list'],
  ['new Array(list.length)', null],
  ['new Array(3 * list.length).fill(0)', null],
  ['[0, 1, 2]', null],
])('%s for the triangles of a grid is named %s', async (result, mistake) => {
  const code = `${exerciseById('grid-indices').solutionCode.replace('export ', '')}
    export default (...args) => { const list = gridIndices(...args); return ${result}; };`;
  expect((await jobs.grade('grid-indices', code, 'seed')).mistake).toBe(mistake);
});
