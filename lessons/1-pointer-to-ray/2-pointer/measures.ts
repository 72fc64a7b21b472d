// The arrows that measure one pointer in the make-believe browser.
import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import type { Vec2 } from '#picker';
import {
  browserWindow,
  canvas,
  clientOf,
  cornerOf,
  desktop,
  originsOf,
  page,
  type Browser,
} from './browser.ts';

type Frame = kit.Frame<Browser>;

/** The pixel that a wrong program finds, and what it did wrong. */
interface Mistake {
  readonly pixel: Vec2;
  readonly text: string;
}

export const minus = (a: Vec2, b: Vec2): Vec2 => vec2(a.x - b.x, a.y - b.y);

/** The make-believe window, and the pixel that a mistake would give. */
export function inWindow(frame: Frame, marks: kit.Marks<Vec2>, mistake?: Mistake): kit.Drawing {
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
export function threeArrows({ state }: Frame): kit.Marks<Vec2> {
  const [corner, client] = [cornerOf(state), clientOf(state)];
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

export function fourCorners(frame: Frame): kit.Drawing {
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
    kit.label(origin, name, { tone, shape, side }),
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
}

/** From the outer corner, across the inset, to the pixel. The real canvas is styled to match. */
export function styledCanvas(frame: Frame, mistake: Mistake): kit.Drawing {
  const { state } = frame;
  const [corner, inner, client] = [cornerOf(state), clientOf(state, kit.TOP_LEFT), clientOf(state)];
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
    ...inWindow(frame, marks, mistake),
    camera: null,
    canvasStyle: `scale: ${String(0.8 * state.scale)}; box-shadow: 0 0 0 ${String(state.inset / 8)}cqw #8893a44d`,
  };
}
