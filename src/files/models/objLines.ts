import { decodeText } from '../text.ts';
import { vec3, type Vec3 } from '../../picker/vector.ts';
import { checkLimit, MAX_MESHES, MAX_TRIANGLES } from './limits.ts';
import { NUMBER } from './numbers.ts';
import { counted, excerpt, LINES_NOTE, noTriangles, Problem } from './problems.ts';
import { triangulate } from './triangulate.ts';
import { kindOf, wrongKind } from './wrongKind.ts';

const VERTEX = new RegExp(String.raw`^${NUMBER}(?:\s+${NUMBER}){2,}$`);
const CORNER = /^[+-]?\d+(?:\/[+-]?\d*){0,2}$/;
const NAMING = /^(?:o|g|usemtl)$/;
/** Statements that change nothing about the triangles. */
const HARMLESS = /^(?:s|vp|mg|usemap|maplib|lod|bevel|[cd]_interp|(?:shadow|trace)_obj|#.*|\0*)$/;

export interface ObjLines {
  /** The statements that the loader needs, in the spelling that it expects. */
  readonly text: string;
  readonly libraries: readonly string[];
  readonly encoding: string;
}

/** Checks each line, as the loader turns whatever it cannot read into NaN. */
export function checkLines(bytes: ArrayBuffer, notes: Set<string>): ObjLines {
  if (kindOf(bytes)) throw wrongKind(bytes, 'an OBJ model');
  const { text, encoding } = decodeText(new Uint8Array(bytes));
  const lines = text.split('\n');
  const kept: string[] = [];
  const vertices: string[] = [];
  const libraries = new Set<string>();
  let [triangles, meshes, unknown, firstUnknown] = [0, 0, 0, 0];
  let startsMesh = true;

  for (let number = 1; number <= lines.length; number++) {
    let line = (lines[number - 1] ?? '').trim();
    // A backslash continues a statement, but in a comment it only ends a Windows path.
    while (line.endsWith('\\') && !line.includes('#')) {
      line = `${line.slice(0, -1)} ${lines[number++] ?? ''}`.trim();
    }
    const [word = ''] = line.split(/\s/, 1);
    const keyword = word.toLowerCase();
    const rest = line.slice(word.length).trim();
    const values = rest.replace(/\s*#.*/, '');
    const damaged = (cause: string): Problem =>
      new Problem(`is damaged or cut off: line ${String(number)}, "${excerpt(line)}", ${cause}.`);

    if (keyword === 'v') {
      if (!VERTEX.test(values)) throw damaged('needs three numbers such as 1.5');
      vertices.push(values);
      kept.push(`v ${values}`);
    } else if (keyword === 'f') {
      const corners = values.split(/\s+/);
      if (corners.length < 3 || !corners.every((corner) => CORNER.test(corner))) {
        throw damaged('needs three or more vertex numbers');
      }
      // Vertices count from 1, or backwards from -1.
      const places = corners.map((corner) => Math.abs(parseInt(corner)));
      if (places.some((place) => place < 1 || place > vertices.length)) {
        throw damaged('names a missing vertex');
      }
      triangles += corners.length - 2;
      if (startsMesh) meshes++;
      startsMesh = false;
      kept.push(corners.length === 3 ? `f ${values}` : asTriangles(corners, vertices));
    } else if (keyword === 'vt' || keyword === 'vn') {
      kept.push(`${keyword} ${values}`);
    } else if (keyword === 'mtllib') {
      // One line may name several files, and a name may hold spaces.
      for (const name of rest.replaceAll('"', '').split(/(?<=\.mtl)\s+/i)) libraries.add(name);
    } else if (NAMING.test(keyword)) {
      startsMesh = true;
      kept.push(`${keyword} ${rest}`);
    } else if (keyword === 'l' || keyword === 'p') {
      // Given one of these, the loader would draw the faces beside it as lines too.
      notes.add(LINES_NOTE);
    } else if (!HARMLESS.test(keyword)) {
      if (unknown++ === 0) firstUnknown = number;
    }
  }

  if (vertices.length === 0 && unknown > 0) throw wrongKind(bytes, 'an OBJ model');
  if (triangles === 0 && vertices.length > 0) {
    throw new Problem(
      'has no triangles to pick. It is only points, lines or curves, or is cut off.',
    );
  }
  if (triangles === 0) throw noTriangles(false);
  checkLimit(triangles, MAX_TRIANGLES, 'triangles');
  checkLimit(meshes, MAX_MESHES, 'meshes');
  if (unknown > 0) {
    const skipped = counted(unknown, 'line');
    notes.add(`Skipped ${skipped} that could not be read, from line ${String(firstUnknown)} on.`);
  }
  return { text: kept.join('\n'), libraries: [...libraries].filter(Boolean), encoding };
}

/** A face as one statement for each triangle, as the loader would cut even a concave one into a fan. */
function asTriangles(corners: readonly string[], vertices: readonly string[]): string {
  const points = corners.map((corner): Vec3 => {
    const place = parseInt(corner);
    const [x, y, z] = vertices.at(place > 0 ? place - 1 : place)?.split(/\s+/) ?? [];
    return vec3(Number(x), Number(y), Number(z));
  });
  return triangulate(points)
    .map((triangle) => `f ${triangle.map((corner) => corners[corner]).join(' ')}`)
    .join('\n');
}
