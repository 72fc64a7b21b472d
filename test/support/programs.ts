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
export async function played(id, gestures, expression = HEADER, edit = (code) => code) {
  const { folder } = PROGRAMS.find((program) => program.id === id);
  const player = playerOfOurs({
    'scene.js': compileOurs(sceneFor(folder)),
    'main.js': compileOurs(edit(scriptAt(`${folder}/main.js`))),
    'observe.js': compileOurs(
      `import * as app from './scene.js'; export const observe = () => (${expression});`,
    ),
  });
  return (await player.play(visit(gestures))).value;
}
