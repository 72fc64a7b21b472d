// A due date is an instant. The instructor types it as a date and a time in their own zone.

export const USUAL_TIME = '23:59';

/** As `2027-03-01` and `09:00`. An empty box is '', and one that is only partly filled is null. */
export interface TypedDue {
  readonly date: string | null;
  readonly time: string | null;
}

export type ReadDue = { readonly due: string | null } | { readonly problem: string };

/** Only two empty boxes mean that there is no due date. */
export function readDue({ date, time }: TypedDue): ReadDue {
  if (date === '' && time === '') return { due: null };
  if (date === '') return { problem: 'The due time has no date.' };
  // A year passes through 0002, 0020 and 0203 as it is typed.
  if (date === null || !/^[2-8]\d{3}-/.test(date))
    return { problem: 'The due date needs a day, a month and a year of four digits.' };
  if (time === null) return { problem: 'The due time is only partly filled in.' };
  return { due: new Date(`${date}T${time || USUAL_TIME}`).toISOString() };
}

export function typedDue(due: string | null): { date: string; time: string } {
  if (due === null) return { date: '', time: '' };
  const instant = new Date(due);
  const local = new Date(instant.getTime() - 60_000 * instant.getTimezoneOffset()).toISOString();
  return { date: local.slice(0, 10), time: local.slice(11, 16) };
}

export function usualFirstDue(): Date {
  const nextWeek = new Date();
  nextWeek.setDate(nextWeek.getDate() + 7);
  return new Date(`${typedDue(nextWeek.toISOString()).date}T${USUAL_TIME}`);
}

export function isPast(due: string | null): boolean {
  return due !== null && Date.parse(due) < Date.now();
}
