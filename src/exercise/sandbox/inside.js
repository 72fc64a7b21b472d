// Runs inside the sandbox, before the student's code. It holds no secret: code that tampers with it
// can only garble its own answers. Values cross as JSON, with { $: … } for those that JSON lacks.
export function start({ helpers, parameters, triangleTest, sendLog, sendMisuse }) {
  const { stringify, parse } = JSON;
  const VECTOR_FIELDS = ['x', 'y', 'z', 'w', 'origin', 'direction'];
  const MOST_ITEMS = 64;

  function plain(value, depth) {
    if (typeof value === 'number') return Number.isFinite(value) ? value : { $: String(value) };
    if (typeof value === 'string') return value.slice(0, 400);
    if (value === undefined) return { $: 'undefined' };
    if (value === null || typeof value === 'boolean') return value;
    if (typeof value !== 'object') return `a ${typeof value}`;
    if (value instanceof Promise) return 'a promise';
    if (depth === 0) return '…';
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      return Array.from(value.slice(0, MOST_ITEMS), (item) => plain(item, depth - 1));
    }
    // A class may keep its fields behind getters, which Object.keys does not list.
    const keys = [
      ...Object.keys(value).slice(0, MOST_ITEMS),
      ...VECTOR_FIELDS.filter((key) => key in value),
    ];
    return Object.fromEntries(keys.map((key) => [key, plain(value[key], depth - 1)]));
  }

  const log = (...values) => sendLog(stringify(plain(values, 5)));
  const console = { log, info: log, debug: log, warn: log, error: log, table: log, dir: log };
  globalThis.console = console;

  const hasNumbers = (value, keys) => [...keys].every((key) => typeof value?.[key] === 'number');
  const FITS = {
    number: (value) => typeof value === 'number',
    Vec3: (value) => hasNumbers(value, 'xyz'),
    Vec4: (value) => hasNumbers(value, 'xyzw'),
    Mat4: (value) => value?.length === 16,
    Ray: (value) => FITS.Vec3(value?.origin) && FITS.Vec3(value?.direction),
  };
  for (const [name, helper] of Object.entries(helpers)) {
    const types = parameters[name].map(([, type]) => type);
    globalThis[name] = (...args) => {
      // `map` and `reduce` pass extra arguments too, so one too many counts only if it is like the last.
      const isSurplus = types.at(-1) !== 'number' && FITS[types.at(-1)](args[types.length]);
      const index = isSurplus ? types.length : types.findIndex((type, i) => !FITS[type](args[i]));
      if (index !== -1)
        sendMisuse(stringify([name, index, plain(args[index], 2), new Error().stack]));
      return helper(...args);
    };
  }

  // The same code must always get the same verdict, so it has no clock and no true chance.
  let dice = 1;
  Math.random = () => (dice = (dice * 48271) % 2147483647) / 2147483647;
  globalThis.Date = class Date {
    static now = () => 0;
    getTime = () => 0;
  };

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

  function require(name) {
    throw new Error(
      `Nothing can be imported, so remove the import of "${name}". The helpers need none.`,
    );
  }

  let exported;
  return {
    load(defineModule, name) {
      const module = { exports: {} };
      defineModule(module.exports, module, require);
      const { exports } = module;
      exported = [exports?.[name], exports?.default, exports].find(
        (found) => typeof found === 'function',
      );
      return stringify(exported !== undefined);
    },
    call(json) {
      const args = parse(json).map((arg) => (arg?.$ === 'test' ? triangleTest : arg));
      return stringify(plain(exported(...args), 5));
    },
  };
}
