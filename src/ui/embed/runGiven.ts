import { sceneFor, scriptAt } from '../../exercise/runtimes/three/files.ts';
import { Stage, type Run } from '../program/Stage.ts';

/** Runs the current step's program as the lesson gives it, with no editor. */
export async function runGiven(
  page: HTMLElement,
  play?: Pick<Run, 'visit' | 'isHurried'>,
): Promise<void> {
  const folder = page.querySelector<HTMLElement>('[data-is-shown]')?.dataset.folder;
  if (folder === undefined) return;
  const files = { 'scene.js': sceneFor(folder), 'main.js': scriptAt(`${folder}/main.js`) };
  await Stage.in(page).run({ files: Promise.resolve(files), ...play });
}
