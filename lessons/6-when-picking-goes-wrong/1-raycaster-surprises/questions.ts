import { defineQuestion, written } from '#kit/exercise';
import { add, length, subtract, vec3, type Vec3 } from '#picker';

interface Aim {
  /** The view direction is (x, y, −1). */
  readonly x: number;
  readonly y: number;
  readonly near: number;
  readonly far: number;
}

interface Columns {
  readonly a: Vec3;
  readonly b: Vec3;
  /** The parent's scale along x. */
  readonly stretch: number;
}

const ROOT_3 = Math.sqrt(3);
const THIRD_COLUMN = vec3(0, 0, 1);

const vector = ({ x, y, z }: Vec3): string => written(x, y, z);
const lengthOf = ({ x, y }: Aim): number => Math.hypot(x, y, 1);
const limitsTimes = ({ near, far }: Aim, factor: number): number[] => [near * factor, far * factor];
const longestOf = ({ a, b }: Columns): number => Math.max(length(a), length(b));
const cornerOf = ({ a, b }: Columns): Vec3 => add(subtract(a, b), THIRD_COLUMN);

export default [
  defineQuestion({
    id: 'far-for-a-ray',
    asks: "Raycaster's near and far",
    tolerance: 0.05,
    draw(random): Aim {
      // With these, the direction's length is 1.125, 1.5 or 2.25.
      const [x, y] = random.oneOf<[number, number]>(
        [0.5, 0.125],
        [1, 0.5],
        [0.5, 1],
        [2, 0.25],
        [1.75, 1],
      );
      return {
        x: random.oneOf(-1, 1) * x,
        y: random.oneOf(-1, 1) * y,
        near: random.oneOf(2, 4),
        far: random.between(40, 200, 8),
      };
    },
    prompt: ({ x, y, near, far }) =>
      `A camera draws from depth ${written(near)} to depth ${written(far)}. The pointer's view direction is ${written(x, y, -1)}. Which near and far make Raycaster search just the part of this ray that is drawn?`,
    answer: (aim) => limitsTimes(aim, lengthOf(aim)),
    working: (aim) =>
      `The direction's length is ${written(lengthOf(aim))}, and cos θ is 1 over that. Dividing each depth by cos θ gives ${written(...limitsTimes(aim, lengthOf(aim)))}.`,
    mistakes: [
      {
        id: 'copied',
        why: "Those are the camera's depths. Raycaster measures along the ray, which is slanted.",
        answer: (aim) => limitsTimes(aim, 1),
      },
      {
        id: 'times-cos',
        why: 'You multiplied by cos θ. A slanted ray needs more distance to reach a depth, not less.',
        answer: (aim) => limitsTimes(aim, 1 / lengthOf(aim)),
      },
      {
        id: 'near-copied',
        why: 'Your far is right. The near plane is a plane too, so treat it in the same way.',
        answer: (aim) => [aim.near, aim.far * lengthOf(aim)],
      },
      {
        id: 'no-square-root',
        why: "You used the square of the direction's length. Take its root.",
        answer: (aim) => limitsTimes(aim, lengthOf(aim) ** 2),
      },
    ],
  }),

  defineQuestion({
    id: 'sheared-sphere',
    asks: "The sphere's radius, and the corner's distance",
    tolerance: 0.03,
    draw(random): Columns {
      const [cos, sin] = random.oneOf<[number, number]>([0.8, 0.6], [0.6, 0.8]);
      const stretch = random.between(5, 30, 0.5);

      return { a: vec3(stretch * cos, sin, 0), b: vec3(-stretch * sin, cos, 0), stretch };
    },
    prompt: ({ a, b, stretch }) =>
      `A cube of side 2 is turned, under a parent that stretches x by ${written(stretch)}. Its world matrix has the columns e₁ = ${vector(a)}, e₂ = ${vector(b)} and e₃ = (0, 0, 1). What radius does three.js give its sphere in the world? How far from the centre is its corner e₁ − e₂ + e₃?`,
    answer: (columns) => [ROOT_3 * longestOf(columns), length(cornerOf(columns))],
    working: (columns) =>
      `The longest column has length ${written(longestOf(columns))}. Times √3, that is ${written(ROOT_3 * longestOf(columns))}. The corner is ${vector(cornerOf(columns))}, at a distance of ${written(length(cornerOf(columns)))}: outside the sphere.`,
    mistakes: [
      {
        id: 'parent-scale',
        why: "You multiplied by the parent's stretch. three.js sees only the world matrix, and takes its longest column.",
        answer: (columns) => [ROOT_3 * columns.stretch, length(cornerOf(columns))],
      },
      {
        id: 'radius-one',
        why: "The cube's own sphere must reach its corners, such as (1, 1, 1). So its radius is not 1.",
        answer: (columns) => [longestOf(columns), length(cornerOf(columns))],
      },
      {
        id: 'added-columns',
        why: 'Your radius is right. For the corner, take e₂ away from e₁. The x of e₂ is negative, so subtracting it makes the corner reach farther.',
        answer: (columns) => [
          ROOT_3 * longestOf(columns),
          length(add(add(columns.a, columns.b), THIRD_COLUMN)),
        ],
      },
    ],
  }),
];
