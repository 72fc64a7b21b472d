// Slips with the helpers. They only add to a failing verdict: a right answer is never refused for one.
import { HELPER_TYPES, HELPERS } from './helperSource.ts';
import { studentsLineIn } from '../../sandbox/readError.ts';
import { showValue } from '../../showValue.ts';
import { withoutCommentsOrStrings } from '../../sourceText.ts';

/** Each helper's parameters, as pairs of name and type. */
export const PARAMETERS: Readonly<Record<string, string[][]>> = Object.fromEntries(
  HELPERS.map(({ name, signature }) => [
    name,
    signature
      .slice(1, signature.indexOf(')'))
      .split(', ')
      .map((text) => text.split(': ')),
  ]),
);

/** From the sandbox's note of the first call to a helper whose arguments did not fit its signature. */
export function describeMisuse([helper, place, value, stack]: readonly unknown[] = []):
  string | null {
  if (typeof helper !== 'string' || !Object.hasOwn(PARAMETERS, helper)) return null;
  const [index, line] = [Number(place), studentsLineIn(stack)];
  const where = line === null ? '' : `On line ${String(line)}, `;
  const [name, type = ''] = PARAMETERS[helper]?.[index] ?? [];
  if (name === undefined)
    return `${where}\`${helper}\` takes only ${String(index)} arguments, and ignores the next.`;
  const wanted =
    type === 'Mat4'
      ? 'a matrix'
      : type === 'number'
        ? 'a number'
        : `\`${HELPER_TYPES[type] ?? type}\``;
  return `${where}\`${helper}\` needs ${wanted} for \`${name}\`, but got \`${showValue(value)}\`.`;
}

const DROPPED_RESULT = new RegExp(
  String.raw`[;{}]\s*(${HELPERS.map(({ name }) => name).join('|')})\((?:[^;\n()]|\([^;\n()]*\))*\);`,
  'g',
);

/** three.js's methods change their object. Ours do not, so a call by itself does nothing. */
export function droppedResultIn(code: string): string {
  const bare = withoutCommentsOrStrings(code);
  // A function of the student's own may have a helper's name, and may well change its argument.
  const isOwn = (name: string): boolean =>
    new RegExp(String.raw`\bfunction\s+${name}\b|\b${name}\b(?!\s*\()`).test(
      bare.replace(/\.\w+/g, ''),
    );
  const helper = Array.from(bare.matchAll(DROPPED_RESULT), ([, name = '']) => name).find(
    (name) => !isOwn(name),
  );
  return helper
    ? ` Note that \`${helper}\` returns a new value and leaves its argument alone. You call it without using the result.`
    : '';
}
