import { Scorm12API } from 'scorm-again/scorm12';
import { expect, test } from 'vitest';
import { Connection } from '../../src/course/scorm/Connection.ts';
import { Scorebook } from '../../src/course/scorm/Scorebook.ts';
import { scoped, scopeOf } from '../../src/course/scorm/stores.ts';
import { CATALOGUE, LAB } from './classroom.ts';
import { fakeStorage, openTab } from './support.ts';

const [SOLO, TEAM] = LAB.parts;
const [EXERCISE, QUESTION, WRITTEN] = SOLO.items;
const only = (changes) => ({ ...LAB, parts: [{ ...SOLO, ...changes }] });

/** A visit that starts from what an earlier one left in the LMS. */
function visit(assignment, earlier) {
  const api = new Scorm12API({ logLevel: 5 });
  if (earlier) {
    const { suspend_data, core } = earlier.api.renderCMIToJSONObject().cmi;
    api.loadFromJSON(
      { suspend_data, core: { score: core.score, lesson_status: core.lesson_status } },
      'cmi',
    );
  }
  const book = new Scorebook(Connection.open(api), assignment);
  const earn = (item, credit, part = assignment.parts[0]) => book.record([{ part, item, credit }]);
  return { api, book, earn, now: () => [api.cmi.core.score.raw, api.cmi.core.lesson_status] };
}

test('work in two browsers adds up, nothing lowers it, and only a full score completes it', () => {
  const first = visit(only());
  expect(first.now()).toEqual(['', 'incomplete']);
  first.earn(QUESTION, 1);
  first.earn(QUESTION, 0);
  first.earn(WRITTEN, 1);
  expect(first.now()).toEqual(['20', 'incomplete']);

  const second = visit(only(), first);
  second.earn(QUESTION, 0);
  second.earn(EXERCISE, 0.9999);
  expect(second.now()).toEqual(['20', 'incomplete']);
  second.earn(EXERCISE, 1);
  expect(second.now()).toEqual(['100', 'completed']);
});

test('a score that another browser is known to have reported is not lowered', () => {
  const { book, now } = visit(only());
  const earned = (item) => [{ part: SOLO, item, credit: 1 }];
  expect([book.hasNews([]), book.hasNews(earned(QUESTION))]).toEqual([false, true]);
  book.record(earned(QUESTION), 80);
  expect([now(), book.hasNews(earned(QUESTION))]).toEqual([['', 'incomplete'], true]);
  book.record(earned(EXERCISE), 80);
  expect([now(), book.hasNews(earned(EXERCISE))]).toEqual([['100', 'completed'], false]);
});

test('each scoring and a group part count as they do on the desk', () => {
  const partial = visit(only({ scoring: 'cases' }));
  partial.earn(EXERCISE, 0.5);
  expect(partial.book.percent).toBe(40);

  const whole = visit(only({ scoring: 'whole' }));
  whole.earn(EXERCISE, 1);
  expect(whole.book.percent).toBe(0);
  const later = visit(only({ scoring: 'whole' }), whole);
  later.earn(QUESTION, 1);
  expect(later.book.percent).toBe(100);

  const group = visit(LAB);
  group.earn(EXERCISE, 1, TEAM);
  expect([group.book.percent, group.book.hasCounted(SOLO, EXERCISE)]).toEqual([40, false]);
});

test('a new edition keeps the credits, and never sends less than the stored score', () => {
  const first = visit(only({ items: [EXERCISE, { ...QUESTION, points: 6 }] }));
  first.earn(EXERCISE, 1);
  const harder = visit(only({ items: [EXERCISE, { ...QUESTION, points: 18 }] }), first);
  harder.book.record([]);
  expect(harder.book.percent).toBe(50);
  const easier = visit(only(), first);
  easier.book.record([]);
  expect(easier.book.percent).toBe(80);
});

test('credits that version 1 stored still count', () => {
  const { api, book } = visit(only());
  api.LMSSetValue('cmi.suspend_data', '1;caf8e8s:1000');
  expect([EXERCISE, QUESTION].map((item) => book.hasCounted(SOLO, item))).toEqual([true, false]);
});

test('the whole course, alone and in groups, fits in 4,096 characters', () => {
  const items = CATALOGUE.map(({ kind, id }) => ({ kind, id, points: 1 }));
  const parts = [SOLO, TEAM].map((part) => ({ ...part, items }));
  const { api, book } = visit({ ...LAB, parts });
  book.record(parts.flatMap((part) => items.map((item) => ({ part, item, credit: 1 }))));
  expect(api.cmi.suspend_data.split(',')).toHaveLength(2 * items.length);
  expect(api.cmi.suspend_data.length).toBeLessThanOrEqual(4096);
  expect(book.percent).toBe(100);
});

test('a commit that fails or throws is reported', () => {
  for (const commit of [() => 'false', () => JSON.parse('')]) {
    const { api, earn } = visit(only());
    api.LMSCommit = commit;
    expect(earn(EXERCISE, 1)).toBe(false);
  }
});

test('students and assignments share a storage without seeing each other', () => {
  const storage = fakeStorage();
  const tab = (assignment, student) => openTab(scoped(storage, scopeOf(assignment, student)));
  tab('lab', 'a').saveDraft('screen-to-ndc', 'mine', null);
  const others = [
    tab('lab', 'A'),
    tab('lab', 'a/'),
    tab('lab', ''),
    tab('lab-2', 'a'),
    openTab(storage),
  ];
  expect(others.flatMap((profile) => profile.shelf.keys('picklab/'))).toEqual([]);
  expect(tab('lab', 'a').idsOf('exercise')).toEqual(['screen-to-ndc']);
});
