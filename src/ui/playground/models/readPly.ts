import * as THREE from 'three';
import { PLYLoader } from 'three/addons/loaders/PLYLoader.js';
import { plainMaterial } from './materials.ts';
import { countOf, readHeader, writeHeader } from './plyHeader.ts';
import { checkRows } from './plyRows.ts';
import { LINES_NOTE, noTriangles, Problem } from './problems.ts';
import type { Source } from './Source.ts';
import { decodeText, openingText } from './text.ts';
import { wrongKind } from './wrongKind.ts';

const MAX_HEADER_BYTES = 2 ** 20;

export async function read(bytes: ArrayBuffer, source: Source): Promise<THREE.Object3D> {
  const [text, body] = split(bytes);
  const header = readHeader(text);
  if (countOf(header, 'tristrips') > 0) {
    throw new Problem('holds triangle strips, which cannot be read. Export it with plain faces.');
  }
  if (countOf(header, 'face') === 0) throw noTriangles(countOf(header, 'vertex') > 0);
  const { triangles, mostCorners } = checkRows(header, body);
  if (triangles.length === 0) throw noTriangles(true);
  if (countOf(header, 'edge') > 0) source.notes.add(LINES_NOTE);
  if (/^comment TextureFile/im.test(text)) source.notes.add('Textures of PLY files are not shown.');

  // The loader drops faces of five corners or more, so then it is asked for the vertices alone.
  const hasPolygons = mostCorners > 4;
  const elements = header.elements.map((element) =>
    hasPolygons && element.name === 'face' ? { ...element, name: 'skipped' } : element,
  );
  const tidy = await new Blob([writeHeader({ ...header, elements }), body]).arrayBuffer();
  const geometry = new PLYLoader().parse(tidy);
  if (hasPolygons) geometry.setIndex(triangles);

  // The loader keeps the file's types, and WebGL takes neither doubles nor integers for these.
  for (const [name, { array, itemSize, normalized }] of Object.entries(geometry.attributes)) {
    if (normalized || array instanceof Float32Array) continue;
    geometry.setAttribute(name, new THREE.BufferAttribute(new Float32Array(array), itemSize));
  }
  return new THREE.Mesh(geometry, plainMaterial(geometry));
}

function split(file: ArrayBuffer): [header: string, body: ArrayBuffer] {
  if (!/^ply\s/.test(openingText(file))) throw wrongKind(file, 'a PLY model');
  // A file in UTF-16 is text throughout, so it is safe to recode.
  const isWide = new Uint8Array(file, 0, 4).includes(0);
  const bytes = isWide ? new TextEncoder().encode(decodeText(file)).buffer : file;

  // Latin-1 has one character for each byte.
  const opening = new TextDecoder('latin1').decode(bytes.slice(0, MAX_HEADER_BYTES));
  const end = /^[ \t]*end_header[ \t]*(\r\n?|\n)/m.exec(opening);
  if (!end) throw new Problem('is cut off: its header has no "end_header".');
  return [opening.slice(0, end.index), bytes.slice(end.index + end[0].length)];
}
