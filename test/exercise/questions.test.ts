import { describe, expect, test } from 'vitest';
import { loadQuestions } from '../../src/exercise/question/loadQuestions.ts';
import { defineQuestion, givenFor, mark } from '../../src/exercise/question/question.ts';
import { readNumbers } from '../../src/exercise/question/readNumbers.ts';
import { Random } from '../../src/exercise/random.ts';
import { ALL_LESSONS } from '../support/lessons.ts';

const SEEDS = Array.from({ length: 100 }, (_, i) => String(i));
const byLesson = await Promise.all(
  ALL_LESSONS.map(({ folder }) => loadQuestions(folder.replace('lessons/', ''))),
);
const typed = (numbers) => numbers.map((value) => value.toFixed(2)).join(', ');

describe('typed numbers', () => {
  test.each([
    ...[
      '0,5',
      '1/2',
      '.5',
      ',5',
      '5e-1',
      '5E−1',
      ' 0.5 ',
      '+0.5',
      '1 / 2',
      '0 ,5',
      '0.5.',
      '½',
      '０．５',
      'x = 0.5',
      '(0.5)',
      '≈ 0.5',
    ].map((text) => [text, [0.5]]),
    ...['−0.5', '-.5', '- 0,5', '–1/2', '1/-2'].map((text) => [text, [-0.5]]),
    ...[
      '(1, 0.5, -1)',
      '1,0.5,-1',
      '1 0,5 −1',
      '(1; 0,5; -1)',
      '1, 0,5, -1',
      '[ 1 , 1/2 , - 1 ]',
      '{ x: 1, y: .5, z: -1 }',
      '（1，0.5，-1）',
    ].map((text) => [text, [1, 0.5, -1]]),
    ['600,100', [600, 100]],
    ['0,5 0,25', [0.5, 0.25]],
    ['600 px, 100 px', [600, 100]],
  ])('%j is %j', (text, values) => {
    expect(readNumbers(text, values.length).map(({ value }) => value)).toEqual(values);
  });

  test.each([
    ['', 1, 'Type your answer'],
    ['half', 1, '“half” is not one number'],
    ['1/0', 1, 'is not one number'],
    ['1 2', 1, 'is not one number'],
    ['1½', 1, 'is not one number'],
    ['1e999', 1, 'is not one number'],
    ['0,5,0,25', 2, 'needs 2 numbers'],
    ['1, 2', 3, 'needs 3 numbers'],
  ])('%j is refused with a reason', (text, count, reason) => {
    expect(readNumbers(text, count)).toEqual(expect.stringContaining(reason));
  });
});

test.each([
  ['0.67', 'right'],
  ['0.66', 'right'],
  ['2/3', 'right'],
  ['0.7', 'too-rough'],
  ['0.64', 'wrong'],
  ['1', 'wrong'],
  ['1.5', 'mistake'],
])('for two thirds, %s is %s', (text, kind) => {
  const question = defineQuestion({
    id: 'thirds',
    draw: () => null,
    answer: () => [2 / 3],
    working: () => '',
    mistakes: [{ id: 'upside-down', why: '', answer: () => [3 / 2] }],
  });
  expect(mark(question, 'seed', text).kind).toBe(kind);
});

test('a seed gives the numbers that it always gave, because saved answers depend on them', () => {
  const random = new Random('seed');
  expect([random.between(0, 1000, 1), random.signed(1, 9, 0.5), random.oneOf('a', 'b', 'c')])
    .toMatchInlineSnapshot(`
    [
      37,
      7.5,
      "b",
    ]
  `);
  expect(
    byLesson.flat().map((question) =>
      [
        question.id,
        question
          .answer(givenFor(question, 'first'))
          .map((n) => n.toFixed(2))
          .join(),
      ].join(' '),
    ),
  ).toMatchInlineSnapshot(`
    [
      "click-to-ndc -0.70,-0.70",
      "how-far-along 6.00",
      "turn-and-move -2.00,2.00,0.00",
      "clip-to-pixel 50.00,112.50",
      "client-to-pixel 272.00,232.00",
      "pixel-to-ndc 0.00,-0.30",
      "ndc-to-direction 0.40,-0.32,-1.00",
      "direction-to-world -1.00,-0.60,-0.80",
      "ray-to-object 0.50,1.00,4.00",
      "depth-to-distance 8.76",
      "rectangle-waste 50.00,10.00,450.00",
      "slab-overlap 4.00,4.50",
      "weights-to-point 3.50,2.00,2.00",
      "areas-to-weights 0.20,0.35",
      "nearest-two 57.00,70.00",
      "label-pixel 200.00,20.00",
      "instance-to-tile 8.00,1.00",
      "position-in-parent 1.50,1.00",
      "share-of-a-frame 37.00",
      "vertex-of-byte 20.00,24.00,15.00",
      "slope-shade 0.36",
      "next-cell 1.00,4.00,2.00",
      "height-in-cell 28.00",
      "leaves-opened 2.00,3.10",
      "cut-cost 18.00",
      "buffer-pixel 141.00,718.00",
      "segment-gap 0.60,7.00,1.50",
      "pixels-to-world 1.44",
      "farthest-move 8.94",
      "dragged-position 4.50,-3.50",
      "far-for-a-ray 6.00,264.00",
      "sheared-sphere 39.50,39.91",
      "still-point 0.90,400.00",
      "ratio-and-offset 1.25,20.00",
    ]
  `);
});

test('each lesson shows all of its questions, and their ids are unique', () => {
  const ids = byLesson.flat().map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
  ALL_LESSONS.forEach(({ source }, i) => {
    expect(byLesson[i].length).toBeGreaterThan(0);
    expect([...source.matchAll(/<Question id="(.+?)"/g)].map(([, id]) => id)).toEqual(
      byLesson[i].map(({ id }) => id),
    );
  });
});

test.each(byLesson.flat())(
  '$id accepts its answer and names each mistake, on many seeds',
  (question) => {
    const prompts = new Set();
    for (const seed of SEEDS) {
      const given = givenFor(question, seed);
      prompts.add(question.prompt(given));
      expect(question.prompt(given) + question.working(given)).not.toMatch(/NaN|undefined/);
      expect(mark(question, seed, typed(question.answer(given))).kind).toBe('right');
      for (const { id, answer } of question.mistakes)
        expect(mark(question, seed, typed(answer(given))).mistake).toBe(id);
    }
    expect(prompts.size).toBeGreaterThan(50);
  },
);

test('a share may be typed with its per cent sign', () => {
  const question = byLesson.flat().find(({ id }) => id === 'share-of-a-frame');
  const [percent] = question.answer(givenFor(question, 'seed'));
  for (const text of [`${percent}%`, `${percent} %`])
    expect(mark(question, 'seed', text).kind).toBe('right');
});
