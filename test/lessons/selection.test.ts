// The numbers and claims of the lesson on selection, and the game that it runs.
import * as fc from 'fast-check';
import { OrthographicCamera, Vector4 } from 'three';
import { describe, expect, test } from 'vitest';
import {
  BOARD,
  FOOT_UNITS,
  HOME_PLACES,
  TOWER,
  UNIT_RADIUS,
} from '../../lessons/5-fast-and-practical/4-selection/board/layout.ts';
import figure from '../../lessons/5-fast-and-practical/4-selection/figure.ts';
import {
  crosshairPixel,
  look,
} from '../../lessons/5-fast-and-practical/4-selection/game/firstPerson.ts';
import { advance, IDLE } from '../../lessons/5-fast-and-practical/4-selection/game/gesture.ts';
import { pressKey } from '../../lessons/5-fast-and-practical/4-selection/game/keys.ts';
import { unitAt } from '../../lessons/5-fast-and-practical/4-selection/game/picking.ts';
import { clickAt, play } from '../../lessons/5-fast-and-practical/4-selection/game/play.ts';
import { aimedAt, stagesOf, TIDY } from '../../src/exercise/situation.ts';
import { openingState } from '../../src/figure/model/figure.ts';
import { computeFrame, meshNamed } from '../../src/figure/model/frame.ts';
import { flatten } from '../../src/figure/model/marks.ts';
import { intersectPlane } from '../../src/picker/plane.ts';
import { pointAt } from '../../src/picker/ray.ts';
import { add, distance, vec3 } from '../../src/picker/vector.ts';
import { expectClose } from '../support/close.ts';
import { frameOf, shown } from '../support/lessons.ts';

const at = (x, y) => ({ x, y });
const opened = (stepId, changes) => ({ ...openingState(figure, stepId), ...changes });
const after = (state, ...moves) => moves.reduce((now, move) => ({ ...now, ...move(now) }), state);
const input = (type, pixel, shift) => (state) => play(state, type, pixel, shift);
const click = (pixel, shift) => (state) => clickAt(state, pixel, shift);
const keys = (...pressed) => pressed.map((key) => (state) => pressKey(state, key));
const drag = (start, end, shift) =>
  ['press', 'move', 'release'].map((type, i) => input(type, i === 0 ? start : end, shift));
const pixelOn = (state, unit, height = 0.25) =>
  aimedAt(state, add(state.game.places[unit], vec3(0, height, 0))).pixel;

function labels(stepId, state) {
  const { camera } = figure.steps[stepId].draw(computeFrame(figure, stepId, state));
  return flatten(camera).map(({ text }) => text);
}

test.each([
  ['select', 'selected', 'mage, archer'],
  ['select', 'hovered', 'guard'],
  ['marquee', 'selected', 'mage, archer, knight'],
  ['drag', 'carry.unit', 'knight'],
  ['keys', 'game.focused', 'scout'],
  ['keys', 'hitName', 'tower'],
  ['crosshair', 'hitName', 'knight'],
  ['crosshair', 'fallen', 'mage'],
])('selection: step %s opens with %s = %s', (stepId, path, text) => {
  expect(shown('selection', stepId, path, { digits: 1 })).toBe(text);
});

describe('the gesture machine', () => {
  const actionsOf = (...inputs) => {
    let gesture = IDLE;
    return inputs.map(([type, x, y]) => {
      const [next, action] = advance(gesture, type, at(x, y), 5);
      gesture = next;
      return action;
    });
  };

  test('allows a click to wobble by the tolerance, and no more', () => {
    expect(actionsOf(['press', 0, 0], ['move', 3, 4], ['release', 3, 4])).toEqual([
      'begin',
      'none',
      'click',
    ]);
    expect(actionsOf(['press', 0, 0], ['release', 4, 4])).toEqual(['begin', 'drag']);
  });

  test('keeps a drag that comes back a drag', () => {
    expect(actionsOf(['press', 0, 0], ['move', 9, 0], ['release', 0, 0])).toEqual([
      'begin',
      'drag',
      'drag',
    ]);
  });

  test('is idle after a cancel, and ignores the release that follows', () => {
    expect(actionsOf(['press', 0, 0], ['cancel', 0, 0], ['release', 0, 0], ['move', 9, 9])).toEqual(
      ['begin', 'undo', 'none', 'hover'],
    );
  });
});

