// The JSON that crosses into the sandbox and out of it. What comes out may be anything.
import { PARAMETERS, type Misuse } from '../misuse.ts';
import { showValue } from '../showValue.ts';
import { LIMITS } from './limits.ts';
import { studentsLineIn } from './readError.ts';

/** The only function that is ever an argument is the triangle test. The sandbox has its own copy. */
export function encode(args: readonly unknown[]): string {
  return JSON.stringify(args.map((arg) => (typeof arg === 'function' ? { $: 'test' } : arg)));
}

export function decode(json: string): unknown {
  return revive(JSON.parse(json));
}

/** Undoes `plain`. A reviver given to `JSON.parse` would turn each `undefined` into a hole. */
function revive(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(revive);
  const { $: tag, items, named } = value as Record<string, unknown>;
  if (tag === 'list' && Array.isArray(items))
    return Object.assign(items.map(revive), revive(named));
  if (typeof tag === 'string') return tag === 'undefined' ? undefined : Number(tag);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, revive(field)]));
}

function decodeList(json: string): unknown[] {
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

export function readMisuse(json = '[]'): Misuse | undefined {
  const [helper, index, value, stack] = decodeList(json);
  if (typeof helper !== 'string' || !Object.hasOwn(PARAMETERS, helper)) return undefined;
  return { helper, index: Number(index), value, line: studentsLineIn(stack) };
}
