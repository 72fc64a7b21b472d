// From an LMS's files to the files that go back, and through its import.
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { feedbackFiles } from '../../src/course/grading/feedback.ts';
import { columnFor, ColumnSettings, handBack } from '../../src/course/grading/handBack.ts';
import * as rule from '../../src/course/grading/rulings.ts';
import { readRoster } from '../../src/course/lms/readRoster.ts';
import {
  bytesOf,
  CATALOGUE,
  collect,
  decide,
  handIn,
  LAB,
  outcome,
  UNFLIPPED,
} from './classroom.ts';
import { FakeCanvas, FakeMoodle } from './fakeLms.ts';

const [SOLO, TEAM] = [0, 1];
const textOf = (bytes) => Buffer.from(bytes).toString();
const team = (number, ...others) =>
  handIn(number, { partId: 'team', members: others.map((other) => handIn(other).student) });
const moodleFile = (number) => ({
  [`Student 00${number}_50${number}_assignsubmission_file/h.json`]: handIn(number),
});

/** One part, graded against a roster, with its clear groups confirmed. */
async function graded(files, rosterText, partIndex = SOLO) {
  const grading = await collect(files, undefined, partIndex);
  const sitting = {
    use(text) {
      sitting.roster = readRoster(bytesOf(text));
      return sitting;
    },
    outcome: () => outcome(grading, sitting.roster, partIndex),
    decide: (rulings) => decide(grading, rulings),
    override: (i, points) =>
      sitting.decide(rule.override(LAB.parts[partIndex], sitting.outcome().standings[i], points)),
    feedback: () => feedbackFiles(sitting.outcome(), CATALOGUE),
    handBack(changes = {}) {
      const [assessment, { roster }] = [sitting.outcome(), sitting];
      const { choices } = new ColumnSettings(
        assessment.part,
        roster,
        columnFor(assessment, roster, {}),
        {},
      );
      const file = handBack(assessment, roster, { ...choices, ...changes }, CATALOGUE);
      return { ...file, text: textOf(file.bytes), advice: file.advice.join(' ') };
    },
  };
  sitting.decide(rule.confirmClearGroups(sitting.use(rosterText).outcome()));
  return sitting;
}

