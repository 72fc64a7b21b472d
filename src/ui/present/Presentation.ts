// A lesson as slides. The page is the same one, laid out anew by present.css, so every figure and control still works.
import { randomId } from '../../course/randomId.ts';
import { find, findAll } from '../../figure/live/dom.ts';
import type { FigureStore } from '../../figure/live/FigureStore.ts';
import { addressed } from '../figure/page/address.ts';
import { toggleFullScreen } from '../shell/fullScreen.ts';
import { siteLink } from '../shell/links.ts';
import { fitPanel } from './fitPanel.ts';
import { commandFor, onCommandKeys, type Command } from './keys.ts';
import { openNotesChannel } from './notesChannel.ts';
import { PresentBar } from './PresentBar.ts';
import { conceal, isRevealed, questionIn, reveal } from './question.ts';

/** In a window of this size, labels have their usual size. In a larger one they grow with it. */
const USUAL_WINDOW = { width: 660, height: 500 };

const titleOf = (slide: HTMLElement | undefined): string =>
  slide
    ?.querySelector('h2 a, h2')
    ?.textContent.replace(/^\s*\d+\s/, '')
    .trim() ?? '';

export class Presentation {
  private readonly id = randomId();
  private readonly page: HTMLElement;
  private readonly store: FigureStore | undefined;
  private readonly slides: readonly HTMLElement[];
  private readonly ended = new AbortController();
  private readonly bar = new PresentBar(this.obey.bind(this));
  private readonly notes = openNotesChannel((message) => {
    if ('hello' in message) this.tellNotes();
    else if ('command' in message && message.to === this.id) this.obey(message.command);
  });
  private slide: HTMLElement;

  constructor(page: HTMLElement, store?: FigureStore) {
    this.page = page;
    this.store = store;
    this.slides = findAll(page, '.step:not(.practice), .recap');
    this.slide = this.firstSlide();
    page.classList.add('is-staged', 'is-presented');
    document.documentElement.classList.add('is-presenting');
    page.prepend(this.bar.root);
    (document.activeElement as HTMLElement | null)?.blur();

    const { signal } = this.ended;
    onCommandKeys(this.obey.bind(this), signal);
    const obeyProgram = ({ detail }: CustomEvent<string>): void => {
      const command = commandFor(detail);
      if (command) this.obey(command);
    };
    page.addEventListener('picklab:key', obeyProgram, { signal });
    addEventListener('resize', this.layOut.bind(this), { signal });
    document.fonts.addEventListener('loadingdone', this.layOut.bind(this), { signal });
    addEventListener('hashchange', this.followAddress.bind(this), { signal });
    // A control may bring another question, and a drag changes the numbers in the notes.
    for (const type of ['click', 'change', 'pointerup'])
      page.addEventListener(type, () => requestAnimationFrame(this.refresh.bind(this)), { signal });
    addEventListener('pagehide', this.notes.tell.bind(null, { notes: null }), { signal });
    this.show(this.slide, { keepsState: true });
    this.refresh();
  }

  private get index(): number {
    return this.slides.indexOf(this.slide);
  }

  /** The one that the address names, if the page has just opened. Otherwise the one that was being read. */
  private firstSlide(): HTMLElement {
    const isOpening = new URLSearchParams(location.search).has('present');
    const wanted = isOpening ? addressed().stepId : find(this.page, '.figure').dataset.currentStep;
    return this.slides.find(({ id }) => id === wanted) ?? find(this.page, '.step');
  }

  private followAddress(): void {
    const slide = this.slides.find(({ id }) => id === addressed().stepId);
    if (!slide) return;
    this.show(slide, { keepsState: true });
    this.refresh();
  }

  private obey(command: Command): void {
    const { page, slide, slides, index } = this;
    const question = questionIn(slide);
    const isAsking = slide.classList.contains('is-asking');
    switch (command) {
      case 'next':
        if (question && !isAsking) slide.classList.add('is-asking');
        else if (question && !isRevealed(question)) reveal(question);
        else this.show(slides[index + 1]);
        break;
      case 'previous':
        this.show(isAsking ? slide : slides[index - 1]);
        break;
      case 'first':
      case 'last':
        this.show(slides.at(command === 'first' ? 0 : -1));
        break;
      case 'code':
        page.classList.toggle('shows-code');
        break;
      case 'notes':
        open(siteLink('notes/'), 'picklab-notes', 'popup,width=720,height=760');
        break;
      case 'full':
        void toggleFullScreen();
        break;
      case 'leave':
        this.end();
    }
    this.refresh();
  }

  /** `keepsState` is for a figure that the lecturer has set up, by hand or by a link. */
  private show(slide: HTMLElement | undefined, { keepsState = false } = {}): void {
    if (!slide) return;
    this.slide.classList.remove('is-slide', 'is-asking');
    this.slide = slide;
    slide.classList.add('is-slide');
    slide.classList.toggle('has-code', slide.querySelector('.program, div.listing') !== null);
    slide.dispatchEvent(new Event('picklab:open-step', { bubbles: true }));
    findAll(slide, '.predict').forEach(conceal);
    if (this.store?.state.revealed) this.store.set({ revealed: false });
    for (const folded of findAll<HTMLDetailsElement>(slide, '.program > details'))
      folded.open = true;
    const isLinked = keepsState && addressed().stepId === slide.id;
    history.replaceState(null, '', `?present${isLinked ? location.hash : `#${slide.id}`}`);
  }

  private refresh(): void {
    if (this.ended.signal.aborted) return;
    this.bar.show(titleOf(this.slide), `${String(this.index + 1)} / ${String(this.slides.length)}`);
    this.layOut();
    this.tellNotes();
  }

  private layOut(): void {
    const magnification = Math.min(
      innerWidth / USUAL_WINDOW.width,
      innerHeight / USUAL_WINDOW.height,
    );
    this.page.style.setProperty('--stage-magnify', String(Math.max(1, magnification)));
    fitPanel(this.slide);
  }

  private tellNotes(): void {
    const { slide, slides, index } = this;
    const question = questionIn(slide);
    const next =
      !question || isRevealed(question)
        ? titleOf(slides[index + 1]) || 'The end'
        : slide.classList.contains('is-asking')
          ? 'The answer'
          : 'A show of hands';
    const place = `${find(this.page, 'h1').textContent} · ${String(index + 1)} of ${String(slides.length)}`;
    this.notes.tell({
      notes: { from: this.id, place, title: titleOf(slide), html: slide.innerHTML, next },
    });
  }

  private end(): void {
    const { page, slide } = this;
    this.ended.abort();
    this.notes.tell({ notes: null });
    this.notes.close();
    this.bar.root.remove();
    slide.classList.remove('is-slide', 'is-asking');
    page.classList.remove('is-staged', 'is-presented', 'shows-code');
    document.documentElement.classList.remove('is-presenting');
    history.replaceState(null, '', `${location.pathname}#${slide.id}`);
    const returnToText = slide.scrollIntoView.bind(slide, true);
    returnToText();
    void toggleFullScreen(false).then(returnToText);
  }
}
