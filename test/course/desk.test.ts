// Two weeks at the grading desk.
import { describe, expect, test } from 'vitest';
import { changeAsText } from '../../src/course/grading/changes.ts';
import { feedbackText } from '../../src/course/grading/feedback.ts';
import * as rule from '../../src/course/grading/rulings.ts';
import { fakeBrowser } from './browserless.ts';
import { CATALOGUE, handIn, LAB, UNFLIPPED, zipOf } from './classroom.ts';
import { FakeCanvas, FakeMoodle } from './fakeLms.ts';

const [SOLO, TEAM] = LAB.parts;
const [CODE, , WRITTEN] = SOLO.items;
const ROSTER = new FakeCanvas({ 'Solo (11)': {}, 'Team (12)': {} }).export();
const texts = { 'why/': 'Because.' };
const UPLOADS = { 'a_101_900_h.json': handIn(1), 'b_102_901_h.json': handIn(2, { texts }) };
const OTHER = { ...LAB, id: 'other', title: 'Week 2' };
const edition = (...items) => ({ ...LAB, editedAt: 5, parts: [{ ...SOLO, items }, TEAM] });
const changesIn = ({ asked }) => asked.at(-1).changes.map(changeAsText);
const feedbackOf = ({ shown }, i) => feedbackText(shown.standings[i], shown.part, CATALOGUE, true);

async function tabWith(files, browser = fakeBrowser()) {
  const tab = await browser.openTab();
  await tab.drop({ 'lab.json': LAB, ...files });
  return tab;
}

/** Student 001 has 6, and Student 002 has 8, two of them by hand. */
async function gradedTab(browser) {
  const tab = await tabWith({ 'grades.csv': ROSTER, 'all.zip': zipOf(UPLOADS) }, browser);
  await tab.decide(rule.mark(tab.shown.standings[1].paper, WRITTEN, 2));
  expect([tab.shown.grades, tab.asked]).toEqual([[6, 8, 'nothing'], []]);
  return tab;
}

describe('identity is not guessed', () => {
  test("a member whose name and id disagree stops the group's bulk confirmation", async () => {
    const report = handIn(1, { partId: 'team', members: [{ name: 'Student 002', id: 's003' }] });
    const tab = await tabWith({
      'grades.csv': ROSTER,
      'all.zip': zipOf({ 'reds_101_900_h.json': report }),
    });
    await tab.decide(rule.confirmClearGroups(tab.shown));
    expect(tab.shown.grades).toEqual(['review', 'review', 'review']);
    expect(tab.shown.papers[0].concerns[0].text).toContain(
      'The name and the id of “Student 002” (s003) disagree',
    );
    await tab.decide(rule.giveTo(tab.shown.papers[0], tab.shown.roster.people.slice(0, 2)));
    expect(tab.shown.grades).toEqual([6, 6, 'nothing']);
  });

  test('nor does confirming it before the roster came', async () => {
    const tab = await tabWith({
      'h.json': handIn(1, { partId: 'team', members: [{ name: 'Student 002', id: 's003' }] }),
    });
    await tab.decide(rule.confirmClearGroups(tab.shown));
    await tab.drop({ 'grades.csv': ROSTER });
    expect(tab.shown.grades).toEqual(['review', 'review', 'review']);
  });

  test.each([
    [{ 'grades.csv': ROSTER }, 'unmatched'],
    [{}, 'same-id'],
  ])(
    "a later loose file with a student's id takes nothing from them: %#",
    async (roster, concern) => {
      const tab = await tabWith({ ...roster, 'mine.json': handIn(1) });
      await tab.decide(rule.giveTo(tab.shown.papers[0], [tab.shown.standings[0].person]));
      await tab.drop({
        'later.json': handIn(3, { madeAt: 9, student: { name: 'Student 003', id: 's001' } }),
      });
      expect(tab.shown.papers).toHaveLength(2);
      expect(tab.shown.concerns).toContain(concern);
      expect(tab.shown.standings[0].paper.submission.path).toBe('mine.json');
    },
  );
});

