// Events, as far as programs use them. The sandbox's engine has none.

type Handler = ((event: StandInEvent) => unknown) | { handleEvent(event: StandInEvent): unknown };
type Options =
  | boolean
  | { capture?: boolean; once?: boolean; signal?: StandInTarget & { aborted?: boolean } };

interface Listener {
  readonly type: string;
  readonly handler: Handler;
  readonly captures: boolean;
  readonly once: boolean;
}

const capturesBy = (options?: Options): boolean =>
  Boolean(typeof options === 'object' ? options.capture : options);

export class StandInEvent {
  readonly type: string;
  readonly bubbles: boolean = false;
  target: StandInTarget | null = null;
  currentTarget: StandInTarget | null = null;
  defaultPrevented = false;
  reach: 'all' | 'this target' | 'none' = 'all';

  constructor(type: string, details: object = {}) {
    this.type = type;
    Object.assign(
      this,
      { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false },
      details,
    );
  }

  preventDefault(): void {
    this.defaultPrevented = true;
  }

  stopPropagation(): void {
    if (this.reach === 'all') this.reach = 'this target';
  }

  stopImmediatePropagation(): void {
    this.reach = 'none';
  }

  composedPath(): StandInTarget[] {
    return pathFrom(this.target);
  }
}

function pathFrom(target: StandInTarget | null): StandInTarget[] {
  return target ? [target, ...pathFrom(target.parentNode)] : [];
}

export class StandInTarget {
  /** As in a browser, a listener that throws stops no other. The page hears of it here. */
  static attempt: (callback: () => unknown) => void = (callback) => void callback();

  parentNode: StandInTarget | null = null;
  private listeners: Listener[] = [];

  addEventListener(type: string, handler: Handler | null | undefined, options?: Options): void {
    const { once = false, signal } = typeof options === 'object' ? options : {};
    if (!handler || signal?.aborted || this.find(type, handler, options)) return;
    this.listeners.push({ type, handler, captures: capturesBy(options), once });
    signal?.addEventListener('abort', () => {
      this.removeEventListener(type, handler, options);
    });
  }

  removeEventListener(type: string, handler: Handler, options?: Options): void {
    const found = this.find(type, handler, options);
    this.listeners = this.listeners.filter((listener) => listener !== found);
  }

  dispatchEvent(event: StandInEvent): boolean {
    event.target = this;
    const path = pathFrom(this);
    for (const target of path.toReversed()) target.tell(event, true);
    for (const target of event.bubbles ? path : [this]) target.tell(event, false);
    return !event.defaultPrevented;
  }

  private find(type: string, handler: Handler, options?: Options): Listener | undefined {
    const captures = capturesBy(options);
    return this.listeners.find(
      (it) => it.type === type && it.handler === handler && it.captures === captures,
    );
  }

  // oxlint-disable-next-line no-unused-private-class-members -- it is called on other targets
  private tell(event: StandInEvent, captures: boolean): void {
    if (event.reach !== 'all') return;
    event.currentTarget = this;
    const call = (handler: Handler): void => {
      if (event.reach === 'none') return;
      StandInTarget.attempt(() =>
        typeof handler === 'function' ? handler.call(this, event) : handler.handleEvent(event),
      );
    };
    for (const listener of this.listeners.filter(
      (it) => it.type === event.type && it.captures === captures,
    )) {
      if (!this.listeners.includes(listener)) continue;
      if (listener.once) this.removeEventListener(listener.type, listener.handler, captures);
      call(listener.handler);
    }
    const property: unknown = Reflect.get(this, `on${event.type}`);
    if (!captures && typeof property === 'function') call(property as Handler);
  }
}

export class StandInAbortController {
  readonly signal = Object.assign(new StandInTarget(), { aborted: false });

  abort(): void {
    this.signal.aborted = true;
    this.signal.dispatchEvent(new StandInEvent('abort'));
  }
}
