// Runs programs with no browser. The build makes this file into text, which runs inside the sandbox for a
// student's program, and outside it for ours. It holds no secret.
import type { Facts, Visit } from '../gestures.ts';
import type { Page } from '../play/Hand.ts';
import { linkLibraries, runFiles, type Definitions, type Exports } from '../play/modules.ts';
import { playVisit } from '../play/playVisit.ts';
import { Clock } from './Clock.ts';
import { StandInTarget } from './events.ts';
import { rendererClass } from './renderer.ts';
import { makeWindow } from './window.ts';

export interface Play {
  readonly visit: Visit;
  readonly models: Readonly<Record<string, string>>;
  /** Gives the program this page's globals, and returns its files. */
  enter(page: Page): Definitions;
  /** Hears which gesture comes next. */
  onGesture?(index: number): void;
}

/** Promises settle one step in each turn. Reading a model takes more of them than an event does. */
const TURNS = { loading: 200, later: 8 };
const MOST_LOADING_FRAMES = 120;

/** The libraries are linked once. Each case then gets a new page, and runs the program's files afresh. */
export function openStandIn(libraries: Definitions): (play: Play) => Promise<Facts[]> {
  const requireLibrary = linkLibraries(libraries);
  let page: Page;

  return async (play) => {
    const clock = new Clock();
    const errors: unknown[] = [];
    const note = (error: unknown): void => void errors.push(error);
    StandInTarget.attempt = (callback) => {
      try {
        const result = callback();
        if (result instanceof Promise) result.catch(note);
      } catch (error) {
        note(error);
      }
    };
    const wait = async (ms: number, turns = TURNS.later): Promise<void> => {
      for (let turn = 0; turn < turns; turn++) await Promise.resolve();
      clock.advance(ms);
      if (errors.length > 0) throw errors[0];
    };
    const send = (target: EventTarget, type: string): void =>
      void target.dispatchEvent(new page.Event(type, { bubbles: true }));

    // Start the program, and let it load its models.
    page = makeWindow(play.visit, clock, play.models);
    const definitions = play.enter(page);
    requireLibrary('three').WebGLRenderer = rendererClass(() => page);
    const started: { files?: Record<string, Exports> } = {};
    runFiles(definitions, requireLibrary).then((files) => (started.files = files), note);
    for (let frame = 0; !started.files; frame++) {
      if (frame === MOST_LOADING_FRAMES)
        throw new Error('The program awaits something that never comes');
      await wait(16, TURNS.loading);
    }
    send(page.document, 'DOMContentLoaded');
    send(page, 'load');
    await wait(16, TURNS.loading);

    return playVisit(play.visit, started.files, {
      page,
      wait,
      announce: (_, index) => play.onGesture?.(index),
      resize({ width, height }) {
        send(Object.assign(page, { innerWidth: width, innerHeight: height }), 'resize');
        return Promise.resolve();
      },
    });
  };
}
