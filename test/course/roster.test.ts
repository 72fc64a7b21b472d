import { describe, expect, test } from 'vitest';
import { numberIn } from '../../src/course/lms/cells.ts';
import { namesToCheck } from '../../src/course/lms/codePages.ts';
import { likelyColumn } from '../../src/course/lms/gradebook.ts';
import { readRoster } from '../../src/course/lms/readRoster.ts';

/** Node cannot write code pages, so look each character up in what it can read. */
function encode(text, encoding) {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding.startsWith('utf-16'))
    return encoding === 'utf-16le'
      ? Buffer.from(text, 'utf16le')
      : Buffer.from(text, 'utf16le').swap16();
  const decoder = new TextDecoder(encoding);
  const codes = new Map();
  for (let code = encoding === 'gb18030' ? 0xfefe : 0xff; code >= 0; code--) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    codes.set(decoder.decode(Uint8Array.from(bytes)), bytes);
  }
  return Buffer.from([...text].flatMap((letter) => codes.get(letter)));
}

const LANGUAGES = {
  English: {
    page: 'windows-1252',
    names: ['Müller, Zoë', 'O’Neil, "Jo"', 'Peña, José'],
    moodle: [
      'Identifier',
      'Full name',
      'Status',
      'Grade',
      'Maximum Grade',
      'Last modified (grade)',
      'Participant ',
    ],
  },
  Czech: {
    page: 'windows-1250',
    names: ['Dvořák, Jiří', 'Němcová, Božena', 'Šťastný, Tomáš'],
    moodle: [
      'Identifikátor',
      'Celý název',
      'Stav',
      'Známka',
      'Nejvyšší známka',
      'Poslední změna (hodnocení)',
      'Účastník ',
    ],
  },
  Turkish: {
    page: 'windows-1254',
    names: ['Yılmaz, Ayşe', 'Çelik, İbrahim', 'Öztürk, Oğuz'],
    moodle: [
      'Tanımlayıcı',
      'Tam ad',
      'Durum',
      'Not',
      'En yüksek not',
      'Son düzenleme (not)',
      'Katılımcı',
    ],
  },
  Russian: {
    page: 'windows-1251',
    names: ['Иванова, Анна', 'Петров, Сергей', 'Смирнов, Фёдор'],
    moodle: [
      'Идентификатор',
      'Полное имя',
      'Статус',
      'Оценка',
      'Максимальная оценка',
      'Последнее изменение (оценка)',
      'Участник',
    ],
  },
  Chinese: {
    page: 'gb18030',
    names: ['王小明', '李华', '张伟'],
    moodle: ['标识符', '全名', '状态', '成绩', '最高成绩', '最后修改 (成绩)', '参与者'],
  },
};

const STYLES = {
  plain: {},
  'a byte-order mark and CRLF': { start: '\ufeff', end: '\r\n' },
  'semicolons and decimal commas in a code page': {
    delimiter: ';',
    mark: ',',
    end: '\r\n',
    isCodePage: true,
  },
  'commas and decimal commas': { mark: ',' },
  'tabs in UTF-16': { delimiter: '\t', start: '\ufeff', end: '\r\n', encoding: 'utf-16le' },
  'big-endian UTF-16 with no mark': { encoding: 'utf-16be' },
  'blank rows, and every cell quoted': { end: '\r\n,,,\r\n\r\n', quotesAll: true },
  'a sep line and a title': { start: 'sep=;\nSpring term\n', delimiter: ';' },
  'a title of three cells': { start: 'Course: Graphics,Fall 2026,Section A\n' },
  'titles that end in numbers': { start: 'Week 1,Room 2,Term 3\n\nLab 4,,\n' },
  'empty ends dropped': { dropsEnds: true },
};

