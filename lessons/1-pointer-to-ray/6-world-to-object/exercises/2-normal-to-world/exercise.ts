import {
  cross,
  dot,
  invert,
  length,
  normalize,
  normalizeRay,
  pointAt,
  scale,
  transformDirection,
  transformPoint,
  transpose,
  vec3,
  worldToObjectRay,
  type Mat4,
  type Vec3,
} from '#picker';
import {
  composable,
  defineExercise,
  inParts,
  placed,
  stagesOf,
  TIDY,
  untidy,
  VEC3,
  type Situation,
} from '#kit/exercise';
import { namedArrow } from '../../namedArrow.ts';
import { normalToWorld as solution } from './solution.ts';

const normalToWorld = composable(solution);

const NONE = vec3(0, 0, 0);

/** The point of the unit ball that the ray meets, or passes nearest. On a ball, that is its normal too. */
function onBall(situation: Situation): Vec3 {
  const ray = normalizeRay(
    worldToObjectRay(stagesOf(situation).worldRay, situation.worldFromObject),
  );
  const nearest = -dot(ray.origin, ray.direction);
  const halfChord = Math.sqrt(Math.max(0, 1 - length(pointAt(ray, nearest)) ** 2));
  return normalize(pointAt(ray, nearest - halfChord));
}

/** 1, or −1 for a matrix that mirrors. */
function handednessOf(matrix: Mat4): number {
  const axis = (x: number, y: number, z: number): Vec3 => transformDirection(matrix, vec3(x, y, z));
  return Math.sign(dot(cross(axis(1, 0, 0), axis(0, 1, 0)), axis(0, 0, 1)));
}

interface Way {
  readonly matrixFrom?: (worldFromObject: Mat4) => Mat4;
  readonly move?: (matrix: Mat4, normal: Vec3) => Vec3;
  readonly isUnit?: boolean;
}

const moving = inParts((way: Way): typeof normalToWorld => (normal, worldFromObject) => {
  const { matrixFrom = (matrix: Mat4) => transpose(invert(matrix)), move = transformDirection } =
    way;
  const moved = move(matrixFrom(worldFromObject), normal);
  return way.isUnit === false ? moved : normalize(moved);
});
const eitherLength = (way: Way): (typeof normalToWorld)[] => [
  moving(way),
  moving({ ...way, isUnit: false }),
];

export default defineExercise({
  runtime: 'plain',
  minutes: 5,
  functionName: 'normalToWorld',
  parameters: ['objectNormal', 'worldFromObject'],
  matrices: ['worldFromObject'],
  stage: 'normalToWorld',
  solution: normalToWorld,
  answer: VEC3,

  given: null,
  cases: [
    { ...TIDY, pixel: { x: 450, y: 200 }, worldFromObject: placed(NONE, NONE, vec3(2, 1, 1)) },
    {
      ...TIDY,
      pixel: { x: 400, y: 200 },
      worldFromObject: placed(NONE, vec3(0, Math.PI / 4, 0), vec3(1, 1, 1)),
    },
    {
      ...TIDY,
      pixel: { x: 420, y: 190 },
      worldFromObject: placed(vec3(0.5, 0, 0), NONE, vec3(-1, 0.5, 1)),
    },
    {
      ...TIDY,
      pixel: { x: 400, y: 200 },
      worldFromObject: placed(vec3(0, 0, 2), NONE, vec3(1, 1, 1)),
    },
    {
      ...TIDY,
      pixel: { x: 420, y: 190 },
      worldFromObject: placed(NONE, vec3(0, Math.PI / 4, 0), vec3(1, -1, 2)),
    },
  ],
  randomCase: untidy,
  argumentsFor: (situation) => [onBall(situation), situation.worldFromObject],
  show(normal, situation) {
    const foot = transformPoint(situation.worldFromObject, onBall(situation));
    const right = normalToWorld(onBall(situation), situation.worldFromObject);
    return {
      marks: [
        namedArrow(foot, scale(right, 0.9), 'normal', { tone: 'world', size: 5, side: 'n' }),
        namedArrow(foot, scale(normal, 0.9), 'yours', { tone: 'yours', size: 2.5, side: 'se' }),
      ],
    };
  },

  mistakes: [
    { id: 'plain-matrix', versions: eitherLength({ matrixFrom: (matrix) => matrix }) },
    { id: 'inverse-only', versions: eitherLength({ matrixFrom: invert }) },
    { id: 'transpose-only', versions: eitherLength({ matrixFrom: transpose }) },
    { id: 'not-normalised', versions: [moving({ isUnit: false })] },
    { id: 'normal-as-point', versions: eitherLength({ move: transformPoint }) },
    {
      id: 'inward-when-mirrored',
      versions: [
        (normal, worldFromObject) =>
          scale(normalToWorld(normal, worldFromObject), handednessOf(worldFromObject)),
      ],
    },
  ],
});