describe('a decision stays with its student', () => {
  test('from a loose file with no roster, to the roster, and back', async () => {
    const tab = await tabWith({ 'mine.json': handIn(1, { texts }) });
    const [standing] = tab.shown.standings;
    await tab.decide([
      ...rule.mark(standing.paper, WRITTEN, 1),
      ...rule.override(SOLO, standing, 9),
      ...rule.comment(SOLO, standing, 'Good.'),
    ]);
    await tab.drop({ 'grades.csv': ROSTER });
    expect(changesIn(tab)).toContain(
      'Student 001: Grade: 9 of 10, set by hand → Kept until their file is given to a student',
    );
    await tab.decide(rule.giveTo(tab.shown.papers[0], [tab.shown.roster.people[0]]));
    const kept = { points: 9, comment: 'Good.', paper: { scores: [{}, {}, { points: 1 }] } };
    expect(tab.shown.standings).toMatchObject([kept, { comment: '' }, { comment: '' }]);

    await tab.decide(rule.comment(SOLO, tab.shown.standings[0], 'Better.'));
    await tab.office.setRoster('Taking it away', LAB.parts, null);
    expect(tab.shown.standings).toMatchObject([{ ...kept, comment: 'Better.' }]);
    expect(tab.asked).toHaveLength(1);
  });

  test("and does not pass to the participant who has their group's number", async () => {
    const tab = await tabWith({
      'Reds_503_assignsubmission_file/h.json': handIn(1, {
        partId: 'team',
        members: [handIn(2).student],
      }),
    });
    await tab.decide([
      ...rule.confirmClearGroups(tab.shown),
      ...rule.override(TEAM, tab.shown.standings[0], 9),
    ]);
    tab.answer = ({ choices }) => Math.max(0, choices.indexOf('Team'));
    await tab.drop({
      'sheet.csv': new FakeMoodle({
        groups: [{ id: 503, name: 'Reds', members: [1, 2] }],
      }).export(),
    });
    expect(tab.shown.grades).toEqual([9, 6, 'nothing']);
  });

  test.each([
    [false, 2],
    [true, 4],
  ])('when its item gets more points: scaled %s gives %i', async (scales, points) => {
    const tab = await gradedTab();
    await tab.drop({ 'lab.json': edition(CODE, { ...WRITTEN, points: 5 }) });
    expect(changesIn(tab)).toContain(
      'Student 002: Your mark for “Why?”: 2 of 2.5 → Kept for you to review',
    );
    expect(tab.shown.grades).toEqual([6, 'review', 'nothing']);
    await tab.decide(rule.keepMarks(tab.shown.standings[1].paper, { scales }));
    expect(tab.shown.grades).toEqual([6, 6 + points, 'nothing']);
  });

  test('when the same zip comes again with a PDF in it', async () => {
    const tab = await gradedTab();
    await tab.drop({ 'all.zip': zipOf({ ...UPLOADS, 'a_101_950_notes.pdf': '%PDF-' }) });
    expect(tab.shown).toMatchObject({ grades: [6, 8, 'nothing'], concerns: ['unreadable'] });
    expect(tab.asked).toEqual([]);
  });
});

