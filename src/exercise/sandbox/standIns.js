// Runs inside the sandbox. Browsers and Node have these globals, and the bare engine does not.
export function installStandIns(sendLog) {
  const { stringify } = JSON;
  globalThis.console = consoleFor((...values) =>
    sendLog(stringify(values.map((value) => printable(value, 4)))),
  );
  globalThis.structuredClone = (value) => cloneOf(value);
  stopTimeAndChance();

  // Chrome and Node ask only whether a comparison is negative, so one that returns true or false sorts
  // nothing there. Do the same, or such code would pass here and fail in the student's own project.
  for (const name of ['sort', 'toSorted']) {
    const sort = Array.prototype[name];
    Array.prototype[name] = function (compare) {
      return sort.call(
        this,
        compare && ((a, b) => (compare(a, b) < 0 ? -1 : Number(compare(b, a) < 0))),
      );
    };
  }
}

/** `log` takes the values of one line. */
function consoleFor(log) {
  const console = {};
  const silent = `clear groupEnd profile profileEnd timeStamp time timeEnd timeLog createTask`;
  for (const name of silent.split(' ')) console[name] = () => undefined;
  for (const name of 'log info debug warn error table dir dirxml trace'.split(' '))
    console[name] = log;

  const counts = new Map();
  console.count = (label = 'default') => {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}: ${counts.get(label)}`);
  };
  console.countReset = (label = 'default') => void counts.delete(label);
  console.group = console.groupCollapsed = (...title) => void (title.length > 0 && log(...title));
  console.assert = (isTrue, ...values) => void (isTrue || log('Assertion failed:', ...values));
  return console;
}

/** As in a browser, a class's instance comes back as a plain object, and a function is refused. */
function cloneOf(value, copies = new Map()) {
  if (typeof value === 'function' || typeof value === 'symbol')
    throw new TypeError(`structuredClone cannot copy a ${typeof value}`);
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const keep = (copy) => copies.set(value, copy).get(value);
  const inner = (item) => cloneOf(item, copies);

  if (value instanceof ArrayBuffer) return keep(value.slice(0));
  if (value instanceof Date || value instanceof RegExp) return keep(new value.constructor(value));
  if (ArrayBuffer.isView(value)) {
    const View = globalThis[value[Symbol.toStringTag]];
    return keep(new View(inner(value.buffer), value.byteOffset, value.length ?? value.byteLength));
  }
  const Collection = [Map, Set].find((kind) => value instanceof kind);
  const copy = keep(
    Collection ? new Collection() : Array.isArray(value) ? Array(value.length) : {},
  );
  if (Collection === Map) value.forEach((item, key) => copy.set(inner(key), inner(item)));
  else if (Collection === Set) value.forEach((item) => copy.add(inner(item)));
  else for (const key of Object.keys(value)) copy[key] = inner(value[key]);
  return copy;
}

/** The same code must always get the same verdict, so it has no running clock and no true chance. */
function stopTimeAndChance() {
  let dice = 1;
  Math.random = () => (dice = (dice * 48271) % 2147483647) / 2147483647;

  Date.now = () => 0;
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (Real, args, target) => Reflect.construct(Real, args.length ? args : [0], target),
    apply: (Real) => String(new Real(0)),
  });

  const entry = (name) => ({ name, startTime: 0, duration: 0 });
  const performance = { timeOrigin: 0, now: () => 0, mark: entry, measure: entry };
  for (const name of ['getEntries', 'getEntriesByName', 'getEntriesByType'])
    performance[name] = () => [];
  performance.clearMarks = performance.clearMeasures = () => undefined;
  globalThis.performance = performance;

  // What is put off until later could not change a result that has been returned, so it never runs.
  for (const name of 'setTimeout setInterval clearTimeout clearInterval queueMicrotask'.split(' '))
    globalThis[name] = () => 0;
}
