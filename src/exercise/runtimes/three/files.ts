// The files of every program, found by their folders.
import { withoutRegions } from '../../sourceText.ts';

const SCRIPTS = import.meta.glob<string>(
  ['/lessons/**/scene.js', '/lessons/**/programs/*/main.js', '/lessons/*/*/exercises/*/observe.js'],
  { query: '?raw', import: 'default', eager: true },
);

export function scriptAt(file: string): string {
  const code = SCRIPTS[file];
  if (code === undefined) throw new Error(`${file} is missing.`);
  return withoutRegions(code);
}

/** The `scene.js` in this folder, or else in the nearest folder above it. */
export function sceneFor(folder: string): string {
  const file = `${folder}/scene.js`;
  return file in SCRIPTS || folder === '/lessons'
    ? scriptAt(file)
    : sceneFor(folder.replace(/\/[^/]*$/, ''));
}
