// The elements of page.html, and where its style sheet puts them. A browser test holds the two together.
import { StandInTarget } from './events.ts';
import { StandInElement, type Box } from './StandInElement.ts';

export interface Viewport {
  readonly innerWidth: number;
  readonly innerHeight: number;
  readonly scrollY: number;
}

const [HEADER, MARGIN] = [40, 16];
const TOOLBAR = { width: 160, height: 40, gap: 12 };

export function makeDocument(
  view: StandInTarget & Viewport,
): StandInTarget & Pick<StandInElement, 'querySelectorAll'> {
  const page = Object.assign(new StandInTarget(), { parentNode: view });
  const make = (tag: string): StandInElement => new StandInElement(tag, page);
  const add = (
    parent: StandInElement,
    tag: string,
    place: () => Box,
    fields = {},
  ): StandInElement => parent.appendChild(Object.assign(make(tag), { place }, fields));

  const whole = (): Box => ({
    x: 0,
    y: -view.scrollY,
    width: view.innerWidth,
    height: view.innerHeight + view.scrollY,
  });
  const root = Object.assign(make('html'), { place: whole, parentNode: page });
  Object.defineProperty(root, 'scrollTop', { get: () => view.scrollY });
  const head = root.appendChild(make('head'));
  const body = add(root, 'body', whole);
  add(body, 'header', () => ({ ...whole(), height: HEADER }), { textContent: 'My three.js page' });
  const main = add(body, 'main', () => ({
    x: MARGIN,
    y: HEADER - view.scrollY,
    width: view.innerWidth - 2 * MARGIN,
    height: view.innerHeight - HEADER - MARGIN,
  }));
  const canvas: StandInElement = add(main, 'canvas', () => {
    const stated = (side: 'width' | 'height'): number =>
      canvas.style[side]?.endsWith('px') ? parseFloat(canvas.style[side]) : main.place()[side];
    return { ...main.place(), width: stated('width'), height: stated('height') };
  });
  add(main, 'div', () => ({ ...main.place(), width: 0, height: 0 }), { id: 'label', hidden: true });
  const inToolbar = (left: number, width: number) => (): Box => ({
    x: (view.innerWidth - TOOLBAR.width) / 2 + left,
    y: main.place().y + main.place().height - TOOLBAR.gap - TOOLBAR.height,
    width,
    height: TOOLBAR.height,
  });
  const toolbar = add(main, 'div', inToolbar(0, TOOLBAR.width), { id: 'toolbar', hidden: true });
  for (const [i, id] of ['left', 'right'].entries())
    add(toolbar, 'button', inToolbar((i * TOOLBAR.width) / 2, TOOLBAR.width / 2), { id });

  for (const [type, isHovered] of [
    ['mouseenter', true],
    ['mouseleave', false],
  ] as const)
    page.addEventListener(type, ({ target }) => Object.assign(target ?? {}, { isHovered }), true);

  return Object.assign(page, {
    ...{
      documentElement: root,
      scrollingElement: root,
      body,
      head,
      defaultView: view,
    },
    ...{
      pointerLockElement: null,
      hidden: false,
      visibilityState: 'visible',
      readyState: 'interactive',
    },
    createElement: make,
    createElementNS: (_: string, tag: string) => make(tag),
    querySelector: (selectors: string) => root.querySelector(selectors),
    querySelectorAll: (selectors: string) => root.querySelectorAll(selectors),
    getElementsByTagName: (tag: string) => root.querySelectorAll(tag),
    getElementById: (id: string) => root.querySelector(`#${id}`),
    elementFromPoint: (x: number, y: number) => root.elementAt(x, y),
  });
}
