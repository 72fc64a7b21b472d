import * as THREE from 'three';
import { PLYLoader } from 'three/addons/loaders/PLYLoader.js';
import { decodeText } from '../text.ts';
import { checkLimit, MAX_POINTS } from './limits.ts';
import { plainMaterial } from './materials.ts';
import { countOf, readHeader, writeHeader, type PlyHeader } from './plyHeader.ts';
import { checkRows } from './plyRows.ts';
import { LINES_NOTE, noTriangles, Problem } from './problems.ts';
import type { Source } from './Source.ts';
import { openingText, wrongKind } from './wrongKind.ts';

const MAX_HEADER_BYTES = 2 ** 20;
const HEADER_END = /^[ \t]*end_header[ \t]*\n/m;
const BINARY = /^\s*format\s+binary/m;
const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

type Parts = [header: string, body: string | ArrayBuffer];

export async function read(bytes: ArrayBuffer, source: Source): Promise<THREE.Object3D> {
  if (!/^ply\s/.test(openingText(bytes))) throw wrongKind(bytes, 'a PLY model');
  const [text, body] = splitBinary(bytes) ?? splitText(bytes);
  const header = readHeader(text);
  if (countOf(header, 'tristrips') > 0) {
    throw new Problem('holds triangle strips, which cannot be read. Export it with plain faces.');
  }
  if (countOf(header, 'vertex') === 0) throw noTriangles(false);
  const isCloud = countOf(header, 'face') === 0;
  if (isCloud) checkLimit(countOf(header, 'vertex'), MAX_POINTS, 'points');
  const faces = checkRows(header, body);
  if (isCloud) return new THREE.Points(await readVertices(header, body));
  if (faces.triangleCount === 0) throw noTriangles(true);
  if (countOf(header, 'edge') > 0) source.notes.add(LINES_NOTE);
  if (/^comment TextureFile/im.test(text)) source.notes.add('Textures of PLY files are not shown.');

  const geometry = faces.join(await readVertices(header, body));
  return new THREE.Mesh(geometry, plainMaterial(geometry));
}

async function readVertices(header: PlyHeader, body: Parts[1]): Promise<THREE.BufferGeometry> {
  const elements = header.elements.map((element) =>
    element.name === 'face' ? { ...element, name: 'skipped' } : element,
  );
  const tidy = await new Blob([writeHeader({ ...header, elements }), body]).arrayBuffer();
  const geometry = new PLYLoader().parse(tidy);

  // The loader keeps the file's types, and WebGL takes neither doubles nor integers for these.
  for (const [name, { array, itemSize, normalized }] of Object.entries(geometry.attributes)) {
    if (normalized || array instanceof Float32Array) continue;
    geometry.setAttribute(name, new THREE.BufferAttribute(new Float32Array(array), itemSize));
  }
  return geometry;
}

/** A binary file's header is ASCII. It is read a line at a time, to find the byte where it ends. */
function splitBinary(file: ArrayBuffer): Parts | undefined {
  const bytes = new Uint8Array(file, 0, Math.min(file.byteLength, MAX_HEADER_BYTES));
  let [header, start] = ['', 0];
  for (const [at, byte] of bytes.entries()) {
    const endsLine =
      byte === LINE_FEED || (byte === CARRIAGE_RETURN && bytes[at + 1] !== LINE_FEED);
    if (!endsLine) continue;
    const { text: line } = decodeText(bytes.subarray(start, at + 1), 'ascii');
    start = at + 1;
    if (HEADER_END.test(line)) return BINARY.test(header) ? [header, file.slice(start)] : undefined;
    header += line;
  }
  return undefined;
}

function splitText(file: ArrayBuffer): Parts {
  const { text } = decodeText(new Uint8Array(file));
  const end = HEADER_END.exec(text);
  if (!end) throw new Problem('is cut off: its header has no "end_header".');
  const header = text.slice(0, end.index);
  if (BINARY.test(header)) throw new Problem('is damaged: it is binary, but was saved as text.');
  return [header, text.slice(end.index + end[0].length)];
}