describe('what was decided on one file waits for another look', () => {
  test('when the file turns out to be someone else’s', async () => {
    const tab = await tabWith({ 'grades.csv': ROSTER, 'mine.json': handIn(1) });
    const giveTo = (i) =>
      tab.decide(rule.giveTo(tab.shown.papers[0], [tab.shown.roster.people[i]]));
    await giveTo(1);
    await tab.decide([
      ...rule.override(SOLO, tab.shown.standings[1], 8),
      ...rule.comment(SOLO, tab.shown.standings[1], 'Good.'),
    ]);
    await giveTo(0);
    const lapse = expect.stringContaining('no longer theirs');
    expect(tab.shown.standings).toMatchObject([
      { points: 6 },
      { points: null, override: { lapse }, commentLapse: lapse },
      {},
    ]);
    expect(feedbackOf(tab, 1)).toBe('No grade yet.');
  });

  test('when a comment was about an earlier hand-in', async () => {
    const tab = await gradedTab();
    await tab.decide(rule.comment(SOLO, tab.shown.standings[0], 'Answer the question.'));
    await tab.drop({ 'a_101_950_h.json': handIn(1, { madeAt: 9 }) });
    expect(changesIn(tab)).toEqual(['Student 001: Grade: 6 of 10 → To review']);
    await tab.decide(rule.comment(SOLO, tab.shown.standings[0], tab.shown.standings[0].comment));
    expect(tab.shown.standings[0]).toMatchObject({ points: 6, comment: 'Answer the question.' });
  });

  const team = (madeAt, signer, ...others) =>
    handIn(signer, {
      madeAt,
      partId: 'team',
      members: others.map((other) => handIn(other).student),
    });
  async function confirmedTab(files) {
    const tab = await tabWith(files);
    await tab.decide([
      ...rule.confirmClearGroups(tab.shown),
      ...rule.commentToGroup(tab.shown.standings[0].paper, 'Clear.'),
    ]);
    return tab;
  }

  test('when a group hands in again', async () => {
    const tab = await confirmedTab({ 'grades.csv': ROSTER, 'reds_101_900_h.json': team(1, 1, 2) });
    await tab.drop({ 'reds_101_950_h.json': team(2, 1, 2) });
    expect(tab.shown).toMatchObject({
      concerns: ['group', 'old-comment'],
      papers: [{ groupComment: 'Clear.' }],
    });
  });

  test('when its sender joins another group, and the others keep their hand-in', async () => {
    const tab = await confirmedTab({ 'grades.csv': ROSTER, 'reds_101_900_h.json': team(1, 1, 2) });
    await tab.drop({ 'blues_101_950_h.json': team(2, 1, 3) });
    expect(tab.shown.grades).toEqual(['review', 'review', 'review']);
    const reds = tab.shown.standings[1];
    await tab.decide(rule.giveTo(reds.paper, [reds.person]));
    await tab.decide(rule.confirmClearGroups(tab.shown));
    // Student 001 signed both files, so both have that student's numbers.
    expect(tab.shown.concerns).toEqual(['same-id', 'same-id']);
    await tab.decide(tab.shown.papers.flatMap((paper) => rule.accept(paper, paper.concerns)));
    expect(tab.shown.standings.map(({ points, paper }) => [points, paper.groupComment])).toEqual([
      [6, ''],
      [6, 'Clear.'],
      [6, ''],
    ]);
  });

  test('when a new worksheet has moved a member', async () => {
    const sheet = (members) =>
      new FakeMoodle({ groups: [{ id: 7, name: 'Reds', members }] }).export();
    const tab = await confirmedTab({
      'Team.csv': sheet([1, 2]),
      'Reds_7_assignsubmission_file/h.json': team(1, 1, 2),
    });
    tab.answer = ({ choices }) => Math.max(0, choices.indexOf('Team'));
    await tab.drop({ 'Team.csv': sheet([1]) });
    expect(tab.shown.papers[0].concerns).toMatchObject([
      { text: 'Student 002 is not in this Moodle group.' },
    ]);
    await tab.decide(rule.giveTo(tab.shown.papers[0], tab.shown.papers[0].owners));
    expect(tab.shown.grades).toEqual([6, 6, 'nothing']);
  });
});

test('a clash with an assistant who had no roster is reported by name', async () => {
  const tab = await gradedTab();
  const assistant = await tabWith({ 'grading.json': tab.desk.state.value.grading });
  await assistant.decide(rule.override(SOLO, assistant.shown.standings[0], 5));
  await tab.decide(rule.override(SOLO, tab.shown.standings[0], 3));
  const theirs = structuredClone(assistant.desk.state.value.grading);
  for (const decision of Object.values(theirs.decisions)) decision.madeAt -= 1000;
  await tab.drop({ 'theirs.json': theirs });
  expect(tab.office.messages.value[0].message).toContain(
    'Student 001, the whole grade: kept 3, not 5.',
  );
});

