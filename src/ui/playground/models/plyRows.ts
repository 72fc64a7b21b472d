import { checkLimit, MAX_TRIANGLES } from './limits.ts';
import { countOf, type PlyHeader, type PlyType } from './plyHeader.ts';
import { counted, excerpt, Problem } from './problems.ts';
import { decodeText, NUMBER } from './text.ts';

/** Steps through the numbers after the header. */
interface Cursor {
  /** The next number of this row, or `undefined` if the file has ended. */
  next(type: PlyType): number | undefined;
  endRow(): void;
  isAtEnd(): boolean;
}

export interface Faces {
  /** Three vertex numbers for each triangle. A polygon is cut into a fan. */
  readonly triangles: number[];
  readonly mostCorners: number;
}

/** Checks that the body holds just what the header says, as the loader takes whatever is there. */
export function checkRows(header: PlyHeader, body: ArrayBuffer): Faces {
  const cursor =
    header.format === 'ascii'
      ? textCursor(body)
      : binaryCursor(body, header.format === 'binary_little_endian');
  const vertexCount = countOf(header, 'vertex');
  const triangles: number[] = [];
  let mostCorners = 0;

  for (const { name, count, properties } of header.elements) {
    let row = 0;
    const next = (type: PlyType): number => {
      const value = cursor.next(type);
      if (value !== undefined) return value;
      const expected = counted(count, `${name} row`);
      throw new Problem(`is cut off: it ends after ${row.toLocaleString('en-US')} of ${expected}.`);
    };
    const nextCorner = (type: PlyType): number => {
      const vertex = next(type);
      if (Number.isInteger(vertex) && vertex >= 0 && vertex < vertexCount) return vertex;
      throw new Problem(`is damaged: a face names vertex ${String(vertex)}, which is missing.`);
    };

    for (; row < count; row++) {
      for (const { name: property, type, lengthType } of properties) {
        const length = lengthType ? next(lengthType) : 1;
        if (name === 'face' && /^vertex_ind(ices|ex)$/.test(property)) {
          for (let corner = 0, first = 0, previous = 0; corner < length; corner++) {
            const vertex = nextCorner(type);
            if (corner === 0) first = vertex;
            if (corner >= 2) triangles.push(first, previous, vertex);
            previous = vertex;
            checkLimit(triangles.length / 3, MAX_TRIANGLES, 'triangles or more');
          }
          mostCorners = Math.max(mostCorners, length);
        } else {
          for (let item = 0; item < length; item++) next(type);
        }
      }
      cursor.endRow();
    }
  }
  if (!cursor.isAtEnd()) throw new Problem('is damaged: it holds more than its header counts.');
  return { triangles, mostCorners };
}

function binaryCursor(body: ArrayBuffer, littleEndian: boolean): Cursor {
  const view = new DataView(body);
  let offset = 0;
  return {
    next({ size, getter }) {
      offset += size;
      return offset <= body.byteLength ? view[getter](offset - size, littleEndian) : undefined;
    },
    endRow: () => undefined,
    // Some exporters add a line ending or padding.
    isAtEnd: () => /^[\s\0]*$/.test(decodeText(body.slice(offset))),
  };
}

// Scanners write "nan" where they saw nothing.
const VALUE = new RegExp(`^(?:${NUMBER}|[+-]?(?:nan|inf))$`, 'i');

function textCursor(body: ArrayBuffer): Cursor {
  const rows = decodeText(body).match(/\S.*/g) ?? [];
  let row = 0;
  let words: string[] | undefined;
  const damaged = (cause: string): Problem =>
    new Problem(`is damaged: the row "${excerpt(rows[row] ?? '')}" ${cause}.`);
  return {
    next() {
      words ??= rows[row]?.trimEnd().split(/\s+/);
      const word = words?.shift();
      if (word === undefined) {
        if (row >= rows.length - 1) return undefined;
        throw damaged('has fewer numbers than the header lists');
      }
      if (!VALUE.test(word)) throw damaged('should hold only numbers such as 1.5');
      return Number(word);
    },
    endRow() {
      if (words?.length) throw damaged('has more numbers than the header lists');
      words = undefined;
      row++;
    },
    isAtEnd: () => row === rows.length,
  };
}
