import { findAll } from '../../figure/live/dom.ts';
import { mountWhenNear } from './mountWhenNear.ts';

export function mountPracticeWhenNear(page: HTMLElement): void {
  const sections = findAll(page, '[data-exercise], [data-question], [data-program]');
  mountWhenNear(sections, (section) => mount(section, page.dataset.lesson ?? ''));
}

async function mount(section: HTMLElement, lessonFolder: string): Promise<void> {
  const { exercise, program } = section.dataset;
  if (exercise !== undefined) {
    const [{ ExercisePanel }, kind] = await Promise.all([
      import('./ExercisePanel.ts'),
      program === undefined
        ? import('./LivePreview.ts').then((module) => module.IN_THE_FIGURE)
        : import('../program/onStage.ts').then((module) => module.ON_STAGE),
    ]);
    new ExercisePanel(section, kind);
  } else if (program !== undefined)
    (await import('../program/mountProgram.ts')).mountProgram(section);
  else await (await import('./mountQuestion.ts')).mountQuestion(section, lessonFolder);
}
