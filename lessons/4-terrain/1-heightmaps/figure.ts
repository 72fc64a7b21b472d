import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import * as land from '#kit/terrain';
import { add, dot, normalize, scale, vec3, type Vec3 } from '#picker';
import { CELL_STEPS } from './cellSteps.ts';
import { chosenCell, GRID_STEPS } from './gridSteps.ts';
import * as small from './smallGrid.ts';
import { state, SUN_HEIGHT, type Frame } from './state.ts';
import { COARSE_LEVEL, HILL_LEVELS, TERRACES } from './terraces.ts';

const ISLAND = new land.Landscape(land.island);

let squares: land.Texels | undefined;

/** Red grows with u and green with v, so that a mirrored or turned image would show. */
function textureOf({ look }: typeof state): land.Texels {
  if (look === 'land') return ISLAND.ground.colours;
  squares ??= land.paintedImage(256, 256, (row, column) => {
    const light = ((row >> 5) + (column >> 5)) % 2 === 0 ? 1 : 0.72;
    return [light * (130 + 0.48 * column), light * (130 + 0.42 * row), light * 190];
  });
  return ISLAND.ownImage ?? squares;
}

/** The island's vertex nearest to the hit. Off the ground there is none. */
const vertexHit = kit.perFrame((frame: Frame): land.Place | null =>
  frame.scene === ISLAND ? ISLAND.entryHitBy(frame.trace.worldRay) : null,
);

const lightAt = kit.perFrame((frame: Frame) => {
  const vertex = vertexHit(frame);
  if (!vertex) return null;
  const normal = land.vertexNormal(ISLAND.scaled, vertex.row, vertex.column);
  const towardsSun = normalize(frame.state.sun);
  return {
    normal,
    towardsSun,
    cosine: dot(normal, towardsSun),
    shade: land.diffuseShade(normal, towardsSun),
  };
});

/** An arc from one direction to the other. Both have length 1. */
function angleBetween(at: Vec3, from: Vec3, to: Vec3): kit.Marks<Vec3> {
  const along = (share: number): Vec3 => add(at, scale(normalize(kit.blend(from, to, share)), 0.5));
  const style = { tone: 'ink', shape: 'angle' } as const;
  return [
    kit.line(
      Array.from({ length: 13 }, (_, i) => along(i / 12)),
      { ...style, size: 1.5, haloed: true },
    ),
    kit.label(along(0.5), 'θ', { ...style, side: 'n' }),
  ];
}

