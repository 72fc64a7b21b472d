import { threeAssistance } from '../editor/threeAssistance.ts';
import { SavedEditor } from '../practice/SavedEditor.ts';
import { ProgramRunner, type MoreFiles } from './ProgramRunner.ts';

/** Brings to life a program that is there to be played with, and is not graded. */
export function mountProgram(section: HTMLElement, moreFiles?: MoreFiles): void {
  const run = (): void => {
    saved.editor.markError(null, '');
    runner.run();
  };
  const saved = new SavedEditor(section, section.dataset.program ?? '', {
    assistance: threeAssistance,
    onRun: run,
    onReplace: run,
    onChange: () => {
      saved.show();
      runner.showWhetherRun();
    },
  });
  const runner = new ProgramRunner(section, saved.editor, moreFiles);
  saved.show();
}
