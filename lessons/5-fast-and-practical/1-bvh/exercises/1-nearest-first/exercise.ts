import {
  boxEdges,
  intersectWatertight,
  scale,
  transformPoint,
  vec3,
  worldToObjectRay,
  type Vec3,
} from '#picker';
import {
  aimedAt,
  composable,
  defineExercise,
  inParts,
  JUST,
  listOf,
  NUMBER,
  orNull,
  record,
  showAtT,
  TIDY,
  untidy,
  worldRayOf,
  type AnswerKind,
  type Case,
  type Situation,
} from '#kit/exercise';
import { label, segments } from '#kit/figure';
import { LEAVES, ROOT } from './shards.ts';
import { entryOf, walkTree as solution } from './solution.ts';

const walkTree = composable(solution);

type Args = Parameters<typeof walkTree>;
type Result = ReturnType<typeof walkTree>;

/** The choices of a walk. Each known mistake changes one or two. */
interface Habits {
  readonly order: (first: number, second: number) => number;
  /** `earlierBest` is the best hit from before its parent was opened. */
  readonly skips: (entry: number, best: number, earlierBest: number) => boolean;
  readonly keeps: (t: number, best: number) => boolean;
  readonly lists: (isLeaf: boolean, hasNewBest: boolean, hasHit: boolean) => boolean;
  /** What a missed box counts as. Null skips it. */
  readonly missedEntry: number | null;
  /** What it is sorted by. */
  readonly missedRank: number;
  readonly hitsPerLeaf: number;
  readonly childrenVisited: number;
  readonly swapsTies: boolean;
}

/** Sorts after every entry. Two Infinities would subtract to NaN. */
const LAST = Number.MAX_VALUE;

const RIGHT_HABITS: Habits = {
  order: (first, second) => first - second,
  skips: (entry, best) => entry > best,
  keeps: (t, best) => t < best,
  lists: (isLeaf) => isLeaf,
  missedEntry: null,
  missedRank: LAST,
  hitsPerLeaf: Infinity,
  childrenVisited: 2,
  swapsTies: false,
};

const walking = inParts((changes: Partial<Habits>) => (...[ray, root, test]: Args): Result => {
  const habits = { ...RIGHT_HABITS, ...changes };
  const opened: number[] = [];
  let best = Infinity;
  const rank = ({ box }: typeof root): number => entryOf(ray, box) ?? habits.missedRank;
  const visit = (node: typeof root, earlierBest: number): void => {
    const entry = entryOf(ray, node.box) ?? habits.missedEntry;
    if (entry === null || habits.skips(entry, best, earlierBest)) return;
    const hits = node.triangles.flatMap(({ a, b, c }) => test(ray, a, b, c) ?? []);
    let kept = 0;
    for (const { t } of hits) {
      if (kept < habits.hitsPerLeaf && habits.keeps(t, best)) [best, kept] = [t, kept + 1];
    }
    if (habits.lists(node.children.length === 0, kept > 0, hits.length > 0)) opened.push(node.id);
    const bestNow = best;
    (habits.swapsTies ? node.children.toReversed() : node.children)
      .toSorted((p, q) => habits.order(rank(p), rank(q)))
      .slice(0, habits.childrenVisited)
      .forEach((child) => {
        visit(child, bestNow);
      });
  };
  visit(root, best);
  return { t: best < Infinity ? best : null, opened };
});

const looking = (eye: Vec3, at: Vec3): Situation =>
  aimedAt({ ...TIDY, eye, target: vec3(0, 0.5, 0), fov: 50, near: 0.2 }, at);

/** The right walk, with its result then changed. */
const reporting =
  (change: (result: Result) => Partial<Result>) =>
  (...args: Args): Result => {
    const result = walkTree(...args);
    return { ...result, ...change(result) };
  };

