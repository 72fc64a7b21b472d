import { Profile } from '../../course/Profile.ts';
import {
  importWork,
  MOST_FILE_BYTES,
  readWorkFile,
  type ImportOutcome,
  type WorkFile,
} from '../../course/workFile.ts';
import { find } from '../../figure/page/dom.ts';
import { element } from '../forms/elements.ts';
import { feedback } from '../practice/feedback.ts';
import { onChosenFiles } from '../work/chooseFiles.ts';
import { readText } from '../work/readText.ts';
import { profile, shelf } from '../work/work.ts';
import { ask } from '../forms/ask.ts';
import type { ExerciseOutline } from './outline.ts';
import { switchTo } from './people.ts';

const OUTCOMES: Record<ImportOutcome, string> = {
  added: 'added.',
  updated:
    "the file's code is newer, and is now your draft. Your old draft is under “Your other versions”.",
  'yours-is-newer':
    "your draft is newer, and stays. The file's code is under “Your other versions”.",
  same: 'no change to your draft.',
};

export function bindImport(section: HTMLElement, exercises: readonly ExerciseOutline[]): void {
  const status = find(section, '[data-import-status]');

  const mergeHere = (work: WorkFile): void => {
    const lines = Object.entries(importWork(profile, work)).map(([id, outcome]) =>
      element(
        'li',
        '',
        `${exercises.find((exercise) => exercise.id === id)?.title ?? id}: ${OUTCOMES[outcome]}`,
      ),
    );
    const counts = `Exercises: ${String(lines.length)}. Questions: ${String(Object.keys(work.questions).length)}.`;
    const report = feedback('right', 'Imported', counts);
    report.append(element('ul', '', ...lines));
    status.replaceChildren(report);
  };

  const open = (work: WorkFile): void => {
    const { name } = work;
    if (!name || name === profile.name) {
      mergeHere(work);
      return;
    }
    const openAsOwner = (): void => {
      const owner =
        Profile.all(shelf).find((person) => person.name === name) ?? Profile.create(shelf, name);
      importWork(owner, work);
      if (!switchTo(owner))
        status.replaceChildren(
          feedback(
            'wrong',
            'Cannot change person',
            'This browser is not storing anything just now. Merge the file instead.',
          ),
        );
    };
    ask(`This is the work of ${name}`, `The page now shows the work of ${profile.shownName}.`, [
      [`Continue as ${name}`, openAsOwner],
      [`Merge it into ${profile.shownName}`, mergeHere.bind(null, work)],
    ]);
  };

  const read = async (file: File): Promise<void> => {
    try {
      if (file.size > MOST_FILE_BYTES)
        throw new Error('The file is over 20 MB, which is too large to be Picklab work.');
      open(readWorkFile(await readText(file)));
    } catch (error) {
      status.replaceChildren(
        feedback(
          'wrong',
          `${file.name} was not imported`,
          `${(error as Error).message} Your work has not changed.`,
        ),
      );
    }
  };

  onChosenFiles(section, find(section, '[data-import]'), ([file]) => void (file && read(file)));
}