describe('Canvas', () => {
  const canvas = (solo = {}, team = {}) => new FakeCanvas({ 'Solo (11)': solo, 'Team (12)': team });
  const everyone = Object.fromEntries(
    [1, 2, 3].map((i) => [`student00${i}_10${i}_90${i}_h.json`, handIn(i)]),
  );

  test('the file names only the graded cells', async () => {
    const { text, advice } = (
      await graded({ 'reds_101_900_h.json': team(1) }, canvas().export(), TEAM)
    ).handBack();
    expect(text).toBe('Student,ID,Section,Team (12)\nStudent 001,101,A,6.00\n');
    expect(advice).toContain('pass/fail');
  });

  test('grades that were entered after the export survive the import', async () => {
    const lms = canvas({}, { grades: { 1: 2 } });
    const sitting = await graded({ 'a_101_900_h.json': handIn(1) }, lms.export());
    lms.assignments['Team (12)'].grades = { 1: 8, 2: 9 };
    lms.assignments['Solo (11)'].grades = { 2: 'EX', 3: 4 };
    lms.import(sitting.handBack().bytes);
    expect(Object.values(lms.assignments).map(({ grades }) => grades)).toEqual([
      { 1: 6, 2: 'EX', 3: 4 },
      { 1: 8, 2: 9 },
    ]);
  });

  test('an existing grade is replaced only when asked, and an excuse or N/A never', async () => {
    const lms = canvas({ grades: { 1: 2, 2: 'EX' }, unassigned: [3] });
    const sitting = await graded(everyone, lms.export());
    expect(sitting.handBack()).toMatchObject({
      entries: [],
      clashes: [{ row: { name: 'Student 001' } }],
    });
    const file = sitting.handBack({ replaces: true });
    lms.import(file.bytes);
    // Feedback would contradict a grade that the LMS does not get.
    const uploaded = ({ withheld }) =>
      feedbackFiles(sitting.outcome(), CATALOGUE, withheld).map(({ isForLms }) => isForLms);
    expect([uploaded(sitting.handBack()), uploaded(file)]).toEqual([
      [false, false, false],
      [true, false, false],
    ]);
    expect(lms.assignments['Solo (11)'].grades).toEqual({ 1: 6, 2: 'EX' });
    expect(file.text).not.toMatch(/10[23]/);
    expect(file.leftOut.map(({ name, why }) => `${name} ${why}`)).toEqual([
      'Student 002 is excused',
      expect.stringMatching(/^Student 003 is not assigned/),
    ]);
  });

  test('a pass/fail column gets full marks only from the pass mark up', async () => {
    const lms = canvas({ isPassFail: true });
    const sitting = await graded(everyone, lms.export());
    sitting.override(1, 5.99);
    sitting.override(2, 0);
    expect(sitting.handBack({ thresholds: [] })).toMatchObject({
      entries: [],
      obstacle: expect.stringContaining('least points'),
    });
    lms.import(sitting.handBack({ thresholds: [6] }).bytes);
    expect(lms.assignments['Solo (11)'].grades).toEqual({ 1: 10, 2: 0, 3: 0 });
  });

  test("one member's own grade is not spread over the group", async () => {
    for (const isIndividual of [false, true]) {
      const lms = canvas({}, { groups: [[1, 2]], isIndividual });
      const sitting = await graded(
        { 'reds_101_900_h.json': team(1, 2), 'blues_103_901_h.json': team(3) },
        lms.export(),
        TEAM,
      );
      sitting.override(1, 1);
      const file = sitting.handBack({ isGradedIndividually: isIndividual });
      lms.import(file.bytes);
      expect(file.hasUnevenGroups).toBe(true);
      expect(lms.assignments['Team (12)'].grades).toEqual(
        isIndividual ? { 1: 6, 2: 1, 3: 6 } : { 3: 6 },
      );
      expect(file.leftOut).toHaveLength(isIndividual ? 0 : 2);
    }
  });

  const sheet = (...lines) => ['Student,ID,Section,Solo (11)', ...lines].join('\n');
  test.each([
    [
      'thousands in Points Possible',
      sheet('Points Possible,,,"1,000.00"', 'Student 001,101,A,'),
      '600.00',
    ],
    [
      'a last row of averages',
      sheet('Points Possible,,,20', 'Student 001,101,A,', 'Average,,,7.50'),
      '12.00',
    ],
    [
      'semicolons and decimal commas',
      'Student;ID;Section;Solo (11)\nPoints Possible;;;1.000,00\nStudent 001;101;A;',
      '600.00',
    ],
    [
      'a maximum with an exponent',
      sheet('Points Possible,,,2.00E+01', 'Student 001,101,A,'),
      '12.00',
    ],
    ['full-width digits', sheet('Points Possible,,,２０', 'Student 001,１０１,A,'), '12.00'],
    [
      'columns in another order',
      'Solo (11),Section,ID,Student\n20,,,Points Possible\n,A,101,Student 001',
      '12.00',
    ],
    ['names in two columns', 'LastName,FirstName,ID,Section,Solo (11)\n001,Student,101,A,', '6.00'],
  ])('%s', async (_, roster, grade) => {
    const { text } = (await graded({ 'a_101_900_h.json': handIn(1) }, roster)).handBack();
    expect(Papa.parse(text.trim()).data.map((row) => row.slice(1))).toEqual([
      ['ID', 'Section', 'Solo (11)'],
      ['101', 'A', grade],
    ]);
  });

  test.each([
    [sheet('Student 001,101,A,', 'Student 002,102,A,B+'), 'labels such as “B+”'],
    [sheet('Points Possible,,,"1,000"', 'Student 001,101,A,'), 'thousands or decimals'],
    [sheet('Points Possible,,,#REF!', 'Student 001,101,A,'), '“#REF!”, which is not a number'],
  ])('a column that takes no numbers gets none, and says why: %#', async (roster, cause) => {
    expect((await graded({ 'a_101_900_h.json': handIn(1) }, roster)).handBack()).toMatchObject({
      text: 'Student,ID,Section,Solo (11)\n',
      obstacle: expect.stringContaining(cause),
    });
  });

  test.each([
    ['red_team_101_900_h.json', [6, 'nothing', 'nothing']],
    ['team_7_LATE_101_900_2026_12_h.json', [6, 'nothing', 'nothing']],
    ['student001_101_900_102_5_h.json', [6, 'nothing', 'nothing']],
    ['team_102_101_900_h.json', ['review', 'nothing', 'nothing']],
  ])('%s gives %j', async (name, grades) => {
    expect((await graded({ [name]: team(1) }, canvas().export(), TEAM)).outcome().grades).toEqual(
      grades,
    );
  });

  test("a copy for each member is one hand-in, and its feedback holds nobody's own comment", async () => {
    const lms = canvas({}, { groups: [[1, 2]], isIndividual: true });
    const sitting = await graded(
      { 'student001_101_900_h.json': team(1, 2), 'student002_102_900_h.json': team(1, 2) },
      lms.export(),
      TEAM,
    );
    const { papers, grades, standings } = sitting.outcome();
    expect([papers.length, grades]).toEqual([1, [6, 6, 'nothing']]);

    sitting.decide([
      ...rule.commentToGroup(papers[0], 'A clear report.'),
      ...rule.comment(LAB.parts[TEAM], standings[1], 'See me.'),
    ]);
    const [shared, own, ...rest] = sitting.feedback();
    expect(lms.recipients('Team (12)', shared.name, { 1: [900], 2: [900] })).toEqual([1, 2]);
    expect(textOf(shared.bytes)).toContain('A clear report.');
    expect(textOf(shared.bytes)).not.toContain('See me.');
    expect([own.isForLms, textOf(own.bytes), rest]).toEqual([
      false,
      expect.stringMatching(/See me\..*A clear report/s),
      [],
    ]);
  });

  test('feedback goes back to its sender, and never to the sender of a file that was given to another', async () => {
    const lms = canvas();
    const sitting = await graded(
      { 'a_101_900_h.json': handIn(1), 'b_102_901_h.json': handIn(3) },
      lms.export(),
    );
    sitting.decide(rule.giveTo(sitting.outcome().papers[1], [sitting.roster.people[2]]));
    expect(
      sitting
        .feedback()
        .map(({ name }) => [name, lms.recipients('Solo (11)', name, { 1: [900], 2: [901] })]),
    ).toEqual([
      ['feedback_101_900_feedback.txt', [1]],
      ['103-Student-003.txt', []],
    ]);
  });
});

