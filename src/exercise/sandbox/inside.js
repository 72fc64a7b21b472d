// Runs inside the sandbox, before the student's code. It holds no secret: code that tampers with it
// can only garble its own answers.
/* global plain, consoleFor, cloneOf, stopTimeAndChance */
export function start({ helpers, parameters, triangleTest, sendLog, sendMisuse }) {
  const { stringify, parse } = JSON;
  const VECTOR_FIELDS = ['x', 'y', 'z', 'w', 'origin', 'direction'];

  // Printing a value must never be what makes right code fail.
  function printable(value, depth) {
    try {
      return value instanceof Error ? String(value) : plain(value, depth, VECTOR_FIELDS);
    } catch {
      return 'a value that cannot be read';
    }
  }

  globalThis.console = consoleFor((...values) =>
    sendLog(stringify(values.map((value) => printable(value, 4)))),
  );
  globalThis.structuredClone = (value) => cloneOf(value);
  stopTimeAndChance();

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
        sendMisuse(stringify([name, index, printable(args[index], 2), new Error().stack]));
      return helper(...args);
    };
  }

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
    call(json, fields) {
      const args = parse(json).map((arg) => (arg?.$ === 'test' ? triangleTest : arg));
      return stringify(plain(exported(...args), 5, fields ? fields.split(',') : VECTOR_FIELDS));
    },
  };
}
