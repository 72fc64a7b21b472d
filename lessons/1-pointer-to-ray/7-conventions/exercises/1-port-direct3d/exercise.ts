import {
  invert,
  multiply,
  ndcToViewDirection,
  screenToNdc,
  transformDirection,
  transformPoint,
  transformRay,
  transpose,
  vec3,
  type Mat4,
  type Vec3,
} from '#picker';
import {
  composable,
  defineExercise,
  inParts,
  placed,
  RAY_OF_ANY_LENGTH,
  stagesOf,
  TIDY,
  untidy,
} from '#kit/exercise';
import { pickRay as solution } from './solution.ts';

const pickRay = composable(solution);

interface Way {
  /** The z that counts as ahead. */
  readonly z?: number;
  readonly join?: (world: Mat4, view: Mat4) => Mat4;
  readonly undo?: (viewFromObject: Mat4) => Mat4;
  readonly moveDirection?: (matrix: Mat4, direction: Vec3) => Vec3;
}

const porting = inParts((way: Way): typeof pickRay => (pixel, size, world, view, projection) => {
  const { z = -1, join = () => multiply(view, world), undo = invert } = way;
  const { moveDirection = transformDirection } = way;
  const objectFromView = undo(join(world, view));
  const ahead = { ...ndcToViewDirection(screenToNdc(pixel, size), projection), z };
  return {
    origin: transformPoint(objectFromView, vec3(0, 0, 0)),
    direction: moveDirection(objectFromView, ahead),
  };
});
const aheadIsPlusZ = porting({ z: 1 });

export default defineExercise({
  runtime: 'plain',
  minutes: 6,
  functionName: 'pickRay',
  parameters: ['pixel', 'size', 'world', 'view', 'projection'],
  matrices: ['world', 'view', 'projection'],
  stage: null,
  solution: pickRay,
  answer: RAY_OF_ANY_LENGTH,

  given: null,
  cases: [
    { ...TIDY, size: { width: 800, height: 600 }, pixel: { x: 600, y: 150 } },
    { ...TIDY, worldFromObject: placed(vec3(1, 0, 0), vec3(0, Math.PI / 2, 0), vec3(1, 1, 1)) },
  ],
  randomCase: untidy,
  argumentsFor(situation) {
    const { viewFromWorld, projection } = stagesOf(situation);
    return [situation.pixel, situation.size, situation.worldFromObject, viewFromWorld, projection];
  },
  show: (objectRay, { worldFromObject }) => ({
    worldRay: transformRay(worldFromObject, objectRay),
  }),

  mistakes: [
    { id: 'not-ported', versions: [porting({ z: 1, join: multiply })] },
    { id: 'forward-is-plus-z', versions: [aheadIsPlusZ] },
    { id: 'row-vector-order', versions: [porting({ join: multiply })] },
    { id: 'transposed', versions: [porting({ undo: (matrix) => transpose(invert(matrix)) })] },
    { id: 'left-in-the-world', versions: [porting({ join: (_, view) => view })] },
    {
      id: 'flipped-too-late',
      versions: [
        (...args) => {
          const { origin, direction } = aheadIsPlusZ(...args);
          return { origin, direction: { ...direction, z: -direction.z } };
        },
      ],
    },
    {
      id: 'more-than-z-flipped',
      versions: [
        ...[1, -1].map((signOfX): typeof pickRay => (pixel, size, world, view, projection) => {
          const x = signOfX > 0 ? pixel.x : size.width - pixel.x;
          return pickRay({ x, y: size.height - pixel.y }, size, world, view, projection);
        }),
        (pixel, size, ...matrices) =>
          pickRay({ ...pixel, x: size.width - pixel.x }, size, ...matrices),
      ],
    },
    {
      id: 'y-flipped-for-z',
      versions: [
        (pixel, size, ...matrices) =>
          aheadIsPlusZ({ ...pixel, y: size.height - pixel.y }, size, ...matrices),
      ],
    },
    { id: 'not-inverted', versions: [porting({ undo: (matrix) => matrix })] },
    { id: 'direction-as-point', versions: [porting({ moveDirection: transformPoint })] },
  ],
});
