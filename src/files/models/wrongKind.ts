import { decodeText } from '../text.ts';
import { Problem } from './problems.ts';

/** How files begin. Bytes that are not text decode as U+FFFD. */
const KINDS: readonly (readonly [RegExp, string])[] = [
  [/^\ufffdPNG/, 'a PNG image'],
  [/^\ufffd{3}[^]{0,4}(JFIF|Exif)/, 'a JPEG image'],
  [/^PK\p{Cc}{2}/u, 'a zip archive'],
  [/^%PDF/, 'a PDF'],
  [/^<(!doctype html|html|head|body)/i, 'a web page'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer'],
  [/^Kaydara FBX/, 'an FBX model'],
  [/^glTF\p{Cc}/u, 'a GLB model'],
  [/^\{[^]*"asset"/, 'a glTF model'],
  [/^ply\s+(format|comment)/, 'a PLY model'],
  [/^solid\b[^]*facet normal/, 'an STL model'],
];

/** Enough of a file to tell what it is. Signatures are fixed bytes, so no encoding is guessed. */
export function openingText(bytes: ArrayBuffer): string {
  return decodeText(new Uint8Array(bytes.slice(0, 1024)), 'utf-8').text.trimStart();
}

export function kindOf(bytes: ArrayBuffer): string | undefined {
  const opening = openingText(bytes);
  return KINDS.find(([pattern]) => pattern.test(opening))?.[1];
}

/** `expected` is what the file's name promised, such as "an OBJ model". */
export function wrongKind(bytes: ArrayBuffer, expected: string): Problem {
  const kind = kindOf(bytes);
  return new Problem(
    kind && kind !== expected ? `is ${kind}, not ${expected}.` : `is not ${expected}.`,
  );
}
