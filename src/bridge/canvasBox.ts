import { clientToCanvas } from '../picker/pointer.ts';
import type { Size } from '../picker/screen.ts';
import type { Vec2 } from '../picker/vector.ts';

/** The CSS box of a canvas, before any transform. */
export interface CanvasBox {
  readonly outer: Size;
  readonly content: Size;
  /** On the left (x) and top (y). */
  readonly border: Vec2;
  readonly padding: Vec2;
}

export function readCanvasBox(canvas: HTMLCanvasElement): CanvasBox {
  // Computed styles keep fractions of a pixel. `clientWidth` and its kin round them away.
  const style = getComputedStyle(canvas);
  const pixels = (property: string): number => parseFloat(style.getPropertyValue(property));
  const inset = (side: string): number =>
    pixels(`border-${side}-width`) + pixels(`padding-${side}`);

  const frame = { x: inset('left') + inset('right'), y: inset('top') + inset('bottom') };
  const stated = { width: pixels('width'), height: pixels('height') };
  const grown = (sign: number): Size => ({
    width: stated.width + sign * frame.x,
    height: stated.height + sign * frame.y,
  });
  const statesOuter = style.boxSizing === 'border-box';
  return {
    outer: statesOuter ? stated : grown(1),
    content: statesOuter ? grown(-1) : stated,
    border: { x: pixels('border-left-width'), y: pixels('border-top-width') },
    padding: { x: pixels('padding-left'), y: pixels('padding-top') },
  };
}

/** From a position in the window to one measured from the corner of the canvas's content box. */
export function clientToContent(client: Vec2, canvas: HTMLCanvasElement, box: CanvasBox): Vec2 {
  const rect = canvas.getBoundingClientRect();
  if (rect.width === 0 || rect.height === 0) return { x: NaN, y: NaN };

  if (isUpright(canvas)) {
    return clientToCanvas(client, {
      left: rect.left,
      top: rect.top,
      inset: { x: box.border.x + box.padding.x, y: box.border.y + box.padding.y },
      scale: { x: rect.width / box.outer.width, y: rect.height / box.outer.height },
    });
  }

  // The rectangle around a turned canvas says little about it. But the browser undoes every
  // transform to work out an event's `offsetX`, so we send the canvas an event nobody listens for.
  const probe = new PointerEvent('picklab-probe', { clientX: client.x, clientY: client.y });
  canvas.dispatchEvent(probe);
  const zoom = canvas.currentCSSZoom || 1;
  return { x: probe.offsetX / zoom - box.padding.x, y: probe.offsetY / zoom - box.padding.y };
}

/** Whether this element and all around it are at most moved and scaled: not turned or mirrored. */
function isUpright(element: Element): boolean {
  if (element instanceof SVGElement) return false;

  const { transform, rotate, scale, offsetPath } = getComputedStyle(element);
  const { is2D, a, b, c, d } = new DOMMatrix(transform);
  if (!is2D || a <= 0 || b !== 0 || c !== 0 || d <= 0) return false;
  if (rotate !== 'none' || offsetPath !== 'none' || scale.includes('-')) return false;

  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const parent = element.assignedSlot ?? element.parentElement ?? host;
  return !parent || isUpright(parent);
}