export default defineExercise({
  runtime: 'plain',
  minutes: 12,
  functionName: 'walkTree',
  parameters: ['ray', 'root', 'test'],
  stage: null,
  solution: walkTree,
  answer: record({ t: orNull(NUMBER), opened: listOf(NUMBER) }) as AnswerKind<Result>,

  /** The direction's length. */
  given: 1,
  cases: [
    looking(vec3(0, 1, 5), vec3(0.4, 0.4, 0)),
    looking(vec3(0, 1, 5), vec3(1, 2.5, 0)),
    looking(vec3(0, 1, -5), vec3(0.4, 0.4, 0)),
    // These look along the rows, where a later box holds a nearer hit, or a farther one.
    ...[-1, -0.4, 0.3, 0.9].flatMap((z) =>
      [-5, 5].map((x) => looking(vec3(x, 0.6, 0.4), vec3(0, 0.3, z))),
    ),
    // These start inside the root's box.
    looking(vec3(0.9, 0.9, 0.7), vec3(-0.5, 0.3, -0.4)),
    looking(vec3(-0.9, 0.8, -0.7), vec3(0.5, 0.3, 0.4)),
    // A short direction makes every t large, and a long one brings them all close together.
    { ...looking(vec3(0, 1, 5), vec3(0.4, 0.4, 0)), given: 1 / 64 },
    { ...looking(vec3(0, 1, 5), vec3(-1.5, 0.25, 0)), given: 1 / JUST },
    { ...looking(vec3(0, 1, -5), vec3(-1, 0.25, 0)), given: 1 / JUST },
  ],
  randomCase(random) {
    const situation = untidy(random);
    const through = vec3(
      random.between(-1.6, 1.6, 0.013),
      random.between(0.1, 0.8, 0.017),
      random.between(-1, 1, 0.019),
    );
    return aimedAt(situation, transformPoint(situation.worldFromObject, through));
  },
  argumentsFor(situation, speed) {
    const { origin, direction } = worldToObjectRay(
      worldRayOf(situation),
      situation.worldFromObject,
    );
    return [{ origin, direction: scale(direction, speed) }, ROOT, intersectWatertight];
  },
  show({ t, opened }, situation) {
    const toWorld = (point: Vec3): Vec3 => transformPoint(situation.worldFromObject, point);
    const marks = [...new Set(opened)].map((id) => {
      const box = LEAVES[id - 1]?.box;
      if (!box) return null;
      const edges = boxEdges(box).map(([from, to]) => [toWorld(from), toWorld(to)] as const);
      return [
        segments(edges, { tone: 'yours', size: 1.5 }),
        label(toWorld(box.max), `leaf ${String(id)}`, { tone: 'yours' }),
      ];
    });
    const speed = (situation as Case<number>).given ?? 1;
    return { ...showAtT(worldRayOf(situation), t && speed * t), marks };
  },

  mistakes: [
    { id: 'children-unordered', versions: [walking({ order: () => 0 })] },
    {
      id: 'farther-child-first',
      versions: [walking({ order: (first, second) => second - first })],
    },
    { id: 'stops-at-first-hit', versions: [walking({ skips: (_, best) => best < Infinity })] },
    {
      id: 'never-skips',
      versions: [
        walking({ skips: () => false }),
        walking({ skips: () => false, order: () => 0 }),
        walking({ skips: (entry, _, earlierBest) => entry > earlierBest }),
      ],
    },
    { id: 'last-hit-wins', versions: [walking({ keeps: () => true })] },
    {
      id: 'zero-entry-missed',
      versions: [
        walking({ skips: (entry, best) => entry === 0 || entry > best }),
        walking({ order: (first, second) => (first || LAST) - (second || LAST) }),
      ],
    },
    { id: 'every-node-listed', versions: [walking({ lists: () => true })] },
    {
      id: 'only-hits-listed',
      versions: [
        walking({ lists: (_, hasNewBest) => hasNewBest }),
        walking({ lists: (_, __, hasHit) => hasHit }),
      ],
    },
    {
      id: 'missed-boxes-opened',
      // A missed box may be sorted first, as 0, or last.
      versions: [-1, 0, LAST].map((missedRank) => walking({ missedEntry: 0, missedRank })),
    },
    { id: 'first-hit-in-leaf', versions: [walking({ hitsPerLeaf: 1 })] },
    { id: 'farther-child-dropped', versions: [walking({ childrenVisited: 1 })] },
    { id: 'ties-swapped', versions: [walking({ swapsTies: true })] },
    {
      id: 'best-starts-at-zero',
      versions: [
        walking({ skips: (entry) => entry > 0, keeps: () => false }),
        walking({ skips: (entry, best) => entry > (best < Infinity ? best : 0) }),
      ],
    },
    {
      id: 'miss-not-null',
      versions: [Infinity, -1].map((miss) => reporting(({ t }) => ({ t: t ?? miss }))),
    },
    {
      id: 'list-reordered',
      versions: [
        reporting(({ opened }) => ({ opened: opened.toReversed() })),
        reporting(({ opened }) => ({ opened: opened.toSorted((p, q) => p - q) })),
        reporting(({ opened }) => ({ opened: opened.toSorted() })),
      ],
    },
    { id: 'leaves-not-listed', versions: [walking({ lists: () => false })] },
    {
      id: 'listed-for-each-triangle',
      versions: [
        reporting(({ opened }) => ({
          opened: opened.flatMap((id) => LEAVES[id - 1]?.faces.map(() => id) ?? []),
        })),
      ],
    },
    { id: 'hit-never-kept', versions: [walking({ keeps: () => false })] },
  ],
});
