import {
  composable,
  defineExercise,
  inParts,
  JUST,
  listOf,
  stagesOf,
  TIDY,
  untidy,
  WHOLE_NUMBER,
  type AnswerKind,
  type Case,
  type Situation,
} from '#kit/exercise';
import {
  add,
  divideByW,
  holds,
  IDENTITY,
  marqueeBetween,
  multiply,
  ndcToScreen,
  transform,
  vec3,
  type Mat4,
  type Size,
  type Vec2,
  type Vec3,
  type Vec4,
} from '#picker';
import { dot, drawnAt, label } from '#kit/figure';
import { centreOf, FOOT_UNITS, HOME_PLACES, HOME_VIEW } from '../../board/layout.ts';
import { LISTED, USUAL_PRESS } from './given.ts';
import { inMarquee as solution } from './solution.ts';

const inMarquee = composable(solution);

const CENTRES = LISTED.map((unit) => centreOf(HOME_PLACES[unit]));

/** The three parts of the test. A mistake gets one of them wrong. */
const RIGHT = {
  isAhead: (clip: Vec4): boolean => clip.w > 0,
  pixelOf: (clip: Vec4, size: Size): Vec2 => ndcToScreen(divideByW(clip), size),
  isInside: (a: Vec2, b: Vec2, pixel: Vec2): boolean => holds(marqueeBetween(a, b), pixel),
};

const withWrong = inParts((part: Partial<typeof RIGHT>): typeof inMarquee => {
  const { isAhead, pixelOf, isInside } = { ...RIGHT, ...part };
  return (a, b, centres, PV, size) =>
    centres.flatMap((centre, index) => {
      const clip = transform(PV, { ...centre, w: 1 });
      return isAhead(clip) && isInside(a, b, pixelOf(clip, size)) ? [index] : [];
    });
});

/** Right, but for how the tests of the two axes are joined. */
const joining =
  (join: (fitsX: boolean, fitsY: boolean) => boolean): typeof RIGHT.isInside =>
  (a, b, { x, y }) =>
    join(RIGHT.isInside(a, b, { x, y: a.y }), RIGHT.isInside(a, b, { x: a.x, y }));

/** Someone who slips elsewhere may not have thought of what is behind the eye either. */
const eitherWay = (part: Partial<typeof RIGHT>): (typeof inMarquee)[] => [
  withWrong(part),
  withWrong({ ...part, isAhead: () => true }),
];

const isAheadOf = (PV: Mat4, centre: Vec3): boolean =>
  RIGHT.isAhead(transform(PV, { ...centre, w: 1 }));

function dragged(ax: number, ay: number, bx: number, by: number): Situation & { given: Vec2 } {
  return { ...TIDY, ...HOME_VIEW, given: { x: ax, y: ay }, pixel: { x: bx, y: by } };
}

const PIXELS = FOOT_UNITS.map((unit) => drawnAt(dragged(0, 0, 0, 0), centreOf(HOME_PLACES[unit])));
const [XS, YS] = [PIXELS.map(({ x }) => x), PIXELS.map(({ y }) => y)];
const [MIN_X, MAX_X] = [Math.min(...XS), Math.max(...XS)];
const [MIN_Y, MAX_Y] = [Math.min(...YS), Math.max(...YS)];

/** The near plane is nearer still, because the task does not say whether it hides a unit. */
function atTheKnight(depth: number): Case<Vec2> {
  const eye = add(centreOf(HOME_PLACES.knight), vec3(0, 0, depth));
  return { ...dragged(300, 100, 500, 300), eye, target: add(eye, vec3(0, 0, -1)), near: JUST / 2 };
}

