import { otherStudentIn } from '../../course/assignment/importAssigned.ts';
import { importUndoably, undoLastImport } from '../../course/imports.ts';
import { Profile } from '../../course/Profile.ts';
import { isWorkOf, MOST_FILE_BYTES, readWorkFile, type WorkFile } from '../../course/workFile.ts';
import { find } from '../../figure/live/dom.ts';
import { ask } from '../forms/ask.ts';
import { lms } from '../scorm/lms.ts';
import { onChosenFiles } from '../work/chooseFiles.ts';
import { keepStorage } from '../work/keepStorage.ts';
import { readText } from '../work/readText.ts';
import { profile, shelf } from '../work/work.ts';
import { tell } from './importReport.ts';
import type { ExerciseOutline } from './outline.ts';
import { passes } from './passes.ts';
import { switchTo } from './people.ts';

export function bindImport(section: HTMLElement, exercises: readonly ExerciseOutline[]): void {
  /** Which pass to keep depends on which still holds, so both are run before anything changes. */
  const merge = async (owner: Profile, work: WorkFile, fileName: string): Promise<boolean> => {
    tell(section, 'neutral', `Importing ${fileName}…`, 'Its code is being run again.');
    for (const { id } of exercises) {
      const theirs = work.exercises[id]?.passing;
      for (const pass of theirs ? [theirs, owner.exercise(id).passing] : [])
        if (pass) await passes.check(owner, id, pass.code);
    }
    const isNew = importUndoably(owner, work, fileName, (id, code) =>
      passes.hasLapsed(owner, id, code),
    );
    if (isNew) tell(section);
    else tell(section, 'neutral', `${fileName} holds nothing new`, 'Your work has not changed.');
    keepStorage();
    return isNew;
  };

  const continueAsOwner = async (work: WorkFile, fileName: string): Promise<void> => {
    const known = Profile.all(shelf).find((person) => isWorkOf(person, work));
    const owner = known ?? Profile.create(shelf, null);
    const isNew = await merge(owner, work, fileName);
    if (work.name !== null) owner.rename(work.name);
    // The page comes back at the report.
    history.replaceState(null, '', `#${section.id}`);
    if (switchTo(owner)) return;

    if (!known) owner.clear();
    else if (isNew) undoLastImport(owner);
    tell(
      section,
      'wrong',
      'Cannot change person',
      'This browser is not storing anything just now, so nothing was imported. Merge the file instead.',
    );
  };

  const open = (work: WorkFile, fileName: string): void => {
    const mergeHere = (): void => void merge(profile, work, fileName);
    if (isWorkOf(profile, work)) {
      mergeHere();
      return;
    }
    const name = work.name ?? 'Guest';
    const isNamesake = work.name === profile.name;
    const effect = otherStudentIn(work, profile)
      ? 'It is another student’s, so its code would count for group parts only.'
      : 'Merge it only if it is your own work.';
    const continuing = [
      `Continue as ${isNamesake ? 'the other ' : ''}${name}`,
      () => void continueAsOwner(work, fileName),
    ] as const;
    const merging = [`Merge it into ${profile.shownName}`, mergeHere] as const;
    ask(
      `This is the work of ${isNamesake ? 'another ' : ''}${name}`,
      `The page now shows the work of ${profile.shownName}${isNamesake ? ', whose student id differs from the file’s' : ''}. ${effect}`,
      // In an LMS, nobody can become someone else.
      lms?.student ? [merging] : [continuing, merging],
    );
  };

  const read = async (file: File): Promise<void> => {
    tell(section);
    try {
      if (file.size > MOST_FILE_BYTES)
        throw new Error('The file is over 20 MB, which is too large to be Picklab work.');
      open(readWorkFile(await readText(file)), file.name);
    } catch (error) {
      const cause = `${(error as Error).message} Your work has not changed.`;
      tell(section, 'wrong', `${file.name} was not imported`, cause);
    }
  };

  onChosenFiles(section, find(section, '[data-import]'), ([file]) => void (file && read(file)));
}
