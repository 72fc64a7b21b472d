import * as kit from '#kit/figure';
import { marqueeBetween, tracePick } from '#picker';
import { centreOf } from './board/layout.ts';
import { FIELD, FIELD_WITH_BALLOON, placeRings, placeUnits } from './board/scene.ts';
import * as draw from './drawings.ts';
import { CROSSHAIR_NDC, crosshairPixel, look } from './game/firstPerson.ts';
import { AT_REST } from './game/state.ts';
import { sumsOf } from './marks/carry.ts';
import { hoveredIn } from './marks/units.ts';
import * as opening from './openings.ts';

const listed = (names: readonly (string | null)[]): string => names.join(', ') || 'nothing';

export default kit.defineFigure({
  description:
    'Five toy units stand on a board with a tower and trees. They can be hovered over, selected, dragged and knocked over.',
  scene: FIELD,
  state: AT_REST,
  lead: 'camera',
  controls: {
    holdsShift: { kind: 'toggle', label: 'Hold Shift for me' },
    carriesNaively: { kind: 'toggle', label: 'Drag the naive way' },
    look: { kind: 'motion', label: 'Lock the pointer', move: look },
  },

  arrange(models, { game }) {
    placeUnits(models, game.places, game.fallen);
  },

  pick({ state: { isFirstPerson, size }, camera, meshes, threeCamera, models }) {
    if (!isFirstPerson) return undefined;
    return {
      hit: tracePick(crosshairPixel(size), size, camera, meshes).hit,
      reference: kit.askRaycaster(CROSSHAIR_NDC, threeCamera, models),
    };
  },

  dress(frame) {
    const { places, selected } = frame.state.game;
    placeRings(frame.others, places, selected, hoveredIn(frame));
  },

  values(frame) {
    const { state } = frame;
    const { game, evidence } = state;
    const { marquee, carry } = evidence;
    const sums = carry && sumsOf(carry);
    return {
      hovered: listed([hoveredIn(frame)]),
      selected: listed(game.selected),
      focused: listed([game.focused]),
      fallen: listed(game.fallen),
      marquee: marquee && marqueeBetween(marquee.start, marquee.end),
      knightPixel: kit.pixelOf(frame, centreOf(game.places.knight)),
      guardPixel: kit.pixelOf(frame, centreOf(game.places.guard)),
      carry: sums && { ...carry, ...sums },
    };
  },

  steps: {
    select: { set: opening.HOVERING, draw: draw.drawHover },
    marquee: { scene: FIELD_WITH_BALLOON, set: opening.SWEPT, draw: draw.drawMarquee },
    drag: { set: opening.CARRIED, draw: draw.drawCarry },
    keys: { set: opening.BEHIND_THE_TOWER, draw: draw.drawKeys },
    crosshair: {
      set: opening.AIMING,
      draw: draw.drawCrosshair,
      readout: (frame) => ({
        'Frozen pointer': kit.nameOfHit(frame, kit.traceAt(frame, frame.state.pixel).hit),
        Crosshair: kit.nameOfHit(frame, frame.trace.hit),
      }),
    },
  },
});
