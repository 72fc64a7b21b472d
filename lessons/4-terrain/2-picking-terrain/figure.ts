import * as kit from '#kit/figure';
import * as land from '#kit/terrain';
import { vec3 } from '#picker';
import { BLOCK_STEPS } from './blockSteps.ts';
import { cellDiagram, cellMarks, heightsAt, ONE_CELL } from './oneCell.ts';
import { COARSE, ISLAND, searches, state, type Frame } from './state.ts';
import { WALK_STEPS, walkOf } from './walkSteps.ts';

const AT_ONE_CELL = {
  scene: ONE_CELL,
  set: {
    eye: vec3(1, 3.2, 4.6),
    target: vec3(0, 0.55, 0),
    pixel: kit.vec2(405, 175),
    orbit: { azimuth: 24, elevation: 30 },
  },
};

const cellHeights = ({ trace: { hit } }: Frame): ReturnType<typeof heightsAt> =>
  heightsAt(hit?.worldPoint ?? kit.ORIGIN);

function unitPlace({ unitAt }: typeof state): land.Place | null {
  const { columns, rows } = ISLAND.ground.terrain;
  return unitAt && { column: unitAt.x * (columns - 1), row: unitAt.y * (rows - 1) };
}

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
    coarseLevel: { kind: 'slider', label: 'Level', min: 1, max: 4, step: 1 },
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
    const { gridRay, gridStart, tests } = searches(frame);
    const place = unitPlace(frame.state);
    return {
      tests: Object.fromEntries(
        Object.entries(tests).map(([name, count]) => [name, kit.formatCount(count)]),
      ),
      gridRay,
      gridStart,
      walk: walkOf(frame),
      heights: cellHeights(frame),
      unit: place && ISLAND.surfaceAt(place),
    };
  },

  steps: {
    ...WALK_STEPS,
    ...BLOCK_STEPS,

    'in-cell': {
      ...AT_ONE_CELL,
      readout(frame) {
        const { across, down, start } = cellHeights(frame);
        return { 'u + v': kit.formatNumber(across + down, 2), 'The triangle of': start };
      },
      draw: (frame) => ({
        camera: kit.onScreen(frame, kit.withoutLabels(cellMarks(cellHeights(frame), false))),
        diagram: cellDiagram(cellHeights(frame)),
      }),
    },

    height: {
      ...AT_ONE_CELL,
      readout(frame) {
        const { start, right } = cellHeights(frame);
        return { 'Start from': start, Height: kit.formatNumber(right, 1) };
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
