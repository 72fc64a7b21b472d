// Random terms at the grading desk. Each hand-in's score, and each decision's value, holds the number of
// its student. So the test can tell whose a grade is without asking the code under test.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as rule from '../../src/course/grading/rulings.ts';
import { fakeBrowser } from './browserless.ts';
import { handIn, LAB, zipOf } from './classroom.ts';
import { FakeCanvas, FakeMoodle, nameOf } from './fakeLms.ts';

/** For a longer run: `TERMS=1000 npx vitest run test/course/term.test.ts --testTimeout 0`. */
const RUNS = Number(process.env.TERMS ?? 40);
const CODE = { kind: 'exercise', id: 'screen-to-ndc', points: 100 };
const editionOf = (editedAt) => {
  const items = [CODE, { kind: 'written', id: 'why', points: 50 + editedAt, text: 'Why?' }];
  return {
    ...LAB,
    editedAt,
    parts: LAB.parts.map((part) => ({ ...part, scoring: 'cases', items })),
  };
};
const GROUPS = [
  { id: 503, name: 'Reds', members: [1, 2] },
  { id: 501, name: 'Blues', members: [3] },
];
const groupOf = (student) => GROUPS.find(({ members }) => members.includes(student));
const numberOf = ({ name }) => Number(name.at(-1));

/** The code is its own score: 10 times its author, plus its version. */
const marker = () => ({
  end() {},
  markAll: async (grading) => ({
    ...grading,
    submissions: grading.submissions.map((file) => {
      const credit = Number(file.handIn?.exercises[CODE.id].code) / 100;
      const result = { outcome: 'wrong', credit, mistake: null, text: '' };
      return file.handIn ? { ...file, results: { [`exercise/${CODE.id}`]: result } } : file;
    }),
  }),
});

const student = fc.integer({ min: 1, max: 3 });
const upload = fc.record({
  author: student,
  other: student,
  text: fc.constantFrom('', 'Because.', 'Other words.'),
  edition: fc.constantFrom(0, 0, 0, 1),
  trouble: fc.constantFrom(
    ...Array(6).fill(null),
    'pdf',
    'loose',
    'uploaded-by-other',
    'others-id',
    'others-name',
    'last-term',
  ),
});
const term = fc.record({
  lms: fc.constantFrom('canvas', 'moodle'),
  downloads: fc.array(
    fc.record({ isTeam: fc.boolean(), uploads: fc.array(upload, { minLength: 1, maxLength: 4 }) }),
    { minLength: 1, maxLength: 5 },
  ),
});

/** All that the instructor will drop, each as `{ name: content }`. A file's name says which part it is for. */
function dropsOf({ lms, downloads }) {
  const drops = [{ 'lab.json': editionOf(0) }, { 'lab-edited.json': editionOf(1) }];
  if (lms === 'canvas')
    drops.push({ 'grades.csv': new FakeCanvas({ 'Solo (11)': {}, 'Team (12)': {} }).export() });
  else
    drops.push(
      { 'Solo.csv': new FakeMoodle().export() },
      {
        'Team.csv': new FakeMoodle({ groups: GROUPS })
          .export()
          .replaceAll('Participant 5', 'Participant 6'),
      },
    );

  let time = 0;
  for (const [version, { isTeam, uploads }] of downloads.entries()) {
    const files = {};
    for (const { author, other, text, edition, trouble } of uploads) {
      const signed = (number) => ({
        name: nameOf(trouble === 'others-name' ? other : number),
        id: `s00${trouble === 'others-id' ? other : number}`,
      });
      const [signer, ...partners] = isTeam
        ? [author, ...groupOf(author).members.filter((each) => each !== author)]
        : [author];
      const work = handIn(author, {
        code: String(10 * author + version),
        madeAt: ++time,
        partId: isTeam ? 'team' : 'solo',
        // In a group, it is a partner's name or id that is mistyped.
        student: partners.length > 0 ? handIn(signer).student : signed(signer),
        members: partners.map(signed),
        texts: { 'why/': text },
        assignment: trouble === 'last-term' ? { ...LAB, id: 'last-term' } : editionOf(edition),
      });
      const sender = trouble === 'uploaded-by-other' ? other : author;
      const { id, name } = isTeam ? groupOf(sender) : { id: 500 + sender, name: nameOf(sender) };
      const start =
        lms === 'canvas' ? `s_10${sender}_${900 + time}_` : `${name}_${id}_assignsubmission_file/`;
      if (trouble === 'loose') drops.push({ [`mine-${time}.json`]: work });
      else files[`${start}${time}.json`] = trouble === 'pdf' ? '%PDF-' : work;
    }
    if (Object.keys(files).length > 0)
      drops.push({ [`${isTeam ? 'Team' : 'Solo'}-${version}.zip`]: zipOf(files) });
  }
  return drops;
}

