import { workStore } from '../scorm/lms.ts';

/** Whether anyone at this browser has opened one. The code that reads saved work is large, and most readers need it only at an exercise. */
export function mayHaveAssignment(): boolean {
  try {
    const store = workStore();
    const keys = Array.from({ length: store?.length ?? 0 }, (_, i) => store?.key(i));
    // A package's page in a tab of its own has no store, and must say so at once.
    return !store || keys.some((key) => key?.includes('/assignment/'));
  } catch {
    return true;
  }
}