describe('Moodle', () => {
  const REDS = [
    { id: 7, name: 'Reds', members: [1, 2] },
    { id: 501, name: 'Blue_team’s', members: [3] },
  ];
  const unknownLanguage = (address, status) =>
    `ID,a,b,c,d,e,f,g,h,i,j\nTeilnehmer/in501,Student 001,${address},${status},Reds,,"10,00",Ja,-,-,\n`;

  test.each(['s001@example.org', '2026001'])(
    'columns are known by what they hold, with %s for an address',
    async (address) => {
      const sitting = await graded(
        { 'Reds_7_assignsubmission_file/h.json': team(1) },
        unknownLanguage(address, 'Abgegeben - 2 Stunden später'),
        TEAM,
      );
      expect(sitting.outcome().standings).toMatchObject([{ points: 6, flags: ['late'] }]);
      expect(
        Papa.parse(sitting.handBack({ addsComments: true }).text, { header: true }).data[0],
      ).toMatchObject({
        ID: 'Teilnehmer/in501',
        e: '6,00',
        i: '-',
        j: expect.stringContaining('6 of 10'),
      });
    },
  );

  test.each([
    ['2 hours 58 mins late -  - ', ['late']],
    ['2 saat sonrası', ['late']],
    ['2 horas después', ['late']],
    ['2 uren laat', ['late']],
    ['2 小时之后', ['late']],
    ['Срок выполнения закончился 2 час. назад', ['late']],
    ['Extension granted until: 9 March 2026, 9:00 AM', []],
    ['Graded -  - ', []],
    ['Graded\u00a0– 2 hours late', ['late']],
  ])('a status that goes on with “%s” flags %j', async (rest, flags) => {
    expect(
      (await graded(moodleFile(1), unknownLanguage('', `"x - ${rest}"`))).outcome().standings[0]
        .flags,
    ).toEqual(flags);
  });

  test.each(['en', 'de'])(
    'in %s, the import touches only the graded rows, and a regrade needs the box',
    async (language) => {
      const lms = new FakeMoodle({ language, maximum: 20 });
      const sitting = await graded(moodleFile(1), lms.export());
      lms.edit(1, { comment: 'Typed since.' });
      lms.edit(2, { grade: 3, comment: 'Also since.' });
      const first = sitting.handBack();
      lms.import(first.bytes, { allowsUpdating: true });
      expect(first.advice).toContain('Allow updating records');
      expect(first.text.trim().split('\n')).toHaveLength(2);
      expect(lms.records).toMatchObject({
        1: { grade: 12, comment: 'Typed since.' },
        2: { grade: 3, comment: 'Also since.' },
      });

      sitting.use(lms.export()).override(0, 7.25);
      const second = sitting.handBack({ replaces: true });
      expect(Papa.parse(second.text).data[1].at(-1)).toBe(Papa.parse(lms.export()).data[1].at(-2));
      lms.import(second.bytes);
      expect(lms.grades[0]).toBe(language === 'en' ? 14.5 : 12);
      lms.import(second.bytes, { allowsUpdating: true });
      expect(lms.grades).toEqual([14.5, 3, undefined]);
    },
  );

  test.each(['our own file', 'a new download'])(
    'our comment follows a regrade, with %s as the roster',
    async (which) => {
      const lms = new FakeMoodle();
      const sitting = await graded(moodleFile(1), lms.export());
      const first = sitting.handBack({ addsComments: true });
      lms.import(first.bytes);
      sitting.use(which === 'our own file' ? first.bytes : lms.export()).override(0, 9);
      lms.import(sitting.handBack({ replaces: true }).bytes, { allowsUpdating: true });
      expect(lms.records[1]).toMatchObject({
        grade: 9,
        comment: expect.stringMatching(/^<p>9 of 10 points, set by hand/),
      });
    },
  );

  test("a teacher's own comment survives, links and all, and ours stays text", async () => {
    const lms = new FakeMoodle();
    const comments = ['Well done', '<p>See <a href="https://example.org">this</a></p>'];
    for (const [i, comment] of comments.entries()) lms.edit(i + 2, { comment });
    const sitting = await graded(
      { ...moodleFile(1), ...moodleFile(2), ...moodleFile(3) },
      lms.export(),
    );
    sitting.decide(
      rule.comment(LAB.parts[SOLO], sitting.outcome().standings[0], '=<b>Güzel</b>\n"x\\"'),
    );
    const file = sitting.handBack({ addsComments: true });
    for (const bytes of [file.bytes, file.secondBytes]) lms.import(bytes);
    expect(lms.grades).toEqual([6, 6, 6]);
    expect([2, 3].map((number) => lms.records[number].comment)).toEqual(comments);
    expect(lms.records[1].comment).toContain(
      '<br>&#61;&#60;b&#62;Güzel&#60;/b&#62;<br>&#34;x&#92;&#34;<br>',
    );
    expect(file.advice).toMatch(/second file.*Student 003/);
  });

  test('words that a teacher added to our comment make it theirs', async () => {
    const lms = new FakeMoodle();
    const sitting = await graded(moodleFile(1), lms.export());
    lms.import(sitting.handBack({ addsComments: true }).bytes);
    const comment = `${lms.records[1].comment}<p>And see me.</p>`;
    lms.edit(1, { comment });
    sitting.use(lms.export()).override(0, 9);
    lms.import(sitting.handBack({ replaces: true, addsComments: true }).bytes);
    expect(lms.records[1]).toMatchObject({ grade: 9, comment });
  });

  test('a worksheet with no feedback column says so', async () => {
    const sheet =
      'Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)\nParticipant 501,Student 001,x,,10.00,-\n';
    expect((await graded(moodleFile(1), sheet)).handBack({ addsComments: true }).advice).toContain(
      'no column for feedback comments',
    );
  });

  test('a row that Moodle would skip is reported', async () => {
    const lms = new FakeMoodle({ language: 'de' });
    lms.records[1].isLocked = true;
    const sitting = await graded(
      { ...moodleFile(1), ...moodleFile(2), ...moodleFile(3) },
      lms.export(),
    );
    sitting.override(1, 11);
    expect(sitting.handBack().leftOut.map(({ why }) => why)).toEqual([
      expect.stringContaining('cannot be changed'),
      expect.stringContaining('no more than 10'),
    ]);
    const finnish = lms.export().replaceAll(',Ja,', ',Kyllä,').replace(',Nein,', ',Ei,');
    expect(sitting.use(finnish).handBack().advice).toContain('cannot be changed: Student 001.');
  });

  test.each(['   ', '\n'])(
    'a scale gets no numbers, and labels once their points are given: %j',
    async (joint) => {
      const lms = new FakeMoodle({ scale: ['Fail', 'Pass'] });
      const files = {
        ...moodleFile(1),
        'Student 002_502_assignsubmission_file/h.json': handIn(2, { code: UNFLIPPED }),
      };
      const sitting = await graded(
        files,
        lms.export().replaceAll('Fail   Pass', `"Fail${joint}Pass"`),
      );
      expect(sitting.handBack()).toMatchObject({
        entries: [],
        obstacle: expect.stringContaining('scale (Fail, Pass)'),
      });
      lms.import(sitting.handBack({ thresholds: [5] }).bytes);
      expect(lms.grades).toEqual(['Pass', 'Fail', undefined]);
    },
  );

  test("a group's grade, comment and feedback reach its members, whatever number it has", async () => {
    const lms = new FakeMoodle({ groups: REDS });
    const files = {
      'Reds_7_assignsubmission_file/h.json': team(1, 2),
      'Blue teams_501_assignsubmission_file_h.json': { ...team(3), exercises: {} },
    };
    const sitting = await graded(files, lms.export(), TEAM);
    sitting.decide(rule.commentToGroup(sitting.outcome().standings[0].paper, 'A clear report.'));
    lms.import(sitting.handBack({ addsComments: true }).bytes);
    expect(lms.grades).toEqual([6, 6, 0]);
    expect(
      Object.values(lms.records).map(({ comment }) => comment.includes('A clear report.')),
    ).toEqual([true, true, false]);
    expect(sitting.feedback().map(({ name }) => [name, lms.recipients(name)])).toEqual([
      ['Reds_7_assignsubmission_file_feedback.txt', [1, 2]],
      ['Blue teams_501_assignsubmission_file_feedback.txt', [3]],
    ]);
  });

  test('equal copies for each member are one hand-in', async () => {
    const files = {
      'Reds-Student 001_501_assignsubmission_file_h.json': team(1, 2),
      'Reds-Student 002_502_assignsubmission_file_h.json': team(1, 2),
    };
    const sitting = await graded(files, new FakeMoodle({ groups: REDS }).export(), TEAM);
    expect(sitting.outcome()).toMatchObject({ papers: [{}], grades: [6, 6, 'nothing'] });
    expect(sitting.feedback().map(({ name }) => name.split('_')[1])).toEqual(['501', '502']);
  });

  test('online text beside a good hand-in raises nothing, and feedback goes by participant', async () => {
    const lms = new FakeMoodle();
    const sitting = await graded(
      { ...moodleFile(1), 'Student 001_501_assignsubmission_onlinetext/onlinetext.html': '<p>Hi' },
      lms.export(),
    );
    sitting.override(1, 0);
    expect(sitting.outcome()).toMatchObject({ concerns: [], grades: [6, 0, 'nothing'] });
    expect(sitting.feedback().map(({ name }) => [name, lms.recipients(name)])).toEqual([
      ['Student 001_501_assignsubmission_file_feedback.txt', [1]],
      ['Student 002_502_assignsubmission_file_feedback.txt', [2]],
    ]);
  });

  test("the default group goes to review with only the hand-in's members, and cannot be sent feedback", async () => {
    const lms = new FakeMoodle({ groups: [{ name: 'Default group', members: [1, 2, 3] }] });
    const sitting = await graded(
      { 'Default group_assignsubmission_file/h.json': team(1, 3) },
      lms.export(),
      TEAM,
    );
    const { papers, grades } = sitting.outcome();
    expect(grades).toEqual(['review', 'nothing', 'review']);
    sitting.decide(rule.giveTo(papers[0], papers[0].owners));
    expect(sitting.outcome().grades).toEqual([6, 'nothing', 6]);
    expect(sitting.feedback().map(({ isForLms }) => isForLms)).toEqual([false, false]);
  });
});
