import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { readAssignment } from '../../../course/assignment/assignment.ts';
import { usualFirstDue } from '../../../course/assignment/due.ts';
import { assignmentFrom, type Recipe } from '../../../course/assignment/recipe.ts';
import type { Catalogue } from '../../../exercise/catalogue.ts';
import { FileButton } from '../../forms/FileButton.tsx';
import { Notice, type NoticeText } from '../../forms/Notice.tsx';
import { readText } from '../../work/readText.ts';
import { open } from '../address.ts';
import { library } from '../library.ts';

const MOST_FILE_BYTES = 1_000_000;

interface Props {
  readonly recipes: readonly Recipe[];
  readonly catalogue: Catalogue;
}

export function NewAssignment({ recipes, catalogue }: Props): JSX.Element {
  const refusal = useSignal<NoticeText | null>(null);
  const start = (recipe: Recipe, how?: { replacesAddress: boolean }): void => {
    open(library.start(assignmentFrom(recipe, catalogue, 'new', usualFirstDue())), how);
  };
  // A week's plan leads here, to set its chapter. Back and a reload must not make a second draft.
  useEffect(() => {
    const chapter = /^#new=(.+)/.exec(location.hash)?.[1];
    const recipe =
      chapter && recipes.find(({ parts }) => parts.length === 1 && parts[0]?.chapter === chapter);
    if (recipe) start(recipe, { replacesAddress: true });
  }, []);
  const choose = ([file]: File[]): void => {
    if (!file) return;
    reopen(file, catalogue).catch((error: unknown) => {
      const { message } = error as Error;
      refusal.value = { mood: 'wrong', heading: `${file.name} was not opened`, message };
    });
  };
  return (
    <section class="stack">
      <h2>New assignment</h2>
      <div class="tiles recipes">
        {recipes.map((recipe) => (
          <button
            key={recipe.title}
            type="button"
            class="card recipe"
            onClick={() => {
              start(recipe);
            }}
          >
            <b>{recipe.title}</b>
            <span>{recipe.summary}</span>
          </button>
        ))}
      </div>
      <div class="toolbar">
        <FileButton name="Assignment file" onFiles={choose}>
          Reopen an assignment’s file…
        </FileButton>
      </div>
      <div role="status" data-open-status>
        {refusal.value && <Notice {...refusal.value} />}
      </div>
    </section>
  );
}

async function reopen(file: File, catalogue: Catalogue): Promise<void> {
  if (file.size > MOST_FILE_BYTES)
    throw new Error('The file is over 1 MB, which is too large for an assignment.');
  const assignment = readAssignment(await readText(file), catalogue);
  library.takeInFile(assignment);
  open(assignment.id);
}
