import * as kit from '#kit/figure';
import * as land from '#kit/terrain';
import { vec3, type Vec3 } from '#picker';
import { cellMarks, heightsAt, ONE_CELL } from './oneCell.ts';
import { planDiagram } from './plan.ts';
import { searchesOf } from './searches.ts';
import { unit } from './unit.ts';

const COARSE = new land.Landscape(() => land.island(17));
const ISLAND = new land.Landscape(land.island, () => [unit()]);

const state = {
  ...land.OVER_THE_ISLAND,
  eye: vec3(2.4, 2.2, 4.3),
  pixel: kit.vec2(385, 125),
  orbit: { azimuth: -42, elevation: 32 },
  steps: 5,
  level: 4,
  brush: 'raise' as land.Brush,
  /** In shares of the map's sides, so that it stays on any map. Null while it is off the board. */
  unitAt: null as { x: number; y: number } | null,
};
type Frame = kit.Frame<typeof state>;

const searches = kit.perFrame((frame: Frame) =>
  searchesOf(frame.scene === ISLAND ? ISLAND : COARSE, frame.trace.worldRay),
);
const walkedSoFar = (frame: Frame): land.Place[] =>
  searches(frame).walked.slice(0, Math.round(frame.state.steps));
const cellHeights = ({ trace: { hit } }: Frame): ReturnType<typeof heightsAt> =>
  heightsAt(hit?.worldPoint ?? kit.ORIGIN);

function unitPlace({ unitAt }: typeof state): land.Place | null {
  const { columns, rows } = ISLAND.ground.terrain;
  return unitAt && { column: unitAt.x * (columns - 1), row: unitAt.y * (rows - 1) };
}

function coarseWire(hasDiagonals: boolean): kit.Marks<Vec3> {
  const style = { tone: 'ink', shape: 'triangles', size: 1, opacity: 0.3 } as const;
  return land.gridWire(
    COARSE.ground.terrain,
    (point) => COARSE.toWorld(point),
    style,
    hasDiagonals ? style : undefined,
  );
}

function filledCells(cells: readonly land.Place[], style: kit.Style): kit.Marks<Vec3> {
  const { terrain } = COARSE.ground;
  return cells.map((cell) =>
    [0, 1].map((half) => {
      const { a, b, c } = land.faceTriangle(terrain, land.firstFaceOf(terrain, cell) + half);
      return kit.area(
        [a, b, c].map((corner) => COARSE.toWorld(corner)),
        style,
      );
    }),
  );
}

const WALKED = { tone: 'object', shape: 'cell', opacity: 0.6 } as const;

