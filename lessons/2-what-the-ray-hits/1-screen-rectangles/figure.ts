import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import { moveCursor, rectangleAround, vec3 } from '#picker';
import { ballShading, errorsOf, shading } from './falseHits.ts';
import {
  bothViews,
  comparisons,
  feedback,
  outlinesOf,
  pickedOf,
  threePicks,
  tiedOf,
} from './feedback.ts';
import { candidatesOf } from './method.ts';
import { BEHIND, COLOURS, refine, THREE_MODELS, WITH_A_CONE_BEHIND } from './scene.ts';
import { state, type Frame } from './state.ts';
import { areasOf, wasteDiagram } from './wasteDiagram.ts';

const PICKED_COLOUR = '#ffb347';

function errorReadout(frame: Frame, name: string, showsError = true): Record<string, string> {
  const error = errorsOf(frame)[name];
  return {
    [`The ${name}’s triangles`]: error?.triangles ?? '0',
    'False hits': error && showsError ? `${kit.formatNumber(error.falsePercent, 0)}%` : '?',
  };
}

export default kit.defineFigure({
  description:
    'Three models, picked by the rectangles around their projected triangles. The picked model turns orange, and its rectangle gets a red frame.',
  scene: THREE_MODELS,
  state,
  lead: 'camera',
  controls: {
    segments: { kind: 'slider', label: 'Strips', min: 4, max: 32, step: 2 },
    turn: { kind: 'slider', label: 'Turn', min: -10, max: 10, step: 1, unit: '°' },
    skipsBehind: { kind: 'toggle', label: 'Skip triangles with w ≤ 0' },
    lock: {
      kind: 'motion',
      label: 'Lock the pointer',
      move: (movement, { pixel, size }) => ({
        pixel: moveCursor(pixel, movement, size),
        drawsCursor: true,
      }),
    },
  },

  arrange(models, { segments, turn }) {
    for (const model of models) {
      refine(model, 2 * Math.round(segments / 2));
      if (model.name === 'block') model.rotation.y = MathUtils.degToRad(turn);
    }
  },

  dress(frame) {
    frame.models.forEach(({ name, material }, index) => {
      const colour = COLOURS[name];
      if (colour) material.color.set(index === pickedOf(frame)?.meshIndex ? PICKED_COLOUR : colour);
    });
  },

  values(frame) {
    const picked = pickedOf(frame);
    return {
      picked: picked && { ...picked, ...rectangleAround(picked) },
      pickedName: kit.nameOfHit(frame, picked),
      areas: areasOf(frame.state.flat),
      errors: errorsOf(frame),
      tied: tiedOf(frame).length,
    };
  },

  steps: {
    'no-ray': { readout: threePicks, draw: (frame) => bothViews(frame) },
    rectangle: {
      readout(frame): Record<string, string> {
        const picked = pickedOf(frame);
        if (!picked) return { Rectangle: 'none here' };
        const { min, max } = rectangleAround(picked);
        return { min: kit.formatPixel(min), max: kit.formatPixel(max) };
      },
      draw(frame) {
        const picked = pickedOf(frame);
        const { min, max } = picked ? rectangleAround(picked) : { min: null, max: null };
        const style = { tone: 'wrong', shape: 'rectangle' } as const;
        return bothViews(frame, [
          min && kit.label(min, `min ${kit.formatPixel(min)}`, { ...style, side: 'nw' }),
          max && kit.label(max, `max ${kit.formatPixel(max)}`, { ...style, side: 'se' }),
          picked &&
            (['a', 'b', 'c'] as const).map((name) => [
              kit.dot(picked[name], { tone: 'ink', shape: 'triangle', size: 3.5 }),
              kit.label(picked[name], name, { tone: 'ink', shape: 'triangle' }),
            ]),
        ]);
      },
    },
    contains: {
      readout: (frame) => ({
        'Rectangles in the list': kit.formatCount(candidatesOf(frame).length),
        Picked: kit.nameOfHit(frame, pickedOf(frame)),
      }),
      draw: (frame) =>
        bothViews(frame, [
          outlinesOf(candidatesOf(frame), {
            tone: 'muted',
            shape: 'others',
            size: 1,
            opacity: 0.5,
          }),
          comparisons(frame),
        ]),
    },
    waste: {
      lead: 'observer',
      readout({ state: { flat } }) {
        const { ratio } = areasOf(flat);
        return { 'The triangle fills': `${kit.formatNumber(ratio ? 100 / ratio : 0, 0)}%` };
      },
      draw: (frame) => ({ camera: feedback(frame), diagram: wasteDiagram(frame.state.flat) }),
    },
    'false-hits': {
      readout: threePicks,
      set: { pixel: vec2(640, 250) },
      draw: (frame) => bothViews(frame, shading(frame)),
    },
    refine: {
      readout: (frame) => errorReadout(frame, 'ball'),
      set: { pixel: vec2(180, 200), segments: 12 },
      draw: (frame) => bothViews(frame, ballShading(frame)),
    },
    slivers: {
      readout: (frame) => errorReadout(frame, 'pencil', frame.state.revealed),
      set: { target: vec3(1.65, 0.7, 0.2), fov: 25, pixel: vec2(400, 190) },
      draw: (frame) => bothViews(frame, frame.state.revealed && shading(frame)),
    },
    depth: {
      set: {
        eye: vec3(-4.1, 1.3, 1.9),
        pixel: vec2(385, 215),
        orbit: { azimuth: 8, elevation: 28 },
      },
      draw: (frame) => bothViews(frame, null, kit.eyeHandle(frame)),
    },
    behind: {
      readout: threePicks,
      scene: WITH_A_CONE_BEHIND,
      set: { pixel: vec2(440, 150), orbit: { azimuth: 80, elevation: 14 } },
      draw(frame) {
        const mirrored = candidatesOf(frame).filter(({ reachesBehind }) => reachesBehind);
        const style = { tone: 'wrong', shape: 'mirrored', dashed: true, size: 1.25 } as const;
        return bothViews(
          frame,
          !frame.state.skipsBehind && mirrored.map(({ a, b, c }) => kit.outline([a, b, c], style)),
          [
            kit.line([frame.state.eye, BEHIND], { ...style, size: 2 }),
            kit.label(BEHIND, 'the cone', { tone: 'ink', shape: 'cone', side: 'n' }),
          ],
        );
      },
    },
    ties: {
      readout: (frame) => ({
        'Triangles lost': kit.formatCount(tiedOf(frame).length),
        Picked: kit.nameOfHit(frame, pickedOf(frame)),
      }),
      set: { eye: vec3(0, 1.9, 4.2), turn: 0, usesFaultyMin: true, pixel: vec2(430, 215) },
      draw: (frame) =>
        bothViews(
          frame,
          tiedOf(frame).map(({ a, b, c }, i, all) => {
            const top = Math.min(a.y, b.y, c.y);
            const style = { tone: 'ink', shape: 'tied' } as const;
            const level = [a, b, c].filter(({ y }) => y === top);
            return [
              kit.area([a, b, c], { tone: 'third', shape: 'lost', opacity: 0.3 }),
              kit.outline([a, b, c], { tone: 'third', shape: 'lost', size: 1.5, haloed: true }),
              i === 0 &&
                kit.label({ x: Math.max(a.x, b.x, c.x), y: top }, `${String(all.length)} lost`, {
                  tone: 'third',
                  shape: 'lost',
                  side: 'ne',
                }),
              frame.state.revealed && kit.line(level, { ...style, size: 4 }),
            ];
          }),
        ),
    },
  },
});
