import type { Size } from '../../picker/screen.ts';
import { frameHtml } from './frameHtml.ts';
import type { FromFrame, ToFrame } from './messages.ts';

/** A running frame answers each ping. Starting three.js on a slow machine may keep it from several. */
const PING = { everyMs: 1000, mostMissed: 15 };

export const colourScheme = (): string =>
  document.documentElement.dataset.theme === 'light' ? 'light' : 'dark';

/** A frame's own policy cannot stop it from going to another address. Its page's policy can. */
function forbidNavigation(): void {
  if (document.querySelector('meta[content^="frame-src"]')) return;
  const policy = { httpEquiv: 'Content-Security-Policy', content: "frame-src 'none'" };
  document.head.append(Object.assign(document.createElement('meta'), policy));
}

/** One run of a program, in a frame with an origin of its own: no storage, no page and no network. */
export class ProgramFrame {
  private readonly holder: HTMLElement;
  private readonly element = document.createElement('iframe');
  private readonly ended = new AbortController();

  /** It takes the place of whatever is in `holder`. */
  constructor(
    holder: HTMLElement,
    scripts: readonly string[],
    hear: (message: FromFrame | { kind: 'stuck' }) => void,
  ) {
    this.holder = holder;
    const { element } = this;
    forbidNavigation();
    element.title = 'The running program';
    element.sandbox.add('allow-scripts');
    element.srcdoc = frameHtml(colourScheme());

    let missed = 0;
    const watchdog = setInterval(() => {
      if (++missed > PING.mostMissed) hear({ kind: 'stuck' });
      this.send({ ping: true });
    }, PING.everyMs);
    this.ended.signal.addEventListener('abort', () => {
      clearInterval(watchdog);
    });
    const onMessage = ({ data, source }: MessageEvent<FromFrame | null>): void => {
      if (source !== element.contentWindow || !data) return;
      missed = 0;
      if (data.kind === 'waiting') element.contentWindow?.postMessage({ scripts }, '*');
      hear(data);
    };
    addEventListener('message', onMessage, this.ended);
    holder.replaceChildren(element);
  }

  send(message: ToFrame): void {
    this.element.contentWindow?.postMessage(message, '*');
  }

  /** Gives the program a window of exactly this size, shown as large as fits. */
  fixSize({ width, height }: Size): void {
    this.element.classList.add('is-fixed');
    Object.assign(this.element.style, {
      width: `${String(width)}px`,
      height: `${String(height)}px`,
    });
    this.fit();
  }

  fit(): void {
    const { holder, element } = this;
    const room = Math.min(
      holder.clientWidth / element.offsetWidth,
      holder.clientHeight / element.offsetHeight,
    );
    element.style.scale = room < 1 ? String(room) : '';
  }

  end(): void {
    this.ended.abort();
    this.element.remove();
  }
}
