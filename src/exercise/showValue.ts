const LONGEST = 400;

/** A value as a student would write it in code. Numbers are rounded, and long values cut short. */
export function showValue(value: unknown): string {
  const text = write(value);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

/** A matrix is stored by columns, but the lessons write it in rows. Four decimals keep a row on one line. */
export function showRows(matrix: readonly number[]): string[][] {
  return [0, 1, 2, 3].map((row) =>
    matrix.filter((_, i) => i % 4 === row).map((value) => write(Number(value.toFixed(4)))),
  );
}

function write(value: unknown): string {
  if (typeof value === 'number') {
    // Rounding would hide the last digits of an id.
    if (Number.isSafeInteger(value)) return String(value);
    return String(Math.abs(value) < 1e-12 ? 0 : Number(value.toPrecision(6)));
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(write).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${write(field)}`);
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
}
