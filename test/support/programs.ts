import { globSync } from 'node:fs';
import { compileOurs } from '../../src/exercise/runtimes/three/compileModule.ts';
import { sceneFor, scriptAt } from '../../src/exercise/runtimes/three/files.ts';
import { visit } from '../../src/exercise/runtimes/three/gestures.ts';
import { playerOfOurs } from '../../src/exercise/runtimes/three/players.ts';

/** The lessons' ungraded programs. Each is named `slug/name`. */
export const PROGRAMS = globSync('lessons/*/*/programs/*').map((path) => {
  const [, slug, name] = /\d+-([^/]+)\/programs\/(.+)/.exec(path);
  return { id: `${slug}/${name}`, slug, name, folder: `/${path}` };
});

const HEADER = "document.querySelector('header').textContent";

/**
 * Plays gestures at a program, and gives the value of `expression` at each look and at the end. The expression
 * has the exports of scene.js as `app`. `edit` may change the program's code first.
 */
export function played(id, gestures, expression, edit = (code) => code) {
  const { folder } = PROGRAMS.find((program) => program.id === id);
  const files = { 'scene.js': sceneFor(folder), 'main.js': edit(scriptAt(`${folder}/main.js`)) };
  return playedFiles(files, gestures, expression);
}

export async function playedFiles(files, gestures, expression = HEADER) {
  const observe = `import * as app from './scene.js'; export const observe = () => (${expression});`;
  const compiled = Object.entries({ ...files, 'observe.js': observe }).map(([name, code]) => [
    name,
    compileOurs(code),
  ]);
  return (await playerOfOurs(Object.fromEntries(compiled)).play(visit(gestures))).value;
}
