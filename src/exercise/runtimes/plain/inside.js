// Runs inside the sandbox, before the student's code. It holds no secret: code that tampers with it
// can only garble its own answers.
export function start({ helpers, lent, parameters }) {
  const { stringify } = JSON;

  const hasNumbers = (value, keys) => {
    for (const key of keys) if (typeof value?.[key] !== 'number') return false;
    return true;
  };
  const MATRIX_ENTRIES = Array.from({ length: 16 }, (_, i) => i);
  const FITS = {
    number: (value) => typeof value === 'number',
    Vec3: (value) => hasNumbers(value, ['x', 'y', 'z']),
    Vec4: (value) => hasNumbers(value, ['x', 'y', 'z', 'w']),
    Mat4: (value) => hasNumbers(value, MATRIX_ENTRIES) && value[16] === undefined,
    Ray: (value) => FITS.Vec3(value?.origin) && FITS.Vec3(value?.direction),
  };
  // Checking every call is slow, so `parameters` is given only when a failing case is run again.
  Object.assign(globalThis, helpers);
  for (const [name, helper] of parameters ? Object.entries(helpers) : []) {
    const types = parameters[name].map(([, type]) => type);
    globalThis[name] = (...args) => {
      // `map` and `reduce` pass extra arguments too, so one too many counts only if it is like the last.
      const isSurplus = types.at(-1) !== 'number' && FITS[types.at(-1)](args[types.length]);
      const index = isSurplus ? types.length : types.findIndex((type, i) => !FITS[type](args[i]));
      if (index !== -1)
        sendNote(stringify([name, index, printable(args[index], 2), new Error().stack]));
      return helper(...args);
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
    /** `fields` are read from the result even if they are getters. */
    call(packed, fields) {
      const result = exported(...unpack(packed, lent));
      return stringify(asData(result, 5, fields ? fields.split(',') : VECTOR_FIELDS));
    },
  };
}
