import * as kit from '#kit/figure';
import { tracePick } from '#picker';
import { FIELD, FIELD_WITH_BALLOON, placeRings, placeUnits } from './board/scene.ts';
import * as draw from './drawings.ts';
import { CROSSHAIR_NDC, crosshairPixel, look } from './game/firstPerson.ts';
import { reachOf, TOLERANCE } from './game/play.ts';
import { AT_REST, type PlayState } from './game/state.ts';
import { hoveredIn } from './marks/units.ts';
import * as opening from './openings.ts';
import { balloonInClip, carryIn, centrePixel, marqueeIn, type Carried } from './readings.ts';

const listed = (names: readonly (string | null)[]): string => names.join(', ') || 'nothing';

const SWEEPING = { scene: FIELD_WITH_BALLOON, set: opening.SWEPT };

function carrying(
  set: PlayState,
  shows: draw.CarryStage,
  rows: (carry: Carried) => Record<string, string>,
): kit.Step<PlayState> {
  return {
    set,
    draw: (frame) => draw.drawCarry(frame, shows),
    readout(frame) {
      const carry = carryIn(frame);
      return carry ? rows(carry) : { Dragged: 'nothing' };
    },
  };
}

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
    return {
      hovered: listed([hoveredIn(frame)]),
      selected: listed(frame.state.game.selected),
      fallen: listed(frame.state.game.fallen),
      marquee: marqueeIn(frame),
      carry: carryIn(frame),
    };
  },

  steps: {
    select: { set: opening.HOVERING, draw: draw.drawHover },
    'click-or-drag': {
      set: opening.STRAYED,
      draw: draw.drawStray,
      readout: ({ state: { stray } }) => ({
        Farthest: `${kit.formatNumber(reachOf(stray.farthest), 1)} px`,
        Last: `${kit.formatNumber(reachOf(stray.last), 1)} px`,
        'Counts as': reachOf(stray.farthest) > TOLERANCE ? 'a drag' : 'a click',
      }),
    },
    marquee: {
      ...SWEEPING,
      draw: draw.drawMarquee,
      readout: ({ state }) => ({ Selection: listed(state.game.selected) }),
    },
    centres: {
      ...SWEEPING,
      draw: draw.drawCentres,
      readout: (frame) => ({ 'The knight’s centre, in pixels': centrePixel(frame, 'knight') }),
    },
    corners: {
      ...SWEEPING,
      draw: draw.drawCorners,
      readout: (frame) => ({
        Knight: centrePixel(frame, 'knight'),
        Guard: centrePixel(frame, 'guard'),
      }),
    },
    behind: {
      ...SWEEPING,
      lead: 'observer',
      draw: draw.drawBehind,
      readout: (frame) => ({ 'The balloon’s w': kit.formatNumber(balloonInClip(frame).w, 2) }),
    },
    jump: carrying(opening.JUMPED, 'jump', ({ from, to }) => ({
      'Base at the press': kit.formatVector(from, 1),
      Now: kit.formatVector(to, 1),
    })),
    plane: carrying(opening.CARRIED, 'plane', ({ grab, onPlane }) => ({
      g: kit.formatVector(grab.plane.point, 2),
      'g′': kit.formatVector(onPlane, 2),
    })),
    drag: carrying(opening.CARRIED, 'offset', ({ from, to }) => ({
      p: kit.formatVector(from, 2),
      'New position': kit.formatVector(to, 2),
    })),
    keys: {
      set: opening.BEHIND_THE_TOWER,
      draw: draw.drawKeys,
      readout: ({ state: { game } }) => ({
        Focus: listed([game.focused]),
        Selection: listed(game.selected),
      }),
    },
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
