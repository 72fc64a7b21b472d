import { expect, test } from 'vitest';
import { variantsOf } from '../../src/course/quiz.ts';
import { loadQuestion } from '../../src/exercise/question/loadQuestions.ts';
import { readNumbers } from '../../src/exercise/question/readNumbers.ts';
import { CATALOGUE } from './classroom.ts';

const QUESTIONS = await Promise.all(
  CATALOGUE.filter(({ kind }) => kind === 'question').map(({ lessonFolder, id }) =>
    loadQuestion(lessonFolder, id),
  ),
);

test.each(QUESTIONS)(
  'neighbours get different answers to $id, each with its working',
  (question) => {
    const items = variantsOf([question], 'code', 12).flat();
    items.slice(1).forEach(({ answer }, i) => expect(answer).not.toBe(items[i].answer));
    for (const { working } of items) expect(working.length).toBeGreaterThan(20);
  },
);

test('the key answers the prompt beside it', () => {
  const question = QUESTIONS.find(({ id }) => id === 'pixel-to-ndc');
  for (const [{ prompt, answer }] of variantsOf([question], 'code', 30)) {
    const [width, height, x, y] = prompt.match(/\d+/g).map(Number);
    expect(readNumbers(answer, 2).map(({ value }) => value)).toEqual(
      [(2 * x) / width - 1, 1 - (2 * y) / height].map((value) => expect.closeTo(value, 3)),
    );
  }
});

test('a code prints the same quiz again, also with more variants or questions, and another code does not', () => {
  const first = variantsOf(QUESTIONS.slice(1, 3), 'abc', 2);
  const more = variantsOf(QUESTIONS.slice(0, 4), ' ABC ', 5);
  expect(more.slice(0, 2).map((items) => items.slice(1, 3))).toEqual(first);
  expect(variantsOf(QUESTIONS.slice(1, 3), 'abd', 2)).not.toEqual(first);
});
