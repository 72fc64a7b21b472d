import { totalOf } from '../../course/assignment/assignment.ts';
import type { Part } from '../../course/assignment/format.ts';
import { readingsOf } from '../../course/assignment/ownQuestions.ts';

export function counted(count: number, noun: string): string {
  return `${String(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** In the reader's own time zone, which it names. */
export function dueText(due: string | null): string {
  if (due === null) return 'No due date';
  const format = {
    weekday: 'short',
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  } as const;
  return `Due ${new Date(due).toLocaleString(undefined, format)}`;
}

export function partFacts({ due, isGroup, items }: Part): string {
  return [
    dueText(due),
    isGroup ? 'One file for the group' : 'Individual',
    counted(totalOf(items), 'point'),
  ].join(' · ');
}

export function timeText(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function toleranceText({ tolerance }: { readonly tolerance: string }): string {
  return readingsOf(tolerance)[0] === 0 ? 'exactly' : `to within ${tolerance.trim()}`;
}
