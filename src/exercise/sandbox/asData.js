// Runs inside the sandbox. Values leave it as JSON, with { $: … } for those that JSON lacks.

/** Above the length of any answer, so a list that is cut short is wrong either way. */
const MOST_ITEMS = 256;

/** A class may keep its fields behind getters, which `Object.keys` does not list. So `fields` are read too. */
export function asData(value, depth, fields) {
  if (typeof value === 'number') return Number.isFinite(value) ? value : { $: String(value) };
  if (typeof value === 'string') return value.slice(0, 400);
  if (value === undefined) return { $: 'undefined' };
  if (value === null || typeof value === 'boolean') return value;
  if (typeof value !== 'object') return `a ${typeof value}`;
  if (depth === 0) return '…';
  const inner = (item) => asData(item, depth - 1, fields);

  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = [];
    for (let i = 0; i < value.length && i < MOST_ITEMS; i++) items.push(inner(value[i]));
    // A vector class may be built on a list.
    const named = fields.filter((key) => key in value).map((key) => [key, inner(value[key])]);
    return named.length === 0 ? items : { $: 'list', items, named: Object.fromEntries(named) };
  }

  const copy = {};
  for (const key of Object.keys(value).slice(0, MOST_ITEMS)) {
    try {
      if (key !== '$') copy[key] = inner(value[key]);
    } catch (error) {
      // A field that was not asked for does no harm, even if it cannot be read.
      if (fields.includes(key)) throw error;
    }
  }
  if (value.constructor !== Object) {
    if (value instanceof Promise) return 'a promise';
    if (value instanceof Set) return 'a Set';
    if (value instanceof Map) return 'a Map';
    if (value instanceof Iterator) return 'an iterator';
  }
  for (const key of fields) if (!(key in copy) && key in value) copy[key] = inner(value[key]);
  return copy;
}

export const VECTOR_FIELDS = ['x', 'y', 'z', 'w', 'origin', 'direction'];

/** Printing a value must never be what makes right code fail. */
export function printable(value, depth) {
  try {
    return value instanceof Error ? String(value) : asData(value, depth, VECTOR_FIELDS);
  } catch {
    return 'a value that cannot be read';
  }
}
