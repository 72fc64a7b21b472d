import {
  defineExercise,
  JUST,
  NUMBER,
  TIDY,
  untidy,
  type AnswerKind,
  type Situation,
} from '#kit/exercise';
import { label, line } from '#kit/figure';
import { minOfThree as faulty } from './starter.ts';
import { minOfThree } from './solution.ts';

type Three = [a: number, b: number, c: number];

/** The faulty function's "nothing" is an answer here, so that it can be recognised. */
const NUMBER_OR_NOTHING: AnswerKind<number | undefined> = {
  form: NUMBER.form,
  fits: (value) => value === undefined || NUMBER.fits(value),
  same: (got, expected) => got === expected,
};
const solution: (...numbers: Three) => number | undefined = minOfThree;

/** Three rows of pixels, each this far below the pointer. */
const rows = (...below: Three): Situation & { given: Three } => ({ ...TIDY, given: below });

export default defineExercise({
  runtime: 'plain',
  minutes: 3,
  functionName: 'minOfThree',
  parameters: ['a', 'b', 'c'],
  stage: null,
  solution,
  answer: NUMBER_OR_NOTHING,

  given: [0, 0, 80] as Three,
  cases: [
    rows(0, 10, 20),
    rows(20, 0, 10),
    rows(10, 20, 0),
    rows(20, 10, 0),
    rows(0, 0, 20),
    rows(0, 20, 0),
    rows(20, 0, 0),
    rows(0, 0, 0),
    rows(-100, -150, 0),
    rows(0, -70, 20),
    rows(-10, 20, 0),
    // All but tied, at the top of the canvas, where the difference shows.
    rows(-100, JUST / 2 - 100, JUST - 100),
    rows(JUST / 2 - 100, -100, JUST - 100),
    rows(JUST / 2 - 100, JUST - 100, -100),
  ],
  randomCase: (random) => ({
    ...untidy(random),
    given: [random.between(0, 90, 30), random.between(0, 90, 30), random.between(0, 90, 30)],
  }),
  argumentsFor: ({ pixel: { y } }, [a, b, c]) => [y + a, y + b, y + c],
  show(y, { pixel, size }) {
    if (y === undefined)
      return { screenMarks: label(pixel, 'yours: nothing', { tone: 'yours', side: 'se' }) };
    const row = [
      { x: 0, y },
      { x: size.width, y },
    ];
    return {
      screenMarks: [
        line(row, { tone: 'yours', dashed: true }),
        label({ x: 0.1 * size.width, y }, 'your smallest y', { tone: 'yours', side: 'n' }),
      ],
    };
  },

  mistakes: [
    { id: 'nothing-on-ties', versions: [faulty] },
    { id: 'ties-fall-through', versions: [(a, b, c) => faulty(a, b, c) ?? c] },
    { id: 'ties-fall-to-the-first', versions: [(a, b, c) => faulty(a, b, c) ?? a] },
    { id: 'starts-at-zero', versions: [(a, b, c) => Math.min(0, a, b, c)] },
    {
      id: 'not-with-the-smallest',
      versions: [
        (a, b, c) => (c < a ? c : Math.min(a, b)),
        (a, b, c) => (b < a ? b : Math.min(a, c)),
      ],
    },
    { id: 'largest', versions: [(a, b, c) => Math.max(a, b, c)] },
    { id: 'sorted-as-text', versions: [(a, b, c) => [a, b, c].sort()[0]] },
  ],
});
