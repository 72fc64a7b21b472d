import type { OwnStages } from './assemble.ts';
import { STAGE_NAMES, type StageName } from './stages.ts';

/**
 * Finds the student's stage that stops a picker, or null if none does. Code that is stopped from
 * outside cannot say where it was, so this tries the picker with fewer of their stages, and halves the
 * suspects each time.
 */
export async function stageToBlame(
  own: OwnStages,
  stops: (some: OwnStages) => Promise<boolean>,
): Promise<StageName | null> {
  const names = STAGE_NAMES.filter((name) => own[name]);
  const first = (count: number): OwnStages =>
    Object.fromEntries(names.slice(0, count).map((name) => [name, own[name]]));

  // It runs with the first `running` of them, and stops with the first `stopping`. On a very slow
  // machine it may stop with none.
  let [running, stopping] = [-1, names.length];
  while (stopping - running > 1) {
    const count = Math.floor((running + stopping) / 2);
    if (await stops(first(count))) stopping = count;
    else running = count;
  }
  return names[stopping - 1] ?? null;
}
