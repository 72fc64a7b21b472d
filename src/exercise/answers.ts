// The kinds of value that an exercise can ask for, and when two of them are the same.
import type { Ray } from '../picker/ray.ts';
import { normalize, type Vec2, type Vec3 } from '../picker/vector.ts';

export interface AnswerKind<Value> {
  /** For messages, such as `{ x, y }`. */
  readonly form: string;
  /** Said beside a failing case, where the expected value is not the only right one. */
  readonly remark?: string;
  /** The names of its fields, at any depth. The sandbox reads these even where they are getters. */
  readonly fields?: readonly string[];
  /** Extra fields do no harm. */
  fits(value: unknown): value is Value;
  same(got: Value, expected: Value): boolean;
}

/** Wide enough for any order of operations, and far below the smallest real mistake. */
const TOLERANCE = 1e-5;

export const NUMBER: AnswerKind<number> = {
  form: 'a number',
  fits: (value) => typeof value === 'number',
  // No right answer is NaN or infinite, but a known mistake's may be.
  same: (got, expected) =>
    Object.is(got, expected) ||
    (Number.isFinite(expected) &&
      Math.abs(got - expected) <= TOLERANCE * Math.max(1, Math.abs(expected))),
};

/** For counts and ids, which may be large, and yet must not be off by one. */
export const WHOLE_NUMBER: AnswerKind<number> = {
  ...NUMBER,
  same: (got, expected) => got === expected || Object.is(got, expected),
};

export function record<Value>(fields: {
  readonly [Key in keyof Value]: AnswerKind<Value[Key]>;
}): AnswerKind<Value> {
  const keys = Object.keys(fields) as (keyof Value & string)[];
  const formOf = (key: keyof Value & string): string =>
    fields[key].form === NUMBER.form ? key : `${key}: ${fields[key].form}`;
  return {
    form: `{ ${keys.map(formOf).join(', ')} }`,
    fields: [...new Set(keys.flatMap((key) => [key, ...(fields[key].fields ?? [])]))],
    fits: (value): value is Value =>
      typeof value === 'object' &&
      value !== null &&
      keys.every((key) => fields[key].fits(Reflect.get(value, key))),
    same: (got, expected) => keys.every((key) => fields[key].same(got[key], expected[key])),
  };
}

export const VEC2: AnswerKind<Vec2> = record({ x: NUMBER, y: NUMBER });
export const VEC3: AnswerKind<Vec3> = record({ x: NUMBER, y: NUMBER, z: NUMBER });

/** A vector of any length but zero. */
export const DIRECTION: AnswerKind<Vec3> = {
  ...VEC3,
  remark: 'The direction may have any length.',
  same: (got, expected) => VEC3.same(normalize(got), normalize(expected)),
};

export const RAY: AnswerKind<Ray> = record({ origin: VEC3, direction: VEC3 });
export const RAY_OF_ANY_LENGTH: AnswerKind<Ray> = {
  ...record({ origin: VEC3, direction: DIRECTION }),
  remark: DIRECTION.remark,
};

export function orNull<Value>(kind: AnswerKind<Value>): AnswerKind<Value | null> {
  return {
    form: `${kind.form} or null`,
    fields: kind.fields,
    fits: (value) => value === null || kind.fits(value),
    same: (got, expected) =>
      got === null || expected === null ? got === expected : kind.same(got, expected),
  };
}

export function listOf<Item>(kind: AnswerKind<Item>): AnswerKind<readonly Item[]> {
  return {
    form: `[${kind.form}, …]`,
    fields: kind.fields,
    // `every` skips holes, and `Array.from` fills them.
    fits: (value): value is Item[] =>
      Array.isArray(value) && Array.from(value).every((item) => kind.fits(item)),
    same: (got, expected) =>
      got.length === expected.length &&
      got.every((item, i) => kind.same(item, expected[i] as Item)),
  };
}

export function isSame(
  { answer }: { readonly answer: AnswerKind<unknown> },
  got: unknown,
  expected: unknown,
): boolean {
  return answer.fits(got) && answer.fits(expected) && answer.same(got, expected);
}