test('a file that is set aside is flagged, and can be brought back', async () => {
  const tab = await gradedTab();
  await tab.decide(rule.setAside(tab.shown.standings[1].paper));
  expect(tab.shown.standings[1]).toMatchObject({ points: null, flags: ['aside'] });
  await tab.decide(rule.bringBack(tab.shown.standings[1].setAside[0]));
  expect(tab.shown.grades).toEqual([6, 8, 'nothing']);
});

describe('a step that changes finished work', () => {
  const later = {
    'later.zip': zipOf({ 'b_102_950_h.json': handIn(2, { texts, code: UNFLIPPED, madeAt: 9 }) }),
  };

  test('is shown first, can be declined, and can be undone after a reload', async () => {
    let tab = await gradedTab();
    tab.answer = () => (expect(tab.shown.grades[1]).toBe(8), null);
    await tab.drop(later);
    expect(changesIn(tab)).toEqual(['Student 002: Grade: 8 of 10 → 2 of 10']);
    expect((tab = await tab.reload()).shown.grades).toEqual([6, 8, 'nothing']);

    await tab.drop(later);
    await tab.decide(rule.comment(SOLO, tab.shown.standings[0], 'Typed since.'));
    expect((tab = await tab.reload()).shown.grades).toEqual([6, 2, 'nothing']);
    await tab.office.undo();
    expect(tab.shown.standings).toMatchObject([
      { points: 6, comment: 'Typed since.' },
      { points: 8 },
      {},
    ]);
  });

  test('is shown again if another tab has marked meanwhile', async () => {
    const browser = fakeBrowser();
    const [tab, other] = [await gradedTab(browser), await browser.openTab()];
    tab.answer = async () => {
      if (tab.asked.length === 1)
        await other.decide(rule.mark(other.shown.standings[1].paper, CODE, 5));
      return 0;
    };
    await tab.drop(later);
    expect(changesIn(tab)).toContain(
      'Student 002: Your mark for “Pixel to NDC”: 5 of 6 → Kept for you to review',
    );
  });

  test("may be an assistant's grading, and undoing it keeps what was decided since", async () => {
    const [tab, assistant] = [await gradedTab(), await gradedTab()];
    await assistant.decide([
      ...rule.mark(assistant.shown.standings[1].paper, WRITTEN, 1),
      ...rule.comment(SOLO, assistant.shown.standings[0], 'Theirs.'),
    ]);
    await tab.drop({ 'theirs.json': assistant.desk.state.value.grading });
    expect(changesIn(tab)).toContain('Student 002: Grade: 8 of 10 → 7 of 10');
    await tab.decide(rule.comment(SOLO, tab.shown.standings[0], 'Mine.'));
    await tab.office.undo();
    expect(tab.shown.standings).toMatchObject([{ comment: 'Mine.' }, { points: 8 }, {}]);
  });

  test('may be a stricter grader, which nothing runs unasked', async () => {
    const { grading } = (await gradedTab()).desk.state.value;
    grading.submissions[0].handIn.exercises['screen-to-ndc'].code = UNFLIPPED;
    let tab = await tabWith({ 'grades.csv': ROSTER, 'old.json': grading });
    expect((tab = await tab.reload()).shown.grades).toEqual([6, 8, 'nothing']);
    await tab.office.regrade();
    expect(changesIn(tab)).toEqual(['Student 001: Grade: 6 of 10 → 0 of 10']);
    await tab.drop({ 'old.json': grading });
    expect(tab.shown.grades).toEqual([0, 8, 'nothing']);
    await tab.office.undo();
    expect(tab.shown.grades).toEqual([6, 8, 'nothing']);
  });
});

