import { intersectWatertight, pointAt, transformPoint, vec3, worldToObjectRay } from '#picker';
import {
  aimedAt,
  defineExercise,
  inParts,
  listOf,
  NUMBER,
  placed,
  record,
  TIDY,
  untidy,
  worldRayOf,
  type AnswerKind,
} from '#kit/exercise';
import { label, ring } from '#kit/figure';
import { PANES } from './panes.ts';
import { nearestHits } from './solution.ts';

type Args = Parameters<typeof nearestHits>;
type Hits = ReturnType<typeof nearestHits>;

const sorted = (hits: Hits): Hits => hits.toSorted((first, second) => first.t - second.t);

interface Way {
  /** What becomes of all the hits, in the list's order, before they are sorted. */
  readonly gather?: (found: Hits, limit: number) => Hits;
  readonly isRenumbered?: boolean;
  readonly order?: (hits: Hits) => Hits;
  readonly cut?: (hits: Hits, limit: number) => Hits;
}

const upToLimit = (hits: Hits, limit: number): Hits => hits.slice(0, limit);
const asTheyAre = (hits: Hits): Hits => hits;
const firstOnly = (hits: Hits): Hits => hits.slice(0, 1);

const choosing = inParts((way: Way) => (...[ray, triangles, limit, test]: Args): Hits => {
  const { gather = asTheyAre, order = sorted, cut = upToLimit } = way;
  const found = nearestHits(ray, triangles, Infinity, test)
    .sort((first, second) => first.faceIndex - second.faceIndex)
    .map((hit, place) => (way.isRenumbered ? { ...hit, faceIndex: place } : hit));
  return cut(order(gather(found, limit)), limit);
});

const THROUGH_FOUR = { ...TIDY, pixel: { x: 400, y: 180 } };

const FROM_ON_A_PANE = {
  ...TIDY,
  pixel: { x: 400, y: 200 },
  worldFromObject: placed(vec3(0, -0.5, 4), vec3(0, 0, 0), vec3(1, 1, 1)),
};

export default defineExercise({
  runtime: 'plain',
  minutes: 7,
  functionName: 'nearestHits',
  parameters: ['ray', 'triangles', 'limit', 'test'],
  stage: 'nearestHits',
  solution: nearestHits,
  answer: listOf(
    record({ faceIndex: NUMBER, t: NUMBER, u: NUMBER, v: NUMBER }),
  ) as AnswerKind<Hits>,

  /** The limit. */
  given: 2,
  cases: [...[1, 2, 10].map((given) => ({ ...THROUGH_FOUR, given })), TIDY, FROM_ON_A_PANE],
  randomCase(random) {
    const situation = {
      ...untidy(random),
      eye: vec3(
        random.signed(0, 1.5, 0.1),
        random.between(0.6, 1.4, 0.1),
        random.signed(4, 5, 0.1),
      ),
    };
    const through = vec3(random.between(-0.9, 0.5, 0.013), random.between(0.2, 0.8, 0.017), 0);
    return {
      ...aimedAt(situation, transformPoint(situation.worldFromObject, through)),
      given: random.between(1, 4, 1),
    };
  },
  argumentsFor: (situation, limit) => [
    worldToObjectRay(worldRayOf(situation), situation.worldFromObject),
    [...PANES],
    limit,
    intersectWatertight,
  ],
  show: (hits, situation) => ({
    screenMarks:
      hits.length === 0 && label(situation.pixel, 'yours: no hits', { tone: 'yours', side: 'se' }),
    marks: hits.slice(0, PANES.length).map(({ t, faceIndex }, i) => {
      const point = pointAt(worldRayOf(situation), t);
      return [
        ring(point, { tone: 'yours' }),
        label(point, `yours ${String(i + 1)}: face ${String(faceIndex)}`, {
          tone: 'yours',
          side: i % 2 === 0 ? 'sw' : 'se',
        }),
      ];
    }),
  }),

  mistakes: [
    {
      id: 'first-for-nearest',
      versions: [undefined, firstOnly, asTheyAre].map((cut) => choosing({ order: asTheyAre, cut })),
    },
    { id: 'cap-before-sort', versions: [choosing({ gather: upToLimit })] },
    { id: 'farthest-first', versions: [choosing({ order: (hits) => sorted(hits).reverse() })] },
    { id: 'limit-ignored', versions: [choosing({ cut: asTheyAre }), choosing({ cut: firstOnly })] },
    { id: 'index-among-hits', versions: [choosing({ isRenumbered: true })] },
    {
      id: 'wrong-cut',
      versions: [
        choosing({ cut: (hits, limit) => hits.slice(limit) }),
        choosing({ cut: (hits, limit) => hits.slice(0, limit - 1) }),
        choosing({ cut: (hits, limit) => hits.slice(0, limit + 1) }),
      ],
    },
  ],
});
