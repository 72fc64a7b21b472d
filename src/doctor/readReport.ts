import { FIELD_NAMES, FIELDS, type FieldName, type Form } from './form.ts';

const FIRST_KEY = '"client"';
const ANY_KEY = new RegExp(`"(${FIELD_NAMES.join('|')})"\\s*:`);
const DAMAGED =
  'The report is cut off or damaged. A console may shorten a long line: copy it from its menu.';

/** Undoes what consoles and mail programs do to a line. */
function tidy(pasted: string): string {
  return pasted
    .replace(/^(?: *>)+ ?/gm, '')
    .replace(/\\+"|[“”„]/g, '"')
    .replace(/\\n|[\r\n\u200b]/g, '')
    .replace(/\s+/g, ' ');
}

/** The object that starts the text, and what follows it. */
function parseStart(text: string): { data: Record<string, unknown>; rest: string } {
  // Only a viewport that was passed as an object holds braces of its own.
  const [json = ''] = /^\{(?:[^{}]|\{[^{}]*\})*\}/.exec(text) ?? [];
  try {
    return { data: JSON.parse(json) as Record<string, unknown>, rest: text.slice(json.length) };
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

/** JSON writes NaN as null. Anything else that is no number is not the program's NaN. */
function textOf(name: FieldName, value: unknown): string {
  const parts = [value].flat().map((part) => part ?? NaN);
  if (parts.every((part) => typeof part === 'number' || typeof part === 'string'))
    return parts.join(', ');
  throw new Error(
    name === 'viewport'
      ? 'Pass the viewport as a list, [x, y, width, height], in CSS pixels from the top left. The y of getViewport counts from the bottom.'
      : `The report holds something that is not a number for “${FIELDS[name].label}”.`,
  );
}

/** What `report.js` printed, with whatever a console puts around it. Of several, the last. */
export function readReport(pasted: string): Form {
  const text = tidy(pasted);
  const key = text.lastIndexOf(FIRST_KEY);
  const start = key === -1 ? -1 : text.lastIndexOf('{', key);
  if (start === -1)
    throw new Error(
      ANY_KEY.test(text)
        ? DAMAGED
        : 'That is not a report. Copy the line that starts with {"client".',
    );

  const { data, rest } = parseStart(text.slice(start));
  // The piece of a later report must not leave an earlier one to be judged in its place.
  if (/\{[^}]*$|^[^{]*\}/.test(rest)) throw new Error(DAMAGED);

  // An argument that was null means "none", and has no parts.
  const isGiven = (name: string): boolean =>
    data[name] !== undefined && (data[name] !== null || name === 'distance');
  return Object.fromEntries(
    FIELD_NAMES.filter(isGiven).map((name) => [name, textOf(name, data[name])]),
  );
}
