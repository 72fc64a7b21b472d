// A reader who always takes the same option, or the longest, must not do well.
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ALL_LESSONS } from '../support/lessons.ts';

const questionsIn = (file) => parse(readFileSync(file, 'utf8')).questions;
const CHAPTERS = globSync('lessons/[1-9]*').sort();
const chapterOf = ({ step }) =>
  ALL_LESSONS.find(({ slug }) => step.startsWith(`${slug}/`)).folder.split('/')[1];

const PREDICTIONS = ALL_LESSONS.flatMap(({ source }) =>
  Array.from(
    source.matchAll(/<Predict .*?options=\{(\[.*?\])\} answer="([^"]+)"/gs),
    ([, list, answer]) => parse(list).map((text) => ({ text, right: text === answer })),
  ),
);
const CHOICES = globSync(['lessons/*/review.yaml', 'lessons/*/*/check.yaml'])
  .flatMap(questionsIn)
  .map(({ options }) => options);

test.each([
  ['predictions', PREDICTIONS],
  ['reviews and checks', CHOICES],
])('the answers of %s are spread', (_, questions) => {
  const share = (guess) =>
    questions.filter((options) => guess(options)?.right).length / questions.length;
  const longest = (options) =>
    options.toSorted((a, b) => String(b.text).length - String(a.text).length)[0];
  expect(questions.filter((options) => options.some(({ right }) => right)).length).toBe(
    questions.length,
  );
  for (const guess of [([a]) => a, ([, b]) => b, (options) => options.at(-1), longest])
    expect(share(guess), String(guess)).toBeLessThan(0.46);
});

test.each(CHAPTERS)('%s ends with questions that reach back to earlier chapters', (chapter) => {
  const from = questionsIn(`${chapter}/review.yaml`).map(
    (question) => `lessons/${chapterOf(question)}`,
  );
  expect(from.length).toBeGreaterThanOrEqual(4);
  expect(from.filter((each) => each < chapter).length).toBeGreaterThanOrEqual(2);
  expect(from.filter((each) => each > chapter)).toEqual([]);
});
