import {
  distance,
  invert,
  length,
  transformDirection,
  transformPoint,
  vec3,
  type Vec3,
} from '#picker';
import { aimedAt, JUST, NUMBER, orNull, placed, record, WHOLE_NUMBER } from '#kit/exercise';
import { defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import { cubeAt } from '../../scenes/storeRoom.ts';
import patient from './patient.ts';
import { nearest } from './solution.ts';

type Hit = Parameters<typeof nearest>[1][number];

/** A version with its own way to find each gap. */
const measuring =
  (gapOf: (eye: Vec3, hit: Hit) => number): typeof nearest =>
  (eye, hits) =>
    hits
      .map((hit, index) => ({ index, gap: gapOf(eye, hit) }))
      .sort((first, second) => first.gap - second.gap)[0] ?? null;

export default defineRepair(patient, {
  functionName: 'nearest',
  parameters: ['eye', 'hits'],
  solution: nearest,
  answer: orNull(record({ index: WHOLE_NUMBER, gap: NUMBER })),

  cases: [
    { ...TIDY_VIEW, pixel: { x: 400, y: 200 }, worldFromObject: cubeAt(vec3(0, 0, 2), 0.5) },
    { ...TIDY_VIEW, worldFromObject: patient.situation.worldFromObject },
    // The ray meets the parcel, the block, the teapot and the floor, and the third is the nearest.
    aimedAt(
      { ...TIDY_VIEW, eye: vec3(3, 0, 5), worldFromObject: cubeAt(vec3(1.35, -1.8, -0.3), 0.3) },
      vec3(1.85, -1.3, 1.3),
    ),
    // The parcel's face is just in front of the block's, and then just behind it.
    ...[JUST, -JUST].map((z) => ({
      ...TIDY_VIEW,
      pixel: { x: 408, y: 198 },
      worldFromObject: cubeAt(vec3(0, 0, z - 0.5), 1),
    })),
  ],
  randomCase(random) {
    const centre = vec3(
      random.signed(0, 1, 0.1),
      random.between(0, 1, 0.1),
      random.between(1.5, 2.5, 0.1),
    );
    const side = (): number => random.between(0.4, 1.4, 0.05);
    const worldFromObject = placed(
      centre,
      vec3(0, random.signed(0.2, 1, 0.1), 0),
      vec3(side(), side(), side()),
    );
    return aimedAt({ ...untidyView(random), worldFromObject }, centre);
  },

  cause: 'object-distances',
  halfRepairs: [
    {
      id: 'spaces-mixed',
      versions: [measuring((eye, { objectPoint }) => distance(eye, objectPoint))],
    },
    {
      id: 'still-inverted',
      versions: [
        measuring((eye, { objectPoint, worldFromObject: M }) =>
          distance(eye, transformPoint(invert(M), objectPoint)),
        ),
      ],
    },
    {
      id: 'one-scale',
      versions: [
        measuring(
          (eye, { objectPoint, worldFromObject: M }) =>
            distance(transformPoint(invert(M), eye), objectPoint) *
            length(transformDirection(M, vec3(1, 0, 0))),
        ),
      ],
    },
    {
      id: 'centre-for-hit',
      versions: [
        measuring((eye, { worldFromObject }) =>
          distance(eye, transformPoint(worldFromObject, vec3(0, 0, 0))),
        ),
      ],
    },
  ],
});
