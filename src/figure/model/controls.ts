import type { Vec2, Vec3 } from '../../picker/vector.ts';

export type ControlValue = number | boolean | string;

/** A control reads and writes the state field of its own name, unless it says how. */
interface Binding<State> {
  readonly label: string;
  read?(state: State): ControlValue;
  write?(value: ControlValue, state: State): Partial<State>;
}

export interface Slider<State> extends Binding<State> {
  readonly kind: 'slider';
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly unit?: string;
  /** Names for the whole values from `min` to `max`, shown in place of the number. */
  readonly stops?: readonly string[];
}

export interface Toggle<State> extends Binding<State> {
  readonly kind: 'toggle';
}

export interface Choice<State> extends Binding<State> {
  readonly kind: 'choice';
  /** The label of each value. */
  readonly options: Readonly<Record<string, string>>;
}

/** Relative motion: from pointer lock, or from a pad for fingers and arrow keys. */
export interface Motion<State> {
  readonly kind: 'motion';
  readonly label: string;
  move(movement: Vec2, state: State): Partial<State>;
}

export type ValueControl<State> = Slider<State> | Toggle<State> | Choice<State>;
export type Control<State> = ValueControl<State> | Motion<State>;

export function readControl<State extends object>(
  name: string,
  control: ValueControl<State>,
  state: State,
): ControlValue {
  return control.read?.(state) ?? (Reflect.get(state, name) as ControlValue);
}

export function sliderText<State>(slider: Slider<State>, value: number): string {
  const decimals = Math.max(0, Math.ceil(-Math.log10(slider.step)));
  const number = value.toFixed(decimals).replace('-', '−') + (slider.unit ?? '');
  return slider.stops?.[Math.round(value - slider.min)] ?? number;
}

export const FIELD_OF_VIEW = {
  kind: 'slider',
  label: 'Field of view',
  min: 15,
  max: 100,
  step: 1,
  unit: '°',
} as const;

export const CAMERA_HEIGHT = {
  kind: 'slider',
  label: 'Camera height',
  min: 0.4,
  max: 4,
  step: 0.1,
  read: ({ eye }: { eye: Vec3 }): number => eye.y,
  write: (height: ControlValue, { eye }: { eye: Vec3 }): { eye: Vec3 } => ({
    eye: { ...eye, y: Number(height) },
  }),
} as const;

export const ORTHOGRAPHIC = { kind: 'toggle', label: 'Orthographic' } as const;
