import { find, findAll, setText } from '../../figure/live/dom.ts';

/** Exercises and questions bring their own code, but only when the reader or the focus comes near. */
export function mountPracticeWhenNear(page: HTMLElement): void {
  const waiting = new Set(findAll(page, '[data-exercise], [data-question]'));
  const start = (section: HTMLElement): void => {
    if (!waiting.delete(section)) return;
    observer.unobserve(section);
    mount(section, page.dataset.lesson ?? '').catch((error: unknown) => {
      setText(
        find(section, '[data-verdict]'),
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
    section.addEventListener('focusin', () => {
      start(section);
    });
  }
}

async function mount(section: HTMLElement, lessonFolder: string): Promise<void> {
  const pressAgain = rememberPress(find(section, 'fieldset'));
  if (section.dataset.exercise === undefined) {
    await (await import('./mountQuestion.ts')).mountQuestion(section, lessonFolder);
  } else {
    new (await import('./ExercisePanel.ts')).ExercisePanel(section);
  }
  section.dataset.ready = '';
  pressAgain();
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
