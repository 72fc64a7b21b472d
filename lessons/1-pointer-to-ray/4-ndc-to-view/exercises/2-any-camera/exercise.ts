import {
  invert,
  length,
  scale,
  subtract,
  transform,
  transformPoint,
  vec3,
  type Mat4,
  type Vec2,
  type Vec3,
} from '../../../../../src/exercise/helpers.ts';
import {
  defineExercise,
  RAY_OF_ANY_LENGTH,
  stagesOf,
  TIDY,
  withAnyLens,
  type Situation,
} from '../../../../../src/exercise/index.ts';
import { ndcToViewDirection } from '../../../../../src/picker/ndcToView.ts';
import { pointAt, transformRay, type Ray } from '../../../../../src/picker/ray.ts';
import { ndcToViewRay } from './solution.ts';

const EYE = vec3(0, 0, 0);
const unproject = (ndc: Vec2, z: number, projection: Mat4): Vec3 =>
  transformPoint(invert(projection), { ...ndc, z });

/** The values of NDC's z that people choose for the nearer point. */
const USUAL_Z = [-1, 0, 0.25, 0.5];

const AT_FIRST_POINT = USUAL_Z.map((z) => (ndc: Vec2, projection: Mat4) => ({
  ...ndcToViewRay(ndc, projection),
  origin: unproject(ndc, z, projection),
}));
const MOVED_FORWARDS = USUAL_Z.map((z) => (ndc: Vec2, projection: Mat4) => {
  const { origin, direction } = ndcToViewRay(ndc, projection);
  return { origin: subtract(scale(unproject(ndc, z, projection), 2), origin), direction };
});

const slidToZero = (ray: Ray): Ray => ({
  ...ray,
  origin: pointAt(ray, -ray.origin.z / ray.direction.z),
});

function gives(version: typeof ndcToViewRay, situation: Situation, ray: Ray): boolean {
  const { ndc, projection } = stagesOf(situation);
  return RAY_OF_ANY_LENGTH.same(ray, version(ndc, projection));
}

/** Where a wrong slide ends depends on which two points were chosen, so no list of versions covers it. */
const startsElsewhereOnTheLine = (situation: Situation, ray: Ray): boolean =>
  gives(ndcToViewRay, situation, slidToZero(ray)) && !gives(ndcToViewRay, situation, ray);

