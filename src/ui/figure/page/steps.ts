import { find, findAll, prefersReducedMotion } from '../../../figure/live/dom.ts';

/** What the steps drive. It sends `change` when its step may have changed. */
export interface Stepped extends EventTarget {
  readonly stepId: string;
  open(stepId: string): void;
}

/** Elements that have their own use for the left and right arrow keys. */
const KEEPS_ARROWS =
  'input, textarea, select, pre, dialog, [contenteditable], [tabindex="0"]:not([role="term"])';

/** Steps follow the scroll position. Links, buttons and the arrow keys scroll to them. */
export function bindSteps(page: HTMLElement, root: HTMLElement, store: Stepped): void {
  const sections = findAll(page, '[data-step]');
  if (sections.length === 0) return;
  const links = findAll<HTMLAnchorElement>(root, '[data-step-link]');
  const previous = find(root, '[data-previous]');
  const next = find(root, '[data-next]');
  const currentIndex = (): number => sections.findIndex(({ id }) => id === store.stepId);

  const sectionInReach = (): HTMLElement | undefined => {
    const figure = root.getBoundingClientRect();
    const textIsBelow = figure.left < (sections[0]?.getBoundingClientRect().left ?? 0) + 1;
    const top = textIsBelow ? Math.max(0, figure.bottom) : 0;
    const readingLine = top + 0.42 * (innerHeight - top);
    return (
      sections.findLast((section) => section.getBoundingClientRect().top < readingLine) ??
      sections[0]
    );
  };

  // Act only when the scroll crosses into another step, so that a step opened by one of its
  // controls stays open. While we scroll to a step, pass over those on the way.
  let reached: HTMLElement | undefined;
  let destination: HTMLElement | undefined;
  // A staged lesson fills its window, and has no text to scroll.
  const isStaged = (): boolean => page.classList.contains('is-staged');
  const followScroll = (): void => {
    if (isStaged()) return;
    const section = sectionInReach();
    if (section === destination) destination = undefined;
    if (!section || destination || section === reached) return;
    reached = section;
    if (section.id !== store.stepId) store.open(section.id);
  };
  addEventListener('scroll', followScroll, { passive: true });
  for (const type of ['scrollend', 'wheel', 'touchmove']) {
    addEventListener(type, () => (destination = undefined), { passive: true });
  }

  const goTo = (index: number): void => {
    const section = sections[index];
    if (!section) return;
    destination = section;
    history.replaceState(null, '', `#${section.id}`);
    store.open(section.id);
    section.scrollIntoView({ behavior: prefersReducedMotion() ? 'instant' : 'smooth' });
  };
  const onClick = (element: HTMLElement, index: () => number): void => {
    element.addEventListener('click', (event) => {
      event.preventDefault();
      goTo(index());
    });
  };
  links.forEach((link, index) => {
    onClick(link, () => index);
  });
  onClick(previous, () => currentIndex() - 1);
  onClick(next, () => currentIndex() + 1);
  addEventListener('keydown', (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!step || isModified || event.defaultPrevented || isStaged()) return;
    if (!(event.target as Element).closest(KEEPS_ARROWS)) goTo(currentIndex() + step);
  });

  let shownIndex = -1;
  const showCurrent = (): void => {
    const index = currentIndex();
    sections.forEach((section, i) => section.classList.toggle('is-current', i === index));
    links.forEach((link, i) => (link.ariaCurrent = i === index ? 'step' : null));
    const [link, row] = [links[index], links[0]?.parentElement];
    if (link && index !== shownIndex) row?.scrollTo(link.offsetLeft - row.clientWidth / 2 + 12, 0);
    shownIndex = index;
    previous.ariaDisabled = String(index === 0);
    next.ariaDisabled = String(index === sections.length - 1);
    page.dispatchEvent(new Event('picklab:step'));
  };
  page.addEventListener('picklab:open-step', ({ target }) => {
    const { id } = (target as Element).closest('[data-step]') ?? {};
    if (id && id !== store.stepId) store.open(id);
  });
  store.addEventListener('change', showCurrent);
  followScroll();
  showCurrent();
}
