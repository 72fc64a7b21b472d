import { composable, defineExercise, inParts, NUMBER, placed, TIDY, untidy } from '#kit/exercise';
import * as kit from '#kit/figure';
import { cross, dot, normalize, scale, subtract, vec3, type Vec3 } from '#picker';
import { DEPTH, pointAndCorners } from './corners.ts';
import { distanceFromPlane as solution } from './solution.ts';

const distanceFromPlane = composable(solution);

const fromEdges = (a: Vec3, b: Vec3, c: Vec3): Vec3 => cross(subtract(b, a), subtract(c, a));

interface Way {
  readonly across?: typeof fromEdges;
  readonly resize?: (across: Vec3) => Vec3;
  readonly move?: (point: Vec3, a: Vec3) => Vec3;
}

const measuring = inParts(
  ({ across = fromEdges, resize = normalize, move = subtract }: Way): typeof solution =>
    (point, a, b, c) =>
      dot(move(point, a), resize(across(a, b, c))),
);

export default defineExercise({
  runtime: 'plain',
  minutes: 5,
  functionName: 'distanceFromPlane',
  parameters: ['point', 'a', 'b', 'c'],
  stage: null,
  solution: distanceFromPlane,
  answer: NUMBER,

  given: DEPTH,
  cases: [
    { ...TIDY, given: 3 },
    { ...TIDY, given: 6 },
    { ...TIDY, given: 5 },
    { ...TIDY, given: 2, worldFromObject: placed(vec3(0, 0, 1), kit.ORIGIN, vec3(1, 1, 1)) },
  ],
  randomCase: (random) => ({ ...untidy(random), given: random.between(2, 8, 0.1) }),
  argumentsFor: pointAndCorners,
  show(distance, situation) {
    const [point, a, b, c] = pointAndCorners(situation);
    const normal = normalize(fromEdges(a, b, c));
    const footAt = (amount: number): Vec3 => subtract(point, scale(normal, amount));
    const right = solution(point, a, b, c);
    return {
      marks: [
        kit.measure(footAt(right), point, `distance ${kit.formatNumber(right, 2)}`, {
          tone: 'third',
          size: 5,
          side: 'n',
        }),
        kit.measure(footAt(distance), point, 'yours', { tone: 'yours', size: 2.5, side: 's' }),
      ],
    };
  },

  mistakes: [
    { id: 'not-normalised', versions: [measuring({ resize: (across) => across })] },
    { id: 'from-the-origin', versions: [measuring({ move: (point) => point })] },
    {
      id: 'corners-as-edges',
      versions: [
        measuring({ across: (_, b, c) => cross(b, c) }),
        measuring({ across: (a, b) => cross(a, b) }),
      ],
    },
    { id: 'sign-reversed', versions: [(...args) => -distanceFromPlane(...args)] },
    { id: 'sign-dropped', versions: [(...args) => Math.abs(distanceFromPlane(...args))] },
  ],
});
