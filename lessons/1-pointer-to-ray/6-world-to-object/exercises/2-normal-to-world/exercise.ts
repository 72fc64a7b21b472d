import {
  invert,
  transformDirection,
  transformPoint,
  transpose,
  pointAt,
  cross,
  dot,
  length,
  normalize,
  scale,
  vec3,
  type Mat4,
  type Vec3,
} from '../../../../../src/exercise/helpers.ts';
import {
  defineExercise,
  placed,
  stagesOf,
  TIDY,
  untidy,
  VEC3,
  type Situation,
} from '../../../../../src/exercise/index.ts';
import { normalizeRay } from '../../../../../src/picker/ray.ts';
import { worldToObjectRay } from '../../../../../src/picker/worldToObject.ts';
import { namedArrow } from '../../namedArrow.ts';
import { normalToWorld } from './solution.ts';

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

/** A mistake in the matrix, with and without the final normalising. */
function movedBy(matrixFrom: (worldFromObject: Mat4) => Mat4): (typeof normalToWorld)[] {
  const moved: typeof normalToWorld = (normal, worldFromObject) =>
    transformDirection(matrixFrom(worldFromObject), normal);
  return [moved, (normal, worldFromObject) => normalize(moved(normal, worldFromObject))];
}

export default defineExercise({
  title: 'A normal, back to the world',
  minutes: 5,
  task: 'Return the normal in world space, with length 1. Like `objectNormal`, it points out of the model. The figure draws it on a stretched ball.',
  hints: [
    'A normal is a direction, but it does not use M.',
    'Step 6 names the matrix. Two helpers make it.',
  ],
  functionName: 'normalToWorld',
  parameters: ['objectNormal', 'worldFromObject'],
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
    {
      id: 'plain-matrix',
      name: 'The normal is moved with M',
      why: 'That turns it correctly. But a stretch then leans it towards the long axis, when it should lean away.',
      symptom: 'Normals are right until a model is stretched unevenly.',
      versions: movedBy((worldFromObject) => worldFromObject),
    },
    {
      id: 'inverse-only',
      name: 'The inverse is not transposed',
      why: 'The inverse deals with the stretch, but it also turns the normal the wrong way.',
      symptom: 'Normals turn against their model.',
      versions: movedBy(invert),
    },
    {
      id: 'transpose-only',
      name: 'The transpose is not inverted',
      why: 'By itself the transpose keeps the stretch, and turns the normal the wrong way.',
      symptom: 'Normals turn against their model, and lean when it is stretched.',
      versions: movedBy(transpose),
    },
    {
      id: 'not-normalised',
      name: 'The normal does not have length 1',
      why: "It points the right way. But the model's scale has changed its length.",
      symptom: 'Lighting and offsets change with the size of the model.',
      versions: movedBy((worldFromObject) => transpose(invert(worldFromObject))).slice(0, 1),
    },
    {
      id: 'normal-as-point',
      name: 'The normal is moved as a point',
      why: "A normal is a direction, so it has w = 0. With w = 1 the model's position gets into it, and the divide by w can even reverse it.",
      symptom: "Normals go wrong as a model moves away from the world's origin.",
      versions: [
        (normal, worldFromObject) =>
          normalize(transformPoint(transpose(invert(worldFromObject)), normal)),
        (normal, worldFromObject) => normalize(transformPoint(worldFromObject, normal)),
        (normal, worldFromObject) => transformPoint(transpose(invert(worldFromObject)), normal),
        (normal, worldFromObject) => normalize(transformPoint(invert(worldFromObject), normal)),
      ],
    },
    {
      id: 'inward-when-mirrored',
      name: 'On a mirrored model, the normal points inwards',
      why: 'A negative scale mirrors a model, and a mirror reverses a cross product. The inverse transpose keeps the normal on the outside.',
      symptom: 'Mirrored models are lit from the wrong side.',
      versions: [
        (normal, worldFromObject) =>
          scale(normalToWorld(normal, worldFromObject), handednessOf(worldFromObject)),
      ],
    },
  ],
});
