import * as kit from '#kit/figure';
import { dragTo, grabAt, IDENTITY, vec3, type Vec3 } from '#picker';
import { boardModel, FIELD } from '../../board/scene.ts';
import { UNIT_PARTS } from '../../board/units.ts';
import { grabMarks, planeMarks, sumsOf } from '../../marks/carry.ts';
import { ghost } from '../../marks/ghost.ts';
import { DRAG_VIEW, KNIGHT_ON_BOARD, pressOf, USUAL_REACH } from './given.ts';

/** One model, because a case places only the first. */
function boardWithKnight(): kit.Model {
  const { x, y, z } = KNIGHT_ON_BOARD;
  const knight = UNIT_PARTS.knight().map((part) => part.translate(x, y, z));
  return Object.assign(boardModel(knight), { matrixAutoUpdate: false });
}

const pressIn = ({ worldFromObject, given }: kit.PracticeState): ReturnType<typeof pressOf> =>
  pressOf(worldFromObject, (given as Vec3 | null) ?? USUAL_REACH);

export default {
  ...kit.practiceStep({
    ...DRAG_VIEW,
    far: 30,
    pixel: kit.vec2(560, 170),
    worldFromObject: IDENTITY,
    orbit: { azimuth: 40, elevation: 18 },
  }),
  scene: { groundY: FIELD.groundY, extent: FIELD.extent, build: () => [boardWithKnight()] },
  lead: 'camera',
  readout({ trace, state }) {
    const { position, grabbed } = pressIn(state);
    const to = dragTo(trace.worldRay, grabAt(grabbed, position));
    return {
      From: kit.formatVector(position, 2),
      To: to ? kit.formatVector(to, 2) : 'null, a miss',
    };
  },
  draw(frame) {
    const { eye } = frame.state;
    const { worldRay } = frame.trace;
    const { position, grabbed } = pressIn(frame.state);
    const carry = { from: position, grab: grabAt(grabbed, position), worldRay };
    const sums = sumsOf(carry);
    const marks = [sums && ghost(sums.to, eye, { tone: 'muted' }), grabMarks(carry)];
    return {
      focus: kit.boxCorners(vec3(-2.2, 0, -0.6), vec3(2.2, 1, 2)),
      camera: kit.onScreen(frame, marks),
      observer: [planeMarks(grabbed), kit.worldRay(frame), marks],
    };
  },
} satisfies kit.Step<kit.PracticeState>;
