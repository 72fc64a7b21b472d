// Canvas and Moodle, as far as their import rules go. Each keeps a gradebook that tests can change.
import Papa from 'papaparse';

const csv = (rows) => `\ufeff${Papa.unparse(rows, { newline: '\n' })}\n`;
const rowsOf = (bytes) =>
  Papa.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes), { skipEmptyLines: true })
    .data;
export const nameOf = (number) => `Student 00${number}`;

/** Students 1 to 3 have the IDs 101 to 103. */
export class FakeCanvas {
  /** By `Title (id)`: `{ maximum, isPassFail, groups, isIndividual, unassigned, grades }`. */
  constructor(assignments) {
    this.assignments = Object.fromEntries(
      Object.entries(assignments).map(([title, each]) => [
        title,
        { maximum: 10, groups: [], unassigned: [], grades: {}, ...each },
      ]),
    );
  }

  export() {
    const all = Object.values(this.assignments);
    const cell = ({ grades, unassigned }, number) =>
      unassigned.includes(number) ? 'N/A' : (grades[number]?.toFixed?.(2) ?? grades[number] ?? '');
    return csv([
      [
        'Student',
        'ID',
        'SIS Login ID',
        'Section',
        ...Object.keys(this.assignments),
        'Current Score',
      ],
      [
        '    Points Possible',
        '',
        '',
        '',
        ...all.map(({ maximum }) => maximum.toFixed(2)),
        '(read only)',
      ],
      ...[1, 2, 3].map((number) => [
        nameOf(number),
        100 + number,
        `s00${number}`,
        'A',
        ...all.map((each) => cell(each, number)),
        '',
      ]),
    ]);
  }

  import(bytes) {
    const [header, ...rows] = rowsOf(bytes);
    if (header[0] !== 'Student' || header[1] !== 'ID' || !header.includes('Section'))
      throw new Error('Canvas refuses the header.');
    for (const row of rows.filter(([, id]) => id)) {
      for (const [column, title] of header.entries()) {
        if (column <= header.indexOf('Section') || title === 'Current Score') continue;
        if (!this.assignments[title])
          throw new Error(`Canvas offers “${title}” as a new assignment.`);
        this.grade(this.assignments[title], Number(row[1]) - 100, row[column]);
      }
    }
  }

  grade({ grades, maximum, isPassFail, groups, isIndividual, unassigned }, number, text) {
    const score = Number(text.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'));
    const value =
      text === '' ? undefined : text === 'EX' ? text : isPassFail && score > 0 ? maximum : score;
    const group = (!isIndividual && groups.find((members) => members.includes(number))) || [number];
    for (const member of group)
      if (!unassigned.includes(member) && (member === number || grades[member] !== 'EX'))
        grades[member] = value;
  }

  /** Who gets a file of this name. `uploads` has each student's attachment ids. */
  recipients(title, name, uploads) {
    const pieces = name.split('_');
    const [id, attachment] = pieces.filter((piece) => /^\d+$/.test(piece)).map(Number);
    if (pieces.at(-1).startsWith('link') || !uploads[id - 100]?.includes(attachment)) return [];
    return (
      this.assignments[title].groups.find((members) => members.includes(id - 100)) ?? [id - 100]
    );
  }
}

const WORDS = {
  en: {
    headers: [
      'Identifier',
      'Full name',
      'Email address',
      'Status',
      'Group',
      'Grade',
      'Maximum Grade',
      'Grade can be changed',
      'Last modified (submission)',
      'Last modified (grade)',
      'Feedback comments',
    ],
    participant: 'Participant ',
    answers: ['Yes', 'No'],
    mark: '.',
    date: (time) => new Date(time).toUTCString(),
  },
  de: {
    headers: [
      'ID',
      'Name',
      'E-Mail',
      'Stand',
      'Gruppe',
      'Bewertung',
      'Bestwertung',
      'Änderbar',
      'Geändert (Abgabe)',
      'Geändert (Bewertung)',
      'Kommentar',
    ],
    participant: 'Teilnehmer/in',
    answers: ['Ja', 'Nein'],
    mark: ',',
    date: () => 'Montag, 2. März 2026, 09:14',
  },
};

/** One assignment. Students 1 to 3 are the participants 501 to 503, and `groups` are `{ id, name, members }`. */
export class FakeMoodle {
  constructor({ language = 'en', maximum = 10, scale = null, groups = [] } = {}) {
    Object.assign(this, {
      words: WORDS[language],
      language,
      maximum,
      scale,
      groups,
      now: Date.UTC(2026, 2, 2),
      records: { 1: {}, 2: {}, 3: {} },
    });
  }

  /** As a teacher does in Moodle's own grader, an hour on. */
  edit(number, changes) {
    Object.assign(this.records[number], changes, { modifiedAt: (this.now += 3_600_000) });
  }

  export() {
    const { headers, participant, answers, mark, date } = this.words;
    const shown = (value) =>
      typeof value === 'number' ? value.toFixed(2).replace('.', mark) : (value ?? '');
    const stripped = (html = '') =>
      html
        .replace(/<\/p>|<br>/g, '   ')
        .replace(/<.*?>/g, '')
        .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));
    return csv([
      headers,
      ...Object.entries(this.records).map(([number, { grade, comment, modifiedAt, isLocked }]) => [
        `${participant}${500 + Number(number)}`,
        nameOf(number),
        `s00${number}@example.org`,
        'x -  - ',
        this.groups.find(({ members }) => members.includes(Number(number)))?.name ?? '',
        shown(grade),
        this.scale?.join('   ') ?? shown(this.maximum),
        answers[Number(Boolean(isLocked))],
        date(0),
        modifiedAt ? date(modifiedAt) : '-',
        stripped(comment),
      ]),
    ]);
  }

  import(bytes, { allowsUpdating = false } = {}) {
    const [header, ...rows] = rowsOf(bytes);
    const { headers, participant, mark } = this.words;
    const [id, grade, modified, feedback] = [0, 5, 9, 10].map((column) =>
      header.indexOf(headers[column]),
    );
    if ([id, grade, modified].includes(-1)) throw new Error('Moodle refuses the header.');
    for (const row of rows) {
      const number = Number(row[id].slice(participant.length)) - 500;
      const record = this.records[number];
      const seenAt = (this.language === 'en' && Date.parse(row[modified])) || 0;
      if (!record || (!allowsUpdating && record.modifiedAt > seenAt + 60_000)) continue;
      const value = this.scale ? row[grade] : parseFloat(row[grade].replace(mark, '.'));
      const isValid = this.scale ? this.scale.includes(value) : value >= 0 && value <= this.maximum;
      if (isValid && !record.isLocked) this.edit(number, { grade: value });
      if (feedback !== -1) this.edit(number, { comment: row[feedback] });
    }
  }

  get grades() {
    return Object.values(this.records).map(({ grade }) => grade);
  }

  recipients(name) {
    const [, n, ...plugin] = name.split('_');
    if (plugin.slice(0, 2).join() !== 'assignsubmission,file' || /^[.~]/.test(name)) return [];
    return this.groups.length > 0
      ? (this.groups.find(({ id }) => id === Number(n))?.members ?? [])
      : [Number(n) - 500];
  }
}
