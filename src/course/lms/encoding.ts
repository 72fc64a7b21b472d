import { decodeText } from '../../files/text.ts';
import { MOODLE_WORDS } from './words.ts';

/** What spreadsheets on Windows save in, and what each is for. */
export const CODE_PAGES = {
  'windows-1252': 'Western European',
  'windows-1254': 'Turkish',
  'windows-1251': 'Cyrillic',
  'windows-1250': 'Central European',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
} as const;

/** Letters that are common in one code page's names, and read as rare ones in Western European. */
const TURKISH = /[ğışİĞŞ]/g;

/**
 * It decides only how names are shown and headers are recognised: the file goes back in its own bytes.
 * `cells` are those that are not plain ASCII.
 */
export function encodingOf(cells: readonly Uint8Array[]): string {
  const all = Uint8Array.from(cells.flatMap((cell) => [...cell, 0x20]));
  const reads = (encoding: string): boolean => {
    try {
      new TextDecoder(encoding, { fatal: true }).decode(all);
      return true;
    } catch {
      return false;
    }
  };
  if (reads('utf-8')) return 'utf-8';

  const candidates = Object.keys(CODE_PAGES).filter(reads);
  const showsHeader = (encoding: string): boolean =>
    cells
      .slice(0, 12)
      .some((cell) =>
        [MOODLE_WORDS.name, MOODLE_WORDS.grade].some((word) =>
          word.test(new TextDecoder(encoding).decode(cell)),
        ),
      );
  const detected = [decodeText(all).encoding];
  const best =
    candidates.find(showsHeader) ??
    detected.find((name) => candidates.includes(name)) ??
    'windows-1252';

  // A list of names gives the detector too little of a language to tell these two apart.
  const isWestern = best === 'windows-1252' || best === 'windows-1250';
  return isWestern && new TextDecoder('windows-1254').decode(all).match(TURKISH)
    ? 'windows-1254'
    : best;
}
