import * as THREE from 'three';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { decodeText } from '../text.ts';
import { checkLimit, MAX_TRIANGLES } from './limits.ts';
import { plainMaterial } from './materials.ts';
import { NUMBER } from './numbers.ts';
import { counted, noTriangles, Problem } from './problems.ts';
import type { Source } from './Source.ts';
import { kindOf, openingText, wrongKind } from './wrongKind.ts';

const HEADER_BYTES = 84;
const TRIANGLE_BYTES = 50;
const LOOP = new RegExp(String.raw`^\s+loop(?:\s+vertex(?:\s+${NUMBER}){3}){3}\s+endloop\s*$`);

export function read(bytes: ArrayBuffer, source: Source): THREE.Object3D {
  // Some binary files also start with "solid", but their count of triangles holds a zero byte.
  const opening = openingText(bytes);
  const isText = !opening.slice(0, 2 * HEADER_BYTES).includes('\0');
  if (isText && !/^solid/i.test(opening)) throw wrongKind(bytes, 'an STL model');

  const geometry = new STLLoader().parse(isText ? checkText(bytes) : checkBinary(bytes, source));
  // Many exporters leave the normals at zero.
  geometry.computeVertexNormals();
  return new THREE.Mesh(geometry, plainMaterial(geometry));
}

/** Returns exactly the bytes that the header counts, which is how the loader knows a binary file. */
function checkBinary(bytes: ArrayBuffer, source: Source): ArrayBuffer {
  const hasHeader = bytes.byteLength >= HEADER_BYTES;
  const declared = hasHeader ? new DataView(bytes).getUint32(80, true) : Infinity;
  const held = Math.floor((bytes.byteLength - HEADER_BYTES) / TRIANGLE_BYTES);
  if (declared !== held && kindOf(bytes)) throw wrongKind(bytes, 'an STL model');
  if (!hasHeader) throw new Problem('is cut off, or is not an STL model: it has no whole header.');

  const counts = `its header counts ${counted(declared, 'triangle')}, but it holds ${held.toLocaleString('en-US')}`;
  if (declared > held) {
    const doubt = declared > MAX_TRIANGLES ? ', or is not an STL model' : '';
    throw new Problem(`is cut off${doubt}: ${counts}.`);
  }
  if (declared === 0 && held > 0) throw new Problem(`is damaged: ${counts}.`);
  checkLimit(declared, MAX_TRIANGLES, 'triangles');
  if (declared < held) source.notes.add(`The end of the file is left out: ${counts}.`);
  return bytes.slice(0, HEADER_BYTES + declared * TRIANGLE_BYTES);
}

/** Returns the facets alone, as the loader is misled by capitals and by a name such as "faceted". */
function checkText(bytes: ArrayBuffer): ArrayBuffer {
  const facets = decodeText(new Uint8Array(bytes))
    .text.toLowerCase()
    .split(/\bendfacet\b/);
  const ending = facets.pop() ?? '';
  if (!/\bend ?solid/.test(ending) || /\bouter\s+loop\b/.test(ending)) {
    throw new Problem('is cut off: its last facet is not followed by "endsolid".');
  }
  if (facets.length === 0) throw noTriangles(false);
  checkLimit(facets.length, MAX_TRIANGLES, 'triangles');

  const tidy = facets.map((facet, index) => {
    const loop = facet.slice(facet.search(/\bouter\s+loop\b/) + 'outer'.length);
    if (LOOP.test(loop)) return `facet normal 0 0 0 outer${loop} endfacet`;
    throw new Problem(
      `is damaged: facet ${String(index + 1)} needs three vertices, each of three numbers such as 1.5.`,
    );
  });
  return new TextEncoder().encode(`solid\n${tidy.join('\n')}\nendsolid`).buffer;
}
