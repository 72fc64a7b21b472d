// Runs inside the sandbox, and keeps all that instrumented code tells it.
export function traced(inside, mostSteps) {
  const { stringify } = JSON;
  const steps = [];
  const values = [];
  const places = new WeakMap();

  /** An object is copied when it is first seen, and again when its variable has changed or its length has. */
  function placeOf(value, isFresh) {
    const isObject = typeof value === 'object' && value !== null;
    const known = isObject && !isFresh && places.get(value);
    if (known && known.length === value.length) return known.place;
    const place = values.push(printable(value, 3)) - 1;
    if (isObject) places.set(value, { place, length: value.length });
    return place;
  }

  globalThis.$tell = (site, value, isFresh) => {
    if (steps.length >= 2 * mostSteps) throw new RangeError('Enough has been seen');
    steps.push(site, placeOf(value, isFresh));
    return value;
  };

  return {
    load: inside.load,
    call(...details) {
      try {
        inside.call(...details);
      } catch {
        // The verdict already has the error. What led up to it is in the steps.
      }
      return stringify({ steps, values });
    },
  };
}
