// Slips with the helpers. They only add to a failing verdict: a right answer is never refused for one.
import type { Slip } from '../../diagnosis/slips/kinds.ts';
import { HELPER_TYPES, HELPERS } from './helperSource.ts';
import { studentsLineIn } from '../../sandbox/readError.ts';
import { showValue } from '../../showValue.ts';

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
export function misuseIn([helper, place, value, stack]: readonly unknown[] = []): Slip | undefined {
  const line = studentsLineIn(stack);
  if (typeof helper !== 'string' || !Object.hasOwn(PARAMETERS, helper) || line === null)
    return undefined;
  return { kind: 'wrong-argument', line, message: describeMisuse(helper, Number(place), value) };
}

function describeMisuse(helper: string, index: number, value: unknown): string {
  const [name, type = ''] = PARAMETERS[helper]?.[index] ?? [];
  if (name === undefined)
    return `\`${helper}\` takes only ${String(index)} arguments, and ignores the next.`;
  const wanted =
    type === 'Mat4'
      ? 'a matrix'
      : type === 'number'
        ? 'a number'
        : `\`${HELPER_TYPES[type] ?? type}\``;
  return `\`${helper}\` needs ${wanted} for \`${name}\`, but got \`${showValue(value)}\`.`;
}