/** The instructor knows which part each file was for. */
const answerOf = ({ title, text, choices }) =>
  Math.max(0, choices.indexOf(/(Solo|Team)(-\d\.zip|\.csv)/.exec(title + text)?.[1]));

async function tabOf(browser) {
  return Object.assign(await browser.openTab(), { answer: answerOf });
}

function everyPart(tab) {
  const shown = tab.desk.part.value;
  const all = tab.desk.state.value.grading.assignment.parts.map(
    (part) => (tab.desk.show(part), tab.shown),
  );
  tab.desk.show(shown);
  return all;
}

const shuffled = (things, ranks) =>
  things
    .map((thing, i) => [thing, ranks[i % ranks.length]])
    .sort((a, b) => a[1] - b[1])
    .map(([thing]) => thing);
const ranks = fc.array(fc.nat(99), { minLength: 12, maxLength: 12 });

test('the order of the drops makes no difference', async () => {
  const endOf = async (drops) => {
    const browser = fakeBrowser({}, marker);
    let tab = await tabOf(browser);
    for (const drop of drops) {
      await tab.drop(drop);
      if (tab.desk && tab.office.inbox.isEmpty)
        tab = Object.assign(await tab.reload(), { answer: answerOf });
    }
    // What still waits is another assignment's, or a roster that fits too few of the files to be trusted.
    for (const roster of tab.office.inbox.waiting.value.rosters) await tab.office.insist(roster);
    return everyPart(tab).map(({ standings, papers }) => [
      standings.map(({ person, state, points, flags }) => [person.key, state, points, flags]),
      papers.map(({ submission, concerns }) => [submission.path, concerns]),
    ]);
  };
  await fc.assert(
    fc.asyncProperty(term, ranks, async (term, ranks) => {
      const drops = dropsOf(term);
      expect(await endOf(shuffled(drops, ranks))).toEqual(await endOf(drops));
    }),
    { numRuns: RUNS },
  );
});

const action = fc.record({
  kind: fc.constantFrom(
    'drop',
    'drop',
    'drop',
    'drop',
    'drop',
    'decline',
    'mark',
    'mark',
    'override',
    'comment',
    'review',
    'review',
    'merge',
    'reload',
    'undo',
    'regrade',
  ),
  student,
  isTeam: fc.boolean(),
});

/** Each grade, mark, override and comment that the desk shows, by part and student. */
function shownWork(tab) {
  const entries = everyPart(tab).flatMap(({ part, standings }) =>
    standings.flatMap(({ person, points, override, comment, papers }) => {
      const marks = papers
        .filter(({ scores }) => scores?.[1].isByHand)
        .map(({ scores }) => ['mark', scores[1].points]);
      const facts = [
        ...marks,
        ...Object.entries({ points, override: override?.points, comment: comment || null }),
      ];
      return facts
        .filter(([, value]) => (value ?? null) !== null)
        .map(([what, value]) => `${part.title}|${person.name}|${what}|${value}`);
    }),
  );
  return new Set(entries);
}

/** As an instructor who knows who wrote what. */
function rulingsFor({ kind, student }, { part, standings, papers, roster }, step) {
  const standing = standings.find(({ person }) => numberOf(person) === student);
  const authorOf = ({ submission }) => Math.floor(submission.handIn.exercises[CODE.id].code / 10);
  const ownersOf = (paper) => (part.isGroup ? groupOf(authorOf(paper)).members : [authorOf(paper)]);
  // With no roster, a row is known only by its signature. The instructor decides where that is true.
  const isTrue =
    standing &&
    (roster ||
      standing.papers.every(
        (paper) =>
          paper.scores &&
          ownersOf(paper).includes(student) &&
          standing.person.ids[0] === `s00${student}`,
      ));
  if (kind === 'override') return isTrue ? rule.override(part, standing, student + step / 100) : [];
  if (kind === 'comment')
    return isTrue ? rule.comment(part, standing, `${student}: step ${step}`) : [];
  if (kind === 'mark')
    return standing?.paper
      ? rule.mark(standing.paper, part.items[1], authorOf(standing.paper) + step / 100)
      : [];
  return papers
    .filter(({ scores }) => scores && roster)
    .flatMap((paper) => [
      ...(paper.concerns.some(({ kind }) => ['unmatched', 'signed'].includes(kind)) || paper.doubt
        ? rule.giveTo(
            paper,
            ownersOf(paper).map((number) => roster.people[number - 1]),
          )
        : []),
      ...(rule.clearGroups({ papers: [paper] }).length > 0 ? rule.giveTo(paper, paper.owners) : []),
      ...rule.keepMarks(paper, { scales: false }),
      ...rule.accept(
        paper,
        paper.concerns.filter(({ kind }) => ['same-id', 'later-edition'].includes(kind)),
      ),
    ]);
}

