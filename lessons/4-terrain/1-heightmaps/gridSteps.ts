// The steps that build a mesh from twenty bytes.
import * as kit from '#kit/figure';
import { add, pointAt, scale, subtract, vec3, type Vec3 } from '#picker';
import { cellUnder, gridSize, intersectEveryTriangle, vertexAt, type Place } from '#kit/terrain';
import { windingArrows } from '#shared/winding.ts';
import * as small from './smallGrid.ts';
import type { Frame } from './state.ts';

type State = Frame['state'];

const AT_THE_GRID = {
  eye: vec3(0.6, 3.1, 4.9),
  target: vec3(0, 0.3, 0),
  pixel: kit.vec2(330, 215),
  orbit: { azimuth: 20, elevation: 36 },
};
const GRID_FOCUS = [...kit.boxCorners(vec3(-2.4, 0, -1.6), vec3(2.4, 0, 1.8)), vec3(0, 1.5, -1.5)];

export function chosenCell({ row, column }: State): Place {
  return cellUnder(
    { columns: small.COLUMNS, rows: small.ROWS, spacing: 1 },
    Math.round(column),
    Math.round(row),
  );
}

function chosenVertex({ state }: Frame, text: string): kit.Marks<Vec3> {
  const top = small.pointOf(state, small.chosenIndex(state));
  const style = { tone: 'object', shape: 'entry' } as const;
  return [kit.dot(top, { ...style, size: 6 }), kit.label(top, text, { ...style, side: 'ne' })];
}

/** A click chooses the vertex or cell at the hit. */
function choosing(round: (value: number) => number): kit.Step<State>['act'] {
  return (worldRay, state) => {
    const objectRay = { ...worldRay, origin: add(worldRay.origin, scale(small.CORNER, -1)) };
    const hit = intersectEveryTriangle(objectRay, small.terrainOf(state));
    const point = hit && pointAt(objectRay, hit.t);
    return point
      ? { row: round(point.z / state.spacing), column: round(point.x / state.spacing) }
      : undefined;
  };
}

/** Away from a cell, for its corners in the order of their indices. */
const OUTWARDS = ['nw', 'ne', 'sw', 'se'] as const;

/** The cell and a rim of its neighbours. With the whole grid in sight, six arrows do not fit on a phone. */
function around(corners: readonly Vec3[]): Vec3[] {
  const centre = scale(corners.reduce(add), 1 / corners.length);
  return corners.map((corner) => add(centre, scale(subtract(corner, centre), 1.6)));
}

export const GRID_STEPS: Record<string, kit.Step<State>> = {
  entries: {
    scene: small.SMALL_SCENE,
    set: AT_THE_GRID,
    act: choosing(Math.round),
    draw(frame) {
      const byte = frame.state.bytes[small.chosenIndex(frame.state)];
      return {
        camera: kit.onScreen(frame, [
          small.wire(frame.state, false),
          chosenVertex(frame, String(byte)),
        ]),
        diagram: small.bytesDiagram(frame.state),
      };
    },
  },

  vertices: {
    scene: small.SMALL_SCENE,
    set: {
      ...AT_THE_GRID,
      spacing: 0.9,
      row: 2,
      column: 3,
      orbit: { azimuth: -24, elevation: 27 },
    },
    act: choosing(Math.round),
    draw(frame) {
      const { state } = frame;
      const { row, column } = small.chosenOf(state);
      const vertex = vertexAt(small.terrainOf(state), row, column);
      const { width, depth } = gridSize(small.terrainOf(state));
      const at = (x: number, y: number, z: number): Vec3 => small.toWorld(vec3(x, y, z));
      const style = { tone: 'object', size: 3.5 } as const;
      return {
        focus: GRID_FOCUS,
        hidesCamera: true,
        camera: kit.onScreen(frame, [
          small.wire(state, false),
          chosenVertex(frame, kit.formatVector(vertex, 2)),
        ]),
        hidesScene: true,
        observer: [
          small.wire({ ...state, heightScale: 0 }, false),
          state.bytes.map((_, index) => {
            const top = small.pointOf(state, index);
            return [
              kit.line([{ ...top, y: small.CORNER.y }, top], {
                tone: 'muted',
                size: 1.5,
                opacity: 0.6,
              }),
              kit.dot(top, { tone: 'ink', size: 3.5 }),
            ];
          }),
          column > 0 &&
            kit.measure(at(0, 0, 0), at(vertex.x, 0, 0), 'x', {
              ...style,
              shape: 'x',
              side: 's',
            }),
          row > 0 &&
            kit.measure(at(vertex.x, 0, 0), at(vertex.x, 0, vertex.z), 'z', {
              ...style,
              shape: 'z',
              side: 'e',
            }),
          kit.measure(at(vertex.x, 0, vertex.z), small.toWorld(vertex), 'y', {
            ...style,
            shape: 'y',
            side: 'e',
          }),
          kit.dot(small.toWorld(vertex), { ...style, size: 6 }),
          kit.measure(
            at(0, 0, depth + 0.2),
            at(width, 0, depth + 0.2),
            `width ${kit.formatNumber(width, 2)}`,
            { tone: 'ink', shape: 'width', size: 2, side: 's' },
          ),
        ],
      };
    },
  },

  triangles: {
    scene: small.SMALL_SCENE,
    set: { ...AT_THE_GRID, column: 2, showsWinding: true, orbit: { azimuth: 6, elevation: 52 } },
    act: choosing(Math.floor),
    draw(frame) {
      const { state } = frame;
      const isClassic = !state.revealed || state.order === 'classic';
      const triangles = small.trianglesOf(state, chosenCell(state), isClassic);
      const tone = state.revealed && isClassic ? 'wrong' : 'object';
      const points = triangles.map((triangle) =>
        triangle.map((vertex) => small.pointOf(state, vertex)),
      );
      const both = points.map((corners, half) => {
        const style = { tone, shape: half === 0 ? 'first' : 'second' } as const;
        return [
          kit.area(corners, { ...style, opacity: 0.2 }),
          windingArrows(corners, { ...style, haloed: true }),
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
    },
  },
};
