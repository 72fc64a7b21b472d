// Reads one box of the form. Each of these throws a `FormError` that names the box.
import { readNumbers } from '../exercise/question/readNumbers.ts';
import { invert } from '../picker/invert.ts';
import type { Mat4 } from '../picker/matrix.ts';
import { CLUES, type Reading } from './evidence.ts';
import { FIELDS, FormError, type Field, type FieldName, type Form } from './form.ts';

const NOT_A_NUMBER = /nan|null|undefined|infinity/i;

/** Null if the box is empty, and has no usual value. */
export function readBox(form: Form, name: FieldName): Reading | null {
  const { count, usual }: Field = FIELDS[name];
  // A console puts the class before an object: `_Vector3 {x: 1, …}`.
  const bare = form[name]?.replace(/^\s*[\w$]+\s*(\(\d+\))?\s*(?=[{[])/, '');
  const text =
    bare
      ?.replaceAll('"', '')
      .replace(/(?<=\d)\s*[x×]\s*(?=\d)/, ' ')
      .trim() || usual;
  if (!text) return null;
  if (NOT_A_NUMBER.test(text)) {
    if (CLUES.some((clue) => clue === name)) return { values: [NaN], decimals: Infinity };
    throw new FormError(
      name,
      name === 'client'
        ? 'It is not a number. A touch event keeps its position in changedTouches[0].'
        : 'It must hold only finite numbers.',
    );
  }
  const numbers = readNumbers(text, count);
  if (typeof numbers === 'string') throw new FormError(name, numbers);
  return {
    values: numbers.map(({ value }) => value),
    decimals: Math.max(...numbers.map(({ decimals }) => decimals)),
  };
}

export function required(form: Form, name: FieldName): Reading {
  const reading = readBox(form, name);
  if (!reading) throw new FormError(name, 'Fill this in.');
  return reading;
}

export function positive(name: FieldName, values: readonly number[]): readonly number[] {
  if (values.every((value) => value > 0)) return values;
  throw new FormError(name, 'It must be more than 0.');
}

function invertible(name: FieldName, matrix: Mat4): Mat4 {
  if (invert(matrix).every(Number.isFinite)) return matrix;
  throw new FormError(
    name,
    'This matrix has no inverse, so it gives no ray. Look for a scale of 0, or a near plane at 0.',
  );
}

export function readMatrix(form: Form, name: FieldName): Mat4 | null {
  const given = readBox(form, name);
  return given && invertible(name, given.values);
}

export function readPlacement(form: Form, name: FieldName): Mat4 | null {
  const matrix = readBox(form, name)?.values;
  if (!matrix) return null;
  if ([3, 7, 11].some((index) => matrix[index] !== 0))
    throw new FormError(
      name,
      'List it column by column, as .elements does. The position is then numbers 13 to 15.',
    );
  return invertible(name, matrix);
}
