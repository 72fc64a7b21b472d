// Passes the program's logs and errors on to the page.
import { showValue } from '../../../exercise/showValue.ts';
import { tell } from './tell.ts';

const LINES_KEPT = 40;
const DEPTH = 2;

/** A scene's objects refer to each other without end, so each is shown by its type and name. */
function summary(value: unknown, depth: number): unknown {
  if (value instanceof Error) return String(value);
  if (typeof value !== 'object' || value === null) return value;
  if ('uuid' in value && 'type' in value && 'name' in value)
    return `${String(value.type)} ${String(value.name)}`.trim();
  if (value instanceof MouseEvent) {
    const { type, clientX, clientY, offsetX, offsetY, button } = value;
    return { type, clientX, clientY, offsetX, offsetY, button };
  }
  if (value instanceof Event) return `${value.type} event`;
  if (value instanceof Map || value instanceof Set) return summary([...value], depth);
  if (depth < 0) return '…';
  if (Array.isArray(value)) return value.slice(0, 20).map((item) => summary(item, depth - 1));
  const fields = Object.entries(
    value instanceof DOMRectReadOnly ? (value.toJSON() as object) : value,
  )
    .filter(([name]) => !/^is[A-Z]/.test(name))
    .slice(0, 20);
  return Object.fromEntries(fields.map(([name, field]) => [name, summary(field, depth - 1)]));
}

export function reportLogs(): void {
  // A program may log in every frame, or in a loop. So lines are sent in batches, and only the latest.
  let waiting: string[] = [];
  const log = (...values: unknown[]): void => {
    if (waiting.length === 0)
      setTimeout(() => {
        tell({ kind: 'logs', lines: waiting });
        waiting = [];
      }, 50);
    const words = values.map((value) =>
      typeof value === 'string' ? value : showValue(summary(value, DEPTH)),
    );
    waiting = [...waiting.slice(1 - LINES_KEPT), words.join(' ').slice(0, 800)];
  };
  for (const name of ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir'] as const)
    console[name] = log;
  window.alert = log;
}

let lastError = '';

export function reportError(error: unknown, knownLine: number | null = null): void {
  const [, line] = /main\.js:(\d+)/.exec(error instanceof Error ? (error.stack ?? '') : '') ?? [];
  const report = {
    kind: 'error',
    message: String(error).slice(0, 400),
    line: line ? Number(line) : knownLine,
  } as const;
  // An error in the animation loop comes again in every frame.
  if (JSON.stringify(report) !== lastError) tell(report);
  lastError = JSON.stringify(report);
}

export function reportErrors(): void {
  addEventListener('error', (event) => {
    event.preventDefault();
    reportError(
      event.error ?? event.message,
      event.filename.endsWith('.js') ? null : event.lineno || null,
    );
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    reportError(event.reason);
  });
}
