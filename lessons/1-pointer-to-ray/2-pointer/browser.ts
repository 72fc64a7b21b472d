// A make-believe browser, small enough to see whole. Diagrams of it are drawn in client pixels.
import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import type { CanvasLayout, Vec2 } from '#picker';

export interface Browser extends kit.PickState {
  /** The canvas's outer corner, measured from the page's. */
  readonly onPage: Vec2;
  readonly scroll: number;
  /** Border and padding together. */
  readonly inset: number;
  readonly scale: number;
}

const WINDOW = { width: 1100, height: 600 };
const PAGE = { width: 1100, height: 1000 };
const DESKTOP = { corner: vec2(-300, -330), size: { width: 1600, height: 1000 } };
const TITLE_BAR = 44;

export function layoutOf({ onPage, scroll, inset, scale }: Browser): CanvasLayout {
  return {
    left: onPage.x,
    top: onPage.y - scroll,
    inset: vec2(inset, inset),
    scale: vec2(scale, scale),
  };
}

/** The canvas's outer corner, in client coordinates. */
export function cornerOf(browser: Browser): Vec2 {
  const { left, top } = layoutOf(browser);
  return vec2(left, top);
}

/** Where the browser draws a point of the canvas's picture. The lesson's code goes the other way. */
export function clientOf(browser: Browser, pixel: Vec2 = browser.pixel): Vec2 {
  const { left, top, inset, scale } = layoutOf(browser);
  return vec2(left + scale.x * (inset.x + pixel.x), top + scale.y * (inset.y + pixel.y));
}

/** The corner from which each of the event's positions is measured. */
export function originsOf(browser: Browser): Record<'desktop' | 'page' | 'client', Vec2> {
  return { desktop: DESKTOP.corner, page: vec2(0, -browser.scroll), client: kit.TOP_LEFT };
}

export function desktop(): kit.Marks<Vec2> {
  const corners = kit.rectangle(DESKTOP.corner, DESKTOP.size);
  const style = { tone: 'muted', shape: 'desktop' } as const;
  return [
    kit.area(corners, { ...style, opacity: 0.07 }),
    kit.outline(corners, { ...style, size: 1.5 }),
  ];
}

export function page(browser: Browser, bottom: number): kit.Marks<Vec2> {
  const height = Math.min(PAGE.height, bottom + browser.scroll);
  const corners = kit.rectangle(originsOf(browser).page, { ...PAGE, height });
  return kit.outline(corners, { tone: 'muted', shape: 'page', size: 1.5, dashed: true });
}

export function browserWindow(): kit.Marks<Vec2> {
  const style = { tone: 'ink', shape: 'client' } as const;
  const bar = kit.rectangle(vec2(0, -TITLE_BAR), { ...WINDOW, height: TITLE_BAR });
  return [
    kit.area(bar, { ...style, opacity: 0.14 }),
    [30, 62, 94].map((x) =>
      kit.area(kit.arc(vec2(x, -TITLE_BAR / 2), 9, 0, 2 * Math.PI), { ...style, opacity: 0.35 }),
    ),
    kit.outline(kit.rectangle(kit.TOP_LEFT, WINDOW), { ...style, size: 1.75 }),
  ];
}

export function canvas(browser: Browser): kit.Marks<Vec2> {
  const { size, inset, scale } = browser;
  const scaled = (margin: number): typeof size => ({
    width: scale * (size.width + 2 * margin),
    height: scale * (size.height + 2 * margin),
  });
  const outer = kit.rectangle(clientOf(browser, vec2(-inset, -inset)), scaled(inset));
  return [
    inset > 0 && kit.area(outer, { tone: 'muted', shape: 'inset', opacity: 0.3 }),
    kit.canvasInDiagram(clientOf(browser, kit.TOP_LEFT), scaled(0), clientOf(browser)),
  ];
}