export default kit.defineFigure({
  description:
    'A grey image, and the textured, sunlit island that is built from it. Brighter pixels are higher ground.',
  scene: ISLAND,
  state,
  controls: {
    brush: land.BRUSH,
    isInverted: { kind: 'toggle', label: 'Invert: darker is higher' },
    row: { kind: 'slider', label: 'Row i', min: 0, max: small.ROWS - 1, step: 1 },
    column: { kind: 'slider', label: 'Column j', min: 0, max: small.COLUMNS - 1, step: 1 },
    byte: {
      kind: 'slider',
      label: 'Its value',
      min: 0,
      max: 255,
      step: 1,
      read: (state) => state.bytes[small.chosenIndex(state)] ?? 0,
      write: (byte, state) => ({ bytes: state.bytes.with(small.chosenIndex(state), Number(byte)) }),
    },
    spacing: { kind: 'slider', label: 'Spacing', min: 0.4, max: 1, step: 0.05 },
    heightScale: { kind: 'slider', label: 'Height scale', min: 0.001, max: 0.007, step: 0.001 },
    order: {
      kind: 'choice',
      label: 'Order of corners',
      options: { classic: 'As first listed', swapped: 'Last two swapped' },
    },
    look: {
      kind: 'choice',
      label: 'Texture',
      options: { land: 'Sand, grass, snow', image: 'An image' },
    },
    stretch: { kind: 'slider', label: 'Stretch', min: 0.2, max: 1.2, step: 0.1, unit: '×' },
  },

  // Once an entry has been changed, the next steps go on with the chosen one.
  lasting: ({ bytes, row, column, isInverted, look }) => ({
    isInverted,
    look,
    ...(bytes !== state.bytes && { bytes, row, column }),
  }),

  arrange([first], state) {
    if (first === ISLAND.model) {
      ISLAND.setInverted(state.isInverted);
      first.material.map = textureOf(state).texture;
    } else if (first === TERRACES.model) {
      TERRACES.setStretch(state.stretch);
      first.material.setValues({ map: null, color: kit.CLAY.sage });
    } else if (first) {
      small.reshape(
        first,
        state,
        state.showsWinding && state.revealed && state.order === 'classic',
      );
    }
  },

  values(frame) {
    const { state } = frame;
    const chosen = small.chosenOf(state);
    const terrain = small.terrainOf(state);
    const vertex = vertexHit(frame);
    return {
      ...chosen,
      index: small.chosenIndex(state),
      byte: state.bytes[small.chosenIndex(state)],
      vertex: land.vertexAt(terrain, chosen.row, chosen.column),
      grid: land.gridSize(terrain),
      cell: chosenCell(state),
      corners: small
        .trianglesOf(state, chosenCell(state), true)
        .map((corners) => corners.join(', ')),
      lastColumn: ISLAND.ground.terrain.columns - 1,
      lastRow: ISLAND.ground.terrain.rows - 1,
      near: vertex && { ...vertex, uv: land.textureUv(ISLAND.scaled, vertex.row, vertex.column) },
      light: lightAt(frame),
      hillLevels: HILL_LEVELS,
      metresPerLevel: { eight: 1000 / 255, sixteen: 1000 / 65535 },
    };
  },

  steps: {
    paint: {
      lead: 'camera',
      draw(frame) {
        const { brush, brushAt } = frame.state;
        const { columns, rows } = ISLAND.ground.terrain;
        const place = { column: brushAt.x * (columns - 1), row: brushAt.y * (rows - 1) };
        return {
          camera: kit.onScreen(frame, [
            land.brushRim(ISLAND, place, { tone: 'object', shape: 'brush' }),
            land.chosenEntry(ISLAND),
          ]),
          diagram: land.greyDiagram(ISLAND, land.brushHandle(ISLAND, brushAt, brush)),
        };
      },
    },

    ...GRID_STEPS,
    ...CELL_STEPS,

    texture: {
      lead: 'camera',
      set: { eye: vec3(-0.9, 2.7, 4.5), pixel: kit.vec2(500, 215) },
      readout(frame) {
        const vertex = vertexHit(frame);
        const uv = vertex && land.textureUv(ISLAND.scaled, vertex.row, vertex.column);
        return { 'Texture coordinates': uv ? kit.formatVector(uv, 2) : 'none' };
      },
      draw(frame) {
        const vertex = vertexHit(frame);
        const uv = vertex && land.textureUv(ISLAND.scaled, vertex.row, vertex.column);
        const style = { tone: 'object', shape: 'uv' } as const;
        return {
          camera:
            uv && kit.label(frame.trace.pixel, kit.formatVector(uv, 2), { ...style, side: 'ne' }),
          diagram: {
            title: 'The texture',
            topLeft: kit.vec2(-0.2, -0.16),
            bottomRight: kit.vec2(1.2, 1.06),
            marks: [
              kit.image(textureOf(frame.state), kit.vec2(0, 0), kit.vec2(1, 1)),
              kit.measure(kit.vec2(0, -0.03), kit.vec2(1, -0.03), 'x_{tex}', {
                subscripts: true,
                ...style,
                size: 2,
                side: 'n',
              }),
              kit.measure(kit.vec2(-0.03, 0), kit.vec2(-0.03, 1), 'y_{tex}', {
                subscripts: true,
                ...style,
                size: 2,
                side: 'w',
              }),
              uv && [
                kit.line([kit.vec2(uv.x, 0), uv, kit.vec2(0, uv.y)], {
                  ...style,
                  size: 1.5,
                  dashed: true,
                }),
                kit.dot(uv, style),
              ],
            ],
          },
        };
      },
    },

    light: {
      set: { pixel: kit.vec2(300, 215), orbit: { azimuth: -12, elevation: 22 } },
      readout(frame) {
        const light = lightAt(frame);
        return {
          n: light ? kit.formatVector(light.normal, 2) : 'none',
          ℓ: kit.formatVector(normalize(frame.state.sun), 2),
        };
      },
      draw(frame) {
        const { sun } = frame.state;
        const [light, vertex] = [lightAt(frame), vertexHit(frame)];
        const foot = vertex && ISLAND.surfaceAt(vertex);
        const pointer = (way: Vec3, text: string, style: kit.LabelStyle): kit.Marks<Vec3> =>
          foot && [
            kit.arrow(foot, add(foot, scale(way, 0.8)), { size: 3, haloed: true, ...style }),
            kit.label(add(foot, scale(way, 0.8)), text, style),
          ];
        const arrows = light && [
          pointer(light.normal, 'n', { tone: 'object', shape: 'normal', side: 'e' }),
          pointer(light.towardsSun, 'ℓ', { tone: 'first', shape: 'sun', side: 'n' }),
          foot && angleBetween(foot, light.normal, light.towardsSun),
        ];
        return {
          towardsSun: sun,
          focus: [...ISLAND.extent, add(sun, vec3(0, 0.3, 0))],
          hidesCamera: true,
          camera: kit.onScreen(frame, arrows),
          observer: [
            arrows,
            kit.line([sun, { ...sun, y: 0 }], { tone: 'muted', size: 1.25, dashed: true }),
            kit.label(sun, 'sun', { tone: 'first', shape: 'sun', side: 'n' }),
            kit.handle(sun, {
              name: 'Sun',
              tone: 'first',
              planeNormal: kit.UP,
              moveTo: ({ x, z }: Vec3) => ({
                sun: vec3(MathUtils.clamp(x, -3.6, 3.6), SUN_HEIGHT, MathUtils.clamp(z, -3.6, 3.6)),
              }),
            }),
          ],
        };
      },
    },

    terraces: {
      scene: TERRACES,
      readout: () => ({
        'Levels to climb, 8 bits': String(HILL_LEVELS),
        '16 bits': kit.formatCount(HILL_LEVELS * COARSE_LEVEL),
      }),
      set: {
        eye: vec3(0, 2.2, 5),
        pixel: kit.vec2(470, 190),
        orbit: { azimuth: 0, elevation: 26 },
      },
      draw(frame) {
        const names = [
          kit.label(vec3(-1.3, 0.1, 1.5), '8 bits', { tone: 'wrong', shape: 'eight', side: 's' }),
          kit.label(vec3(1.3, 0.1, 1.5), '16 bits', { tone: 'ink', shape: 'sixteen', side: 's' }),
        ];
        return {
          towardsSun: vec3(-0.25, 0.42, 0.9),
          hidesCamera: true,
          focus: TERRACES.extent,
          camera: kit.onScreen(frame, names),
          observer: names,
        };
      },
    },
  },
});