function expectNoGradeAstray(tab) {
  for (const { part, standings, roster } of everyPart(tab)) {
    for (const { person, state, paper, override, comment } of roster ? standings : []) {
      const own = numberOf(person);
      const sharers = part.isGroup ? groupOf(own).members : [own];
      if (override) expect(Math.floor(override.points)).toBe(own);
      if (comment) expect(parseInt(comment)).toBe(own);
      if (state !== 'graded') continue;
      const [code, written] = paper.scores;
      expect(sharers).toContain(Math.floor(code.points / 10));
      if (written.isByHand) expect(sharers).toContain(Math.floor(written.points));
    }
  }
}

test('no decision is lost unasked, and no grade reaches the wrong student', async () => {
  const seen = { asked: 0, graded: 0, decided: 0 };
  await fc.assert(
    fc.asyncProperty(
      term,
      ranks,
      fc.array(action, { minLength: 15, maxLength: 30 }),
      async (term, ranks, actions) => {
        const [first, ...rest] = dropsOf(term);
        const drops = shuffled(rest, ranks);
        let tab = await tabOf(fakeBrowser({}, marker));
        await tab.drop(first);

        for (const [step, action] of actions.entries()) {
          const { kind, isTeam } = action;
          const [before, decisions, askedBefore] = [
            shownWork(tab),
            tab.desk.state.value.grading.decisions,
            tab.asked.length,
          ];
          const decideAt = (at, what) => {
            at.desk.show(LAB.parts[Number(isTeam)]);
            return at.decide(rulingsFor(what, at.shown, step));
          };
          if (['mark', 'override', 'comment', 'review'].includes(kind)) {
            await decideAt(tab, action);
            expectNoGradeAstray(tab);
            continue;
          }

          if (kind === 'drop') await tab.drop(drops[0]).then(() => drops.push(drops.shift()));
          if (kind === 'undo') await tab.office.undo();
          if (kind === 'regrade') await tab.office.regrade();
          if (kind === 'decline') {
            tab.answer = (question) => (question.changes.length > 0 ? null : answerOf(question));
            await tab.drop(drops[0]);
            tab.answer = answerOf;
          }
          if (kind === 'merge') {
            const assistant = await tabOf(fakeBrowser({}, marker));
            await assistant.drop({ 'grading.json': tab.desk.state.value.grading });
            await assistant.drop(drops.at(-1));
            for (const what of ['mark', 'comment'])
              await decideAt(assistant, { ...action, kind: what });
            await tab.drop({ 'grading.json': assistant.desk.state.value.grading });
          }
          const shownChanges =
            kind === 'decline'
              ? []
              : tab.asked.slice(askedBefore).flatMap(({ changes }) => changes);
          if (kind === 'reload') tab = Object.assign(await tab.reload(), { answer: answerOf });

          // A roster may give a student their true name, so a value that is still shown in its part is not lost.
          const after = shownWork(tab);
          const unnamed = (entry) => entry.replace(/\|.*?\|/, '|');
          for (const entry of [...before].filter((each) => !after.has(each))) {
            const [part, name, , value] = entry.split('|');
            const wasShown = shownChanges.some(
              (change) =>
                change.part === part && change.who.includes(name) && change.before.includes(value),
            );
            const isRenamed = [...after].some(
              (other) => !before.has(other) && unnamed(other) === unnamed(entry),
            );
            expect(wasShown || isRenamed, entry).toBe(true);
          }
          if (kind !== 'undo')
            expect(Object.keys(tab.desk.state.value.grading.decisions)).toEqual(
              expect.arrayContaining(Object.keys(decisions)),
            );
          expectNoGradeAstray(tab);
          seen.asked += shownChanges.length;
          seen.graded += [...after].filter((entry) => entry.includes('|points|')).length;
          seen.decided += [...after].filter((entry) => !entry.includes('|points|')).length;
        }
      },
    ),
    { numRuns: RUNS },
  );
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(10);
});
