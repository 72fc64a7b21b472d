import type { Tone } from '../../figure/model/tones.ts';

export const STAGE_IDS = ['pointer', 'screen', 'ndc', 'view', 'world', 'object', 'hit'] as const;

export type StageId = (typeof STAGE_IDS)[number];

/** The stations of a pick, in order. A lesson names those it travels between. */
export const STAGES: Record<StageId, { readonly name: string; readonly tone: Tone }> = {
  pointer: { name: 'Pointer', tone: 'ink' },
  screen: { name: 'Screen', tone: 'screen' },
  ndc: { name: 'NDC', tone: 'ndc' },
  view: { name: 'View', tone: 'view' },
  world: { name: 'World', tone: 'world' },
  object: { name: 'Object', tone: 'object' },
  hit: { name: 'Hit', tone: 'ink' },
};
