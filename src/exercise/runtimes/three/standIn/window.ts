import type { Visit } from '../gestures.ts';
import type { Page } from '../play/Hand.ts';
import type { Clock } from './Clock.ts';
import { makeDocument } from './document.ts';
import { StandInAbortController, StandInEvent, StandInTarget } from './events.ts';
import { networkGlobals } from './network.ts';
import { StandInElement } from './StandInElement.ts';
import { rulesIn, styleOf, type Style } from './style.ts';

const SIDES = ['Left', 'Top', 'Right', 'Bottom'];
const UNSTYLED = {
  ...Object.fromEntries(
    SIDES.flatMap((side) => [`border${side}Width`, `padding${side}`]).map((name) => [name, '0px']),
  ),
  ...{ transform: 'none', rotate: 'none', scale: 'none', offsetPath: 'none', cursor: 'auto' },
  ...{ boxSizing: 'content-box', objectFit: 'fill', objectPosition: '50% 50%' },
};

/** A window with page.html in it, as far as a program can tell. Its fields are the program's globals. */
export function makeWindow(
  { size, pixelRatio }: Visit,
  clock: Clock,
  models: Readonly<Record<string, string>>,
): Page {
  const view = Object.assign(new StandInTarget(), {
    innerWidth: size.width,
    innerHeight: size.height,
    scrollY: 0,
  });
  const page = makeDocument(view);

  class MouseEvent extends StandInEvent {
    constructor(type: string, details: MouseEventInit = {}) {
      const { clientX = 0, clientY = 0, button = 0 } = details;
      const positions = { x: clientX, y: clientY, pageX: clientX, pageY: clientY + view.scrollY };
      super(type, { ...details, ...positions, which: button + 1, timeStamp: clock.now });
      const corner = (): { x: number; y: number } =>
        this.target instanceof StandInElement ? this.target.place() : { x: 0, y: 0 };
      for (const name of ['offset', 'layer'])
        Object.defineProperties(this, {
          [`${name}X`]: { get: () => clientX - corner().x },
          [`${name}Y`]: { get: () => clientY - corner().y },
        });
    }
  }

  class ResizeObserver {
    private readonly stop = new StandInAbortController();
    private readonly callback: (entries: object[]) => void;

    constructor(callback: (entries: object[]) => void) {
      this.callback = callback;
    }

    observe(target: StandInElement): void {
      const tell = (): void => {
        this.callback([{ target, contentRect: { ...target.place(), x: 0, y: 0 } }]);
      };
      view.addEventListener('resize', tell, this.stop);
      clock.globals.setTimeout(tell);
    }

    disconnect(): void {
      this.stop.abort();
    }
  }

  const scrollTo = (_: number, y: number): void => {
    Object.assign(view, { scrollY: y, pageYOffset: y });
    page.dispatchEvent(new StandInEvent('scroll', { bubbles: true }));
  };
  const getComputedStyle = (element: StandInElement): Style => {
    const { width, height } = element.place();
    const { parentElement: parent } = element;
    const ruled = page
      .querySelectorAll('style')
      .flatMap(({ textContent }) => rulesIn(textContent))
      .flatMap(({ selectors, declarations }) =>
        element.matches(selectors) ? Object.entries(declarations) : [],
      );
    return styleOf({
      ...UNSTYLED,
      ...(parent && { cursor: getComputedStyle(parent).cursor ?? '' }),
      ...(element.hidden && { display: 'none' }),
      ...Object.fromEntries(
        [...ruled, ...Object.entries(element.style)].filter(([, value]) => value !== ''),
      ),
      width: `${String(width)}px`,
      height: `${String(height)}px`,
    });
  };

  return Object.assign(view, clock.globals, networkGlobals(models), {
    ...{
      window: view,
      self: view,
      document: page,
      devicePixelRatio: pixelRatio,
      navigator: { userAgent: '' },
    },
    ...{
      scrollX: 0,
      pageXOffset: 0,
      pageYOffset: 0,
      scrollTo,
      getComputedStyle,
      ResizeObserver,
      Math,
      console,
    },
    ...{
      Event: StandInEvent,
      CustomEvent: StandInEvent,
      KeyboardEvent: class extends StandInEvent {},
    },
    ...{
      MouseEvent,
      PointerEvent: class extends MouseEvent {},
      TouchEvent: class extends StandInEvent {},
    },
    ...{
      EventTarget: StandInTarget,
      AbortController: StandInAbortController,
      SVGElement: class extends StandInTarget {},
    },
    ...{ Element: StandInElement, HTMLElement: StandInElement, HTMLCanvasElement: StandInElement },
    ...{
      onclick: null,
      onpointerdown: null,
      onpointermove: null,
      onpointerup: null,
      onresize: null,
      onload: null,
    },
    // No element here is transformed.
    DOMMatrix: function () {
      return { is2D: true, a: 1, b: 0, c: 0, d: 1 };
    },
    matchMedia: () => Object.assign(new StandInTarget(), { matches: false }),
    alert: console.log,
    addEventListener: view.addEventListener.bind(view),
    removeEventListener: view.removeEventListener.bind(view),
    dispatchEvent: view.dispatchEvent.bind(view),
  }) as unknown as Page;
}
