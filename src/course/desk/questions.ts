// What the grading page asks the instructor.
import { changeAsText, type Change } from '../grading/changes.ts';
import type { Desk } from './Desk.ts';
import type { ChoosePart } from './filing.ts';
import type { Step } from './format.ts';
import { changesBetweenStates, stateAfter } from './state.ts';

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly changes: readonly Change[];
  readonly choices: readonly string[];
}

/** Resolves to the index of the choice, or null if the instructor cancels. */
export type Ask = (question: Question) => Promise<number | null>;

export const LEAVE_UNSAVED: Question = {
  title: 'Leave this grading?',
  text: 'This browser has not stored it. Download it first, or it is lost.',
  changes: [],
  choices: ['Leave it'],
};

export function partChooser(ask: Ask): ChoosePart {
  return async (title, text, parts) => {
    const choice = await ask({
      title,
      text,
      changes: [],
      choices: parts.map((part) => part.title),
    });
    return parts[choice ?? -1] ?? null;
  };
}

/** True at once for a step that changes no finished work. */
export async function consentTo(step: Step, label: string, desk: Desk, ask: Ask): Promise<boolean> {
  const seen = new Set<string>();
  // Another tab may mark while the question is open. So ask until nothing unseen is left.
  for (;;) {
    await desk.catchUp({ isOnlyDecisions: false });
    const before = desk.state.value;
    const changes = changesBetweenStates(before, stateAfter(before, step), desk.catalogue);
    const lines = changes.map((change) => change.part + changeAsText(change));
    if (lines.every((line) => seen.has(line))) return true;

    const these = changes.length === 1 ? 'this change' : `these ${String(changes.length)} changes`;
    const text = `${label} would make ${these}. Nothing has changed yet.`;
    const choice = await ask({
      title: 'This changes finished work',
      text,
      changes,
      choices: ['Make these changes'],
    });
    if (choice === null) return false;
    for (const line of lines) seen.add(line);
  }
}
