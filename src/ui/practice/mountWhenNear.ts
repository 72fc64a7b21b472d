import { find, findAll, setText } from '../../figure/live/dom.ts';

/** Each section brings its own code, but only when the reader or the focus comes near. */
export function mountWhenNear(
  sections: readonly HTMLElement[],
  mount: (section: HTMLElement) => Promise<void>,
): void {
  const waiting = new Set(sections);
  const start = (section: HTMLElement): void => {
    if (!waiting.delete(section)) return;
    observer.unobserve(section);
    const pressAgain = rememberPress(find(section, 'fieldset'));
    mount(section)
      .then(() => {
        section.dataset.ready = '';
        pressAgain();
      })
      .catch((error: unknown) => {
        setText(
          find(section, '[data-verdict], [data-download-status]'),
          'This did not load. Check your connection, and reload the page.',
        );
        throw error;
      });
  };
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries)
        if (isIntersecting) start(target as HTMLElement);
    },
    { rootMargin: '400px' },
  );
  for (const section of waiting) {
    observer.observe(section);
    for (const type of ['focusin', 'picklab:shown'])
      section.addEventListener(type, () => {
        start(section);
      });
    if (section.hasAttribute('data-is-shown')) start(section);
  }
}

/**
 * The controls are never disabled, or Tab would skip them. So a button may be pressed before its
 * code is here. The function that this returns presses it again.
 */
function rememberPress(controls: HTMLElement): () => void {
  const loading = new AbortController();
  let pressed: HTMLElement | null = null;
  for (const button of findAll(controls, '.toolbar button'))
    button.addEventListener('click', () => (pressed = button), loading);
  const input = controls.querySelector('input');
  const enter = ({ key }: KeyboardEvent): void => {
    if (key === 'Enter') pressed = find(controls, '.is-primary');
  };
  input?.addEventListener('keydown', enter, loading);
  input?.addEventListener('input', () => (pressed = null), loading);
  return () => {
    loading.abort();
    pressed?.click();
  };
}
