// The steps that turn one cell into two triangles that face up, and find the normals.
import * as kit from '#kit/figure';
import { clamp, faceTriangle, firstFaceOf, vertexNormal } from '#kit/terrain';
import { add, cross, normalize, scale, subtract, type Vec3 } from '#picker';
import { windingArrows } from '#shared/winding.ts';
import { AT_THE_GRID, choosing, chosenCell } from './gridSteps.ts';
import * as small from './smallGrid.ts';
import type { Frame } from './state.ts';

type State = Frame['state'];

/** Away from a cell, for its corners in the order of their indices. */
const OUTWARDS = ['nw', 'ne', 'sw', 'se'] as const;

/** The cell and a rim of its neighbours. With the whole grid in sight, six arrows do not fit on a phone. */
function around(corners: readonly Vec3[]): Vec3[] {
  const centre = scale(corners.reduce(add), 1 / corners.length);
  return corners.map((corner) => add(centre, scale(subtract(corner, centre), 1.6)));
}

/** The chosen cell's two triangles, and the indices of their corners. */
function drawCell(frame: Frame, hasArrows: boolean): kit.Drawing {
  const { state } = frame;
  const isClassic = !state.revealed || state.order === 'classic';
  const triangles = small.trianglesOf(state, chosenCell(state), isClassic);
  const tone = state.revealed && isClassic ? 'wrong' : 'object';
  const points = triangles.map((triangle) =>
    triangle.map((vertex) => small.pointOf(state, vertex)),
  );
  const both = points.map((corners, half) => {
    const shape = half === 0 ? 'first' : 'second';
    const style = { tone: hasArrows ? tone : shape, shape } as const;
    return [
      kit.area(corners, { ...style, opacity: hasArrows ? 0.2 : 0.55 }),
      hasArrows && windingArrows(corners, { ...style, haloed: true }),
    ];
  });
  const corners = [...new Set(triangles.flat())].sort((first, second) => first - second);
  const numbers = state.bytes.map((_, vertex) =>
    kit.label(
      small.pointOf(state, vertex),
      String(vertex),
      corners.includes(vertex)
        ? { tone, side: OUTWARDS[corners.indexOf(vertex)] }
        : { tone: 'muted', side: 'nw', tick: true },
    ),
  );
  return {
    focus: around(points.flat()),
    hidesCamera: true,
    camera: kit.onScreen(frame, [small.wire(state, true), both]),
    observer: [small.wire(state, true), both, numbers],
  };
}

/** The chosen cell's first triangle, facing up, in world space. */
function chosenFace(state: State): Record<'a' | 'b' | 'c' | 'normal', Vec3> {
  const terrain = small.terrainOf(state);
  const { a, b, c } = faceTriangle(terrain, firstFaceOf(terrain, chosenCell(state)));
  const normal = normalize(cross(subtract(b, a), subtract(c, a)));
  return { a: small.toWorld(a), b: small.toWorld(b), c: small.toWorld(c), normal };
}

function chosenNormal(state: State): Vec3 {
  const { row, column } = small.chosenOf(state);
  return vertexNormal(small.terrainOf(state), row, column);
}

/** In world space. At a border, the chosen vertex stands in for its missing neighbour. */
function neighbour(state: State, rowStep: number, columnStep: number): Vec3 {
  const { row, column } = small.chosenOf(state);
  const i = clamp(row + rowStep, 0, small.ROWS - 1);
  const j = clamp(column + columnStep, 0, small.COLUMNS - 1);
  return small.pointOf(state, i * small.COLUMNS + j);
}

export const CELL_STEPS: Record<string, kit.Step<State>> = {
  diagonal: {
    scene: small.SMALL_SCENE,
    set: { ...AT_THE_GRID, column: 2, orbit: { azimuth: -14, elevation: 44 } },
    act: choosing(Math.floor),
    readout({ state }) {
      const [first, second] = small.trianglesOf(state, chosenCell(state), true);
      return { 'First triangle': first?.join(', ') ?? '', Second: second?.join(', ') ?? '' };
    },
    draw: (frame) => drawCell(frame, false),
  },

  triangles: {
    scene: small.SMALL_SCENE,
    set: { ...AT_THE_GRID, column: 2, showsWinding: true, orbit: { azimuth: 6, elevation: 52 } },
    act: choosing(Math.floor),
    draw: (frame) => drawCell(frame, true),
  },

  normal: {
    scene: small.SMALL_SCENE,
    set: { ...AT_THE_GRID, column: 2, orbit: { azimuth: -8, elevation: 28 } },
    act: choosing(Math.floor),
    readout: ({ state }) => ({ 'The normal n': kit.formatVector(chosenFace(state).normal, 2) }),
    draw(frame) {
      const { a, b, c, normal } = chosenFace(frame.state);
      const tip = add(a, normal);
      const style = { size: 3, haloed: true, subscripts: true } as const;
      const marks = [
        small.wire(frame.state, true),
        kit.area([a, b, c], { tone: 'object', opacity: 0.25 }),
        kit.measure(a, b, 'e_{1}', { ...style, tone: 'first', shape: 'e1', side: 'w' }),
        kit.measure(a, c, 'e_{2}', { ...style, tone: 'second', shape: 'e2', side: 'ne' }),
        kit.measure(a, tip, 'n', { ...style, tone: 'object', shape: 'normal', side: 'nw' }),
      ];
      return {
        focus: around([a, b, c, tip]),
        hidesCamera: true,
        camera: kit.onScreen(frame, kit.withoutLabels(marks)),
        observer: marks,
      };
    },
  },

  smooth: {
    scene: small.SMALL_SCENE,
    set: { ...AT_THE_GRID, orbit: { azimuth: -24, elevation: 20 } },
    act: choosing(Math.round),
    readout({ state }) {
      const normal = chosenNormal(state);
      return {
        'Slope x': kit.formatNumber(-normal.x / normal.y, 3),
        'Slope z': kit.formatNumber(-normal.z / normal.y, 3),
        n: kit.formatVector(normal, 2),
      };
    },
    draw(frame) {
      const { state } = frame;
      const foot = neighbour(state, 0, 0);
      const tip = add(foot, chosenNormal(state));
      const [left, right] = [neighbour(state, 0, -1), neighbour(state, 0, 1)];
      const [before, after] = [neighbour(state, -1, 0), neighbour(state, 1, 0)];
      const slope = (
        from: Vec3,
        to: Vec3,
        text: string,
        style: kit.LabelStyle,
      ): kit.Marks<Vec3> => [
        kit.line([from, to], { ...style, size: 3, haloed: true }),
        [from, to].map((end) => kit.dot(end, style)),
        kit.label(to, text, { ...style, subscripts: true }),
      ];
      const style = { tone: 'object', shape: 'normal' } as const;
      const marks = [
        small.wire(state, true),
        slope(left, right, 'slope_{x}', { tone: 'first', shape: 'slope-x', side: 'se' }),
        slope(before, after, 'slope_{z}', { tone: 'second', shape: 'slope-z', side: 'sw' }),
        kit.measure(foot, tip, 'n', { ...style, size: 3, haloed: true, side: 'e' }),
        kit.dot(foot, style),
      ];
      return {
        focus: around([left, right, before, after, tip]),
        hidesCamera: true,
        camera: kit.onScreen(frame, kit.withoutLabels(marks)),
        observer: marks,
      };
    },
  },
};
