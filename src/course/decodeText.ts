/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, with any line ends. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, '\n');
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Code and JSON start with a plain letter or sign, so in UTF-16 one of the first two bytes is zero.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Windows editors call ANSI.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
