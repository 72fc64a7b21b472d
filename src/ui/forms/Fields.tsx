// Labelled inputs. Each calls back with its new value as the reader changes it.
import type { ComponentChildren, JSX } from 'preact';

interface Props<Value> {
  readonly label: ComponentChildren;
  readonly value: Value;
  readonly onInput: (value: Value) => void;
}

type TextProps = Props<string> & { readonly maxLength: number };

export function TextField({ label, value, maxLength, onInput }: TextProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        autocomplete="off"
        value={value}
        maxLength={maxLength}
        onInput={({ currentTarget }) => {
          onInput(currentTarget.value);
        }}
      />
    </label>
  );
}

export function TextArea({
  label,
  value,
  maxLength,
  onInput,
  note,
}: TextProps & { readonly note?: string }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {note && <span class="note as-typed">{note}</span>}
      <textarea
        rows={3}
        value={value}
        maxLength={maxLength}
        onInput={({ currentTarget }) => {
          onInput(currentTarget.value);
        }}
      />
    </label>
  );
}

export function Checkbox({
  label,
  value,
  onInput,
  isMixed = false,
}: Props<boolean> & { readonly isMixed?: boolean }): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        indeterminate={isMixed}
        onChange={({ currentTarget }) => {
          onInput(currentTarget.checked);
        }}
      />
      <span>{label}</span>
    </label>
  );
}

export function SelectField({
  label,
  value,
  options,
  onInput,
}: Props<string> & {
  readonly options: readonly (readonly [value: string, text: string])[];
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }) => {
          onInput(currentTarget.value);
        }}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
