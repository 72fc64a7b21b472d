import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import { clientToCanvas, type Vec2 } from '#picker';
import { browserWindow, canvas, clientOf, desktop, layoutOf, originsOf, page } from './browser.ts';
import { cursorDiagram, moved, type Cursor } from './lockedCursor.ts';
import { ratioDiagram } from './pixelRatio.ts';

const state = {
  ...kit.AT_THE_TABLE,
  onPage: vec2(100, 250),
  scroll: 200,
  inset: 0,
  scale: 1,
  ratio: 2,
  previousTap: vec2(300, 265),
  lastEvent: null as { device: string; client: Vec2; ratio: number } | null,
  trail: [] as readonly Vec2[],
  movement: vec2(0, 0),
  drift: vec2(0, 0),
  strayTrail: [] as readonly Vec2[],
};
type Frame = kit.Frame<typeof state>;

/** The hand pushes the cursor against the right edge, and comes back. */
const AFTER_THREE_MOVEMENTS = [vec2(260, -20), vec2(270, -70), vec2(-300, -90)].reduce<Cursor>(
  moved,
  {
    pixel: vec2(420, 340),
    size: state.size,
    trail: [],
    movement: state.movement,
    drift: state.drift,
    strayTrail: [],
  },
);

const minus = (a: Vec2, b: Vec2): Vec2 => vec2(a.x - b.x, a.y - b.y);

/** The make-believe window, and the pixel that a mistake would give. */
function inWindow(
  frame: Frame,
  marks: kit.Marks<Vec2>,
  mistake?: { pixel: Vec2; text: string },
): kit.Drawing {
  const wrong = { tone: 'wrong', shape: 'wrong', side: 'se' } as const;
  const wrongClient = mistake && clientOf(frame.state, mistake.pixel);
  return {
    camera: [
      kit.pixelLabel(frame),
      mistake ? kit.wrongPixel(frame, mistake.pixel, mistake.text).camera : null,
    ],
    diagram: {
      title: 'A browser window',
      topLeft: vec2(-50, -110),
      bottomRight: vec2(1150, 640),
      marks: [
        browserWindow(),
        canvas(frame.state),
        marks,
        wrongClient
          ? [kit.ring(wrongClient, wrong), kit.label(wrongClient, mistake.text, wrong)]
          : null,
      ],
    },
  };
}

/** Client position = corner + pixel, as a triangle of arrows. */
function threeArrows({ state }: Frame): kit.Marks<Vec2> {
  const { left, top } = layoutOf(state);
  const [corner, client] = [vec2(left, top), clientOf(state)];
  const named = (name: string, vector: Vec2): string => `${name} ${kit.formatPixel(vector)}`;
  return [
    kit.measure(kit.TOP_LEFT, client, named('client', client), {
      tone: 'ink',
      shape: 'client',
      side: 'ne',
      size: 2,
    }),
    kit.measure(corner, client, named('pixel', state.pixel), {
      tone: 'screen',
      shape: 'pixel',
      side: 's',
    }),
    kit.arrow(kit.TOP_LEFT, corner, { tone: 'muted', shape: 'corner', size: 2 }),
    kit.label(corner, named('corner', corner), { tone: 'muted', shape: 'corner', side: 'se' }),
  ];
}

