// Plays gestures at a three.js program, and observes the scene that it would draw.
import type { Runtime } from '../runtime.ts';
import { report } from './report.ts';
import type { ProgramRules } from './rules.ts';

/** It holds three.js as text, which other exercises have no use for. */
const loadPlayers = (): Promise<typeof import('./players.ts')> => import('./players.ts');

export const three: Runtime<ProgramRules> = {
  casesPerSeed: 1,
  hardMs: 12_000,
  fetch: loadPlayers,
  load: async (exercise, code, engine) => (await loadPlayers()).inSandbox(exercise, code, engine),
  trust: async (exercise, version) => (await loadPlayers()).directly(exercise, version),
  idleVersion: '',
  praise: (caseCount) => `Your program behaves rightly in all ${String(caseCount)} cases.`,
  report,
};
