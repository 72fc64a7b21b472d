import type { Tone } from '../../figure/model/tones.ts';
import type { Stages } from './chain.ts';

export type StageName = keyof Stages;

/** The stages of a student's own picker, in order. `Stages` fixes their signatures. */
export const OWN_STAGES: Readonly<
  Record<StageName, { readonly title: string; readonly tone: Tone }>
> = {
  clientToCanvas: { title: 'Pointer to pixel', tone: 'screen' },
  screenToNdc: { title: 'Pixel to NDC', tone: 'ndc' },
  ndcToViewRay: { title: 'NDC to view ray', tone: 'view' },
  rayToWorld: { title: 'View ray to world', tone: 'world' },
  worldToObjectRay: { title: 'World ray to object', tone: 'object' },
  intersectBox: { title: 'Ray against bounds', tone: 'ink' },
  intersectTriangle: { title: 'Ray against a triangle', tone: 'ink' },
  nearestHits: { title: 'The nearest hit', tone: 'ink' },
  normalToWorld: { title: 'Normal to world', tone: 'world' },
};

export const STAGE_NAMES = Object.keys(OWN_STAGES) as StageName[];
