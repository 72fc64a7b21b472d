import { find, setText } from '../../figure/live/dom.ts';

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
 * The controls are never disabled, or Tab would skip them. So Run or Check may be pressed before its
 * code is here. The function that this returns presses it again.
 */
function rememberPress(controls: HTMLElement): () => void {
  const main = find(controls, '.is-primary');
  const loading = new AbortController();
  let wasPressed = false;
  main.addEventListener('click', () => (wasPressed = true), loading);
  const input = controls.querySelector('input');
  input?.addEventListener('keydown', ({ key }) => (wasPressed ||= key === 'Enter'), loading);
  input?.addEventListener('input', () => (wasPressed = false), loading);
  return () => {
    loading.abort();
    if (wasPressed) main.click();
  };
}
