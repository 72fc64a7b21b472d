import type { Visit } from '../../exercise/runtimes/three/gestures.ts';
import { find, prefersReducedMotion, setText } from '../../figure/live/dom.ts';
import { element } from '../forms/elements.ts';
import type { ProgramFiles } from './frameScripts.ts';
import type { FromFrame } from './messages.ts';
import { OutsideView } from './OutsideView.ts';
import { colourScheme, ProgramFrame } from './ProgramFrame.ts';
import { sightRows } from './sightMarks.ts';

export interface Run {
  readonly files: Promise<ProgramFiles>;
  /** A graded case to play. The files then include `observe.js`. */
  readonly visit?: Visit;
  /** Plays it too quickly to be watched. */
  readonly isHurried?: boolean;
  onError?(message: string, line: number | null): void;
  /** The program has started, and the page is still alive. */
  onRunning?(): void;
}

const LINES_KEPT = 40;
const PACE_MS = 450;
const PICTURE_WAIT_MS = 10_000;
const stages = new WeakMap<HTMLElement, Stage>();

/** Where a page shows one program at a time: its frame, its rays from outside, and its console. */
export class Stage {
  private readonly root: HTMLElement;
  private readonly outside: OutsideView;
  private frame: ProgramFrame | undefined;
  private current: Run | undefined;
  private onPicture: ((image: ImageBitmap) => void) | undefined;

  static in(page: ParentNode): Stage {
    const root = find(page, '.program-stage');
    const stage = stages.get(root) ?? new Stage(root);
    stages.set(root, stage);
    return stage;
  }

  private constructor(root: HTMLElement) {
    this.root = root;
    this.outside = new OutsideView(this.part('outside'), this.askForView);
    new MutationObserver(() => this.frame?.send({ colourScheme: colourScheme() })).observe(
      document.documentElement,
      { attributeFilter: ['data-theme'] },
    );
    new ResizeObserver(() => this.frame?.fit()).observe(this.part('page'));
    this.part('take-over').addEventListener('click', () => {
      if (this.current) void this.run({ ...this.current, visit: undefined });
    });
  }

  async run(run: Run): Promise<void> {
    this.stop('starting');
    this.current = run;
    const { visit } = run;
    const scripts = await Promise.all([import('./frameScripts.ts'), run.files]).then(
      ([{ frameScripts }, files]) =>
        frameScripts(
          files,
          visit && { visit, paceMs: run.isHurried || prefersReducedMotion() ? 0 : PACE_MS },
        ),
      () => ({
        message: 'The program did not load. Check your connection, and reload the page.',
        line: null,
      }),
    );
    if (run !== this.current) return;
    if (!Array.isArray(scripts)) {
      this.giveUp(scripts.message, scripts.line);
      return;
    }
    this.frame = new ProgramFrame(this.part('page'), scripts, (message) => {
      this.hear(message, run);
    });
    this.part('replay').hidden = !visit;
    if (visit) this.frame.fixSize(visit.size);
  }

  /** `starting` says that another program is about to come. */
  stop(status: 'stopped' | 'starting' = 'stopped'): void {
    this.frame?.end();
    this.frame = this.current = undefined;
    this.root.dataset.status = status;
    this.part('replay').hidden = true;
    for (const name of ['page', 'console', 'rays', 'gesture', 'problem'])
      this.part(name).replaceChildren();
  }

  /** The next frame that the program draws. Rejects if it draws none. */
  picture(): Promise<ImageBitmap> {
    return new Promise((resolve, reject) => {
      this.onPicture = resolve;
      this.frame?.send({ wantsPicture: true });
      setTimeout(
        reject,
        this.frame ? PICTURE_WAIT_MS : 0,
        new Error('The program is not drawing.'),
      );
    });
  }

  private part(name: string): HTMLElement {
    return find(this.root, `[data-stage-${name}]`);
  }

  private readonly askForView = (): void => {
    this.frame?.send({ outside: this.outside.request });
  };

  private hear(message: FromFrame | { kind: 'stuck' }, run: Run): void {
    switch (message.kind) {
      case 'waiting':
        this.askForView();
        break;
      case 'running':
        this.root.dataset.status = run.visit ? 'replaying' : 'running';
        run.onRunning?.();
        break;
      case 'logs':
        this.log(message.lines);
        break;
      case 'error':
        this.showError(message.message, message.line);
        break;
      case 'stuck':
        this.giveUp('The program stopped answering, so it was ended.', null);
        break;
      case 'sight':
        this.outside.show(message);
        this.part('rays').replaceChildren(
          ...sightRows(message.sight).map(([name, value, tone]) =>
            element('div', '', element('dt', `tone-${tone}`, name), element('dd', '', value)),
          ),
        );
        break;
      case 'picture':
        this.onPicture?.(message.image);
        break;
      case 'key':
        this.root.dispatchEvent(
          new CustomEvent('picklab:key', { detail: message.key, bubbles: true }),
        );
        break;
      case 'gesture':
        setText(this.part('gesture'), message.words);
        break;
      case 'resize':
        if (run.visit) this.frame?.fixSize(message.size);
        break;
      case 'replayed':
        this.root.dataset.status = 'replayed';
        setText(this.part('gesture'), `${this.part('gesture').textContent} Look at it now.`);
        this.root.dispatchEvent(new CustomEvent('picklab:replayed', { detail: message.looks }));
        break;
      case 'pong':
    }
  }

  private log(lines: readonly string[]): void {
    const list = this.part('console');
    list.append(...lines.slice(-LINES_KEPT).map((line) => element('div', '', line)));
    while (list.childElementCount > LINES_KEPT) list.firstElementChild?.remove();
    list.scrollTop = list.scrollHeight;
  }

  private showError(message: string, line: number | null): void {
    const lineNumber = Number.isInteger(line) ? line : null;
    setText(
      this.part('problem'),
      (lineNumber === null ? '' : `Line ${String(lineNumber)}: `) + message,
    );
    this.current?.onError?.(message, lineNumber);
  }

  private giveUp(message: string, line: number | null): void {
    this.frame?.end();
    this.root.dataset.status = 'stopped';
    this.showError(message, line);
  }
}
