// The one place where bytes become text. The detector weighs 700 kB, so pages load this file late.
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';

/** What the detector may answer, and the same encoding's name on the web. */
const WEB_NAMES: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
};

export interface DecodedText {
  /** Without a byte-order mark, and with `\n` to end each line. */
  readonly text: string;
  readonly encoding: string;
}

/** `chosenEncoding` overrules the detector, which a short list of names can mislead. */
export function decodeText(bytes: Uint8Array, chosenEncoding?: string): DecodedText {
  const options = { includeEncodings: Object.keys(WEB_NAMES), compatNames: false };
  const encoding = normalizeEncoding(
    chosenEncoding ?? WEB_NAMES[chardet.detect(bytes, options).encoding ?? ''] ?? 'utf-8',
  );
  if (!encoding) throw new Error(`There is no encoding called “${chosenEncoding ?? ''}”.`);
  return { text: legacyHookDecode(bytes, encoding).replace(/\r\n?/g, '\n'), encoding };
}
