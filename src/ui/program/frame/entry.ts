// Starts a program inside its frame. The build makes this file into text, which the page sends there.
import {
  linkLibraries,
  runFiles,
  type Definitions,
} from '../../../exercise/runtimes/three/play/modules.ts';
import type { Launch, ToFrame } from '../messages.ts';
import { confineFetch, loopGuard } from './confine.ts';
import { replay } from './replay.ts';
import { reportError, reportErrors, reportLogs } from './reports.ts';
import { tell } from './tell.ts';
import type * as Watch from './watch.ts';

/** `watching` is the module of `watch.ts`, which needs three.js. Returns what runs the program's files. */
export function prepare(
  launch: Launch,
  libraries: Definitions,
  watching: Definitions[string],
): (files: Definitions) => Promise<void> {
  reportLogs();
  reportErrors();
  confineFetch(launch.models);
  Object.assign(window, { guardLoop: loopGuard() });
  if (launch.replay)
    Object.defineProperty(window, 'devicePixelRatio', { value: launch.replay.visit.pixelRatio });

  const requireLibrary = linkLibraries(libraries);
  const watch = {} as typeof Watch;
  watching(watch, {}, requireLibrary);
  const hear = watch.watchProgram(requireLibrary('three'), requireLibrary('picklab'));
  addEventListener('message', ({ data, source }: MessageEvent<ToFrame>) => {
    if (source !== parent) return;
    if ('ping' in data) tell({ kind: 'pong' });
    hear(data);
    if ('colourScheme' in data) document.documentElement.style.colorScheme = data.colourScheme;
  });
  // A lecturer's clicker must go on working after a click in the program. Its own listeners come first.
  addEventListener('keydown', (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    setTimeout(() => {
      if (event.isTrusted && !event.defaultPrevented) tell({ kind: 'key', key: event.key });
    });
  });

  return async (definitions) => {
    const files = await runFiles(definitions, requireLibrary).catch(reportError);
    // Programs that wait for these have missed the real ones.
    document.dispatchEvent(new Event('DOMContentLoaded', { bubbles: true }));
    dispatchEvent(new Event('load'));
    // For a look from the browser's own console.
    Object.assign(window, { files });
    tell({ kind: 'running' });
    if (launch.replay)
      tell({ kind: 'replayed', looks: files ? await replay(launch.replay, files) : [] });
  };
}
