import * as kit from '#kit/figure';
import { tracePick, visitsOf, workOf, type Visit } from '#picker';
import { CRYSTAL_TREE, nameOf } from '../crystals.ts';
import type { Frame, State } from '../state.ts';
import { styleOf, walkDiagram } from '../treeDiagram.ts';
import { walkOf, wire } from '../walk.ts';

const shownPart = (walk: readonly Visit[], { visits }: State): Visit[] =>
  walk.slice(0, Math.max(1, Math.round(visits)));

const walkSoFar = (frame: Frame): Visit[] => shownPart(walkOf(frame), frame.state);

/** Most walks end before the slider does, so it counts the visits that are shown, and stops with them. */
export const VISITS = {
  kind: 'slider',
  label: 'Boxes visited',
  min: 1,
  max: 15,
  step: 1,
  read(state: State): number {
    const camera = kit.readCamera(kit.buildCamera(state));
    const { worldRay } = tracePick(state.pixel, state.size, camera, []);
    return shownPart(visitsOf(worldRay, CRYSTAL_TREE), state).length;
  },
} as const;

function describe({ node, entry, isOpened, best }: Visit, before: Visit | undefined): string {
  if (entry === null) return `The ray misses ${nameOf(node)}.`;
  if (!isOpened) return `${nameOf(node)} starts beyond the best hit.`;
  if (node.children.length > 0) return `The ray enters ${nameOf(node)}.`;
  return `The triangles of ${nameOf(node)} give ${best === before?.best ? 'nothing new' : 'a new best hit'}.`;
}

/** What the last visit shown did. */
export function latestVisit(frame: Frame): string | null {
  const shown = walkSoFar(frame);
  const latest = shown.at(-1);
  const ending = shown.length === walkOf(frame).length ? ' The walk is over.' : '';
  return latest && frame.scene !== kit.STILL_LIFE ? describe(latest, shown.at(-2)) + ending : null;
}

export const WALK: kit.Step<State> = {
  readout(frame) {
    const visits = walkSoFar(frame);
    return {
      'Triangle tests': `${String(workOf(visits).triangles)} of 64`,
      'Best t so far': kit.formatNumber(visits.at(-1)?.best?.t ?? NaN, 1),
    };
  },
  draw(frame) {
    const visits = walkSoFar(frame);
    return {
      camera: kit.onScreen(
        frame,
        visits.slice(-1).map((visit) => wire(visit.node.box, styleOf(visit))),
      ),
      diagram: walkDiagram(frame.trace.worldRay, visits),
    };
  },
};
