import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import { moveCursor, pickByRectangles, rectangleAround, vec3, type Vec2, type Vec3 } from '#picker';
import { minOfThree } from './exercises/2-min-of-three/starter.ts';
import { errorsOf, shading } from './falseHits.ts';
import { candidatesOf, type Candidate } from './method.ts';
import { BEHIND, COLOURS, refine, THREE_MODELS, WITH_A_CONE_BEHIND } from './scene.ts';
import { areasOf, cornersOf, wasteDiagram } from './wasteDiagram.ts';

const state = {
  ...kit.AT_THE_TABLE,
  pixel: vec2(430, 190),
  target: vec3(0, 0.55, 0),
  segments: 6,
  /** Of the block, in degrees. */
  turn: 25,
  drawsCursor: false,
  skipsBehind: false,
  usesFaultyMin: false,
  flat: { a: vec2(1, 4), b: vec2(11, 6), c: vec2(5, 1) },
};
type Frame = kit.Frame<typeof state>;

const PICKED_COLOUR = '#ffb347';

const pickedOf = kit.perFrame((frame: Frame): Candidate | null => {
  const { skipsBehind, usesFaultyMin } = frame.state;
  const lost = usesFaultyMin ? tiedOf(frame) : [];
  const candidates = candidatesOf(frame).filter(
    (candidate) => !(skipsBehind && candidate.reachesBehind) && !lost.includes(candidate),
  );
  return pickByRectangles(frame.state.pixel, candidates);
});

/** The classic feedback: a red frame of 2 px around the rectangle, and a green dot on the click. */
function feedback(frame: Frame): kit.Marks<Vec2> {
  const { pixel, drawsCursor } = frame.state;
  const picked = pickedOf(frame);
  return [
    picked && [
      kit.area([picked.a, picked.b, picked.c], { tone: 'ink', shape: 'triangle', opacity: 0.14 }),
      kit.outline([picked.a, picked.b, picked.c], { tone: 'ink', shape: 'triangle', size: 1.25 }),
      kit.outline(cornersOf(rectangleAround(picked)), {
        tone: 'wrong',
        shape: 'rectangle',
        size: 2,
      }),
    ],
    drawsCursor && kit.drawnCursor(pixel),
    kit.dot(pixel, { tone: 'world', shape: 'click', size: 5 }),
  ];
}

function bothViews(
  frame: Frame,
  camera: kit.Marks<Vec2> = null,
  observer: kit.Marks<Vec3> = null,
): kit.Drawing {
  const picked = pickedOf(frame);
  const triangle = picked && kit.hitTriangle(frame, picked);
  const style = { tone: 'wrong', shape: 'rectangle' } as const;
  return kit.wholePick(frame, {
    camera: [camera, feedback(frame)],
    observer: [
      triangle && kit.outline(triangle, { tone: 'ink', shape: 'triangle', size: 2 }),
      triangle?.[0]
        ? kit.label(triangle[0], `picked: ${kit.nameOfHit(frame, picked)}`, { ...style, side: 'n' })
        : null,
      observer,
    ],
  });
}

/** Under the figure, this method's pick stands beside those of the two rays. */
function threePicks(frame: Frame): Record<string, string> {
  return {
    Rectangles: kit.nameOfHit(frame, pickedOf(frame)),
    'Our ray': kit.nameOfHit(frame, frame.trace.hit),
    Raycaster: kit.nameOfHit(frame, frame.reference.hit),
  };
}

function outlinesOf(candidates: readonly Candidate[], style: kit.Style): kit.Marks<Vec2> {
  return candidates.map((candidate) => kit.outline(cornersOf(rectangleAround(candidate)), style));
}

/** The block's triangles for which the faulty `minOfThree` finds no top. */
function tiedOf(frame: Frame): Candidate[] {
  return candidatesOf(frame).filter(
    ({ a, b, c, meshIndex }) => meshIndex === 0 && minOfThree(a.y, b.y, c.y) === undefined,
  );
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
    'no-ray': { draw: (frame) => bothViews(frame) },
    rectangle: {
      draw(frame) {
        const picked = pickedOf(frame);
        const { min, max } = picked ? rectangleAround(picked) : { min: null, max: null };
        const style = { tone: 'wrong', shape: 'rectangle' } as const;
        return bothViews(frame, [
          outlinesOf(
            candidatesOf(frame).filter(({ meshIndex }) => meshIndex === 0),
            { tone: 'muted', shape: 'others', size: 1, opacity: 0.6 },
          ),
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
    waste: {
      lead: 'observer',
      draw: (frame) => ({
        camera: [shading(frame), feedback(frame)],
        diagram: wasteDiagram(frame.state.flat),
      }),
    },
    refine: {
      readout: threePicks,
      set: { pixel: vec2(180, 200), segments: 6 },
      draw(frame) {
        const { pencil, ball } = errorsOf(frame);
        const share = (name: string, percent?: number): kit.Marks<Vec2> => {
          const foot = kit.pixelOf(frame, { ...kit.topOf(kit.meshNamed(frame, name)), y: -0.1 });
          return (
            foot &&
            kit.label(
              foot,
              percent === undefined ? name : `${name}: ${kit.formatNumber(percent, 0)}% false`,
              {
                tone: 'wrong',
                shape: 'false',
                side: 's',
              },
            )
          );
        };
        return bothViews(frame, [
          shading(frame),
          share('ball', ball?.falsePercent),
          share('pencil', frame.state.revealed ? pencil?.falsePercent : undefined),
        ]);
      },
    },
    depth: {
      readout: threePicks,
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
      readout: threePicks,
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
