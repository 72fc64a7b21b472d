import { describe, expect, test } from 'vitest';
import { columnMaximum, fillGradebook, likelyColumn } from '../../src/course/lms/gradebook.ts';
import { readRoster } from '../../src/course/lms/roster.ts';
import { LATE } from '../../src/course/lms/words.ts';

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
    canvas: ['Student', 'ID', 'Section', 'Points Possible'],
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
  Turkish: {
    page: 'windows-1254',
    names: ['Yılmaz, Ayşe', 'Çelik, İbrahim', 'Öztürk, Oğuz'],
    canvas: ['Öğrenci', 'Kimlik', 'Bölüm', 'Olası Puanlar'],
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
    canvas: ['Студент', 'ID', 'Раздел', 'Возможные баллы'],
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
    canvas: ['学生', '编号', '班级', '满分'],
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
  'empty ends dropped': { dropsEnds: true },
};

function rosterFile(lms, { page, names, canvas, moodle }, style, grades) {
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
          [...canvas.slice(0, 3), 'Quiz (3)', 'Lab 1 (4)'],
          ['', '', '', '', 'Manual Posting'],
          [`    ${canvas[3]}`, '', '', number(5), number(10)],
          ...names.map((name, i) => [name, `${i + 11}`, 'A', number(4.5), number(grades[i])]),
        ]
      : [
          moodle.slice(0, 6),
          ...names.map((name, i) => [
            moodle[6] + (i + 11),
            name,
            '',
            number(grades[i]),
            number(10),
            '-',
          ]),
        ];
  const cell = (text, column, { length }) => {
    // A cell that we fill is quoted only if it must be.
    const isFilled = column === (lms === 'canvas' ? length - 1 : 3) && /^[789]/.test(text);
    return (quotesAll && !isFilled) || text.includes(delimiter) || text.includes('"')
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  };
  const lines = rows
    .map((row) => row.map(cell).join(delimiter))
    .map((line) => (dropsEnds ? line.replace(/,+$/, '') : line));
  return encode(start + lines.join(end) + end, isCodePage ? page : encoding);
}

const fill = (roster, grades, options = {}) =>
  fillGradebook(roster, {
    column: roster.gradeColumns.at(-1),
    scale: 1,
    grades: new Map(
      Object.entries(grades).map(([key, points]) => [
        key,
        { points, comment: '=<b>Güzel</b>\n"x"' },
      ]),
    ),
    ...options,
  });

describe.each(['canvas', 'moodle'])('%s', (lms) => {
  describe.each(Object.entries(LANGUAGES))('in %s', (_, language) => {
    test.each(Object.entries(STYLES))(
      'with %s, comes back with only its grades changed',
      (_, style) => {
        const roster = readRoster(rosterFile(lms, language, style, []));
        expect(roster.people.map(({ key, name }) => [key, name])).toEqual(
          language.names.map((name, i) => [`${lms}:${i + 11}`, name]),
        );
        const column = likelyColumn(roster, ['lab 1']);
        expect(columnMaximum(roster, column)).toBe(10);
        const { bytes } = fill(roster, { [`${lms}:11`]: 7.5, [`${lms}:13`]: 9 }, { column });
        expect(Buffer.from(bytes).toString('latin1')).toBe(
          rosterFile(lms, language, style, [7.5, undefined, 9]).toString('latin1'),
        );
      },
    );
  });
});

const read = (text) => readRoster(Buffer.from(text));
const textOf = ({ bytes }) => Buffer.from(bytes).toString();

test('an existing grade, or an excuse, is replaced only when asked', () => {
  const text =
    'LastName,FirstName,ID,Section,Lab (1),Current Score\nA,a,1,S,EX,\nB,b,2,S,7,70\nC,c,3,S,5.00,50\n';
  const grades = { 'canvas:1': 1, 'canvas:2': 7, 'canvas:3': 6 };
  expect(textOf(fill(read(text), grades))).toBe(text);
  expect(fill(read(text), grades).clashes).toEqual([
    { name: 'A, a', old: 'EX', new: '1.00' },
    { name: 'C, c', old: '5.00', new: '6.00' },
  ]);
  expect(textOf(fill(read(text), grades, { replaces: true, scale: 10 }))).toBe(
    text.replace('EX', '10.00').replace('S,7', 'S,70.00').replace('5.00', '60.00'),
  );
});

test('a Moodle comment stays text, and never replaces one that is there', () => {
  const text =
    'Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 1,A\nParticipant 2,B,,10.00,Well done\n';
  const lines = textOf(
    fill(read(text), { 'moodle:1': 1, 'moodle:2': 2 }, { addsComments: true }),
  ).split('\n');
  expect(lines.slice(1, 3)).toEqual([
    'Participant 1,A,1.00,,<p>&#61;&#60;b&#62;G&#252;zel&#60;/b&#62;<br>&#34;x&#34;</p>',
    'Participant 2,B,2.00,10.00,Well done',
  ]);
});

test('a column that is unclear is left to the instructor', () => {
  const canvas = (...titles) => read(`Student,ID,Section,${titles.join()}\nA,1,S\n`);
  expect(likelyColumn(canvas('Quiz (1)', 'Essay (2)'), ['Lab'])).toBeNull();
  expect(likelyColumn(canvas('Lab (1)', 'Lab (2)'), ['Lab'])).toBeNull();
  expect(likelyColumn(canvas('Midterm (1)'), ['Lab'])).toBeNull();
  expect(likelyColumn(canvas('Quiz (1)', 'Lab', 'Final Score'), ['Lab'])).toBe(4);
  const finnish = read('Tunniste,Koko nimi,Tila,Arvosana,Maksimi\nOsallistuja 5,A,x,,10\n');
  expect(likelyColumn(finnish, ['Lab'])).toBeNull();
  expect(columnMaximum(finnish, 3)).toBe(10);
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

test.each([
  ['Submitted for grading - 2 hours late', true],
  ['Notlandırılması için gönderildi - 2 saat geç', true],
  ['Отправлено для оценивания - с опозданием на 2 час.', true],
  ['已提交评分 - 迟交 2 小时', true],
  ['Submitted for grading - Extension granted until: 3 March', false],
])('%s: late is %s', (status, isLate) => {
  expect(LATE.test(status)).toBe(isLate);
});
