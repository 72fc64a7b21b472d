import { find, findAll, setText } from '../../figure/page/dom.ts';

/** Exercises and questions bring their own code, but only when the reader comes near them. */
export function mountPracticeWhenNear(page: HTMLElement): void {
  const mount = async (section: HTMLElement): Promise<void> => {
    if (section.dataset.exercise === undefined) {
      await (await import('./mountQuestion.ts')).mountQuestion(section, page.dataset.lesson ?? '');
    } else {
      new (await import('./ExercisePanel.ts')).ExercisePanel(section);
    }
    find<HTMLFieldSetElement>(section, 'fieldset').disabled = false;
    section.dataset.ready = '';
  };

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
        observer.unobserve(target);
        mount(target as HTMLElement).catch((error: unknown) => {
          setText(
            find(target, '[data-verdict]'),
            'This did not load. Check your connection, and reload the page.',
          );
          throw error;
        });
      }
    },
    { rootMargin: '400px' },
  );
  for (const section of findAll(page, '[data-exercise], [data-question]'))
    observer.observe(section);
}
