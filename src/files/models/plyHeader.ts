import { checkLimit, MAX_TRIANGLES, MAX_VERTICES } from './limits.ts';
import { excerpt, Problem } from './problems.ts';

export interface PlyType {
  readonly name: string;
  readonly size: number;
  readonly getter: `get${'Int' | 'Uint'}${8 | 16 | 32}` | `getFloat${32 | 64}`;
}

export interface PlyProperty {
  readonly name: string;
  readonly type: PlyType;
  /** For a list, the type of the length that comes before it. */
  readonly lengthType?: PlyType;
}

export interface PlyElement {
  readonly name: string;
  readonly count: number;
  readonly properties: PlyProperty[];
}

export interface PlyHeader {
  readonly format: string;
  readonly elements: readonly PlyElement[];
}

const TYPES: readonly (PlyType & { readonly alias: string })[] = [
  { name: 'char', alias: 'int8', size: 1, getter: 'getInt8' },
  { name: 'uchar', alias: 'uint8', size: 1, getter: 'getUint8' },
  { name: 'short', alias: 'int16', size: 2, getter: 'getInt16' },
  { name: 'ushort', alias: 'uint16', size: 2, getter: 'getUint16' },
  { name: 'int', alias: 'int32', size: 4, getter: 'getInt32' },
  { name: 'uint', alias: 'uint32', size: 4, getter: 'getUint32' },
  { name: 'float', alias: 'float32', size: 4, getter: 'getFloat32' },
  { name: 'double', alias: 'float64', size: 8, getter: 'getFloat64' },
];

export function readHeader(text: string): PlyHeader {
  const format = /^\s*format\s+(ascii|binary_(?:little|big)_endian)\b/m.exec(text)?.[1];
  if (!format) throw new Problem('is damaged: its header names no known format.');

  const elements: PlyElement[] = [];
  for (const line of text.split(/[\r\n]+/)) {
    const [keyword, ...words] = line.trim().split(/\s+/);
    const fail = (): never => {
      throw new Problem(`is damaged: its header has the line "${excerpt(line.trim())}".`);
    };
    const typeOf = (word?: string): PlyType =>
      TYPES.find(({ name, alias }) => word === name || word === alias) ?? fail();

    if (keyword === 'element') {
      const [name = '', count = ''] = words;
      elements.push({ name, count: /^\d+$/.test(count) ? Number(count) : fail(), properties: [] });
    } else if (keyword === 'property') {
      const lengthType = words[0] === 'list' ? typeOf(words[1]) : undefined;
      const [type, name = fail()] = words.slice(lengthType ? 2 : 0);
      (elements.at(-1) ?? fail()).properties.push({ name, type: typeOf(type), lengthType });
    } else if (keyword !== 'comment' && keyword !== 'obj_info' && /element|property/i.test(line)) {
      // Stray remarks are harmless, but a garbled declaration would shift every row.
      fail();
    }
  }

  const header = { format, elements: elements.filter(({ properties }) => properties.length > 0) };
  checkLimit(countOf(header, 'face'), MAX_TRIANGLES, 'faces');
  checkLimit(countOf(header, 'vertex'), MAX_VERTICES, 'vertices');
  return header;
}

export function countOf({ elements }: PlyHeader, element: string): number {
  return elements.find(({ name }) => name === element)?.count ?? 0;
}

/** The header in the one spelling that the loader is sure to read. */
export function writeHeader({ format, elements }: PlyHeader): string {
  const lines = elements.flatMap(({ name, count, properties }) => [
    `element ${name} ${String(count)}`,
    ...properties.map(
      ({ name, type, lengthType }) =>
        `property ${lengthType ? `list ${lengthType.name} ` : ''}${type.name} ${name}`,
    ),
  ]);
  return ['ply', `format ${format} 1.0`, ...lines, 'end_header', ''].join('\n');
}