describe('selection', () => {
  const start = opened('select', { game: figure.state.game, evidence: figure.state.evidence });
  const [knight, guard, grass] = [pixelOn(start, 'knight'), pixelOn(start, 'guard'), at(400, 340)];
  const selectedAfter = (...moves) => after(start, ...moves).game.selected;

  test('a click replaces it, and Shift adds or removes', () => {
    expect(selectedAfter(click(knight), click(guard))).toEqual(['guard']);
    expect(selectedAfter(click(knight), click(grass))).toEqual([]);
    expect(selectedAfter(click(knight), click(grass, true), click(guard, true))).toEqual([
      'knight',
      'guard',
    ]);
    expect(selectedAfter(click(knight), click(guard, true), click(knight, true))).toEqual([
      'guard',
    ]);
  });

  test('two taps select each unit in turn', () => {
    const first = after(start, click(knight));
    const second = after(first, click(guard));
    expect([first, second].map(({ game }) => game.selected)).toEqual([['knight'], ['guard']]);
  });

  test('the tolerance is in CSS pixels, however small the picture is drawn', () => {
    const wobble = drag(at(knight.x - 8, knight.y), knight);
    expect(after(start, ...wobble).game.selected).toEqual([]);
    expect(after({ ...start, zoom: 0.5 }, ...wobble).game.selected).toEqual(['knight']);
  });

  test('the readout of a press agrees with the game, and goes by the farthest point', () => {
    const rows = (state) =>
      Object.values(
        figure.steps['click-or-drag'].readout(computeFrame(figure, 'click-or-drag', state)),
      );
    const strayed = opened('click-or-drag');
    expect(rows(strayed)).toEqual(['8.1 px', '2.8 px', 'a drag']);
    expect(strayed.game.selected).toEqual([]);
    expect(unitAt(strayed, strayed.pixel).unit).toBe('knight');

    const wobbled = after({ ...strayed, zoom: 0.5 }, ...drag(at(knight.x - 8, knight.y), knight));
    expect(rows(wobbled)).toEqual(['4 px', '4 px', 'a click']);
    expect(wobbled.game.selected).toEqual(['knight']);
  });

  test("a marquee leaves out the balloon, although the balloon's mirror image is inside", () => {
    const state = opened('behind', { revealed: true });
    expect(labels('behind', state)).toContain('balloon: inside!');
    expect(after(state, ...drag(at(0, 0), at(800, 400))).game.selected).toEqual(FOOT_UNITS);
  });

  test('a marquee goes by centres, so it leaves out a head and takes a hidden unit', () => {
    const state = opened('centres');
    const around = ({ x, y }) => drag(at(x - 15, y - 15), at(x + 15, y + 15));
    expect(after(state, ...around(pixelOn(state, 'knight', 0.8))).game.selected).toEqual([]);
    const hidden = opened('keys', { tool: 'marquee' });
    expect(after(hidden, ...around(pixelOn(hidden, 'scout', 0.45))).game.selected).toEqual([
      'scout',
    ]);
  });

  test('behind an orthographic camera w is still 1, and NDC z is below −1', () => {
    const { projectionMatrix } = new OrthographicCamera(-2, 2, 1, -1, 0.1, 30);
    const { z, w } = new Vector4(0, 0, 1.5, 1).applyMatrix4(projectionMatrix);
    expect([w, z < -1]).toEqual([1, true]);
  });

  test('a marquee with Shift adds, and without it replaces', () => {
    const aroundGuard = (shift) => drag(at(guard.x - 30, 380), at(guard.x + 30, 200), shift);
    expect(after(opened('marquee'), ...aroundGuard(false)).game.selected).toEqual(['guard']);
    expect(after(opened('marquee'), ...aroundGuard(true)).game.selected).toEqual([
      'mage',
      'archer',
      'knight',
      'guard',
    ]);
  });
});

describe('dragging a unit', () => {
  const start = opened('drag');
  const head = pixelOn(start, 'knight', 0.7);
  const nudge = drag(head, at(head.x + 6, head.y));
  const knightAfter = (state, ...moves) => after(state, ...moves).game.places.knight;

  test('keeps the grabbed point under the pointer', () => {
    const end = at(300, 190);
    const moved = after(start, ...drag(head, end));
    const { offset } = moved.evidence.carry.grab;
    const { x, y, z } = moved.game.places.knight;
    expectClose(aimedAt(moved, vec3(x - offset.x, y - offset.y, z - offset.z)).pixel, end);
  });

  test('does not jump, where the naive way jumps away from the camera', () => {
    const before = start.game.places.knight;
    expect(distance(knightAfter(start, ...nudge), before)).toBeLessThan(0.05);
    expect(knightAfter({ ...start, carriesNaively: true }, ...nudge).z).toBeLessThan(before.z - 1);
  });

  test('jumps far less, the naive way, when held by its base', () => {
    const naive = { ...start, carriesNaively: true };
    const base = pixelOn(start, 'knight', 0.02);
    const jump = (moves) => distance(knightAfter(naive, ...moves), start.game.places.knight);
    expect(jump(drag(base, at(base.x + 6, base.y)))).toBeLessThan(jump(nudge) / 10);
  });

  test('is undone by Escape', () => {
    const held = after(start, input('press', head), input('move', at(300, 190)));
    expect(held.game).not.toEqual(start.game);
    expect(after(held, ...keys('escape')).game).toEqual(start.game);
  });

  test('takes the rest of the selection along', () => {
    const both = after(start, click(pixelOn(start, 'guard'), true));
    const { places } = after(both, ...nudge).game;
    const gone = (unit) => places[unit].x - start.game.places[unit].x;
    expect(gone('knight')).toBeGreaterThan(0);
    expect(gone('guard')).toBeCloseTo(gone('knight'), 9);
  });
});

