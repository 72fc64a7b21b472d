import type { Roster } from './roster.ts';

/** What spreadsheets on Windows save in, and what each is for. */
export const CODE_PAGES = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
} as const;

/** A few names that would show a wrong guess at the code page. Null if the file is Unicode. */
export function namesToCheck({ encoding, people }: Roster): string[] | null {
  if (encoding.startsWith('utf')) return null;
  const names = people.map(({ name }) => name);
  const telling = names.filter((name) => /[^ -~]/.test(name));
  return (telling.length > 0 ? telling : names).slice(0, 4);
}
