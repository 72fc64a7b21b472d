import {
  invert,
  length,
  ndcToViewDirection,
  pointAt,
  scale,
  subtract,
  transform,
  transformPoint,
  transformRay,
  vec3,
  type Mat4,
  type Ray,
  type Vec2,
  type Vec3,
} from '#picker';
import {
  composable,
  defineExercise,
  RAY_OF_ANY_LENGTH,
  stagesOf,
  TIDY,
  withAnyLens,
  type Situation,
} from '#kit/exercise';
import { ndcToViewRay as solution } from './solution.ts';

const ndcToViewRay = composable(solution);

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
  runtime: 'plain',
  minutes: 8,
  functionName: 'ndcToViewRay',
  parameters: ['ndc', 'projection'],
  matrices: ['projection'],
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
      versions: [
        (ndc, projection) => ({ origin: EYE, direction: ndcToViewDirection(ndc, projection) }),
      ],
    },
    {
      id: 'always-from-the-eye',
      versions: [
        (ndc, projection) => ({ ...ndcToViewRay(ndc, projection), origin: EYE }),
        ...[...USUAL_Z, 0.75, 1].map((z) => (ndc: Vec2, projection: Mat4) => ({
          origin: EYE,
          direction: unproject(ndc, z, projection),
        })),
      ],
    },
    { id: 'origin-not-moved-back', versions: AT_FIRST_POINT },
    {
      id: 'reversed',
      versions: [
        (ndc, projection) => {
          const { origin, direction } = ndcToViewRay(ndc, projection);
          return { origin, direction: scale(direction, -1) };
        },
      ],
    },
    {
      id: 'no-divide',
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
    { id: 'not-inverted', versions: [(ndc, projection) => ndcToViewRay(ndc, invert(projection))] },
    {
      id: 'origin-flattened',
      versions: [
        ...USUAL_Z.map((z) => (ndc: Vec2, projection: Mat4) => ({
          ...ndcToViewRay(ndc, projection),
          origin: { ...unproject(ndc, z, projection), z: 0 },
        })),
      ],
    },
    { id: 'origin-moved-forwards', versions: MOVED_FORWARDS },
    {
      id: 'wrong-step-count',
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
      versions: [
        (ndc, projection) => ({ ...ndcToViewRay(ndc, projection), origin: { ...ndc, z: 0 } }),
      ],
    },
  ],
});
