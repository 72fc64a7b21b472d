// The steps that build a grid from twenty bytes.
import * as kit from '#kit/figure';
import { add, pointAt, scale, vec3, type Vec3 } from '#picker';
import { cellUnder, gridSize, intersectEveryTriangle, vertexAt, type Place } from '#kit/terrain';
import * as small from './smallGrid.ts';
import type { Frame } from './state.ts';

type State = Frame['state'];

export const AT_THE_GRID = {
  eye: vec3(0.6, 3.1, 4.9),
  target: vec3(0, 0.3, 0),
  pixel: kit.vec2(330, 215),
  orbit: { azimuth: 20, elevation: 36 },
};
const GRID_FOCUS = [...kit.boxCorners(vec3(-2.4, 0, -1.6), vec3(2.4, 0, 1.8)), vec3(0, 1.5, -1.5)];

const at = (x: number, y: number, z: number): Vec3 => small.toWorld(vec3(x, y, z));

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
export function choosing(round: (value: number) => number): kit.Step<State>['act'] {
  return (worldRay, state) => {
    const objectRay = { ...worldRay, origin: add(worldRay.origin, scale(small.CORNER, -1)) };
    const hit = intersectEveryTriangle(objectRay, small.terrainOf(state));
    const point = hit && pointAt(objectRay, hit.t);
    return point
      ? { row: round(point.z / state.spacing), column: round(point.x / state.spacing) }
      : undefined;
  };
}

export const GRID_STEPS: Record<string, kit.Step<State>> = {
  entries: {
    scene: small.SMALL_SCENE,
    set: AT_THE_GRID,
    readout: ({ state }) => ({
      Index: String(small.chosenIndex(state)),
      Byte: String(state.bytes[small.chosenIndex(state)]),
    }),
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
    readout({ state }) {
      const { row, column } = small.chosenOf(state);
      return { 'The vertex': kit.formatVector(vertexAt(small.terrainOf(state), row, column), 2) };
    },
    act: choosing(Math.round),
    draw(frame) {
      const { state } = frame;
      const { row, column } = small.chosenOf(state);
      const vertex = vertexAt(small.terrainOf(state), row, column);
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
        ],
      };
    },
  },

  cells: {
    scene: small.SMALL_SCENE,
    set: { ...AT_THE_GRID, spacing: 0.9, orbit: { azimuth: 0, elevation: 58 } },
    readout({ state }) {
      const { vertices, cells } = gridSize(small.terrainOf(state));
      return { Vertices: String(vertices), Cells: String(cells) };
    },
    draw(frame) {
      const { state } = frame;
      const { width, depth } = gridSize(small.terrainOf(state));
      const flat = { ...state, heightScale: 0 };
      const style = { tone: 'object', shape: 'width', size: 2 } as const;
      return {
        focus: GRID_FOCUS,
        hidesCamera: true,
        hidesScene: true,
        camera: kit.onScreen(frame, small.wire(state, false)),
        observer: [
          small.wire(flat, false),
          state.bytes.map((_, index) => kit.dot(small.pointOf(flat, index), { tone: 'ink' })),
          kit.measure(at(0, 0, depth + 0.2), at(width, 0, depth + 0.2), 'width: 4 cells', {
            ...style,
            side: 's',
          }),
          kit.measure(at(width + 0.2, 0, 0), at(width + 0.2, 0, depth), 'depth', {
            ...style,
            shape: 'depth',
            side: 'e',
          }),
        ],
      };
    },
  },
};
