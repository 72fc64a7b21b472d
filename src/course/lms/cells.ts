// Numbers and text in a spreadsheet's cells.
import Papa from 'papaparse';

/** Each row's cells, as they came. */
export type Rows = readonly (readonly string[])[];

export function textOf(cell: string | undefined): string {
  return (cell ?? '').trim().replaceAll('\u00a0', ' ').normalize('NFC');
}

/** As both LMSs read a number: its last `.` or `,` is the decimal mark. NaN for anything else. */
export function numberIn(cell: string | undefined): number {
  const parts = /^(-?\d[\d.,'’\s]*?)(?:[.,](\d+))?(e[+-]?\d+)?$/i.exec(
    textOf(cell).normalize('NFKC'),
  );
  const [, whole, decimals = '0', exponent = ''] = parts ?? [];
  return whole === undefined
    ? NaN
    : Number(`${whole.replace(/[^\d-]/g, '')}.${decimals}${exponent}`);
}

/**
 * A spreadsheet that expects another separator ignores our quotes. So a cell may also start after any
 * semicolon, tab or line break. Spreadsheets overlook leading spaces, and read full-width signs too.
 */
const BEFORE_FORMULA = /(?<=^|[;\t\r\n])(?=[ \t"]*[=+\-@＝＋－＠])/g;

/** Someone's words, which no spreadsheet will run as a formula. */
export function asPlainText(text: string): string {
  return text.replace(BEFORE_FORMULA, "'");
}

/** With commas, in UTF-8, which is what both LMSs' import forms expect unless told otherwise. */
export function csvText(rows: readonly (readonly (string | number | null)[])[]): string {
  const quotes = (value: unknown): boolean => typeof value === 'string' && /^'|[;\t]/.test(value);
  return `${Papa.unparse([...rows], { quotes, newline: '\n' })}\n`;
}