describe('files in another order', () => {
  const otherZip = zipOf({ 'a_101_990_h.json': handIn(1, { assignment: OTHER, code: UNFLIPPED }) });

  test('a hand-in from a later edition waits for that edition', async () => {
    const cheaper = edition({ ...CODE, points: 1 });
    const tab = await tabWith({
      'grades.csv': ROSTER,
      'a_101_900_h.json': handIn(1, { assignment: cheaper }),
    });
    expect(tab.shown).toMatchObject({
      concerns: ['later-edition'],
      grades: ['review', 'nothing', 'nothing'],
    });
    expect(tab.shown.papers[0].concerns[0].text).toContain('“Pixel to NDC” is worth 1, not 6.');
    for (const assignment of [cheaper, LAB]) {
      await tab.drop({ 'lab.json': assignment });
      expect(tab.shown.grades[0]).toBe(1);
    }
  });

  test("another part's worksheet, dropped alone, is asked about", async () => {
    const sheet = new FakeMoodle().export();
    const tab = await tabWith({
      'one.csv': sheet,
      'all.zip': zipOf({ 'Student 001_501_assignsubmission_file/h.json': handIn(1) }),
    });
    tab.answer = ({ choices }) => choices.indexOf('Team');
    await tab.drop({ 'two.csv': sheet.replaceAll('Participant 5', 'Participant 6') });
    expect(tab.asked).toMatchObject([{ title: 'Which part is two.csv for?' }]);
    expect(tab.desk.rosterFile.value.name).toBe('two.csv');
    tab.desk.show(SOLO);
    expect(tab.shown.grades).toEqual([6, 'nothing', 'nothing']);
  });

  test("last week's group worksheet is not taken for this week's", async () => {
    const zip = (assignment) =>
      zipOf({ 'Reds_7_assignsubmission_file/h.json': handIn(1, { partId: 'team', assignment }) });
    const sheet = new FakeMoodle({ groups: [{ id: 7, name: 'Reds', members: [1] }] }).export();
    const tab = await tabWith({ 'one.csv': sheet, 'all.zip': zip(LAB) });
    await tab.drop({ 'other.json': OTHER, 'all.zip': zip(OTHER) });
    expect([tab.desk.id, tab.desk.rosterFile.value]).toEqual(['other', null]);
  });

  test("another assignment's zip changes nothing, and waits for its own", async () => {
    const tab = await gradedTab();
    await tab.drop({ 'other.zip': otherZip });
    expect(tab.shown).toMatchObject({ grades: [6, 8, 'nothing'], concerns: [] });
    await tab.drop({ 'other.json': OTHER });
    expect(tab.shown).toMatchObject({
      assignment: { id: 'other' },
      grades: [0, 'nothing', 'nothing'],
    });
  });

  const realRoster = ROSTER.replaceAll(',10', ',20').replaceAll(',20.00', ',10.00');
  const real = {
    'real.csv': realRoster,
    'real.zip': zipOf({ 'a_201_990_h.json': handIn(1, { assignment: OTHER }) }),
    'real.json': OTHER,
  };
  test.each([
    'csv+zip json',
    'csv zip json',
    'zip csv json',
    'csv json zip',
    'zip json csv',
    'json zip csv',
    'csv+zip+json',
  ])('with another class open, %s grades the new one, and leaves that as it was', async (order) => {
    const tab = await gradedTab();
    for (const drop of order.split(' '))
      await tab.drop(
        Object.fromEntries(drop.split('+').map((kind) => [`real.${kind}`, real[`real.${kind}`]])),
      );
    expect(tab.shown.standings[0]).toMatchObject({ person: { key: 'canvas:201' }, points: 6 });
    expect([tab.desk.rosterFile.value.name, tab.asked, tab.office.inbox.isEmpty]).toEqual([
      'real.csv',
      [],
      true,
    ]);
    await tab.office.resume(LAB.id);
    expect([tab.shown.grades, tab.desk.rosterFile.value.name]).toEqual([
      [6, 8, 'nothing'],
      'grades.csv',
    ]);
  });

  test('a zip and a roster are known by what they hold, even with a date for a name', async () => {
    const tab = await tabWith({
      'grades_2026_12_29.csv': ROSTER,
      'lab_2026_12_29.zip': zipOf(UPLOADS),
    });
    expect(tab.shown.grades).toEqual([6, 'to-mark', 'nothing']);
  });

  test("a student's upload is never taken for a grading or an assignment", async () => {
    const tab = await gradedTab();
    await tab.drop({ 'c_103_902_lab.json': edition({ ...CODE, points: 99 }) });
    expect(tab.shown).toMatchObject({ grades: [6, 8, 'review'], concerns: ['unreadable'] });
  });
});

