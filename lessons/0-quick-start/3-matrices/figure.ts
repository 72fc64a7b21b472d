import * as kit from '#kit/figure';
import {
  cross,
  invert,
  length,
  transformDirection,
  transformPoint,
  vec3,
  type Mat4,
  type Vec3,
} from '#picker';
import { onPaper } from '#shared/paper.ts';
import {
  ALONG_THE_BAR,
  columnsSheet,
  directionSheet,
  flatSheet,
  moveSheet,
  orderSheet,
  productSheet,
  rowsSheet,
  turnSheet,
  undoSheet,
} from './diagrams.ts';
import { CORNER, ONE_LETTER, SECOND_LETTER, TWO_LETTERS } from './letter.ts';
import { type Sheet, SHEET } from './paper.ts';
import { moveThenTurn, worldFromLetter } from './placements.ts';
import { state, type State } from './state.ts';

type Frame = kit.Frame<State>;

const placeOf = (matrix: Mat4, point = CORNER): string =>
  kit.formatVector(transformPoint(matrix, point), 2);
const wayOf = (matrix: Mat4, direction: Vec3): string =>
  kit.formatVector(transformDirection(matrix, direction), 2);

function flatStep(
  set: Partial<State>,
  sheetOf: (state: State) => Sheet,
  rowsOf: (matrix: Mat4, state: State) => Record<string, string>,
): kit.Step<State> {
  return {
    set,
    draw(frame) {
      const { marks, letters } = sheetOf(frame.state);
      return onPaper(frame, SHEET, marks, letters);
    },
    readout: (frame) => rowsOf(worldFromLetter(frame.state), frame.state),
  };
}

/** The hit in the letter's own coordinates, or null if the pointer is not on the letter. */
function hitOnLetter({ trace: { hit }, state }: Frame): Vec3 | null {
  return hit?.meshIndex === 0
    ? transformPoint(invert(worldFromLetter(state)), hit.worldPoint)
    : null;
}

function drawHit(frame: Frame): kit.Drawing {
  const { hit } = frame.trace;
  const own = hitOnLetter(frame);
  const style = { tone: 'object', shape: 'own', side: 'se' } as const;
  const axes = kit.axes('object', worldFromLetter(frame.state), {
    length: 1.3,
    names: { x: 'its x', y: 'its y', z: 'its z' },
  });
  return {
    hidesCamera: true,
    focus: kit.boxCorners(vec3(-0.5, 0, 0), vec3(4.5, 3.5, 1)),
    camera: kit.onScreen(frame, kit.withoutLabels(axes)),
    observer: [
      kit.worldRay(frame),
      axes,
      hit && kit.hitPoint(frame, `world ${kit.formatVector(hit.worldPoint, 2)}`),
      hit && own && kit.label(hit.worldPoint, `its own ${kit.formatVector(own, 2)}`, style),
    ],
  };
}

const PLACED = { isByColumns: false, move: vec3(2, 0.6, 0) };
const STRETCHED = { ...PLACED, stretch: 2 };

export default kit.defineFigure({
  description:
    'A letter F on squared paper, placed by a matrix whose columns are arrows to drag. ' +
    'The camera sees the same matrix place a solid letter on a board.',
  scene: ONE_LETTER,
  state,
  controls: {
    turn: { kind: 'slider', label: 'Turn', min: -30, max: 120, step: 1, unit: '°' },
    stretch: { kind: 'slider', label: 'Stretch along x', min: 0.5, max: 2.5, step: 0.1, unit: '×' },
    undone: {
      kind: 'slider',
      label: 'Undo',
      min: 0,
      max: 2,
      step: 0.01,
      stops: ['Placed', 'Moved back', 'Turned back'],
    },
  },

  arrange(models, now) {
    for (const model of models) {
      if (model.name === 'letter') model.matrix.fromArray(worldFromLetter(now));
      if (model.name === 'second letter') model.matrix.fromArray(moveThenTurn(now.turn, now.move));
      model.matrixWorldNeedsUpdate = true;
    }
  },

  values(frame) {
    const matrix = worldFromLetter(frame.state);
    const own = hitOnLetter(frame);
    const { turn, move } = frame.state;
    return {
      matrix,
      columns: {
        x: transformDirection(matrix, vec3(1, 0, 0)),
        y: transformDirection(matrix, vec3(0, 1, 0)),
      },
      productOrigin: transformPoint(moveThenTurn(turn, move), kit.ORIGIN),
      corner: transformPoint(matrix, CORNER),
      ownHit: kit.compare(own, own && (frame.reference.hit?.objectPoint ?? null)),
    };
  },

  steps: {
    columns: flatStep({}, columnsSheet, (matrix) => ({ '(1, 2, 0) lands at': placeOf(matrix) })),
    rows: flatStep({}, rowsSheet, (_, { xAxis, yAxis }) => ({
      'Row 1': kit.formatVector(vec3(xAxis.x, yAxis.x, 0), 2),
      'Row 2': kit.formatVector(vec3(xAxis.y, yAxis.y, 0), 2),
    })),
    turn: flatStep({ isByColumns: false, turn: 50 }, turnSheet, (matrix) => ({
      'Column 1': wayOf(matrix, vec3(1, 0, 0)),
      'Column 2': wayOf(matrix, vec3(0, 1, 0)),
    })),
    // At 37° and 53° the columns round to 0.6 and 0.8, so the worked sums add up as shown.
    'fourth-number': flatStep(
      { ...PLACED, turn: 37, move: vec3(3, 1, 0) },
      moveSheet,
      (matrix) => ({
        'Its origin': placeOf(matrix, kit.ORIGIN),
        'Its corner': placeOf(matrix),
      }),
    ),
    directions: flatStep(
      { ...PLACED, turn: 40, move: vec3(2, -0.4, 0) },
      directionSheet,
      (matrix) => ({ Point: placeOf(matrix), Direction: wayOf(matrix, ALONG_THE_BAR) }),
    ),
    order: {
      ...flatStep({ ...PLACED, turn: 90, move: vec3(3, 0, 0) }, orderSheet, (matrix, now) => ({
        'Turn first': placeOf(matrix),
        'Move first': placeOf(moveThenTurn(now.turn, now.move)),
      })),
      scene: TWO_LETTERS,
    },
    product: {
      ...flatStep({ ...PLACED, turn: 53, move: vec3(2, 0, 0) }, productSheet, (_, now) => ({
        'Column 1': wayOf(moveThenTurn(now.turn, now.move), vec3(1, 0, 0)),
        'Column 4': placeOf(moveThenTurn(now.turn, now.move), kit.ORIGIN),
      })),
      scene: SECOND_LETTER,
    },
    inverse: flatStep({ ...PLACED, turn: -45, move: vec3(3, 1, 0) }, undoSheet, (matrix) => ({
      'Its origin': placeOf(matrix, kit.ORIGIN),
      'Its corner': placeOf(matrix),
    })),
    'no-inverse': flatStep(
      { xAxis: vec3(2, 0.4, 0), yAxis: vec3(1, 1, 0) },
      flatSheet,
      (_, { xAxis, yAxis }) => {
        const area = length(cross(xAxis, yAxis));
        return {
          'Area of one square': kit.formatNumber(area, 2),
          Inverse: area > 1e-9 ? 'exists' : 'none',
        };
      },
    ),
    hit: {
      set: {
        ...STRETCHED,
        pixel: kit.pixelOn(
          state,
          transformPoint(worldFromLetter({ ...state, ...STRETCHED }), vec3(0.8, 1.85, 0)),
        ),
        orbit: { azimuth: 24, elevation: 12 },
      },
      draw: drawHit,
    },
  },
});
