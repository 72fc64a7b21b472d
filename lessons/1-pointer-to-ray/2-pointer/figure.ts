import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import { formatNumber, formatPixel, vec2 } from '#kit/figure';
import { clientToCanvas, type Vec2 } from '#picker';
import { clientOf, cornerOf, layoutOf, originsOf } from './browser.ts';
import { cursorDiagram, moved, unclampedSum, type Cursor } from './lockedCursor.ts';
import { fourCorners, inWindow, minus, styledCanvas, threeArrows } from './measures.ts';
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

function cursorAfter(startPixel: Vec2, ...movements: Vec2[]): Cursor {
  const { size, trail, movement, drift, strayTrail } = state;
  return movements.reduce(moved, { pixel: startPixel, size, trail, movement, drift, strayTrail });
}

const fromCorner = ({ state }: Frame): Vec2 => minus(clientOf(state), cornerOf(state));

function withoutScale(frame: Frame): Vec2 {
  return clientToCanvas(clientOf(frame.state), { ...layoutOf(frame.state), scale: vec2(1, 1) });
}

function fingertip({ state }: Frame): kit.Marks<Vec2> {
  const style = { tone: 'screen', shape: 'pixel', opacity: 0.2 } as const;
  return kit.area(kit.arc(state.pixel, 30, 0, 2 * Math.PI), style);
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
    return {
      client,
      layout: layoutOf(state),
      inCanvas: clientToCanvas(client, layoutOf(state)),
      buffer: { x: state.pixel.x * state.ratio, width: state.size.width * state.ratio },
      fraction: state.pixel.x / state.size.width,
    };
  },

  steps: {
    corners: {
      draw: fourCorners,
      readout({ state }) {
        const { desktop, page, client } = originsOf(state);
        const from = (origin: Vec2): string => formatPixel(minus(clientOf(state), origin));
        return { Desktop: from(desktop), Page: from(page), Window: from(client) };
      },
    },
    subtract: {
      set: { onPage: vec2(120, 350) },
      readout: ({ state }) => ({
        Client: formatPixel(clientOf(state)),
        Corner: formatPixel(cornerOf(state)),
      }),
      draw(frame) {
        const moveTo = ({ x, y }: Vec2): object => ({
          onPage: vec2(
            Math.round(MathUtils.clamp(x, 0, 290)),
            Math.round(MathUtils.clamp(y, 0, 190)) + frame.state.scroll,
          ),
        });
        const grip = kit.handle(cornerOf(frame.state), {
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
      readout: ({ state }) => ({
        'Saved top': formatNumber(state.onPage.y, 0),
        'Top now': formatNumber(cornerOf(state).y, 0),
      }),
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
    inset: {
      set: { inset: 45, onPage: vec2(120, 270) },
      draw: (frame) => styledCanvas(frame, { pixel: fromCorner(frame), text: 'corner only' }),
      readout: (frame) => ({
        'From the corner': formatPixel(fromCorner(frame)),
        Inset: formatPixel(layoutOf(frame.state).inset),
      }),
    },
    box: {
      set: { inset: 30, scale: 0.75, onPage: vec2(220, 330) },
      draw: (frame) => styledCanvas(frame, { pixel: withoutScale(frame), text: 'scale ignored' }),
      readout: (frame) => ({
        'Scale undone': formatPixel(frame.state.pixel),
        'Scale ignored': formatPixel(withoutScale(frame)),
      }),
    },
    buffer: {
      readout: ({ state: { pixel, size, ratio } }) => ({
        'Fraction across': formatNumber(pixel.x / size.width),
        'Mixed up': formatNumber(pixel.x / (ratio * size.width)),
      }),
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
    events: {
      lead: 'camera',
      set: { pixel: state.previousTap },
      draw: (frame) => kit.wholePick(frame, { camera: [fingertip(frame), kit.pixelLabel(frame)] }),
      readout: ({ state: { lastEvent } }) => ({
        Device: lastEvent?.device ?? 'none yet',
        Client: lastEvent ? formatPixel(lastEvent.client) : kit.NO_VALUE,
        'Pixel ratio': lastEvent ? formatNumber(lastEvent.ratio, 2) : kit.NO_VALUE,
      }),
    },
    touch: {
      lead: 'camera',
      draw(frame) {
        const stale = kit.wrongPixel(frame, frame.state.previousTap, 'old position');
        return kit.wholePick(frame, {
          camera: [fingertip(frame), kit.pixelLabel(frame), stale.camera],
          observer: stale.observer,
        });
      },
    },
    lock: {
      set: cursorAfter(vec2(90, 330), vec2(200, 30), vec2(330, -30), vec2(-120, -170)),
      draw: ({ state }) => ({
        camera: kit.drawnCursor(state.pixel),
        diagram: cursorDiagram(state, false),
      }),
      readout: ({ state }) => ({
        'Last movement': formatPixel(state.movement),
        Cursor: formatPixel(state.pixel),
      }),
    },
    clamp: {
      // The hand pushes the cursor against the right edge, and comes back.
      set: cursorAfter(vec2(420, 340), vec2(260, -20), vec2(270, -70), vec2(-300, -90)),
      draw: ({ state }) => ({
        camera: kit.drawnCursor(state.pixel),
        diagram: cursorDiagram(state, state.revealed),
      }),
      readout: ({ state }) => ({
        Cursor: formatPixel(state.pixel),
        'Unclamped sum': state.revealed ? formatPixel(unclampedSum(state)) : '?',
      }),
    },
  },
});