export default kit.defineFigure({
  description:
    'A ray crosses an island. The cells and boxes that the picker looks at on its way are marked.',
  scene: COARSE,
  state,
  controls: {
    steps: { kind: 'slider', label: 'Cells walked', min: 1, max: 24, step: 1 },
    level: {
      kind: 'slider',
      label: 'Show blocks of side',
      min: 0,
      max: 7,
      step: 1,
      stops: ['1', '2', '4', '8', '16', '32', '64', '128'],
    },
    brush: land.BRUSH,
  },

  arrange(models, state) {
    // With no place, it waits out of sight.
    const place = unitPlace(state);
    models
      .find(({ name }) => name === 'unit')
      ?.position.copy(place ? ISLAND.surfaceAt(place) : vec3(0, -1e3, 0));
  },

  values(frame) {
    const { gridRay, tests, boxes } = searches(frame);
    const cell = walkedSoFar(frame).at(-1);
    const next = cell && land.crossingsOf(gridRay, COARSE.ground.terrain, cell);
    const { lastEdit, picker } = ISLAND.ground;
    const place = unitPlace(frame.state);
    const [axis, speed] =
      next && next.nextColumn < next.nextRow
        ? (['column', gridRay.direction.x] as const)
        : (['row', gridRay.direction.z] as const);
    return {
      tests: Object.fromEntries(
        Object.entries(tests).map(([name, count]) => [name, kit.formatCount(count)]),
      ),
      boxTests: boxes.length,
      walk:
        cell && next
          ? { ...cell, ...next, move: `${axis} ${kit.formatNumber(cell[axis] + Math.sign(speed))}` }
          : null,
      blocks: {
        measured: kit.formatCount(lastEdit?.blocks ?? 0),
        all: kit.formatCount(
          picker.levels.levels.slice(1).reduce((sum, { rows, columns }) => sum + rows * columns, 0),
        ),
      },
      heights: cellHeights(frame),
      unit: place && ISLAND.surfaceAt(place),
    };
  },

  steps: {
    'every-triangle': {
      draw(frame) {
        const face = land.hitFace(COARSE, frame, { tone: 'object', shape: 'face', opacity: 0.8 });
        return kit.wholePick(frame, {
          camera: kit.onScreen(frame, face),
          observer: [coarseWire(true), face],
        });
      },
    },

    shadow: {
      set: { orbit: { azimuth: -30, elevation: 46 } },
      draw(frame) {
        const { under, walked } = searches(frame);
        const cells = frame.state.revealed && [
          filledCells(walked, WALKED),
          filledCells(under.slice(walked.length), {
            tone: 'muted',
            shape: 'beyond',
            opacity: 0.45,
          }),
        ];
        return kit.wholePick(frame, { observer: [coarseWire(false), cells, kit.eyeHandle(frame)] });
      },
    },

    walk: {
      draw: (frame) => ({
        camera: kit.onScreen(frame, filledCells(walkedSoFar(frame), WALKED)),
        diagram: planDiagram(
          COARSE,
          searches(frame),
          walkedSoFar(frame),
          frame.trace.hit?.t ?? null,
        ),
      }),
    },

    levels: {
      scene: ISLAND,
      set: {
        eye: vec3(2.4, 1.2, 4.3),
        pixel: kit.vec2(390, 150),
        orbit: { azimuth: -28, elevation: 26 },
      },
      draw(frame) {
        // The boxes of this size, and the larger ones that were already skipped.
        const shownLevel = Math.round(frame.state.level);
        const boxes = searches(frame).boxes.filter(
          ({ level, isEntered }) => level === shownLevel || (level > shownLevel && !isEntered),
        );
        const wire = ({ box, isEntered }: (typeof boxes)[number]): kit.Marks<Vec3> =>
          kit.boundingBox(
            { objectBounds: box, worldFromObject: ISLAND.worldFromGrid.elements },
            isEntered
              ? { tone: 'object', shape: 'entered', size: 3 }
              : { tone: 'muted', shape: 'skipped', size: 1.25, opacity: 0.65 },
          );
        return {
          focus: ISLAND.extent,
          hidesCamera: true,
          camera: kit.onScreen(frame, boxes.filter(({ isEntered }) => isEntered).map(wire)),
          observer: [boxes.map(wire), kit.worldRay(frame), kit.hitPoint(frame)],
        };
      },
    },

    sculpt: {
      scene: ISLAND,
      lead: 'camera',
      set: { eye: land.OVER_THE_ISLAND.eye, pixel: kit.vec2(400, 270) },
      act(worldRay, { brush }) {
        land.sculpt(ISLAND, ISLAND.placeHitBy(worldRay), brush);
        return undefined;
      },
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

    height: {
      scene: ONE_CELL,
      set: {
        eye: vec3(1, 3.2, 4.6),
        target: vec3(0, 0.55, 0),
        pixel: kit.vec2(405, 175),
        orbit: { azimuth: 24, elevation: 30 },
      },
      draw: (frame) => ({
        focus: [...kit.boxCorners(vec3(-1.7, 0, -1.4), vec3(1.7, 0.7, 1.5)), vec3(-1.4, 1.4, -1.4)],
        hidesCamera: true,
        camera: kit.onScreen(frame, kit.withoutLabels(cellMarks(cellHeights(frame), false))),
        observer: cellMarks(cellHeights(frame), frame.state.revealed),
      }),
    },

    unit: {
      scene: ISLAND,
      lead: 'camera',
      set: {
        eye: vec3(-1.2, 2.4, 4.6),
        pixel: kit.vec2(465, 150),
        unitAt: kit.vec2(0.36, 0.72),
        orbit: { azimuth: 60, elevation: 22 },
      },
      act(worldRay) {
        const place = ISLAND.placeHitBy(worldRay);
        const { columns, rows } = ISLAND.ground.terrain;
        return place
          ? { unitAt: kit.vec2(place.column / (columns - 1), place.row / (rows - 1)) }
          : undefined;
      },
      draw(frame) {
        const [from, to] = [unitPlace(frame.state), ISLAND.placeHitBy(frame.trace.worldRay)];
        const path =
          from &&
          to &&
          Array.from({ length: 41 }, (_, i) => ISLAND.surfaceAt(kit.blend(from, to, i / 40)));
        const marks =
          path &&
          kit.line(path, { tone: 'object', shape: 'path', size: 2.5, dashed: true, haloed: true });
        return kit.wholePick(frame, { camera: kit.onScreen(frame, marks), observer: marks });
      },
    },
  },
});