export default defineExercise({
  runtime: 'plain',
  minutes: 8,
  functionName: 'inMarquee',
  parameters: ['a', 'b', 'centres', 'PV', 'size'],
  matrices: ['PV'],
  stage: null,
  solution: inMarquee,
  answer: listOf(WHOLE_NUMBER) as AnswerKind<number[]>,

  given: USUAL_PRESS,
  cases: [
    // Around two units, from each corner in turn.
    dragged(490, 160, 720, 300),
    dragged(720, 300, 490, 160),
    dragged(490, 300, 720, 160),
    dragged(720, 160, 490, 300),
    // Around none, and around the guard alone.
    dragged(60, 300, 200, 380),
    dragged(490, 215, 590, 300),
    // Around the balloon's mirror image, with some units and with all of them.
    dragged(170, 110, 470, 320),
    dragged(0, 0, 800, 400),
    // With the units just past the near plane, where clip space's z is negative.
    { ...dragged(0, 0, 800, 400), near: 3.5 },
    // Each edge passes just outside the outermost unit, and then just inside it.
    dragged(MIN_X - JUST, MIN_Y - JUST, MAX_X + JUST, MAX_Y + JUST),
    dragged(MIN_X + JUST, 0, MAX_X - JUST, 400),
    dragged(0, MIN_Y + JUST, 800, MAX_Y - JUST),
    dragged(800, MIN_Y + JUST, 0, MAX_Y - JUST),
    // The knight is just in front of the eye, and then just behind it.
    atTheKnight(JUST),
    atTheKnight(-JUST),
  ],
  randomCase(random) {
    const situation = { ...untidy(random), worldFromObject: IDENTITY };
    const { width, height } = situation.size;
    // One corner on each side of the middle, so that most marquees hold something.
    const span = (length: number): number[] => {
      const ends = [random.between(0, 0.45, 0.001), random.between(0.55, 1, 0.001)];
      return random.oneOf(ends, ends.toReversed()).map((share) => Math.round(share * length));
    };
    const [[ax = 0, bx = 0], [ay = 0, by = 0]] = [span(width), span(height)];
    return { ...situation, given: { x: ax, y: ay }, pixel: { x: bx, y: by } };
  },
  argumentsFor(situation, press) {
    const { projection, viewFromWorld } = stagesOf(situation);
    const clipFromWorld = multiply(projection, viewFromWorld);
    return [press, situation.pixel, [...CENTRES], clipFromWorld, situation.size];
  },
  show(indices, { pixel }) {
    const style = { tone: 'yours', side: 'n' } as const;
    const names = indices.slice(0, LISTED.length).map((index) => LISTED[index] ?? '?');
    return {
      screenMarks: label(pixel, `yours: ${names.join(', ') || 'none'}`, { ...style, side: 's' }),
      marks: CENTRES.map((centre, i) => indices.includes(i) && dot(centre, { ...style, size: 8 })),
    };
  },

  mistakes: [
    {
      id: 'corners-not-ordered',
      versions: [withWrong({ isInside: (min, max, pixel) => holds({ min, max }, pixel) })],
    },
    {
      id: 'corners-swapped-whole',
      versions: (['x', 'y'] as const).map((axis) =>
        withWrong({
          isInside: (a, b, pixel) =>
            holds(a[axis] <= b[axis] ? { min: a, max: b } : { min: b, max: a }, pixel),
        }),
      ),
    },
    { id: 'behind-the-eye', versions: [withWrong({ isAhead: () => true })] },
    { id: 'no-divide', versions: eitherWay({ pixelOf: ndcToScreen }) },
    {
      id: 'no-flip',
      versions: eitherWay({
        pixelOf: (clip, size) => RIGHT.pixelOf({ ...clip, y: -clip.y }, size),
      }),
    },
    { id: 'ndc-against-pixels', versions: [withWrong({ pixelOf: divideByW })] },
    {
      id: 'stretched-wrongly',
      versions: [
        withWrong({
          pixelOf: (clip, { width, height }) =>
            RIGHT.pixelOf(clip, { width: 2 * width, height: 2 * height }),
        }),
        withWrong({
          pixelOf: (clip, { width, height }) =>
            RIGHT.pixelOf(clip, { width: height, height: width }),
        }),
        withWrong({ pixelOf: (clip, { width }) => RIGHT.pixelOf(clip, { width, height: width }) }),
      ],
    },
    {
      id: 'stops-at-behind',
      versions: [
        (a, b, centres, PV, size) => {
          const end = centres.findIndex((centre) => !isAheadOf(PV, centre));
          return inMarquee(a, b, centres, PV, size).filter((index) => end === -1 || index < end);
        },
      ],
    },
    {
      id: 'index-after-filter',
      versions: [
        (a, b, centres, PV, size) =>
          inMarquee(
            a,
            b,
            centres.filter((centre) => isAheadOf(PV, centre)),
            PV,
            size,
          ),
      ],
    },
    {
      id: 'either-axis',
      versions: eitherWay({ isInside: joining((fitsX, fitsY) => fitsX || fitsY) }),
    },
    {
      id: 'one-axis',
      versions: [
        withWrong({ isInside: joining((fitsX) => fitsX) }),
        withWrong({ isInside: joining((_, fitsY) => fitsY) }),
      ],
    },
    { id: 'always-inside', versions: [withWrong({ isInside: () => true })] },
    {
      id: 'outside-selected',
      versions: [withWrong({ isInside: joining((fitsX, fitsY) => !(fitsX && fitsY)) })],
    },
    { id: 'front-for-behind', versions: [withWrong({ isAhead: (clip) => clip.w < 0 })] },
    { id: 'z-for-w', versions: [withWrong({ isAhead: (clip) => clip.z > 0 })] },
    {
      id: 'counted-from-one',
      versions: [(...args) => inMarquee(...args).map((index) => index + 1)],
    },
    { id: 'first-only', versions: [(...args) => inMarquee(...args).slice(0, 1)] },
  ],
});
