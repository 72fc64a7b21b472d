import type { CheckedPass } from '../../course/PassChecks.ts';
import type { OwnStages } from '../../exercise/ownPicker/assemble.ts';
import { STAGE_NAMES } from '../../exercise/ownPicker/stages.ts';
import { find, setText } from '../../figure/live/dom.ts';
import { profile } from '../work/work.ts';
import type { ExerciseOutline } from './outline.ts';
import { passes } from './passes.ts';

const OWNERS = { yours: '✓ Yours', ours: 'Ours', checking: 'Checking…', lapsed: 'Ours again' };

/**
 * Shows whose each stage is, and returns the student's: those whose saved code passes today.
 * Returns null while any is still being checked.
 */
export function showStageCards(
  section: HTMLElement,
  exercises: readonly ExerciseOutline[],
): OwnStages | null {
  const stages: OwnStages = {};
  let isChecking = false;
  for (const name of STAGE_NAMES) {
    const saved = exercises.flatMap((exercise) => {
      const pass = exercise.stage === name && passes.of(profile, exercise.id);
      return pass ? { ...exercise, ...pass } : [];
    });
    const has = (wanted: CheckedPass['state']): boolean =>
      saved.some(({ state }) => state === wanted);
    isChecking ||= has('checking');

    // Two exercises may offer the same stage. Once both are passed, the student chooses.
    const holding = saved.filter(({ state }) => state === 'holds');
    const chosen = holding.find(({ id }) => id === profile.stageChoices[name]) ?? holding[0];
    if (chosen) stages[name] = { code: chosen.code, functionName: chosen.functionName };

    const card = find(section, `[data-stage="${name}"]`);
    const choice = card.querySelector('select');
    if (choice) Object.assign(choice, { hidden: holding.length < 2, value: chosen?.id });
    const owner = has('checking')
      ? 'checking'
      : chosen
        ? 'yours'
        : has('lapsed')
          ? 'lapsed'
          : 'ours';
    card.dataset.owner = owner;
    setText(find(card, '.badge'), OWNERS[owner]);
  }
  setText(find(section, '[data-stage-count]'), String(Object.keys(stages).length));
  return isChecking ? null : stages;
}

export function rememberStageChoices(section: HTMLElement): void {
  for (const name of STAGE_NAMES) {
    const choice = section.querySelector<HTMLSelectElement>(`[data-stage="${name}"] select`);
    choice?.addEventListener('change', () => {
      profile.chooseForStage(name, choice.value);
    });
  }
}
