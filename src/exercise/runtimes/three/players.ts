// The two ways to play a program at the stand-in page: in the sandbox, or directly if the program is ours.
import { Sandbox } from '../../sandbox/Sandbox.ts';
import { asLocalCode } from '../../sourceText.ts';
import type { Player } from '../runtime.ts';
import { adviseOn } from './advice.ts';
import { compileModule, compileOurs } from './compileModule.ts';
import { sceneFor, scriptAt } from './files.ts';
import type { Facts, Visit } from './gestures.ts';
import insideSource from './inside.js?raw';
import type { Page } from './play/Hand.ts';
import type { Definitions } from './play/modules.ts';
import type { ProgramExercise } from './rules.ts';
import type { Play } from './standIn/entry.ts';
import standInSource from './standIn/entry.ts?bundle';
import { asDefinitions, LIBRARIES, librariesFor, modelsFor } from './supplies.ts';

/** For each case. Building the scene and casting its rays take a small part of this. */
const ALLOWANCE = { ticks: 2500, softMs: 4000 };

const OPEN_STAND_IN = `(function (exports) {${standInSource}\n; return exports.openStandIn; })({})`;

function givenFiles({ folder }: ProgramExercise): { scene: string; observe: string } {
  return {
    scene: compileOurs(sceneFor(folder)),
    observe: compileOurs(scriptAt(`${folder}/observe.js`)),
  };
}

export async function inSandbox(
  exercise: ProgramExercise,
  code: string,
  engine: WebAssembly.Module,
): Promise<Player<Visit>> {
  const compiled = compileModule(code);
  if (typeof compiled !== 'string') {
    const loaded = { fault: compiled, logs: [] };
    return { loaded, play: () => loaded };
  }
  const given = givenFiles(exercise);
  const sources = [compiled, given.scene, given.observe];
  const source = `${asLocalCode(insideSource)}
    return start({
      openStandIn: ${OPEN_STAND_IN},
      libraries: ${asDefinitions(librariesFor(sources))},
      models: ${JSON.stringify(modelsFor(sources))},
      ...${asDefinitions(given)},
    });`;
  const sandbox = await Sandbox.open(engine, { source, adviseOn, allowance: ALLOWANCE });
  return {
    loaded: sandbox.load(compiled, ''),
    play(visit) {
      sandbox.renewAllowance();
      return sandbox.call(JSON.stringify(visit));
    },
  };
}

/** The globals that the libraries read. Outside the sandbox they must not be the real ones. */
const LIBRARY_GLOBALS =
  'window, self, document, navigator, performance, fetch, Request, Headers, URL, AbortController, AbortSignal, TextDecoder, getComputedStyle, DOMMatrix, SVGElement, PointerEvent';

interface Trusted {
  play(play: Play): Promise<Facts[]>;
  rebind(page: Page): void;
}

let trusted: Trusted | undefined;

/** Never give it a student's code. */
function evaluate(body: string, page?: Page): unknown {
  // oxlint-disable-next-line typescript/no-implied-eval -- only our own text comes here
  return (new Function('page', body) as (page?: Page) => unknown)(page);
}

export function directly(exercise: ProgramExercise, version: string): Player<Visit> {
  const { scene, observe } = givenFiles(exercise);
  return playerOfOurs({
    'scene.js': scene,
    'main.js': compileOurs(version),
    'observe.js': observe,
  });
}

/** `files` are compiled, and in the order that they run. */
export function playerOfOurs(files: Readonly<Record<string, string>>): Player<Visit> {
  const standIn = (trusted ??= evaluate(`let ${LIBRARY_GLOBALS}; return {
    play: ${OPEN_STAND_IN}(${asDefinitions(LIBRARIES)}),
    rebind(page) { ({ ${LIBRARY_GLOBALS} } = page); },
  };`) as Trusted);

  const enter = (page: Page): Definitions => {
    standIn.rebind(page);
    return evaluate(`with (page) return ${asDefinitions(files)};`, page) as Definitions;
  };
  const models = modelsFor(Object.values(files));
  return {
    loaded: { logs: [] },
    play: async (visit) => ({ value: await standIn.play({ visit, models, enter }), logs: [] }),
  };
}
