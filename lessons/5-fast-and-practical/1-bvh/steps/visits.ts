import * as kit from '#kit/figure';
import { workOf, type Visit } from '#picker';
import { nameOf } from '../crystals.ts';
import type { Frame, State } from '../state.ts';
import { styleOf, walkDiagram } from '../treeDiagram.ts';
import { walkOf, wire } from '../walk.ts';

const walkSoFar = (frame: Frame): Visit[] => walkOf(frame).slice(0, Math.round(frame.state.visits));

function describe({ node, entry, isOpened, best }: Visit, before: Visit | undefined): string {
  if (entry === null) return `The ray misses ${nameOf(node)}.`;
  if (!isOpened) return `${nameOf(node)} starts beyond the best hit.`;
  if (node.children.length > 0) return `The ray enters ${nameOf(node)}.`;
  return `The triangles of ${nameOf(node)} give ${best === before?.best ? 'nothing new' : 'a new best hit'}.`;
}

/** What the last visit shown did, and the work up to it. */
export function progressOf(frame: Frame): { latest: string | null; soFar: object } {
  const shown = walkSoFar(frame);
  const latest = shown.at(-1);
  const ending = shown.length === walkOf(frame).length ? ' The walk is over.' : '';
  return {
    latest:
      latest && frame.scene !== kit.STILL_LIFE ? describe(latest, shown.at(-2)) + ending : null,
    soFar: { ...workOf(shown), best: latest?.best?.t ?? null },
  };
}

export const WALK: kit.Step<State> = {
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
