import { checkLimit, MAX_TRIANGLES } from './limits.ts';
import { NUMBER } from './numbers.ts';
import { PlyFaces } from './plyFaces.ts';
import { countOf, type PlyHeader, type PlyType } from './plyHeader.ts';
import { counted, excerpt, Problem } from './problems.ts';

/** Steps through the numbers after the header. */
interface Cursor {
  /** The next number of this row, or `undefined` if the file has ended. */
  next(type: PlyType): number | undefined;
  endRow(): void;
  isAtEnd(): boolean;
}

/** Checks that the body holds just what the header says, as the loader takes whatever is there. */
export function checkRows(header: PlyHeader, body: string | ArrayBuffer): PlyFaces {
  const cursor =
    typeof body === 'string'
      ? textCursor(body)
      : binaryCursor(body, header.format === 'binary_little_endian');
  const vertexCount = countOf(header, 'vertex');
  const faces = new PlyFaces();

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
      for (const property of properties) {
        const { type, lengthType } = property;
        const length = lengthType ? next(lengthType) : 1;
        if (name !== 'face') {
          for (let item = 0; item < length; item++) next(type);
          continue;
        }
        const isCorners = PlyFaces.isCorners(property);
        const values: number[] = [];
        while (values.length < length) {
          values.push(isCorners ? nextCorner(type) : next(type));
          if (isCorners)
            checkLimit(faces.triangleCount + values.length - 2, MAX_TRIANGLES, 'triangles or more');
        }
        faces.add(property, values);
      }
      cursor.endRow();
    }
  }
  if (!cursor.isAtEnd()) throw new Problem('is damaged: it holds more than its header counts.');
  return faces;
}

/** Some exporters end a binary file with zeros, spaces or a line ending. */
const PADDING = [0, 9, 10, 13, 32];

function binaryCursor(body: ArrayBuffer, littleEndian: boolean): Cursor {
  const view = new DataView(body);
  let offset = 0;
  return {
    next({ size, getter }) {
      offset += size;
      return offset <= body.byteLength ? view[getter](offset - size, littleEndian) : undefined;
    },
    endRow: () => undefined,
    isAtEnd: () => new Uint8Array(body, offset).every((byte) => PADDING.includes(byte)),
  };
}

// Scanners write "nan" where they saw nothing.
const VALUE = new RegExp(`^(?:${NUMBER}|[+-]?(?:nan|inf))$`, 'i');

function textCursor(body: string): Cursor {
  const rows = body.match(/\S.*/g) ?? [];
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
