// Text that travels in a link: deflated, then in base64url.
import { inflate } from './inflate.ts';

/** Mail programs drop a final `-` or `_` from a link. */
const END = 'z';

export async function pack(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + END;
}

/** Stops as soon as it has more than `most` bytes. Throws if the code is damaged or cut off. */
export async function unpack(typed: string, most: number): Promise<Blob> {
  // Links gain spaces where they were wrapped, and punctuation from the sentence around them.
  const code = typed.replace(/\s|[^\w-]+$/g, '');
  if (!code.endsWith(END)) throw new Error('It has lost its end.');
  const text = atob(code.slice(0, -END.length).replaceAll('-', '+').replaceAll('_', '/'));
  // The stream ends with a checksum, so damage anywhere shows.
  return inflate([Uint8Array.from(text, (letter) => letter.charCodeAt(0))], 'deflate', most);
}
