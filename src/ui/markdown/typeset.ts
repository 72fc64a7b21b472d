// Typesets a formula at build time, and leaves slots for the browser to put numbers in.
import katex from 'katex';
import { TONES } from '../../figure/model/tones.ts';
import { slotText } from '../../figure/model/values.ts';

interface Slot {
  readonly isLive: boolean;
  readonly path: string;
  readonly digits: number | undefined;
}

const MATRIX = /\\(live|fixed)Matrix(?:\[(\d)\])?\{([\w.]+)\}/g;
const SLOT = /\\(live|fixed)(?:\[(\d)\])?\{([\w.]+)\}/g;
const TONED = new RegExp(String.raw`\\(${TONES.join('|')})(?:\[([\w-]+)\])?\{`, 'g');

/** KaTeX sets this number in a slot's place, so that we can find it in the output. */
const STAND_IN = 987_654_000;
const STAND_INS = /<mn>987654(\d{3})<\/mn>|987654(\d{3})/g;

const MACROS = {
  // Here it names a number. As KaTeX's operator, it would make invalid MathML in a fraction.
  '\\det': String.raw`\text{det}`,
  '\\toned': String.raw`\htmlClass{tone-#1}{#2}`,
  '\\linked': String.raw`\htmlClass{tone-#1}{\htmlData{shape=#2}{#3}}`,
};

/** `values` fill the slots. docs/writing-lessons.md lists the commands that `tex` may use. */
export function typeset(tex: string, isBlock: boolean, values: object): string {
  const slots: Slot[] = [];
  const plainTex = tex
    .replace(MATRIX, expandMatrix)
    .replace(SLOT, (_, kind: string, digits: string | undefined, path: string) => {
      slots.push({ isLive: kind === 'live', path, digits: digits ? Number(digits) : undefined });
      return `{${String(STAND_IN + slots.length - 1)}}`;
    })
    .replace(TONED, (_, tone: string, shape: string | undefined) =>
      shape ? `\\linked{${tone}}{${shape}}{` : `\\toned{${tone}}{`,
    );

  // The output holds the formula twice: as MathML for screen readers, and as HTML for the eye.
  return katex
    .renderToString(plainTex, {
      displayMode: isBlock,
      macros: { ...MACROS },
      trust: true,
      strict: false,
    })
    .replace(/<annotation.*<\/annotation>/s, '')
    .replace(STAND_INS, (match, inMathMl: string | undefined, inHtml: string | undefined) => {
      const slot = slots[Number(inMathMl ?? inHtml)];
      return slot ? slotMarkup(inMathMl ? 'mn' : 'span', slot, values) : match;
    });
}

function expandMatrix(_: string, kind: string, digits: string | undefined, path: string): string {
  const cell = (row: number, column: number): string =>
    `\\${kind}[${digits ?? '2'}]{${path}.${String(4 * column + row)}}`;
  const rows = [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => cell(row, column)).join('&'));
  return String.raw`\begin{bmatrix}${rows.join(String.raw`\\`)}\end{bmatrix}`;
}

function slotMarkup(tag: string, { isLive, path, digits }: Slot, values: object): string {
  const text = slotText(values, path, digits).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const precision = digits === undefined ? '' : ` data-digits="${String(digits)}"`;
  return `<${tag}${isLive ? ` data-slot="${path}"${precision}` : ''}>${text}</${tag}>`;
}
