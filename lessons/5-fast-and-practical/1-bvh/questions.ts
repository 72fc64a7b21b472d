import { defineQuestion, written } from '#kit/exercise';
import { surfaceArea, vec3, type Vec3 } from '#picker';

interface Leaf {
  readonly entry: number;
  readonly hit: number | null;
}

/** How many leaves are opened, and the best t. `skips` is the rule for passing one over. */
function walk(leaves: readonly Leaf[], skips: (leaf: Leaf, best: number) => boolean): number[] {
  let [opened, best] = [0, Infinity];
  for (const leaf of leaves) {
    if (skips(leaf, best)) continue;
    opened++;
    best = Math.min(best, leaf.hit ?? Infinity);
  }
  return [opened, best];
}

const isBeyond = ({ entry }: Leaf, best: number): boolean => entry > best;

interface Cut {
  /** The parent is `length` × 2 × 2. Each child is as long as given, and 2 × 2 or 1 × 1 across. */
  readonly length: number;
  readonly leftLength: number;
  readonly rightLength: number;
  readonly leftCount: number;
  readonly rightCount: number;
}

const surfaceOf = (size: Vec3): number => surfaceArea({ min: vec3(0, 0, 0), max: size });

function measured(cut: Cut, measure = surfaceOf): [parent: number, left: number, right: number] {
  return [
    measure(vec3(cut.length, 2, 2)),
    measure(vec3(cut.leftLength, 2, 2)),
    measure(vec3(cut.rightLength, 1, 1)),
  ];
}

function costOf(cut: Cut, [parent, left, right] = measured(cut)): number {
  return (left * cut.leftCount + right * cut.rightCount) / parent;
}

export default [
  defineQuestion({
    id: 'leaves-opened',
    asks: 'Leaves opened, and the nearest t',
    draw(random): Leaf[] {
      let entry = 0;
      return [0, 1, 2, 3, 4].map((i) => {
        entry += random.between(1, 2, 1);
        // Each has its own tenths, so nothing ties.
        const hit = entry + random.between(0, 4, 1) + (i + 1) / 10;
        return { entry, hit: i === 4 ? hit : random.oneOf(hit, hit, null) };
      });
    },
    prompt: (leaves) =>
      `A walk comes to five leaves, in this order. ${leaves
        .map(
          ({ entry, hit }) =>
            `One is entered at t = ${written(entry)}, with ${hit === null ? 'no hit' : `a hit at ${written(hit)}`}.`,
        )
        .join(' ')} How many does it open, and which t does it return?`,
    answer: (leaves) => walk(leaves, isBeyond),
    working(leaves) {
      const [opened = 0, best = 0] = walk(leaves, isBeyond);
      return `After ${written(opened)} leaves the best t is ${written(best)}. The next entry, ${written(leaves[opened]?.entry ?? 0)}, is beyond that.`;
    },
    mistakes: [
      {
        id: 'stops-at-first-hit',
        why: 'You stopped at the first hit. The next leaf starts before that hit, so it may hold a nearer one.',
        answer: (leaves) => walk(leaves, (_, best) => best < Infinity),
      },
      {
        id: 'never-skips',
        why: 'The t is right. But a leaf whose entry is beyond the best hit is not opened.',
        answer: (leaves) => walk(leaves, () => false),
      },
    ],
  }),

  defineQuestion({
    id: 'cut-cost',
    asks: 'The cost, in triangle tests',
    draw: (random): Cut => ({
      length: random.oneOf(4, 9),
      leftLength: random.between(1, 3, 1),
      rightLength: random.between(1, 3, 1),
      leftCount: random.between(10, 50, 10),
      rightCount: random.between(20, 80, 20),
    }),
    prompt: (cut) =>
      `A parent's box is ${written(cut.length)} × 2 × 2. A cut gives one child ${written(cut.leftCount)} triangles in a box of ${written(cut.leftLength)} × 2 × 2. It gives the other ${written(cut.rightCount)} in a box of ${written(cut.rightLength)} × 1 × 1. What does the cut cost?`,
    answer: (cut) => [costOf(cut)],
    working(cut) {
      const [parent, left, right] = measured(cut).map((area) => written(area));
      return `A box of x × y × z has the surface area 2(xy + yz + zx). So the cost is (${String(left)} × ${written(cut.leftCount)} + ${String(right)} × ${written(cut.rightCount)}) / ${String(parent)} = ${written(costOf(cut))}.`;
    },
    mistakes: [
      {
        id: 'volume-for-surface',
        why: 'You used volumes. A flat box has no volume, and yet rays hit it. Use the surface area, which counts all six faces.',
        answer: (cut) => [
          costOf(
            cut,
            measured(cut, ({ x, y, z }) => x * y * z),
          ),
        ],
      },
      {
        id: 'not-divided',
        why: "Divide by the parent's surface area, because that turns each child's area into a share of the rays.",
        answer: (cut) => [costOf(cut) * measured(cut)[0]],
      },
      {
        id: 'divided-by-children',
        why: "You divided by the children's surfaces together. A ray may enter both, or neither: divide by the parent's.",
        answer(cut) {
          const [, left, right] = measured(cut);
          return [costOf(cut, [left + right, left, right])];
        },
      },
    ],
  }),
];
