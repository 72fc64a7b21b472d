import { expect, test } from 'vitest';
import { decodeText } from '../../src/files/text.ts';

const TEXT = 'Student,ID\n"Dvořák, Jiří",1\n"Němcová, Božena",2\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['CR alone', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16', utf16(`\ufeff${TEXT}`)],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 with no mark', utf16(TEXT)],
  ['big-endian UTF-16 with no mark', utf16(TEXT).swap16()],
  [
    'Windows-1250',
    Buffer.from(
      'Student,ID\n"Dvo\xf8\xe1k, Ji\xf8\xed",1\n"N\xecmcov\xe1, Bo\x9eena",2\n',
      'latin1',
    ),
  ],
])('%s gives the same text', (_, bytes) => {
  expect(decodeText(bytes).text).toBe(TEXT);
});

test.each([
  [
    'in English prose',
    `${'and then the other thing that we did was to move the pointer '.repeat(9)}it’s`,
  ],
  ['after a megabyte of ASCII', `${'v 1 2 3\n'.repeat(130_000)}usemtl é`],
  ['beside an escape character', 'a red \x1b[31m é'],
])('one letter of UTF-8 %s stays as it is', (_, text) => {
  expect(decodeText(Buffer.from(text)).text).toBe(text);
});

test('a chosen encoding overrules the detector', () => {
  expect(decodeText(Buffer.from('Dvo\xf8\xe1k', 'latin1'), 'windows-1250')).toEqual({
    text: 'Dvořák',
    encoding: 'windows-1250',
  });
});
