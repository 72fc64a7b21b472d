import type { SavedCode } from '../../course/format.ts';
import { shownTime } from '../work/shownTime.ts';

export const LAPSED = 'No longer passes';

/** Tells the author of code that passed once what has happened, and `where` the code is kept. */
export function whyLapsed({ savedAt }: SavedCode, where: string): string {
  return `Your code passed on ${shownTime(savedAt)}, but the cases have changed since, and it fails today's. It is kept ${where}. Until new code passes, a hand-in holds this code.`;
}
