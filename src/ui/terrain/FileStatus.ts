import { find } from '../../figure/live/dom.ts';
import { element } from '../forms/elements.ts';

/** Tells the reader how the opening of a file is going. Names from files stay text. */
export class FileStatus {
  private readonly text: HTMLElement;
  private readonly bar: HTMLProgressElement;
  private latest = 0;

  constructor(root: HTMLElement) {
    this.text = find(root, '[data-file-status]');
    this.bar = find(root, 'progress');
  }

  get hasStarted(): boolean {
    return this.latest > 0;
  }

  /** The result says whether this is still the file that the reader wants. */
  start(name: string): () => boolean {
    this.show('opening', `Opening ${name}…`, []);
    this.bar.removeAttribute('value');
    const ticket = ++this.latest;
    return () => ticket === this.latest;
  }

  /** Lets the browser paint it. */
  async progress(share: number | null): Promise<void> {
    if (share !== null) this.bar.value = share;
    await new Promise((resolve) => setTimeout(resolve, share === null ? 40 : 0));
  }

  opened(facts: string, notes: readonly string[]): void {
    this.show('opened', facts, notes);
  }

  refused(error: unknown): void {
    this.show('refused', error instanceof Error ? error.message : String(error), [
      'The scene is as it was.',
    ]);
  }

  private show(state: string, first: string, rest: readonly string[]): void {
    this.bar.hidden = state !== 'opening';
    this.text.dataset.fileStatus = state;
    this.text.replaceChildren(...[first, ...rest].map((line) => element('p', '', line)));
  }
}