export default defineExercise({
  title: 'A ray for any camera',
  minutes: 8,
  task: 'Return the ray through `ndc`, in view space. The camera may be orthographic or off centre. The origin must have z = 0. The direction may have any length.',
  hints: [
    '`transformPoint` multiplies by a matrix and divides by w. Give it the inverse of the projection.',
    'Unproject the pointer with two different values of z. The larger z gives the farther point.',
    'Step 7 has the formula that slides the nearer point back to z = 0.',
  ],
  functionName: 'ndcToViewRay',
  parameters: ['ndc', 'projection'],
  stage: 'ndcToViewRay',
  solution: ndcToViewRay,
  answer: RAY_OF_ANY_LENGTH,

  given: null,
  cases: [
    TIDY,
    { ...TIDY, orthographic: true },
    { ...TIDY, lensShift: 0.25 },
    { ...TIDY, orthographic: true, lensRise: 0.25 },
  ],
  randomCase: withAnyLens,
  argumentsFor(situation) {
    const { ndc, projection } = stagesOf(situation);
    return [ndc, projection];
  },
  show: (viewRay, situation) => ({
    worldRay: transformRay(stagesOf(situation).worldFromView, viewRay),
  }),

  mistakes: [
    {
      id: 'shortcut-everywhere',
      name: 'This is the shortcut',
      why: 'It is right for a centred perspective camera only. The focal terms are not all there is in the matrix, so undo the whole of it.',
      symptom: 'Picking breaks with an orthographic or off-centre camera.',
      versions: [
        (ndc, projection) => ({ origin: EYE, direction: ndcToViewDirection(ndc, projection) }),
      ],
    },
    {
      id: 'always-from-the-eye',
      name: 'Every ray starts at the eye',
      why: "That is right with perspective. But an orthographic camera's rays are parallel, so the pointer must move their origin.",
      symptom: 'With an orthographic camera, the same model is picked wherever the pointer is.',
      versions: [
        (ndc, projection) => ({ ...ndcToViewRay(ndc, projection), origin: EYE }),
        ...[...USUAL_Z, 0.75, 1].map((z) => (ndc: Vec2, projection: Mat4) => ({
          origin: EYE,
          direction: unproject(ndc, z, projection),
        })),
      ],
    },
    {
      id: 'origin-not-moved-back',
      name: 'The ray starts at your first point',
      why: 'The line is right. But it would miss anything nearer than that point. Follow it back to z = 0.',
      symptom: 'Distances are too short, and near models cannot be picked.',
      versions: AT_FIRST_POINT,
    },
    {
      id: 'reversed',
      name: 'The ray points backwards',
      why: 'Your direction runs from the farther point to the nearer one.',
      symptom: 'Nothing is ever hit, or only things behind the camera.',
      versions: [
        (ndc, projection) => {
          const { origin, direction } = ndcToViewRay(ndc, projection);
          return { origin, direction: scale(direction, -1) };
        },
      ],
    },
    {
      id: 'no-divide',
      name: 'Your two points are the same',
      why: 'The direction is zero for every perspective camera, and right for the orthographic ones. That happens without the divide by w: both points are stuck at depth 1.',
      symptom: 'With perspective, the ray is NaN or has no direction.',
      versions: [
        (ndc, projection) => {
          const [a = EYE, b = EYE] = [0.25, 0.75].map((z) =>
            transform(invert(projection), { ...ndc, z, w: 1 }),
          );
          return { origin: EYE, direction: subtract(b, a) };
        },
      ],
      recognise: (results) =>
        results.every(
          ({ situation, got }) =>
            RAY_OF_ANY_LENGTH.fits(got) &&
            (situation.orthographic ? got.direction.z < 0 : length(got.direction) < 1e-9),
        ),
    },
    {
      id: 'not-inverted',
      name: 'The projection is not inverted',
      why: 'P takes view space to clip space. You are going the other way.',
      symptom: 'The ray leans the wrong way, and zooming makes it worse.',
      versions: [(ndc, projection) => ndcToViewRay(ndc, invert(projection))],
    },
    {
      id: 'origin-flattened',
      name: 'The origin is pushed straight to z = 0',
      why: 'Setting z to 0 takes the point off the ray. Slide it back along the direction, so that x and y change too.',
      symptom:
        'The pick is right at the centre and with an orthographic camera, and too far out elsewhere.',
      versions: [
        ...USUAL_Z.map((z) => (ndc: Vec2, projection: Mat4) => ({
          ...ndcToViewRay(ndc, projection),
          origin: { ...unproject(ndc, z, projection), z: 0 },
        })),
      ],
    },
    {
      id: 'origin-moved-forwards',
      name: 'The origin slides the wrong way',
      why: 'The line is right. But you went on from your first point, to twice its depth. Go back by that much instead.',
      symptom: 'Distances are too short, and near models cannot be picked.',
      versions: MOVED_FORWARDS,
    },
    {
      id: 'wrong-step-count',
      name: 'The origin slides by the wrong amount',
      why: 'The line is right, but you stop at the wrong place on it. You need the number of steps that fit into the depth of your point. If you divide, check which number is on top.',
      symptom:
        'Distances are wrong, and near models are missed or things behind the camera are picked.',
      // This one stops short. One that overshot far behind the eye would fit any hit in the doctor.
      versions: [
        (ndc, projection) => {
          const [a, b] = [unproject(ndc, 0.25, projection), unproject(ndc, 0.75, projection)];
          const direction = subtract(b, a);
          return { origin: subtract(a, scale(direction, a.z / b.z)), direction };
        },
      ],
      recognise(results) {
        const always = (holds: (situation: Situation, ray: Ray) => boolean): boolean =>
          results.every(
            ({ situation, got }) => RAY_OF_ANY_LENGTH.fits(got) && holds(situation, got),
          );
        return (
          always(startsElsewhereOnTheLine) &&
          ![...AT_FIRST_POINT, ...MOVED_FORWARDS].some((version) =>
            always((situation, ray) => gives(version, situation, ray)),
          )
        );
      },
    },
    {
      id: 'origin-in-ndc',
      name: 'The origin is still in NDC',
      why: 'Your direction is right. But NDC is not a place in view space. Start from a point that you have unprojected.',
      symptom: 'The pick is right at the centre, and off to the side elsewhere.',
      versions: [
        (ndc, projection) => ({ ...ndcToViewRay(ndc, projection), origin: { ...ndc, z: 0 } }),
      ],
    },
  ],
});