export default kit.defineFigure({
  description:
    'A canvas inside a page, inside a browser window, on a desktop. ' +
    'Arrows measure one pointer from the corner of each.',
  scene: kit.STILL_LIFE,
  state,
  controls: {
    scroll: { kind: 'slider', label: 'Scroll', min: 0, max: 170, step: 1, unit: ' px' },
    inset: { kind: 'slider', label: 'Inset', min: 0, max: 50, step: 1, unit: ' px' },
    scale: { kind: 'slider', label: 'CSS scale', min: 0.5, max: 1, step: 0.05 },
    ratio: { kind: 'slider', label: 'Pixel ratio', min: 1, max: 3, step: 1 },
    lock: {
      kind: 'motion',
      label: 'Lock the pointer',
      move: (movement, state) => moved(state, movement),
    },
  },

  onPointer: (event, { pixel, previousTap }) => ({
    lastEvent: {
      device: event.pointerType,
      client: vec2(event.clientX, event.clientY),
      ratio: devicePixelRatio,
    },
    previousTap: event.type === 'pointerup' ? pixel : previousTap,
  }),

  values({ state }) {
    const client = clientOf(state);
    const origins = originsOf(state);
    return {
      client,
      layout: layoutOf(state),
      onDesktop: minus(client, origins.desktop),
      inPage: minus(client, origins.page),
      inCanvas: clientToCanvas(client, layoutOf(state)),
      buffer: { x: state.pixel.x * state.ratio, width: state.size.width * state.ratio },
      fraction: state.pixel.x / state.size.width,
    };
  },

  steps: {
    corners: {
      draw(frame) {
        const { state } = frame;
        const client = clientOf(state);
        const origins = originsOf(state);
        const from = (
          origin: Vec2,
          name: string,
          shape: string,
          tone: kit.Tone,
          side: kit.Compass,
        ): kit.Marks<Vec2> => [
          kit.arrow(origin, client, { tone, shape, size: 2 }),
          kit.dot(origin, { tone, shape, size: 4 }),
          kit.label(origin, name, {
            tone,
            shape,
            side,
          }),
        ];
        return {
          camera: kit.pixelLabel(frame),
          diagram: {
            title: 'One pointer, four corners',
            topLeft: vec2(-340, -430),
            bottomRight: vec2(1340, 700),
            marks: [
              desktop(),
              page(state, 650),
              browserWindow(),
              canvas(state),
              from(origins.desktop, 'desktop', 'desktop', 'muted', 'ne'),
              from(origins.page, 'page', 'page', 'muted', 'ne'),
              from(origins.client, 'window', 'client', 'ink', 'nw'),
              from(clientOf(state, kit.TOP_LEFT), 'canvas', 'pixel', 'screen', 'se'),
            ],
          },
        };
      },
    },
    subtract: {
      set: { onPage: vec2(120, 350) },
      draw(frame) {
        const { left, top } = layoutOf(frame.state);
        const moveTo = ({ x, y }: Vec2): object => ({
          onPage: vec2(
            Math.round(MathUtils.clamp(x, 0, 290)),
            Math.round(MathUtils.clamp(y, 0, 190)) + frame.state.scroll,
          ),
        });
        const grip = kit.handle(vec2(left, top), {
          name: 'Corner of the canvas',
          tone: 'screen',
          moveTo,
        });
        return inWindow(frame, [threeArrows(frame), grip], {
          pixel: clientOf(frame.state),
          text: 'corner forgotten',
        });
      },
    },
    scroll: {
      set: { scroll: 110, onPage: vec2(120, 180) },
      draw(frame) {
        const { state } = frame;
        const stale = layoutOf({ ...state, scroll: 0 });
        const ghost = kit.rectangle(vec2(stale.left, stale.top), state.size);
        const style = { tone: 'wrong', shape: 'stale' } as const;
        const marks = [
          kit.outline(ghost, { ...style, dashed: true, size: 1.75 }),
          kit.label(ghost[3] ?? kit.TOP_LEFT, 'where the canvas was', { ...style, side: 'ne' }),
          kit.pixelLabel(frame, clientOf(state)),
        ];
        const mistake = { pixel: clientToCanvas(clientOf(state), stale), text: 'wrong pick' };
        return inWindow(frame, marks, state.revealed ? mistake : undefined);
      },
    },
    box: {
      set: { inset: 30, scale: 0.75, onPage: vec2(220, 330) },
      draw(frame) {
        const { state } = frame;
        const { left, top } = layoutOf(state);
        const [corner, inner, client] = [
          vec2(left, top),
          clientOf(state, kit.TOP_LEFT),
          clientOf(state),
        ];
        const marks = [
          kit.dot(corner, { tone: 'muted', shape: 'corner' }),
          kit.label(corner, `corner ${kit.formatPixel(corner)}`, {
            tone: 'muted',
            shape: 'corner',
            side: 'n',
          }),
          kit.measure(corner, inner, 'inset', { tone: 'ink', shape: 'inset', size: 2, side: 'sw' }),
          kit.measure(inner, client, `pixel ${kit.formatPixel(state.pixel)}`, {
            tone: 'screen',
            shape: 'pixel',
            side: 'ne',
          }),
        ];
        return {
          ...inWindow(frame, marks, { pixel: minus(client, corner), text: 'corner only' }),
          camera: null,
          canvasStyle: `scale: ${String(0.8 * state.scale)}; box-shadow: 0 0 0 ${String(state.inset / 8)}cqw #8893a44d`,
        };
      },
    },
    buffer: {
      draw(frame) {
        const { pixel, ratio } = frame.state;
        const mixed = kit.wrongPixel(
          frame,
          vec2(pixel.x / ratio, pixel.y / ratio),
          'mixed up',
        ).camera;
        const mistake = ratio > 1 && mixed;
        return {
          camera: [kit.pixelLabel(frame), mistake],
          diagram: ratioDiagram(frame.state, ratio, mistake),
        };
      },
    },
    touch: {
      lead: 'camera',
      draw(frame) {
        const stale = kit.wrongPixel(frame, frame.state.previousTap, 'old position');
        const fingertip = kit.area(kit.arc(frame.state.pixel, 30, 0, 2 * Math.PI), {
          tone: 'screen',
          shape: 'pixel',
          opacity: 0.2,
        });
        return kit.wholePick(frame, {
          camera: [fingertip, kit.pixelLabel(frame), stale.camera],
          observer: stale.observer,
        });
      },
    },
    lock: {
      set: AFTER_THREE_MOVEMENTS,
      draw: ({ state }) => ({
        camera: kit.drawnCursor(state.pixel),
        diagram: cursorDiagram(state),
      }),
    },
  },
});
