// Reads the JSON that comes out of the sandbox, which may be anything.
import { showValue } from '../showValue.ts';
import { LIMITS } from './limits.ts';

export function decode(json: string): unknown {
  return revive(JSON.parse(json));
}

/** Undoes `asData`. A reviver given to `JSON.parse` would turn each `undefined` into a hole. */
function revive(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(revive);
  const { $: tag, items, named } = value as Record<string, unknown>;
  if (tag === 'list' && Array.isArray(items))
    return Object.assign(items.map(revive), revive(named));
  if (typeof tag === 'string') return tag === 'undefined' ? undefined : Number(tag);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, revive(field)]));
}

export function decodeList(json = '[]'): unknown[] {
  try {
    const list = decode(json);
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

export function shownLogs(logs: readonly string[]): string[] {
  const show = (value: unknown): string => (typeof value === 'string' ? value : showValue(value));
  const lines = logs
    .slice(0, LIMITS.logsShown)
    .map((json) => decodeList(json).map(show).join(' ').slice(0, 800));
  return logs.length > lines.length ? [...lines, '…'] : lines;
}
