// An F has no symmetry, so every turn, stretch and mirroring shows.
import { BoxGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import * as kit from '#kit/figure';
import { transformPoint, vec3, type Mat4, type Vec3 } from '#picker';

/** The point that the lesson follows: the end of the top bar. */
export const CORNER = vec3(1, 2, 0);

/** Left, bottom, right and top of the stem and the two bars. */
const BARS = [
  [0, 0, 0.3, 2],
  [0.3, 1.7, 1, 2],
  [0.3, 0.9, 0.8, 1.2],
] as const;
const THICKNESS = 0.25;

/** Its face is at z = 0, where the marks are. */
function letter(name: string, color: string): kit.Model {
  const boxes = BARS.map(([left, bottom, right, top]) =>
    new BoxGeometry(right - left, top - bottom, THICKNESS).translate(
      (left + right) / 2,
      (bottom + top) / 2,
      -THICKNESS / 2,
    ),
  );
  const model = kit.model(name, mergeGeometries(boxes), color, kit.ORIGIN);
  model.matrixAutoUpdate = false;
  return model;
}

function backdrop(): kit.Model[] {
  return [
    kit.slab('board', vec3(10, 6, 0.25), vec3(1, 2, -THICKNESS - 0.125), 1),
    kit.slab('floor', vec3(10, 0.25, 2.5), vec3(1, -1.125, 0.75), 1),
  ];
}

export const ONE_LETTER: kit.Scene = {
  groundY: -1.25,
  extent: kit.boxCorners(vec3(-3, -1, 0), vec3(5, 4, 1.5)),
  build: () => [letter('letter', kit.CLAY.lilac), ...backdrop()],
};

export const TWO_LETTERS: kit.Scene = {
  ...ONE_LETTER,
  build: () => [
    letter('letter', kit.CLAY.sage),
    letter('second letter', kit.CLAY.peach),
    ...backdrop(),
  ],
};

export const SECOND_LETTER: kit.Scene = {
  ...ONE_LETTER,
  build: () => [letter('second letter', kit.CLAY.lilac), ...backdrop()],
};

const OUTLINE = [
  [0, 0],
  [0.3, 0],
  [0.3, 0.9],
  [0.8, 0.9],
  [0.8, 1.2],
  [0.3, 1.2],
  [0.3, 1.7],
  [1, 1.7],
  [1, 2],
  [0, 2],
] as const;

/** For a diagram, which can fill a shape that is not convex. A dashed letter is left hollow. */
export function letterMarks(matrix: Mat4, style: kit.Style): kit.Marks<Vec3> {
  const points = OUTLINE.map(([x, y]) => transformPoint(matrix, vec3(x, y, 0)));
  return [
    !style.dashed && kit.area(points, { ...style, opacity: 0.18 }),
    kit.outline(points, { size: 1.5, ...style }),
  ];
}