describe('keys', () => {
  const start = opened('keys');

  test('the scout behind the tower is never the nearest hit', () => {
    const { positions } = meshNamed(computeFrame(figure, 'keys'), 'scout');
    const found = Array.from({ length: positions.length / 3 }, (_, i) => {
      const vertex = add(start.game.places.scout, vec3(...positions.slice(3 * i, 3 * i + 3)));
      return unitAt(start, aimedAt(start, vertex).pixel)?.unit;
    });
    expect(found.length).toBeGreaterThan(100);
    expect(found).not.toContain('scout');
  });

  test('can select it, and walk it into sight', () => {
    const moved = after(start, ...keys('enter', 'a', 'a'));
    expect(moved.game.selected).toEqual(['scout']);
    expect(unitAt(moved, pixelOn(moved, 'scout')).unit).toBe('scout');
    expect(after(moved, ...keys('escape')).game).toMatchObject({ selected: [], focused: null });
  });

  test('step through every unit both ways, and leave Tab alone', () => {
    const focusAfter = (key, count) => after(start, ...keys(...key.repeat(count))).game.focused;
    expect([1, 2, 3, 4, 5].map((count) => focusAfter('n', count))).toEqual(FOOT_UNITS);
    expect(focusAfter('p', 1)).toBe('guard');
    expect(pressKey(start, 'tab')).toBeNull();
  });

  test('cannot walk a unit into the tower', () => {
    const { scout } = after(start, ...keys('enter', 's')).game.places;
    expect(distance(scout, TOWER.place)).toBeCloseTo(TOWER.radius + UNIT_RADIUS, 9);
  });
});

describe('the crosshair', () => {
  test('meets the wall of the running example at the origin, unlike the frozen pointer', () => {
    const onWall = (pixel) => {
      const { worldRay } = stagesOf({ ...TIDY, pixel });
      const wall = { point: vec3(0, 0, 0), normal: vec3(0, 0, 1) };
      return pointAt(worldRay, intersectPlane(worldRay, wall));
    };
    expect(crosshairPixel(TIDY.size)).toEqual(at(400, 200));
    expectClose(onWall(crosshairPixel(TIDY.size)), vec3(0, 0, 0));
    expectClose(onWall(at(600, 100)), vec3(5, 2.5, 0));
  });

  test('shoots what it covers, wherever the press is', () => {
    const start = opened('crosshair');
    expect(after(start, click(pixelOn(start, 'guard'))).game.fallen).toEqual(['mage', 'knight']);
  });

  test('turns the way that the hand moves', () => {
    const start = opened('crosshair');
    const { pixel } = aimedAt({ ...start, ...look(at(50, 50), start) }, start.target);
    expect(pixel.x).toBeLessThan(400);
    expect(pixel.y).toBeLessThan(200);
  });
});

test.each(Object.keys(figure.steps))('selection: step %s survives any play', (stepId) => {
  const pixel = fc.record({ x: fc.nat(800), y: fc.nat(400) });
  const move = fc.oneof(
    fc
      .tuple(fc.constantFrom('press', 'move', 'release', 'cancel'), pixel, fc.boolean())
      .map((args) => [input(...args)]),
    fc
      .tuple(fc.constantFrom(...FOOT_UNITS), pixel)
      .map(([unit, end]) => [
        (state) => play(state, 'press', pixelOn(state, unit)),
        input('move', end),
      ]),
    fc.constantFrom(...'npwasd ', 'enter', 'escape').map((key) => keys(key)),
  );
  const property = fc.property(fc.array(move, { maxLength: 12 }), (moves) => {
    const state = after(opened(stepId, { revealed: true }), ...moves.flat());
    const frame = computeFrame(figure, stepId, state);
    const { camera, observer, diagram } = figure.steps[stepId].draw(frame);
    const points = flatten([camera, diagram?.marks ?? observer]).flatMap((mark) => mark.points);
    expect(points.filter(({ x, y, z = 0 }) => !Number.isFinite(x + y + z))).toEqual([]);
    expect(state.game.places.balloon).toEqual(HOME_PLACES.balloon);
    for (const { x, z } of FOOT_UNITS.map((unit) => state.game.places[unit])) {
      expect(Math.abs(x) < BOARD.halfWidth && Math.abs(z) < BOARD.halfDepth).toBe(true);
    }
  });
  fc.assert(property, { numRuns: 25 });
});

test('under a lock, the frozen pointer and the crosshair hit different things', () => {
  expect(figure.steps.crosshair.readout(frameOf('selection', 'crosshair'))).toEqual({
    'Frozen pointer': 'tower',
    Crosshair: 'knight',
  });
});
