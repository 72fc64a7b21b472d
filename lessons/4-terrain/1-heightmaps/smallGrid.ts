// A heightmap of twenty bytes, small enough to show every one.
import * as kit from '#kit/figure';
import {
  facetedModel,
  facetedScene,
  faceVertices,
  firstFaceOf,
  gridWire,
  indexOf,
  vertexAt,
  type Place,
  type Terrain,
} from '#kit/terrain';
import { add, vec3, type Triple, type Vec2, type Vec3 } from '#picker';

export const COLUMNS = 5;
export const ROWS = 4;
export const CORNER = vec3(-2, 0.02, -1.5);

export const SMALL = {
  bytes: [
    [90, 160, 230, 170, 100],
    [60, 130, 200, 120, 70],
    [30, 70, 100, 80, 40],
    [10, 20, 40, 30, 10],
  ].flat(),
  row: 1,
  column: 3,
  spacing: 1,
  heightScale: 0.005,
  order: 'classic' as 'classic' | 'swapped',
};
type Small = typeof SMALL;

export function terrainOf({ bytes, spacing, heightScale }: Small): Terrain {
  return { columns: COLUMNS, rows: ROWS, samples: Float32Array.from(bytes), spacing, heightScale };
}

export const SMALL_SCENE = facetedScene(terrainOf(SMALL), CORNER);

export const toWorld = (point: Vec3): Vec3 => add(CORNER, point);

/** A glide between steps passes through fractions. */
export function chosenOf({ row, column }: Small): Place {
  return { row: Math.round(row), column: Math.round(column) };
}

export function chosenIndex(state: Small): number {
  const { row, column } = chosenOf(state);
  return indexOf({ columns: COLUMNS }, row, column);
}

/** The cell's two triangles, in our order or with the last two corners changed back. */
export function trianglesOf(state: Small, cell: Place, isClassic: boolean): Triple<number>[] {
  const terrain = terrainOf(state);
  return [0, 1].map((half) => {
    const [a, b, c] = faceVertices(terrain, firstFaceOf(terrain, cell) + half);
    return isClassic ? [a, c, b] : [a, b, c];
  });
}

export function pointOf(state: Small, vertex: number): Vec3 {
  return toWorld(vertexAt(terrainOf(state), Math.floor(vertex / COLUMNS), vertex % COLUMNS));
}

export function reshape(model: kit.Model, state: Small, isClassic: boolean): void {
  const key = JSON.stringify([state.bytes, state.spacing, state.heightScale, isClassic]);
  if (model.userData.key === key) return;
  model.userData.key = key;
  // Ground that cannot be seen would still cast a shadow.
  model.castShadow = !isClassic;
  model.geometry.dispose();
  model.geometry = facetedModel(terrainOf(state)).geometry;

  const indices = model.geometry.index?.array ?? new Uint32Array();
  for (let corner = 0; isClassic && corner < indices.length; corner += 3) {
    indices.subarray(corner + 1, corner + 3).reverse();
  }
}

export function wire(state: Small, hasDiagonals: boolean): kit.Marks<Vec3> {
  const style = { tone: 'ink', shape: 'cells', size: 1.25, opacity: 0.55 } as const;
  return gridWire(
    terrainOf(state),
    toWorld,
    style,
    hasDiagonals ? { ...style, opacity: 0.3 } : undefined,
  );
}

function greys(bytes: readonly number[], width: number): kit.Pixels {
  return kit.pixelsOf(width, bytes.length / width, (index) => {
    const byte = bytes[index] ?? 0;
    return [byte, byte, byte];
  });
}

/** The bytes as an image, and under it as the one long row that the file holds. */
export function bytesDiagram(state: Small): kit.Diagram {
  const { bytes } = state;
  const { row, column } = chosenOf(state);
  const chosen = { tone: 'object', shape: 'entry', size: 3.5 } as const;
  const tick = { tone: 'muted', tick: true } as const;
  const strip = { left: -1.5, top: 4.9, cell: 0.4 };
  const inStrip = (index: number, down: number): Vec2 =>
    kit.vec2(strip.left + strip.cell * index, strip.top + down);
  const index = chosenIndex(state);
  return {
    title: 'The image, and the file',
    // On a phone, the column numbers must clear the title.
    topLeft: kit.vec2(-2.1, -1.25),
    bottomRight: kit.vec2(7.1, 6.05),
    marks: [
      kit.image(greys(bytes, COLUMNS), kit.vec2(0, 0), kit.vec2(COLUMNS, ROWS)),
      kit.image(greys(bytes, bytes.length), inStrip(0, 0), inStrip(bytes.length, strip.cell)),
      kit.outline(kit.rectangle(kit.vec2(column, row), { width: 1, height: 1 }), chosen),
      kit.outline(
        kit.rectangle(inStrip(index, 0), { width: strip.cell, height: strip.cell }),
        chosen,
      ),
      kit.label(inStrip(index + 0.5, 0), `index ${String(index)}`, { ...chosen, side: 'n' }),
      bytes.map((byte, i) => {
        const [across, down] = [i % COLUMNS, Math.floor(i / COLUMNS)];
        return [
          kit.label(kit.vec2(across + 0.5, down + 0.5), String(byte), {
            ...tick,
            tone: 'ink',
            side: 'c',
            haloed: true,
          }),
          down === 0 &&
            kit.label(kit.vec2(across + 0.5, 0), across === 0 ? 'j = 0' : String(across), {
              ...tick,
              side: 'n',
            }),
          across === 0 && [
            kit.label(kit.vec2(0, down + 0.5), `i = ${String(down)}`, { ...tick, side: 'w' }),
            kit.line([inStrip(i + 0.15, 0.55), inStrip(i + COLUMNS - 0.15, 0.55)], {
              tone: 'muted',
              shape: 'rows',
              size: 2,
            }),
            kit.label(inStrip(i + COLUMNS / 2, 0.55), `row ${String(down)}`, {
              ...tick,
              shape: 'rows',
              side: 's',
            }),
          ],
        ];
      }),
    ],
  };
}
