// Labelled inputs. Each calls back with its new value as the reader changes it.
import { element } from './elements.ts';

function labelled(label: string, input: HTMLElement): HTMLLabelElement {
  return element('label', 'field', element('span', '', label), input);
}

export function textField(
  label: string,
  value: string,
  maxLength: number,
  onInput: (value: string) => void,
): HTMLLabelElement {
  const input = Object.assign(element('input', ''), {
    type: 'text',
    value,
    maxLength,
    autocomplete: 'off',
  });
  input.addEventListener('input', () => {
    onInput(input.value);
  });
  return labelled(label, input);
}

export function textArea(
  label: string,
  value: string,
  maxLength: number,
  onInput: (value: string) => void,
): HTMLLabelElement {
  const area = Object.assign(element('textarea', ''), { value, maxLength, rows: 3 });
  area.addEventListener('input', () => {
    onInput(area.value);
  });
  return labelled(label, area);
}

/** Takes a decimal point or comma. An empty box is null. A bad number brings back the value from before it. */
export function pointsInput(
  name: string,
  value: number | null,
  most: number,
  onInput: (value: number | null) => void,
): HTMLInputElement {
  const input = Object.assign(element('input', 'points'), {
    type: 'text',
    inputMode: 'decimal',
    value: String(value ?? ''),
    ariaLabel: name,
  });
  // Typing 15 passes through 1, which must not stay if 15 is refused.
  let before = input.value;
  const numberIn = (typed: string): number | null =>
    typed.trim() === '' ? null : Number(typed.replace(',', '.'));
  const check = (): boolean => {
    const isValid = /^\s*\d*[.,]?\d*\s*$/.test(input.value) && (numberIn(input.value) ?? 0) <= most;
    input.ariaInvalid = String(!isValid);
    input.setCustomValidity(isValid ? '' : `Type a number from 0 to ${String(most)}.`);
    return isValid;
  };
  input.addEventListener('focus', () => (before = input.value));
  input.addEventListener('input', () => {
    onInput(numberIn(check() ? input.value : before));
    if (!/^[.,]$/.test(input.value)) input.reportValidity();
  });
  input.addEventListener('blur', () => {
    if (!check()) input.value = before;
    check();
  });
  return input;
}

export function checkbox(
  label: string,
  checked: boolean,
  onInput: (checked: boolean) => void,
): HTMLLabelElement {
  const input = Object.assign(element('input', ''), { type: 'checkbox', checked });
  input.addEventListener('change', () => {
    onInput(input.checked);
  });
  return element('label', 'tick', input, element('span', '', label));
}

export function selectField(
  label: string,
  value: string,
  options: readonly (readonly [value: string, text: string])[],
  onInput: (value: string) => void,
): HTMLLabelElement {
  const select = element(
    'select',
    '',
    ...options.map(([option, text]) => new Option(text, option)),
  );
  select.value = value;
  select.addEventListener('change', () => {
    onInput(select.value);
  });
  return labelled(label, select);
}

/** The reader types their own local time. The value is an instant. */
export function dateField(
  label: string,
  instant: string | null,
  onInput: (instant: string | null) => void,
): HTMLLabelElement {
  const date = instant === null ? null : new Date(instant);
  const value = date
    ? new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16)
    : '';
  const input = Object.assign(element('input', ''), {
    type: 'datetime-local',
    value,
    max: '9999-01-01T00:00',
  });
  input.addEventListener('input', () => {
    onInput(Number.isNaN(Date.parse(input.value)) ? null : new Date(input.value).toISOString());
  });
  return labelled(label, input);
}

export function badge(
  text: string,
  mood: 'right' | 'wrong' | 'waiting' | 'neutral' = 'neutral',
): HTMLElement {
  return element('span', `pill is-${mood}`, text);
}

export function link(text: string, href: string): HTMLAnchorElement {
  return Object.assign(element('a', '', text), { href });
}
