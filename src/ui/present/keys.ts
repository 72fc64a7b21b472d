export type Command = 'next' | 'previous' | 'first' | 'last' | 'leave' | 'notes' | 'code' | 'full';

/** A clicker sends these two, so nothing else on the page may have them. */
const CLICKER: Partial<Record<string, Command>> = { PageDown: 'next', PageUp: 'previous' };

const TURNS: Partial<Record<string, Command>> = {
  ...CLICKER,
  ArrowRight: 'next',
  ArrowDown: 'next',
  ' ': 'next',
  ArrowLeft: 'previous',
  ArrowUp: 'previous',
  Home: 'first',
  End: 'last',
};

/** A figure that has its own use for one of these comes first. */
const SHORTCUTS: Partial<Record<string, Command>> = {
  Escape: 'leave',
  n: 'notes',
  c: 'code',
  f: 'full',
};

export function commandFor(key: string): Command | undefined {
  return TURNS[key] ?? SHORTCUTS[key.length === 1 ? key.toLowerCase() : key];
}

/**
 * A slider that was just dragged has the focus, yet the lecturer expects the next arrow to turn the page.
 * So a control keeps its keys only if it was reached by Tab, or is one to type in.
 */
export function onCommandKeys(obey: (command: Command) => void, signal?: AbortSignal): void {
  let isTabbing = false;
  addEventListener('pointerdown', () => (isTabbing = false), { capture: true, signal });
  const hear = (event: KeyboardEvent): void => {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    isTabbing ||= key === 'Tab';
    const command = commandFor(key);
    const target = event.target as Element;
    if (!command || altKey || ctrlKey || metaKey || target.closest('dialog')) return;
    const keepsKey =
      target.closest('[contenteditable], textarea, [type="text"], [type="number"]') ??
      (isTabbing && key in TURNS && target.closest('input, button, summary, [tabindex="0"]'));
    if (keepsKey && !(key in CLICKER)) return;
    event.preventDefault();
    event.stopPropagation();
    obey(key === ' ' && shiftKey ? 'previous' : command);
  };
  const hearFirst = (event: KeyboardEvent): void => {
    if (event.key in TURNS) hear(event);
  };
  const hearLast = (event: KeyboardEvent): void => {
    if (!(event.key in TURNS) && !event.defaultPrevented) hear(event);
  };
  addEventListener('keydown', hearFirst, { capture: true, signal });
  addEventListener('keydown', hearLast, { signal });
}
