// Gradings that version 1 stored open whole, with the grades that it showed.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGrading } from '../../src/course/grading/gradingFile.ts';
import { withoutResults } from '../../src/course/grading/grading.ts';
import * as rule from '../../src/course/grading/rulings.ts';
import { fakeBrowser } from './browserless.ts';
import { CANVAS, CATALOGUE, collect, outcome } from './classroom.ts';

const kept = (name) => readFileSync(`test/course/formats/${name}`, 'utf8');

test('a file, with the same marks when it is run again, and its hand-in known when that comes again', async () => {
  const grading = readGrading(kept('grading-1.json'), CATALOGUE);
  for (const each of [grading, await collect({}, withoutResults(grading))])
    expect(outcome(each, CANVAS, 1).standings).toMatchObject([
      { points: 11.5, comment: 'Clear.' },
      { points: 11.5 },
      { points: 4 },
    ]);
  expect(
    (await collect({ 'reds_1_9_hand-in.json': kept('hand-in-1.json') }, grading, 1)).submissions,
  ).toHaveLength(1);
  expect(readGrading(JSON.stringify(grading), CATALOGUE)).toEqual(grading);
});

test("the page's own storage, with its roster and every kind of decision", async () => {
  const stored = JSON.parse(kept('desk-1.json'), (key, value) =>
    key === 'bytes' ? new TextEncoder().encode(value) : value,
  );
  let tab = await fakeBrowser(stored).openTab();
  expect(tab.shown).toMatchObject({
    grades: [8, 0, 6, 5],
    concerns: [],
    setAside: [{ submission: { path: 'notes.pdf' } }],
    standings: [{}, { comment: 'It never ends.' }, { flags: ['signed'] }, { state: 'overridden' }],
  });
  await tab.decide(rule.override(tab.shown.part, tab.shown.standings[3], null));
  expect((tab = await tab.reload()).shown.grades).toEqual([8, 0, 6, 6]);
  expect(tab.asked).toEqual([]);
});

test('a damaged one names the place', () => {
  const grading = JSON.parse(kept('grading-1.json'));
  grading.submissions[0].results = 5;
  expect(() => readGrading(JSON.stringify(grading), CATALOGUE)).toThrow('The file is damaged');
});
