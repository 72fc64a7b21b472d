// The steps that build the min/max levels, search them, and keep them true after an edit.
import * as kit from '#kit/figure';
import * as land from '#kit/terrain';
import { vec3, type Box, type Vec3 } from '#picker';
import { COARSE, ISLAND, searches, type Step } from './state.ts';

const BOLD = { tone: 'object', shape: 'entered', size: 3 } as const;
const FAINT = { tone: 'muted', shape: 'skipped', size: 1.25, opacity: 0.65 } as const;

function wire(landscape: land.Landscape, gridBox: Box, style: kit.Style): kit.Marks<Vec3> {
  const worldFromObject = landscape.worldFromGrid.elements;
  return kit.boundingBox({ objectBounds: gridBox, worldFromObject }, style);
}

/** The box of the block that holds this place, on one level. */
function boxAround(
  landscape: land.Landscape,
  place: land.Place,
  level: number,
  style: kit.Style,
): kit.Marks<Vec3> {
  const { terrain, picker } = landscape.ground;
  const [row, column] = [place.row >> level, place.column >> level];
  const bounds = picker.levels.boundsOf({ level, row, column });
  if (!bounds || bounds.low > bounds.high) return null;
  const corner = (step: number, sample: number): Vec3 =>
    vec3(
      Math.min((column + step) << level, terrain.columns - 1) * terrain.spacing,
      sample * terrain.heightScale,
      Math.min((row + step) << level, terrain.rows - 1) * terrain.spacing,
    );
  return wire(landscape, { min: corner(0, bounds.low), max: corner(1, bounds.high) }, style);
}

const SCULPTING = {
  scene: ISLAND,
  lead: 'camera',
  set: { eye: land.OVER_THE_ISLAND.eye, pixel: kit.vec2(400, 270) },
  act(worldRay, { brush }) {
    land.sculpt(ISLAND, ISLAND.placeHitBy(worldRay), brush);
    return undefined;
  },
} satisfies Partial<Step>;

const coarseBlocksAcross = (level: number): number => 16 >> Math.round(level);

export const BLOCK_STEPS: Record<string, Step> = {
  blocks: {
    set: { orbit: { azimuth: -28, elevation: 22 } },
    readout: ({ state }) => ({
      Level: String(Math.round(state.coarseLevel)),
      Boxes: String(coarseBlocksAcross(state.coarseLevel) ** 2),
    }),
    draw(frame) {
      const level = Math.round(frame.state.coarseLevel);
      const across = coarseBlocksAcross(level);
      const place = COARSE.placeHitBy(frame.trace.worldRay);
      const pointedAt = place && boxAround(COARSE, place, level, BOLD);
      const all = Array.from({ length: across ** 2 }, (_, i) =>
        boxAround(
          COARSE,
          { row: (i / across) << level, column: (i % across) << level },
          level,
          FAINT,
        ),
      );
      return {
        focus: COARSE.extent,
        hidesCamera: true,
        camera: kit.onScreen(frame, pointedAt),
        observer: [all, pointedAt],
      };
    },
  },

  levels: {
    scene: ISLAND,
    set: {
      eye: vec3(2.4, 1.2, 4.3),
      pixel: kit.vec2(390, 150),
      orbit: { azimuth: -28, elevation: 26 },
    },
    readout(frame) {
      const { tests } = searches(frame);
      return {
        'Boxes tested': kit.formatCount(tests.boxes),
        Triangles: kit.formatCount(tests.levels),
        'Triangles by the walk': kit.formatCount(tests.walk),
      };
    },
    draw(frame) {
      // The boxes of this size, and the larger ones that were already skipped.
      const shownLevel = Math.round(frame.state.level);
      const { boxes } = searches(frame);
      const entered = boxes
        .filter(({ level, isEntered }) => isEntered && level === shownLevel)
        .map(({ box }) => wire(ISLAND, box, BOLD));
      const skipped = boxes
        .filter(({ level, isEntered }) => !isEntered && level >= shownLevel)
        .map(({ box }) => wire(ISLAND, box, FAINT));
      return {
        focus: ISLAND.extent,
        hidesCamera: true,
        camera: kit.onScreen(frame, entered),
        observer: [skipped, entered, kit.worldRay(frame), kit.hitPoint(frame)],
      };
    },
  },

  sculpt: {
    ...SCULPTING,
    draw(frame) {
      const place = ISLAND.placeHitBy(frame.trace.worldRay);
      const style = { tone: 'object', shape: 'brush', size: 2, haloed: true } as const;
      const rim =
        place &&
        kit.outline(
          kit.arc(kit.vec2(place.column, place.row), ISLAND.ground.brushRadius, 0, 2 * Math.PI),
          style,
        );
      return {
        camera: kit.onScreen(frame, [
          place && land.brushRim(ISLAND, place, style),
          land.chosenEntry(ISLAND),
        ]),
        diagram: land.greyDiagram(ISLAND, rim),
      };
    },
  },

  update: {
    ...SCULPTING,
    readout() {
      const { lastEdit, picker } = ISLAND.ground;
      const all = picker.levels.levels
        .slice(1)
        .reduce((sum, { rows, columns }) => sum + rows * columns, 0);
      return {
        'Blocks measured again': kit.formatCount(lastEdit?.blocks ?? 0),
        'Blocks in all': kit.formatCount(all),
      };
    },
    draw(frame) {
      const place = ISLAND.placeHitBy(frame.trace.worldRay);
      const nested =
        place &&
        ISLAND.ground.picker.levels.levels.map((_, level) =>
          boxAround(ISLAND, place, level, { ...BOLD, size: 1.75 }),
        );
      return {
        focus: ISLAND.extent,
        hidesCamera: true,
        // The largest boxes would reach out of the picture.
        camera: kit.onScreen(frame, nested && nested.slice(0, -2)),
        observer: nested,
      };
    },
  },
};
