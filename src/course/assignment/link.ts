// An assignment travels in a link's fragment, which browsers never send to a server.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { inflate } from '../../files/inflate.ts';
import { readAssignment } from './assignment.ts';
import type { Assignment } from './format.ts';

const START = '#a=';
/** Mail programs drop a final `-` or `_` from a link. */
const END = 'z';
const MOST_BYTES = 1_000_000;

export async function fragmentFor(assignment: Assignment): Promise<string> {
  const packed = new Blob([JSON.stringify(assignment)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return START + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + END;
}

export function holdsAssignment(fragment: string): boolean {
  return /^#a(=|%3D|$)/i.test(fragment);
}

export async function readFragment(fragment: string, catalogue: Catalogue): Promise<Assignment> {
  let json: Blob;
  try {
    // Links gain spaces where they were wrapped, and punctuation from the sentence around them.
    const code = decodeURIComponent(fragment)
      .slice(START.length)
      .replace(/\s|[^\w-]+$/g, '');
    if (!code.endsWith(END)) throw new Error('It has lost its end.');
    const text = atob(code.slice(0, -END.length).replaceAll('-', '+').replaceAll('_', '/'));
    // The stream ends with a checksum, so damage anywhere shows.
    json = await inflate(
      [Uint8Array.from(text, (letter) => letter.charCodeAt(0))],
      'deflate',
      MOST_BYTES,
    );
  } catch (cause) {
    throw new Error(
      'This link is damaged or cut off. Copy the whole link again, or ask for the assignment’s file.',
      { cause },
    );
  }
  if (json.size > MOST_BYTES)
    throw new Error('This link holds over 1 MB, which is too much for an assignment.');
  return readAssignment(await json.text(), catalogue);
}
