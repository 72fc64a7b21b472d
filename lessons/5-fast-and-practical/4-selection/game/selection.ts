import type { Unit } from '../board/layout.ts';

// #region selection
/** `unit` is null for a click on the ground, or on scenery. */
export function afterClick(selected: readonly Unit[], unit: Unit | null, shift: boolean): Unit[] {
  if (!shift) return unit ? [unit] : [];
  if (!unit) return [...selected];
  return selected.includes(unit) ? selected.filter((other) => other !== unit) : [...selected, unit];
}

export function afterMarquee(selected: readonly Unit[], inside: Unit[], shift: boolean): Unit[] {
  return shift ? [...new Set([...selected, ...inside])] : inside;
}
// #endregion
