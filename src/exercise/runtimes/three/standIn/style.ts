// Styles, as far as programs use them: an element's own, and simple rules in a `<style>`.

export type Style = Record<string, string>;

const PLACES = /^(left|top|right|bottom|width|height)$/;
/** A length needs its unit, straight after the number. Only 0 may go without. */
const BROKEN_LENGTH = /^(?!0$)-?[\d.]+(e-?\d+)?(\s+\w+)?$|NaN|undefined/;

const camelCased = (name: string): string =>
  name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

function declarationsIn(text: string): Style {
  const pairs = Array.from(text.matchAll(/([\w-]+)\s*:\s*([^;!]*)/g));
  return Object.fromEntries(
    pairs.map(([, name = '', value = '']) => [camelCased(name), value.trim()]),
  );
}

/** In the order that they are written. */
export function rulesIn(sheet: string): { selectors: string; declarations: Style }[] {
  return Array.from(sheet.matchAll(/([^{}]+)\{([^{}]*)\}/g), ([, selectors = '', body = '']) => ({
    selectors,
    declarations: declarationsIn(body),
  }));
}

/** It can be read and written by field or by method. What is not set is empty. */
export function styleOf(values: Style): Style {
  const set = (name: string, value: string | number | null): boolean => {
    const text = String(value ?? '');
    if (name === 'cssText') {
      for (const old of Object.keys(values)) Reflect.deleteProperty(values, old);
      for (const declaration of Object.entries(declarationsIn(text))) set(...declaration);
    }
    // A browser ignores a value that it cannot read, and says nothing.
    else if (!(PLACES.test(name) && BROKEN_LENGTH.test(text))) values[name] = text;
    return true;
  };
  const methods: Record<string, unknown> = {
    getPropertyValue: (name: string) => values[camelCased(name)] ?? '',
    setProperty: (name: string, value: string) => void set(camelCased(name), value),
    removeProperty: (name: string) => void set(camelCased(name), ''),
  };
  const asText = (): string =>
    Object.entries(values)
      .map(([name, value]) => `${name}: ${value};`)
      .join(' ');
  return new Proxy(values, {
    get: (_, name: string) =>
      name === 'cssText' ? asText() : (methods[name] ?? values[name] ?? ''),
    set: (_, name: string, value: string) => set(name, value),
  });
}
