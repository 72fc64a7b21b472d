import {
  composable,
  defineExercise,
  listOf,
  NUMBER,
  placed,
  TIDY,
  untidy,
  type Situation,
} from '#kit/exercise';
import * as kit from '#kit/figure';
import {
  AXES,
  transformDirection,
  transformPoint,
  transpose,
  vec3,
  type Mat4,
  type Vec3,
} from '#picker';
import { matrixFromAxes as solution } from './solution.ts';

const matrixFromAxes = composable(solution);

function axesAndOrigin({ worldFromObject }: Situation): [Vec3, Vec3, Vec3, Vec3] {
  return [
    transformDirection(worldFromObject, vec3(1, 0, 0)),
    transformDirection(worldFromObject, vec3(0, 1, 0)),
    transformDirection(worldFromObject, vec3(0, 0, 1)),
    transformPoint(worldFromObject, kit.ORIGIN),
  ];
}

/** The right answer, with this bottom row. */
function endingIn(...bottomRow: number[]): typeof solution {
  return (...args) =>
    matrixFromAxes(...args).map((value, i) => (i % 4 === 3 ? (bottomRow[i >> 2] ?? 0) : value));
}

/** The axes as the student's matrix places them, as long as those that the figure draws. */
function yourAxes(matrix: Mat4): kit.Marks<Vec3> {
  const style = { tone: 'yours', size: 2.5, side: 'se' } as const;
  const origin = transformPoint(matrix, kit.ORIGIN);
  return AXES.map((axis) => {
    const tip = transformPoint(matrix, { ...kit.ORIGIN, [axis]: 2.6 });
    return [kit.arrow(origin, tip, style), kit.label(tip, `your ${axis}`, style)];
  });
}

export default defineExercise({
  runtime: 'plain',
  minutes: 4,
  functionName: 'matrixFromAxes',
  parameters: ['xAxis', 'yAxis', 'zAxis', 'origin'],
  stage: null,
  solution: matrixFromAxes,
  answer: listOf(NUMBER),

  given: null,
  cases: [
    { ...TIDY, worldFromObject: placed(vec3(2, 1, -1), kit.ORIGIN, vec3(1, 1, 1)) },
    { ...TIDY, worldFromObject: [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] },
    { ...TIDY, worldFromObject: [0, 0, -2, 0, 0, 0.5, 0, 0, 1, 0, 0, 0, 3, 0, -1, 1] },
  ],
  randomCase: untidy,
  argumentsFor: axesAndOrigin,
  show: (matrix) => ({ marks: yourAxes(matrix) }),

  mistakes: [
    { id: 'row-by-row', versions: [(...args) => transpose(matrixFromAxes(...args))] },
    { id: 'axes-as-points', versions: [endingIn(1, 1, 1, 1)] },
    { id: 'origin-as-direction', versions: [endingIn(0, 0, 0, 0)] },
    {
      id: 'no-fourth-numbers',
      versions: [(...args) => matrixFromAxes(...args).filter((_, i) => i % 4 !== 3)],
    },
  ],
});
