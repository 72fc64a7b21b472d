import { dot } from '#picker';
import { defineExercise, listOf, WHOLE_NUMBER } from '#kit/exercise';
import * as marks from '#kit/figure';
import { CASES, randomCase } from './cases.ts';
import { argumentsFor, cardsIn, USUAL } from './given.ts';
import { depthOf, isWithin, lineageOf, sideOf, slipping } from './slips.ts';
import { visibleHits } from './solution.ts';

export default defineExercise({
  runtime: 'plain',
  minutes: 12,
  functionName: 'visibleHits',
  parameters: ['hits', 'camera', 'planes'],
  stage: null,
  solution: visibleHits,
  answer: listOf(WHOLE_NUMBER),

  given: USUAL,
  cases: CASES,
  randomCase,
  argumentsFor,
  show(ids, situation) {
    const [hits] = argumentsFor(situation, cardsIn(situation));
    const style = { tone: 'yours', shape: 'yours' } as const;
    const text = `you keep: ${ids.slice(0, hits.length).join(', ') || 'none'}`;
    return {
      screenMarks: marks.label(situation.pixel, text, { ...style, side: 'ne' }),
      marks: hits
        .filter(({ id }) => ids.includes(id))
        .map(({ point }) => marks.ring(point, { ...style, size: 11 })),
    };
  },

  mistakes: [
    { id: 'own-flag-only', versions: [slipping({ isVisible: ({ visible }) => visible })] },
    {
      id: 'one-parent-only',
      versions: [
        slipping({ isVisible: ({ visible, parent }) => visible && (parent?.visible ?? true) }),
      ],
    },
    { id: 'visible-unchecked', versions: [slipping({ isVisible: () => true })] },
    { id: 'layers-unchecked', versions: [slipping({ isOnLayer: () => true })] },
    {
      id: 'masks-must-match',
      versions: [
        slipping({ isOnLayer: ({ layers }, mask) => layers === mask }),
        slipping({ isOnLayer: ({ layers }, mask) => (layers & mask) === mask }),
        slipping({ isOnLayer: ({ layers }, mask) => (layers & mask) === layers }),
      ],
    },
    {
      id: 'only-layer-zero',
      versions: [
        slipping({ isOnLayer: ({ layers }) => (layers & 1) !== 0 }),
        slipping({ isOnLayer: ({ layers }, mask) => (layers & mask) === 1 }),
      ],
    },
    {
      id: 'layers-inherited',
      versions: [
        slipping({
          isOnLayer: (object, mask) => lineageOf(object).every(({ layers }) => layers & mask),
        }),
      ],
    },
    {
      id: 'distance-for-depth',
      versions: [slipping({ isInRange: ({ distance }, camera) => isWithin(distance, camera) })],
    },
    {
      id: 'depth-not-from-eye',
      versions: [
        slipping({
          isInRange: ({ point }, camera) => isWithin(dot(point, camera.forward), camera),
        }),
        slipping({ isInRange: ({ point }, camera) => isWithin(-point.z, camera) }),
        slipping({ isInRange: ({ point }, camera) => isWithin(camera.eye.z - point.z, camera) }),
      ],
    },
    {
      id: 'range-unchecked',
      versions: [
        slipping({ isInRange: () => true }),
        slipping({ isInRange: (hit, camera) => depthOf(hit, camera) <= camera.far }),
        slipping({ isInRange: (hit, camera) => depthOf(hit, camera) >= camera.near }),
      ],
    },
    {
      id: 'wrong-side',
      versions: [
        slipping({ isCut: (point, planes) => planes.some((plane) => sideOf(point, plane) > 0) }),
        slipping({
          isCut: (point, planes) =>
            planes.some(({ normal, constant }) => dot(normal, point) < constant),
        }),
      ],
    },
    { id: 'planes-unchecked', versions: [slipping({ isCut: () => false })] },
    {
      id: 'all-planes-must-cut',
      versions: [0, 1].map((least) =>
        slipping({
          isCut: (point, planes) =>
            planes.length >= least && planes.every((plane) => sideOf(point, plane) < 0),
        }),
      ),
    },
  ],
});
