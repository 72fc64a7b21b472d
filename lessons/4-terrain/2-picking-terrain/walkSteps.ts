// The steps that lead from testing every triangle to the grid walk.
import * as kit from '#kit/figure';
import * as land from '#kit/terrain';
import { vec3, type Vec3 } from '#picker';
import { planDiagram, type Stage } from './plan.ts';
import { walkFrom, type Walk } from './searches.ts';
import { COARSE, searches, type Frame, type Step } from './state.ts';

const WALKED = { tone: 'object', shape: 'cell', opacity: 0.6 } as const;

const walkedSoFar = (frame: Frame): land.Place[] =>
  searches(frame).walked.slice(0, Math.round(frame.state.steps));

/** Null if the ray never passes over the grid. */
export function walkOf(frame: Frame): Walk | null {
  const cell = walkedSoFar(frame).at(-1);
  return cell ? walkFrom(searches(frame).gridRay, COARSE.ground.terrain, cell) : null;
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

/** A step that shows the walk from above, with these rows of numbers under it. */
function fromAbove(
  stage: Stage,
  set: Step['set'],
  rows: (walk: Walk, frame: Frame) => Record<string, number>,
): Step {
  return {
    set,
    draw: (frame) => ({
      camera: kit.onScreen(frame, filledCells(walkedSoFar(frame), WALKED)),
      diagram: planDiagram(COARSE, searches(frame), walkedSoFar(frame), stage),
    }),
    readout(frame) {
      const walk = walkOf(frame);
      return Object.fromEntries(
        Object.entries(walk ? rows(walk, frame) : { 'Cells walked': 0 }).map(([name, value]) => [
          name,
          value === Infinity ? '∞' : kit.formatNumber(value, 2),
        ]),
      );
    },
  };
}

export const WALK_STEPS: Record<string, Step> = {
  'every-triangle': {
    readout: (frame) => ({ 'Triangle tests for one pick': String(searches(frame).tests.every) }),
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
    readout: (frame) => ({
      'Cells under this ray': frame.state.revealed ? String(searches(frame).under.length) : '?',
    }),
    draw(frame) {
      const { under, walked } = searches(frame);
      const cells = frame.state.revealed && [
        filledCells(walked, WALKED),
        filledCells(under.slice(walked.length), { tone: 'muted', shape: 'beyond', opacity: 0.45 }),
      ];
      return kit.wholePick(frame, { observer: [coarseWire(false), cells, kit.eyeHandle(frame)] });
    },
  },

  'first-cell': fromAbove('start', { steps: 1 }, ({ row, column }) => ({
    'Column j': column,
    'Row i': row,
  })),

  // From here the ray runs towards +x and −z, which shows both choices of line at once.
  lines: fromAbove(
    'lines',
    { eye: vec3(-0.6, 2.2, 4.3), pixel: kit.vec2(490, 170) },
    ({ line }) => ({ 'Column line, at x': line.x, 'Row line, at z': line.y }),
  ),

  walk: fromAbove('crossings', {}, ({ nextColumn, nextRow }) => ({
    't at the column line': nextColumn,
    't at the row line': nextRow,
  })),

  stop: fromAbove('whole', { steps: 31 }, (_, frame) => ({
    'Cells walked': searches(frame).walked.length,
    'Triangle tests': searches(frame).tests.walk,
  })),
};
