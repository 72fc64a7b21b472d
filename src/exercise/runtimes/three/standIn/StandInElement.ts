import { StandInTarget } from './events.ts';
import { styleOf, type Style } from './style.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const NOWHERE: Box = { x: 0, y: 0, width: 0, height: 0 };

/** Only the page's own elements have a place. Those that a program makes get no pointer events. */
export class StandInElement extends StandInTarget {
  readonly tagName: string;
  readonly ownerDocument: object;
  readonly dataset = {};
  readonly children: StandInElement[] = [];
  id = '';
  hidden = false;
  className = '';
  textContent = '';
  /** A canvas's drawing buffer. */
  width = 300;
  height = 150;
  /** In client coordinates. */
  place: () => Box = () => NOWHERE;
  /** Whether the mouse is over it, or over something inside it. */
  isHovered = false;
  private readonly ownStyle = styleOf({});
  private readonly attributes = new Map<string, string>();

  constructor(tagName: string, ownerDocument: object) {
    super();
    this.tagName = tagName.toUpperCase();
    this.ownerDocument = ownerDocument;
    const sizes = {
      clientWidth: 'width',
      offsetWidth: 'width',
      clientHeight: 'height',
      offsetHeight: 'height',
    } as const;
    for (const [name, side] of Object.entries(sizes))
      Object.defineProperty(this, name, { get: () => this.place()[side] });
    for (const name of ['innerText', 'innerHTML'])
      Object.defineProperty(this, name, {
        get: () => this.textContent,
        set: (text: unknown) => {
          this.textContent = String(text).replace(/<\/?\w[^>]*>/g, '');
        },
      });
    Object.assign(this, {
      clientLeft: 0,
      clientTop: 0,
      scrollLeft: 0,
      scrollTop: 0,
      focus() {},
      blur() {},
    });
  }

  get style(): Style {
    return this.ownStyle;
  }

  set style(cssText: unknown) {
    this.ownStyle.cssText = String(cssText);
  }

  get parentElement(): StandInElement | null {
    return this.parentNode instanceof StandInElement ? this.parentNode : null;
  }

  /** `main` is the page's one positioned ancestor. */
  get offsetParent(): StandInElement | null {
    return this.parentElement?.closest('main, body') ?? null;
  }

  get offsetLeft(): number {
    return this.place().x - (this.offsetParent?.place().x ?? this.place().x);
  }

  get offsetTop(): number {
    return this.place().y - (this.offsetParent?.place().y ?? this.place().y);
  }

  get classList(): Record<string, (name: string, isOn?: boolean) => boolean> {
    const names = this.className.split(' ').filter(Boolean);
    const toggle = (name: string, isOn = !names.includes(name)): boolean => {
      this.className = [...names.filter((other) => other !== name), ...(isOn ? [name] : [])].join(
        ' ',
      );
      return isOn;
    };
    return {
      toggle,
      add: (name) => toggle(name, true),
      remove: (name) => toggle(name, false),
      contains: (name) => names.includes(name),
    };
  }

  getBoundingClientRect(): Box & Record<'left' | 'top' | 'right' | 'bottom', number> {
    const box = this.place();
    return {
      ...box,
      left: box.x,
      top: box.y,
      right: box.x + box.width,
      bottom: box.y + box.height,
    };
  }

  getRootNode(): object {
    return this.ownerDocument;
  }

  append(...children: (StandInElement | string)[]): void {
    for (const child of children) {
      if (typeof child === 'string') this.textContent += child;
      else this.appendChild(child);
    }
  }

  replaceChildren(...children: (StandInElement | string)[]): void {
    this.textContent = '';
    for (const child of [...this.children]) child.remove();
    this.append(...children);
  }

  appendChild(child: StandInElement): StandInElement {
    child.remove();
    child.parentNode = this;
    this.children.push(child);
    return child;
  }

  remove(): void {
    const siblings = this.parentElement?.children;
    siblings?.splice(siblings.indexOf(this), 1);
    this.parentNode = null;
  }

  setAttribute(name: string, value: string): void {
    if (name === 'hidden') this.hidden = true;
    if (name === 'style') this.style = value;
    if (name === 'class') this.className = value;
    this.attributes.set(name, value);
  }

  removeAttribute(name: string): void {
    this.setAttribute(name, '');
    if (name === 'hidden') this.hidden = false;
    this.attributes.delete(name);
  }

  hasAttribute(name: string): boolean {
    return name === 'hidden' ? this.hidden : this.attributes.has(name);
  }

  toggleAttribute(name: string, isOn = !this.hasAttribute(name)): boolean {
    if (isOn) this.setAttribute(name, '');
    else this.removeAttribute(name);
    return isOn;
  }

  getAttribute(name: string): string | null {
    return this.attributes.get(name) ?? null;
  }

  /** It knows tags, ids, classes and `:hover`. Of a chain such as `main canvas`, it goes by the last. */
  matches(selectors: string): boolean {
    const names = [
      this.tagName.toLowerCase(),
      `#${this.id}`,
      ...this.className.split(' ').map((name) => `.${name}`),
      ...(this.isHovered ? [':hover'] : []),
    ];
    return selectors.split(',').some((selector) =>
      /[^\s>]*$/
        .exec(selector.trim())?.[0]
        .match(/[#.:]?[\w-]+/g)
        ?.every((part) => names.includes(part)),
    );
  }

  closest(selectors: string): StandInElement | null {
    return this.matches(selectors) ? this : (this.parentElement?.closest(selectors) ?? null);
  }

  contains(other: StandInElement | null): boolean {
    return other === this || this.children.some((child) => child.contains(other));
  }

  querySelectorAll(selectors: string): StandInElement[] {
    return this.children.flatMap((child) => [
      ...(child.matches(selectors) ? [child] : []),
      ...child.querySelectorAll(selectors),
    ]);
  }

  querySelector(selectors: string): StandInElement | null {
    return this.querySelectorAll(selectors)[0] ?? null;
  }

  /** The topmost element at a client position, among this one and those inside it. */
  elementAt(x: number, y: number): StandInElement | null {
    const { left, top, right, bottom } = this.getBoundingClientRect();
    if (this.hidden || this.style.display === 'none' || this.style.pointerEvents === 'none')
      return null;
    if (x < left || x >= right || y < top || y >= bottom) return null;
    return this.children.map((child) => child.elementAt(x, y)).findLast(Boolean) ?? this;
  }
}