function rosterFile(lms, { page, names, moodle }, style) {
  const {
    start = '',
    end = '\n',
    delimiter = ',',
    mark = '.',
    encoding = 'utf-8',
    isCodePage,
    quotesAll,
    dropsEnds,
  } = style;
  const number = (value) => value?.toFixed(2).replace('.', mark) ?? '';
  const rows =
    lms === 'canvas'
      ? [
          ['Student', 'ID', 'Section', 'Quiz (3)', 'Lab 1 (4)'],
          ['', '', '', '', 'Manual Posting'],
          ['    Points Possible', '', '', number(5), number(10)],
          ...names.map((name, i) => [
            name,
            `${i + 11}`,
            'A',
            number(4.5),
            number([7.5, undefined, 9][i]),
          ]),
        ]
      : [
          moodle.slice(0, 6),
          ...names.map((name, i) => [
            moodle[6] + (i + 11),
            name,
            '',
            number([7.5, undefined, 9][i]),
            number(10),
            '-',
          ]),
        ];
  const cell = (text) =>
    quotesAll || text.includes(delimiter) || text.includes('"')
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  const lines = rows
    .map((row) => row.map(cell).join(delimiter))
    .map((line) => (dropsEnds ? line.replace(/,+$/, '') : line));
  return encode(start + lines.join(end) + end, isCodePage ? page : encoding);
}

describe.each(['canvas', 'moodle'])('%s', (lms) => {
  describe.each(Object.entries(LANGUAGES))('in %s', (name, language) => {
    test.each(Object.entries(STYLES))('reads the same with %s', (_, style) => {
      // These few Western names are valid Central European too, so only the instructor can tell.
      const chosen = style.isCodePage && name === 'English' ? language.page : undefined;
      const roster = readRoster(rosterFile(lms, language, style), chosen);
      const column = likelyColumn(roster, ['lab 1']);
      expect(column.maximum).toBe(10);
      expect(
        roster.people.map(({ key, name, cells }) => [key, name, numberIn(cells[column.index])]),
      ).toEqual(language.names.map((name, i) => [`${lms}:${i + 11}`, name, [7.5, NaN, 9][i]]));
      expect(namesToCheck(roster)).toEqual(style.isCodePage ? language.names : null);
    });
  });
});

const read = (text) => readRoster(Buffer.from(text));

test('a column that is unclear is left to the instructor, and a note or a total is never offered', () => {
  const canvas = (...titles) => read(`Student,ID,Section,${titles.join()}\nA,1,S\n`);
  expect(likelyColumn(canvas('Quiz (1)', 'Essay (2)'), ['Lab'])).toBeNull();
  expect(likelyColumn(canvas('Lab (1)', 'Lab (2)'), ['Lab'])).toBeNull();
  expect(likelyColumn(canvas('Midterm (1)'), ['Lab'])).toBeNull();
  expect(canvas('Notes', 'Lab (1)', 'Final Score').gradeColumns).toMatchObject([{ index: 4 }]);
});

test('a Moodle worksheet needs no known word, and has no grade to give without a maximum or a scale', () => {
  const finnish = read('Tunniste,Koko nimi,Tila,Arvosana,Maksimi\nOsallistuja 5,A,x,,10\n');
  expect(finnish.gradeColumns).toMatchObject([{ header: 'Arvosana', maximum: 10 }]);
  expect(read('ID,a,b,c,d,e\n参加者5,A,2026001,x,,-\n').gradeColumns).toEqual([]);
});

test('under blind marking, a participant is called by their number', () => {
  const blind = read(
    'a,b,c,d,e\nУчастник5,Отправлено -  - ,,"10,00",-\nУчастник6,Нет ответа -  - ,,"10,00",-\n',
  );
  expect(blind.people.map(({ name }) => name)).toEqual(['Участник5', 'Участник6']);
});

test.each([
  ['', 'empty'],
  ['PK\x03\x04', 'spreadsheet or a zip'],
  ['Name,Email,Mark\nA,a@example.org,\n', 'not a Canvas gradebook'],
  ['Student,ID,Section\n', 'lists no students'],
  ['Identifier,Full name,Grade\n', 'lists no students'],
  ['Student,ID,Section\nA,1,S\nB,1,S\n', 'number 1 twice'],
  ['Student,ID,Section\nA,1.23E+14,S\n', 'not a whole number'],
  ['Student,ID,Section\nA,1,S\n"B, b', 'never closed'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('an encoding that does not exist is refused by name', () => {
  expect(() => readRoster(Buffer.from('Student,ID\nA,1'), 'klingon')).toThrow(
    'no encoding called “klingon”',
  );
});
