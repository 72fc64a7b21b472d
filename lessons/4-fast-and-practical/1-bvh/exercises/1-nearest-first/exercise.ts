import { scale, transformPoint, vec3, type Vec3 } from '../../../../../src/exercise/helpers.ts';
import type { Case } from '../../../../../src/exercise/exercise.ts';
import {
  aimedAt,
  defineExercise,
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
  type Situation,
} from '../../../../../src/exercise/index.ts';
import { label, segments } from '../../../../../src/figure/model/marks.ts';
import { boxEdges } from '../../../../../src/picker/box.ts';
import { intersectWatertight } from '../../../../../src/picker/watertight.ts';
import { worldToObjectRay } from '../../../../../src/picker/worldToObject.ts';
import { LEAVES, ROOT } from './shards.ts';
import { entryOf, walkTree } from './solution.ts';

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

const walking =
  (changes: Partial<Habits>) =>
  (...[ray, root, test]: Args): Result => {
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
  };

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
  title: 'Walk the tree',
  minutes: 12,
  task: "Walk the tree, nearer child first. Return `t`, the nearest hit's, or `null` if there is none. Also return `opened`: the `id` of each leaf whose triangles you tested, in that order. If two entries tie, keep the children's order. `test(ray, a, b, c)` is a triangle test, and `entryOf` is written for you.",
  hints: [
    'Keep the best t in a variable. Write a function inside yours that visits one node, and calls itself for the children.',
    'Put both reasons to skip at the top of that function. Then the farther child is judged after the nearer one is finished.',
    'An entry of 0 is no miss: the origin is inside that box. Compare with `=== null`.',
  ],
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
    {
      id: 'children-unordered',
      name: 'The children are visited in the order of the list',
      why: 'The hit is right, but it costs more than it should. Compare the two entries first. If you sort, the comparing function must return a number.',
      symptom: 'Picking is fast from one side of a model, and slow from the other.',
      versions: [walking({ order: () => 0 })],
    },
    {
      id: 'farther-child-first',
      name: 'The farther child is visited first',
      why: 'A far hit spares no near box. If you use a stack, the child that is pushed last comes off first.',
      symptom: 'The hits are right, but the tree saves less than it should.',
      versions: [walking({ order: (first, second) => second - first })],
    },
    {
      id: 'stops-at-first-hit',
      name: 'The walk stops at the first hit',
      why: 'Boxes overlap. Another box that starts before this hit may hold a nearer one.',
      symptom: 'In a few patches, the pick goes through the surface to something behind it.',
      versions: [walking({ skips: (_, best) => best < Infinity })],
    },
    {
      id: 'never-skips',
      name: 'Boxes beyond the best hit are opened',
      why: "Compare a box's entry with the best t at the moment that you visit it. By then its sibling may have found a hit.",
      symptom: 'The hits are right, but deep scenes are slow.',
      versions: [
        walking({ skips: () => false }),
        walking({ skips: () => false, order: () => 0 }),
        walking({ skips: (entry, _, earlierBest) => entry > earlierBest }),
      ],
    },
    {
      id: 'last-hit-wins',
      name: 'Every hit replaces the best',
      why: 'A box that starts before the best hit may still hold a farther one. Keep a hit only if it is nearer.',
      symptom: 'Now and then, the pick lands on a surface behind the one you see.',
      versions: [walking({ keeps: () => true })],
    },
    {
      id: 'zero-entry-missed',
      name: 'An entry of 0 is taken for a miss',
      why: 'From inside a box the entry is 0. `!entry` and `entry || Infinity` cannot tell that from `null`.',
      symptom: "Nothing is picked while the camera is inside the model's bounds.",
      versions: [
        walking({ skips: (entry, best) => entry === 0 || entry > best }),
        walking({ order: (first, second) => (first || LAST) - (second || LAST) }),
      ],
    },
    {
      id: 'every-node-listed',
      name: 'Nodes that are not leaves are listed',
      why: 'The walk is right. But `opened` should hold only the nodes that have no children.',
      symptom: 'The count of opened leaves is too high.',
      versions: [walking({ lists: () => true })],
    },
    {
      id: 'only-hits-listed',
      name: 'Only leaves with a hit are listed',
      why: 'The walk is right. But a leaf is opened when its triangles are tested, even if the ray misses them all.',
      symptom: 'The count of opened leaves is too low.',
      versions: [
        walking({ lists: (_, hasNewBest) => hasNewBest }),
        walking({ lists: (_, __, hasHit) => hasHit }),
      ],
    },
    {
      id: 'missed-boxes-opened',
      name: 'Boxes that the ray misses are opened',
      why: '`entryOf` gives `null` for those, and `null > best` is false. Test for it by itself.',
      symptom: 'The hits are right, but the tree saves almost nothing.',
      // A missed box may be sorted first, as 0, or last.
      versions: [-1, 0, LAST].map((missedRank) => walking({ missedEntry: 0, missedRank })),
    },
    {
      id: 'first-hit-in-leaf',
      name: 'A leaf is left at its first hit',
      why: "A leaf's triangles are in no order. Test them all.",
      symptom: 'Now and then, the pick lands on the far side of a thin part.',
      versions: [walking({ hitsPerLeaf: 1 })],
    },
    {
      id: 'farther-child-dropped',
      name: 'Only the nearer child is visited',
      why: 'The ray can pass through that box and hit nothing. The farther child must still get its turn.',
      symptom: 'Rays pass through parts of the model.',
      versions: [walking({ childrenVisited: 1 })],
    },
    {
      id: 'ties-swapped',
      name: 'Children that tie are swapped',
      why: "That finds the same hit. But the task asks for the children's own order when their entries are equal.",
      symptom: 'The hits are right, but the leaves are opened in another order.',
      versions: [walking({ swapsTies: true })],
    },
    {
      id: 'best-starts-at-zero',
      name: 'The best t starts at 0 or null',
      why: 'In a comparison, `null` counts as 0, and no hit is nearer than that. Start with a t that every hit beats.',
      symptom: 'Nothing is ever picked.',
      versions: [
        walking({ skips: (entry) => entry > 0, keeps: () => false }),
        walking({ skips: (entry, best) => entry > (best < Infinity ? best : 0) }),
      ],
    },
    {
      id: 'miss-not-null',
      name: 'A miss does not give null',
      why: 'The walk is right. But when nothing is hit, you return a number, such as the one that your best t started with.',
      symptom: 'A click on nothing is taken for a hit.',
      versions: [Infinity, -1].map((miss) => reporting(({ t }) => ({ t: t ?? miss }))),
    },
    {
      id: 'list-reordered',
      name: 'The leaves are listed in another order',
      why: 'You open the right leaves. List each one as you open it, at the end, and do not sort them.',
      symptom: 'The hits are right, but the list does not show the walk.',
      versions: [
        reporting(({ opened }) => ({ opened: opened.toReversed() })),
        reporting(({ opened }) => ({ opened: opened.toSorted((p, q) => p - q) })),
        reporting(({ opened }) => ({ opened: opened.toSorted() })),
      ],
    },
    {
      id: 'leaves-not-listed',
      name: 'No leaf is listed',
      why: 'Your t is right, but `opened` stays empty. Check your test for a leaf: it has a list of children too, which is empty, and an empty list counts as true.',
      symptom: 'The count of opened leaves is always 0.',
      versions: [walking({ lists: () => false })],
    },
    {
      id: 'listed-for-each-triangle',
      name: 'A leaf is listed once for each triangle',
      why: 'The walk is right. But a leaf is opened once, however many triangles it holds.',
      symptom: 'The count of opened leaves is several times too high.',
      versions: [
        reporting(({ opened }) => ({
          opened: opened.flatMap((id) => LEAVES[id - 1]?.faces.map(() => id) ?? []),
        })),
      ],
    },
    {
      id: 'hit-never-kept',
      name: 'No hit ever becomes the best',
      why: 'Check the comparison: a nearer hit has the smaller t. And `test` returns a record, so compare its `t`, not the record.',
      symptom: 'Nothing is ever picked.',
      versions: [walking({ keeps: () => false })],
    },
  ],
});