describe('feedback', () => {
  test('names "all or nothing" where it costs points, and shows what was right', async () => {
    const tab = await tabWith({
      'lab.json': { ...LAB, parts: [{ ...SOLO, scoring: 'whole' }] },
      'h.json': handIn(1),
    });
    expect(tab.shown.standings[0]).toMatchObject({
      points: 0,
      paper: { scores: [{ isForfeit: true }, { isForfeit: false }, {}] },
    });
    expect(feedbackOf(tab, 0)).toMatch(
      /^0 of 10 points\.\nAll or nothing: 1 of the 2 .*\nPixel to NDC: right, but 0 of 6\n/,
    );
  });

  test('makes no claim about deductions', async () => {
    const tab = await tabWith({ 'a_LATE_101_900_h.json': handIn(1) });
    await tab.decide(rule.override(SOLO, tab.shown.standings[0], 2));
    expect(feedbackOf(tab, 0)).toMatch(
      /^2 of 10 points, set by hand\.\nThe LMS flags it as late\.\n/,
    );
  });
});

describe('storage', () => {
  test('two tabs show the same, whichever was open first, and an erased grading goes from both', async () => {
    const browser = fakeBrowser();
    const [early, tab] = [await browser.openTab(), await gradedTab(browser)];
    expect([early.shown.grades, early.desk.rosterFile.value.name]).toEqual([
      [6, 8, 'nothing'],
      'grades.csv',
    ]);
    early.desk.decide(rule.comment(SOLO, early.shown.standings[0], 'From one.'));
    await tab.decide(rule.comment(SOLO, tab.shown.standings[1], 'From the other.'));
    for (const each of [early, tab])
      expect(each.shown.standings.map(({ comment }) => comment)).toEqual([
        'From one.',
        'From the other.',
        '',
      ]);

    await tab.office.erase();
    await browser.settle();
    expect([early.desk, browser.data.size]).toEqual([null, 0]);
  });

  test('a tab that is marking keeps its part when another turns to a different one', async () => {
    const browser = fakeBrowser();
    const [tab, other] = [await gradedTab(browser), await browser.openTab()];
    await other.decide(rule.comment(SOLO, other.shown.standings[0], 'Half a'));
    tab.desk.show(TEAM);
    await browser.settle();
    expect(other.shown.part.id).toBe('solo');
  });

  test('what a full disk refuses stays on the page, and is stored once there is room', async () => {
    const browser = fakeBrowser();
    const tab = await gradedTab(browser);
    browser.isFull = true;
    await tab.decide(rule.override(SOLO, tab.shown.standings[0], 1));
    await tab.drop({ 'c_103_902_h.json': handIn(3) });
    expect([tab.desk.isUnsaved.value, tab.shown.grades]).toEqual([true, [1, 8, 6]]);
    browser.isFull = false;
    await tab.decide(rule.override(SOLO, tab.shown.standings[1], 2));
    expect([tab.desk.isUnsaved.value, (await tab.reload()).shown.grades]).toEqual([
      false,
      [1, 2, 6],
    ]);
  });

  test("a newer Picklab's grading is left as it is", async () => {
    const browser = fakeBrowser();
    const tab = await gradedTab(browser);
    browser.data.get('grading/lab').version = 99;
    const before = structuredClone(browser.data);
    const again = await tab.reload();
    await again.drop({ 'lab.json': LAB });
    expect(again.office.messages.value[0].message).toContain('from a newer Picklab');
    expect(browser.data).toEqual(before);
  });
});
