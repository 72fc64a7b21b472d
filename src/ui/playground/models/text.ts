/** A pattern for all of a number. Loaders use `parseFloat`, which reads "1,5" as 1. */
export const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?`;

/** The text without its byte-order mark, and with `\n` to end each line. */
export function decodeText(bytes: ArrayBuffer): string {
  const mark = new Uint8Array(bytes.slice(0, 2)).join();
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}

/** Enough of a file to tell what it is. */
export function openingText(bytes: ArrayBuffer): string {
  return decodeText(bytes.slice(0, 1024)).trimStart();
}
