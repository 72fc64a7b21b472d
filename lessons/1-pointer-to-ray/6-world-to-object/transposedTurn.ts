import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import { add, IDENTITY, transformDirection, transpose, vec3, type Mat4, type Vec3 } from '#picker';
import { namedArrow } from './namedArrow.ts';

const X_AXIS = vec3(1, 0, 0);
const Y_AXIS = vec3(0, 1, 0);
const SQUARE = [vec3(0, 0, 0), X_AXIS, vec3(1, 1, 0), Y_AXIS];

/** An anticlockwise turn about z. */
export function turnBy(degrees: number): Mat4 {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [cos, sin, 0, 0, -sin, cos, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
}

/** A unit square on `foot`, before and after the matrix, whose first two columns are its sides. */
function turnedSquare(matrix: Mat4, foot: Vec3, name: string): kit.Marks<Vec3> {
  const cornersAfter = (turn: Mat4): Vec3[] =>
    SQUARE.map((corner) => add(foot, transformDirection(turn, corner)));
  const side = (axis: Vec3, text: string, style: kit.LabelStyle): kit.Marks<Vec3> =>
    namedArrow(foot, transformDirection(matrix, axis), text, style);
  return [
    kit.outline(cornersAfter(IDENTITY), { tone: 'muted', size: 1.5, dashed: true }),
    kit.area(cornersAfter(matrix), { tone: 'world', opacity: 0.12 }),
    side(X_AXIS, 'x', { tone: 'first', shape: 'x-axis', side: 'e' }),
    side(Y_AXIS, 'y', { tone: 'second', shape: 'y-axis', side: 'n' }),
    kit.label(add(foot, vec3(0.5, -0.9, 0)), name, { tone: 'ink', side: 'c' }),
  ];
}

export function transposeDiagram(degrees: number): kit.Diagram {
  const turn = turnBy(degrees);
  return {
    title: 'A square, turned both ways',
    topLeft: vec2(-2.4, 1.7),
    bottomRight: vec2(2.2, -1.2),
    marks: [
      turnedSquare(turn, vec3(-1.5, 0, 0), 'the turn'),
      turnedSquare(transpose(turn), vec3(0.4, 0, 0), 'its transpose'),
    ],
  };
}

export function transposeReadout(degrees: number): Record<string, string> {
  const angleOf = (matrix: Mat4): string => {
    const { x, y } = transformDirection(matrix, X_AXIS);
    return `${kit.formatNumber((Math.atan2(y, x) * 180) / Math.PI, 0)}°`;
  };
  const turn = turnBy(degrees);
  return { 'The turn': angleOf(turn), 'Its transpose': angleOf(transpose(turn)) };
}
