// A state that comes from outside, such as from a link, may have been made by an earlier release, or by hand.
import type { Control } from './controls.ts';
import { openingState, stepOf, type Figure } from './figure.ts';
import { computeFrame } from './frame.ts';
import type { PickState } from './scene.ts';
import { valuesOf } from './values.ts';

/** Fields that the figure no longer has are dropped, and new ones are as the step opens. Throws if the rest cannot be drawn. */
export function fitState(figure: Figure, stepId: string, given: object): PickState {
  const state = openingState(figure, stepId);
  for (const [name, usual] of Object.entries(state)) {
    const value: unknown = Reflect.get(given, name);
    if (value === undefined || value === usual) continue;
    if (!isLike(value, usual) || !isOffered(value, figure.controls?.[name]))
      throw new Error(`The figure cannot take this "${name}".`);
    Reflect.set(state, name, value);
  }
  const frame = computeFrame(figure, stepId, state);
  stepOf(figure, stepId).draw(frame);
  valuesOf(figure, frame);
  return state;
}

/** Anything but a number may be absent for a while, and is null then. */
function isLike(value: unknown, usual: unknown): boolean {
  if (typeof usual === 'number') return Number.isFinite(value);
  if (value === null || usual === null || usual === undefined) return true;
  if (typeof value !== typeof usual || Array.isArray(value) !== Array.isArray(usual)) return false;
  if (typeof value !== 'object') return true;
  return Object.entries(value).every(([key, part]) => isLike(part, Reflect.get(usual, key)));
}

function isOffered(value: unknown, control: Control<PickState> | undefined): boolean {
  if (control?.kind === 'choice' && !control.read) return String(value) in control.options;
  if (control?.kind !== 'slider' || control.read) return true;
  // A handle may take a value some way past its slider's end.
  const span = control.max - control.min;
  return Number(value) >= control.min - span && Number(value) <= control.max + span;
}
