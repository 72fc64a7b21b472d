// A CSV file that can have single cells changed, and every other byte left as it was.
import Papa from 'papaparse';

type Width = 'bytes' | 'utf-16le' | 'utf-16be';

export interface Cell {
  /** One character for each byte, or for each UTF-16 unit. */
  readonly raw: string;
  readonly start: number;
  readonly end: number;
}

export interface Edit {
  readonly row: readonly Cell[];
  readonly column: number;
  /** ASCII, which every encoding writes alike. */
  readonly text: string;
}

export class Table {
  readonly width: Width;
  readonly delimiter: string;
  readonly rows: (readonly Cell[])[] = [];
  /** Separators and quotes are ASCII, so the file is split before its encoding is known. */
  private readonly source: string;

  constructor(bytes: Uint8Array) {
    this.width = widthOf(bytes);
    this.source =
      this.width === 'bytes'
        ? Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')
        : new TextDecoder(this.width, { ignoreBOM: true }).decode(bytes);

    const skipped =
      /^(\ufeff|\xef\xbb\xbf)?("?sep=."?[,;\t]*\r?\n)?/i.exec(this.source)?.[0].length ?? 0;
    const body = this.source.slice(skipped);
    const newline = body.includes('\n') ? '\n' : '\r';
    const parse = (delimiter: string): Papa.ParseResult<string[]> =>
      Papa.parse<string[]>(body, { delimiter, newline, preview: 40 });
    const fit = (delimiter: string): number => {
      const { data, errors } = parse(delimiter);
      // A decimal comma or "Surname, Name" splits some rows. The true separator splits the header too.
      const widths = data.map(({ length }) => length).filter((length) => length > 2);
      const header = widths[0] ?? 0;
      return header * widths.filter((length) => length === header).length - 1000 * errors.length;
    };
    this.delimiter = [';', '\t'].reduce((best, next) => (fit(next) > fit(best) ? next : best), ',');

    let start = skipped;
    Papa.parse<string[]>(body, {
      delimiter: this.delimiter,
      newline,
      step: ({ data, errors, meta }) => {
        if (errors.length > 0)
          throw new Error(
            `Row ${String(this.rows.length + 1)} has a quote that is never closed. The file may be cut off.`,
          );
        this.rows.push(this.locate(data, start));
        start = skipped + meta.cursor;
      },
    });
  }

  /** The file's bytes with these cells changed. */
  edited(edits: readonly Edit[]): Uint8Array<ArrayBuffer> {
    const splices = edits.map(({ row, column, text }) => {
      const needsQuotes = text.includes(this.delimiter) || /["\n]/.test(text);
      const written = needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
      // Spreadsheets drop empty cells from the end of a row. Put back those that are needed.
      const end = row.at(-1)?.end ?? 0;
      const filled = Math.max(
        row.length - 1,
        ...edits
          .filter((other) => other.row === row && other.column < column)
          .map((other) => other.column),
      );
      const cell = row[column];
      return cell
        ? { ...cell, written, column }
        : { start: end, end, written: this.delimiter.repeat(column - filled) + written, column };
    });
    let [text, position] = ['', 0];
    for (const { start, end, written } of splices.sort(
      (first, second) => first.start - second.start || first.column - second.column,
    )) {
      text += this.source.slice(position, start) + written;
      position = end;
    }
    text += this.source.slice(position);

    if (this.width === 'bytes') return bytesOf(text);
    const view = new DataView(new ArrayBuffer(2 * text.length));
    for (let i = 0; i < text.length; i++)
      view.setUint16(2 * i, text.charCodeAt(i), this.width === 'utf-16le');
    return new Uint8Array(view.buffer);
  }

  /** The parser gives each cell's value. Its place follows from its length, and its quotes. */
  private locate(values: readonly string[], rowStart: number): Cell[] {
    let start = rowStart;
    return values.map((value, i) => {
      const isQuoted = this.source[start] === '"';
      const raw = !isQuoted && i === values.length - 1 ? value.replace(/\r+$/, '') : value;
      const cell = {
        raw,
        start,
        end: start + (isQuoted ? raw.replaceAll('"', '""').length + 2 : raw.length),
      };
      start = this.source.indexOf(this.delimiter, cell.end) + 1;
      return cell;
    });
  }
}

export function bytesOf(raw: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(raw, (letter) => letter.charCodeAt(0));
}

/** Without a byte-order mark, UTF-16 shows in the zeros beside its ASCII separators and digits. */
function widthOf(bytes: Uint8Array): Width {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = (side: number): number =>
    bytes.filter((byte, i) => byte === 0 && i % 2 === side).length;
  if (Math.max(zeros(0), zeros(1)) < bytes.length / 8) return 'bytes';
  return zeros(1) > zeros(0) ? 'utf-16le' : 'utf-16be';
}
